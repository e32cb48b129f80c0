//! Guards against lost work: the recovery copy, and changes to the open file by other programs.

use std::{
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use super::{Document, Editor, Prompt, Services, document::Revision};
use crate::storage::{
    self, Fingerprint, FolderWatch, Kind,
    recovery::{Orphan, Recovery},
};

/// While edits keep coming, the recovery copy is written this often.
const COPY_INTERVAL: Duration = Duration::from_millis(500);

pub(super) struct Safety {
    recovery: Recovery,
    /// What the recovery copy holds, and since when. `None` if there is no copy.
    copied: Option<(Revision, Instant)>,
    is_closing: bool,
    pub(super) offer_is_due: bool,
    watch: Option<FolderWatch>,
    /// The file that `watch` was set up for.
    watched_path: Option<PathBuf>,
    file_may_differ: bool,
    /// The outside version that the user has already been asked about.
    asked_about: Option<Fingerprint>,
}

impl Safety {
    pub(super) fn new(services: &Services) -> Self {
        let wake = services.wake.clone();
        let recovery = Recovery::new(services.recovery_folder.clone(), move || wake());
        Self {
            recovery,
            copied: None,
            is_closing: false,
            offer_is_due: false,
            watch: None,
            watched_path: None,
            file_may_differ: false,
            asked_about: None,
        }
    }

    /// The editor is closing with the user's consent, so there is nothing to recover.
    pub(super) fn stand_down(&mut self) {
        self.is_closing = true;
        self.recovery.clear();
    }
}

impl Editor {
    /// Returns how long to wait if a copy is due but the last one is too recent.
    pub(super) fn keep_recovery_copy(&mut self, now: Instant) -> Option<Duration> {
        if let Some(why) = self.safety.recovery.failure() {
            self.say(format!("No recovery copy could be written, so save often: {why}."));
        }
        let (safety, revision) = (&mut self.safety, self.document.revision());
        if safety.is_closing || !self.document.is_modified() {
            safety.copied.take().inspect(|_| safety.recovery.clear());
            return None;
        }
        match safety.copied {
            Some((copied, _)) if copied == revision => None,
            Some((_, at)) if now < at + COPY_INTERVAL => Some(at + COPY_INTERVAL - now),
            _ => {
                safety.recovery.keep(self.document.snapshot());
                safety.copied = Some((revision, now));
                None
            }
        }
    }

    /// Waits for any other dialog, such as the news that the file to open is gone.
    pub(super) fn offer_recovery(&mut self) {
        self.safety.offer_is_due = self.prompt.is_some();
        if self.safety.offer_is_due {
            return;
        }
        self.prompt = Orphan::find(&self.services.recovery_folder, self.document.path())
            .map(|orphan| Prompt::Recover(Box::new(orphan)));
    }

    pub(super) fn restore(&mut self, orphan: Orphan) {
        let snapshot = self.safety.recovery.adopt(orphan);
        snapshot.path.iter().for_each(|path| self.note_path(path));
        self.replace_document(Document::recovered(snapshot));
        self.safety.copied = Some((self.document.revision(), Instant::now()));
        self.say("Restored. It is not saved yet.");
    }

    pub(super) fn notice_outside_changes(&mut self) {
        self.watch_open_file();
        self.safety.file_may_differ |=
            self.safety.watch.as_ref().is_some_and(|watch| !watch.changes().is_empty());
        if !self.is_at_rest() || !std::mem::take(&mut self.safety.file_may_differ) {
            return;
        }
        let Some(path) = self.document.path() else { return };
        match Fingerprint::on_disk(path) {
            now if now == self.document.on_disk => {}
            None => {
                self.document.on_disk = None;
                self.document.mark_unsaved();
                self.say("Another program removed this file. Save to keep the maze.");
            }
            now if now == self.safety.asked_about => {}
            now if self.document.is_modified() => {
                // Whatever the answer, undoing no longer leads back to what is on disk.
                self.document.mark_unsaved();
                (self.safety.asked_about, self.prompt) = (now, Some(Prompt::ChangedOnDisk));
            }
            Some(_) => self.reload(),
        }
    }

    fn watch_open_file(&mut self) {
        let path = self.document.path();
        if path == self.safety.watched_path.as_deref() {
            return;
        }
        self.safety.watched_path = path.map(ToOwned::to_owned);
        // A linked file changes in the folder of its target.
        let real = path.and_then(|path| path.canonicalize().ok());
        let wake = self.services.wake.clone();
        self.safety.watch = real
            .as_deref()
            .and_then(Path::parent)
            .map(|folder| FolderWatch::new(folder, move || wake()));
    }

    pub(super) fn reload(&mut self) {
        let Some(path) = self.document.path().map(ToOwned::to_owned) else { return };
        match storage::load(&path, Kind::of(&path)) {
            Ok(loaded) => {
                self.in_history(|document| document.reload(path, loaded));
                self.say("Reloaded, because another program changed the file.");
            }
            Err(error) => {
                self.safety.asked_about = Fingerprint::on_disk(&path);
                self.document.mark_unsaved();
                self.say(format!(
                    "Another program changed the file, and it cannot be read: {error}."
                ));
            }
        }
    }
}
