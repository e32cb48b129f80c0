//! Keeps a recovery copy of each tab that has unsaved work.

use std::{collections::HashMap, path::PathBuf, time::Duration};

use crate::{
    editor::{
        draft::Revision,
        job::{Job, finished},
        services::Services,
        tab::{Tab, TabId},
        tabs::Tabs,
        work::KeepCopy,
    },
    storage::{FileSystem, recovery::Claim},
};

/// While edits keep coming, a recovery copy is written this often.
const INTERVAL: Duration = Duration::from_millis(500);
/// How long quitting waits for a copy that is being written, so as to remove it.
const LAST_WAIT: Duration = Duration::from_secs(5);

#[derive(Default)]
pub(crate) struct RecoveryCopies {
    copies: HashMap<TabId, RecoveryCopy>,
    is_closing: bool,
}

#[derive(Default)]
struct RecoveryCopy {
    claim: Option<Claim>,
    /// The maze and the tab's position that were last sent to be written, and when.
    sent: Option<((Revision, usize), Duration)>,
    /// One at a time, so that an older one never lands on a newer.
    job: Option<Job<()>>,
}

pub(super) fn recovery_folder(services: &Services) -> PathBuf {
    services.data_folder.join("recovery")
}

impl RecoveryCopy {
    fn write(&mut self, tab: &Tab, position: usize, services: &Services) -> Result<(), String> {
        self.sent = Some(((tab.document.revision(), position), (services.clock)()));
        let claim = match self.claim.take() {
            Some(claim) => claim,
            None => Claim::new(&recovery_folder(services), &*services.files)
                .map_err(|why| why.to_string())?,
        };
        self.job = Some(Job::start(
            services,
            KeepCopy(claim.copy.clone(), tab.document.snapshot(&tab.untitled_name, position)),
        ));
        self.claim = Some(claim);
        Ok(())
    }

    fn remove(self, files: &dyn FileSystem) {
        drop(self.job.map(|job| job.waited(LAST_WAIT)));
        if let Some(claim) = self.claim {
            claim.remove(files);
        }
    }
}

impl RecoveryCopies {
    /// The editor is closing with the user's consent, so there is nothing to recover.
    pub(crate) fn discard_all(&mut self, files: &dyn FileSystem) {
        self.is_closing = true;
        self.copies.drain().for_each(|(_, copy)| copy.remove(files));
    }

    /// Carries on with a copy that a crash left as the tab's own, so that the work always has one.
    /// The copy is written again if the `position` that it holds is not the tab's.
    pub(super) fn adopt(
        &mut self,
        tab: &Tab,
        position: Option<usize>,
        claim: Claim,
        now: Duration,
    ) {
        let sent = position.map(|position| ((tab.document.revision(), position), now));
        self.copies.insert(tab.id, RecoveryCopy { claim: Some(claim), sent, job: None });
    }

    /// Returns how long to wait if a copy is due but its last one is too recent.
    pub(crate) fn update(&mut self, tabs: &mut Tabs, services: &Services) -> Option<Duration> {
        let mut outcome = Ok(());
        let unsaved = || {
            tabs.all()
                .iter()
                .enumerate()
                .filter(|(_, tab)| tab.document.is_modified() && !self.is_closing)
        };
        let mut delays = Vec::new();
        for copy in self.copies.values_mut() {
            outcome = finished(&mut copy.job).unwrap_or(Ok(())).and(outcome);
        }
        let is_spent = |id: &TabId, copy: &mut RecoveryCopy| {
            copy.job.is_none() && unsaved().all(|(_, tab)| tab.id != *id)
        };
        self.copies.extract_if(is_spent).for_each(|(_, copy)| copy.remove(&*services.files));
        for (position, tab) in unsaved() {
            let copy = self.copies.entry(tab.id).or_default();
            let age = |then: Duration| (services.clock)().abs_diff(then);
            match copy.sent {
                Some((state, _))
                    if state == (tab.document.revision(), position) || copy.job.is_some() => {}
                Some((_, then)) if age(then) < INTERVAL => {
                    delays.push(INTERVAL.saturating_sub(age(then)));
                }
                _ => outcome = copy.write(tab, position, services).and(outcome),
            }
        }
        if let Err(why) = outcome {
            tabs.current_mut()
                .say(format!("No recovery copy could be written, so save often: {why}."));
        }
        delays.into_iter().min()
    }
}
