//! Keeps a recovery copy of each tab that has unsaved work.

use std::{
    collections::HashMap,
    path::PathBuf,
    time::{Duration, Instant},
};

use crate::{
    editor::{
        draft::Revision,
        services::Services,
        tab::{Tab, TabId},
        tabs::Tabs,
    },
    storage::recovery::{Claim, Recovery},
};

/// While edits keep coming, a copy is written this often.
const INTERVAL: Duration = Duration::from_millis(500);

pub(crate) struct RecoveryCopies {
    recovery: Recovery,
    /// What each copy holds, and since when.
    copied: HashMap<TabId, (Revision, Instant)>,
    is_closing: bool,
}

pub(super) fn recovery_folder(services: &Services) -> PathBuf {
    services.data_folder.join("recovery")
}

impl RecoveryCopies {
    pub(super) fn new(services: &Services) -> Self {
        let wake = services.wake.clone();
        let recovery = Recovery::new(recovery_folder(services), move || wake());
        Self { recovery, copied: HashMap::new(), is_closing: false }
    }

    /// The editor is closing with the user's consent, so there is nothing to recover.
    pub(super) fn discard_all(&mut self) {
        self.is_closing = true;
        for (id, _) in self.copied.drain() {
            self.recovery.clear(id.0);
        }
    }

    /// Carries on with a copy that a crash left as the tab's own, so that the work always has one.
    pub(super) fn adopt(&mut self, tab: &Tab, claim: Claim, now: Instant) {
        self.recovery.adopt(tab.id.0, claim);
        self.copied.insert(tab.id, (tab.document.revision(), now));
    }

    /// Returns how long to wait if a copy is due but its last one is too recent.
    pub(crate) fn update(&mut self, tabs: &mut Tabs, now: Instant) -> Option<Duration> {
        if let Some(why) = self.recovery.failure() {
            tabs.current_mut()
                .say(format!("No recovery copy could be written, so save often: {why}."));
        }
        let unsaved =
            || tabs.all().iter().filter(|tab| tab.document.is_modified() && !self.is_closing);
        for (id, _) in self.copied.extract_if(|&id, _| unsaved().all(|tab| tab.id != id)) {
            self.recovery.clear(id.0);
        }
        let mut delays = Vec::new();
        for tab in unsaved() {
            let revision = tab.document.revision();
            match self.copied.get(&tab.id) {
                Some(&(copied, _)) if copied == revision => {}
                Some(&(_, at)) if now < at + INTERVAL => delays.push(at + INTERVAL - now),
                _ => {
                    self.recovery.keep(tab.id.0, tab.document.snapshot());
                    self.copied.insert(tab.id, (revision, now));
                }
            }
        }
        delays.into_iter().min()
    }
}
