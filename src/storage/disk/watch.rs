//! Word of changes that other programs make.

use std::{
    collections::{HashMap, HashSet},
    path::{Path, PathBuf},
    sync::mpsc::{Receiver, Sender, channel},
    time::Duration,
};

use notify_debouncer_mini::{
    Config, DebounceEventResult, DebouncedEventBatch, Debouncer, new_debouncer_opt,
    notify::{self, EventKindMask, RecommendedWatcher, RecursiveMode},
};

use crate::storage::{Waker, Watcher};

/// Watches folders rather than files, because most programs save by replacing the file.
pub(super) struct Watches {
    /// `None` where the system cannot watch. Saving checks for changes anyway.
    folders: HashMap<PathBuf, Option<Debouncer<RecommendedWatcher>>>,
    sender: Sender<PathBuf>,
    changes: Receiver<PathBuf>,
    wake: Waker,
}

impl Watches {
    pub(super) fn new(wake: Waker) -> Self {
        let (sender, changes) = channel();
        Self { folders: HashMap::new(), sender, changes, wake }
    }

    /// While `folder` is missing, the nearest folder above it is watched for its return.
    fn watch(&self, folder: &Path) -> notify::Result<Debouncer<RecommendedWatcher>> {
        // Reads are left out, or our own reading of a changed file would count as another change.
        let writes = notify::Config::default().with_event_kinds(EventKindMask::CORE);
        let config =
            Config::default().with_timeout(Duration::from_millis(200)).with_notify_config(writes);
        let nearest = || folder.ancestors().find(|above| above.is_dir()).unwrap_or(folder);
        let watched = nearest();
        let is_missing = watched != folder;
        let sender = self.sender.clone();
        let wake = self.wake.clone();
        let whole = folder.to_owned();
        let mut debouncer: Debouncer<RecommendedWatcher> =
            new_debouncer_opt(config, move |batch: DebounceEventResult| {
                let paths = match batch {
                    Ok(DebouncedEventBatch::Events(events)) if is_missing => {
                        let is_on_the_way =
                            events.iter().any(|event| whole.starts_with(&event.path));
                        Vec::from_iter(is_on_the_way.then(|| whole.clone()))
                    }
                    Ok(DebouncedEventBatch::Events(events)) => {
                        events.into_iter().map(|event| event.path).collect()
                    }
                    _ => vec![whole.clone()],
                };
                if !paths.is_empty() && paths.into_iter().all(|path| sender.send(path).is_ok()) {
                    wake();
                }
            })?;
        debouncer.watcher().watch(watched, RecursiveMode::NonRecursive)?;
        if nearest() != watched && self.sender.send(folder.to_owned()).is_ok() {
            (self.wake)();
        }
        Ok(debouncer)
    }
}

impl Watcher for Watches {
    fn changes(&mut self, folders: &HashSet<&Path>) -> HashSet<PathBuf> {
        self.folders.retain(|folder, _| folders.contains(folder.as_path()));
        let changes: HashSet<PathBuf> = self.changes.try_iter().collect();
        for &folder in folders {
            // A watch ends with its folder, so one that may have gone or come back is watched anew.
            if !self.folders.contains_key(folder) || changes.contains(folder) {
                self.folders.insert(folder.to_owned(), self.watch(folder).ok());
            }
        }
        changes
    }
}
