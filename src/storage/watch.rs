//! Word of changes that other programs make.

use std::{
    path::{Path, PathBuf},
    sync::mpsc::{Receiver, channel},
    time::Duration,
};

use notify_debouncer_mini::{
    Config, DebounceEventResult, DebouncedEventBatch, Debouncer, new_debouncer_opt,
    notify::{self, EventKindMask, RecommendedWatcher, RecursiveMode},
};

/// Watches a folder rather than a file, because most programs save by replacing the file.
pub(crate) struct FolderWatch {
    folder: PathBuf,
    changes: Receiver<PathBuf>,
    /// `None` if the system cannot watch there. Saving checks for changes anyway.
    _debouncer: Option<Debouncer<RecommendedWatcher>>,
}

impl FolderWatch {
    pub(crate) fn new(folder: &Path, wake: impl Fn() + Send + 'static) -> Self {
        let (sender, changes) = channel();
        // Reads are left out, or our own reading of a changed file would count as another change.
        let writes = notify::Config::default().with_event_kinds(EventKindMask::CORE);
        let config =
            Config::default().with_timeout(Duration::from_millis(200)).with_notify_config(writes);
        let whole_folder = folder.to_owned();
        let debouncer = new_debouncer_opt(config, move |batch: DebounceEventResult| {
            let paths = match batch {
                Ok(DebouncedEventBatch::Events(events)) => {
                    events.into_iter().map(|event| event.path).collect()
                }
                _ => vec![whole_folder.clone()],
            };
            if paths.into_iter().all(|path| sender.send(path).is_ok()) {
                wake();
            }
        });
        let watching = debouncer.and_then(|mut debouncer: Debouncer<RecommendedWatcher>| {
            debouncer.watcher().watch(folder, RecursiveMode::NonRecursive)?;
            Ok(debouncer)
        });
        Self { folder: folder.to_owned(), changes, _debouncer: watching.ok() }
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.folder
    }

    /// The paths that have changed since the last call. The folder's own means that any may have.
    pub(crate) fn changes(&self) -> Vec<PathBuf> {
        self.changes.try_iter().collect()
    }
}
