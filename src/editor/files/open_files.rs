//! What the editor keeps about files besides its tabs.

use std::{
    path::{Path, PathBuf},
    sync::mpsc::{Receiver, Sender, channel},
};

use super::{copies::RecoveryCopies, folder::Folder};
use crate::{
    editor::{preferences::Preferences, services::Services, tabs::Tabs},
    storage::{self, FileSystem},
};

pub(crate) struct OpenFiles {
    pub(crate) folder: Option<Folder>,
    pub(crate) copies: RecoveryCopies,
    pub(super) watches: Box<dyn storage::Watcher>,
    /// Names from system dialogs whose prompts have closed.
    pub(super) late_choices: (Sender<PathBuf>, Receiver<PathBuf>),
}

impl OpenFiles {
    pub(crate) fn new(services: &Services) -> Self {
        Self {
            folder: None,
            copies: RecoveryCopies::new(services),
            watches: storage::Disk.watcher(services.wake.clone()),
            late_choices: channel(),
        }
    }

    pub(crate) fn show_folder(&mut self, path: &Path) {
        if self.folder.as_ref().is_none_or(|folder| folder.path() != path) {
            self.folder = Some(Folder::open(path, self.is_view_open()));
        }
    }

    /// Whether the folder view is open.
    pub(crate) fn is_view_open(&self) -> bool {
        self.folder.as_ref().is_some_and(Folder::is_view_open)
    }

    pub(crate) fn set_view_open(&mut self, is_view_open: bool) {
        self.folder.iter_mut().for_each(|folder| folder.set_view_open(is_view_open));
    }
}

/// The arguments that opening and saving share.
pub(crate) struct FileContext<'a> {
    pub(crate) tabs: &'a mut Tabs,
    pub(crate) open_files: &'a mut OpenFiles,
    pub(crate) preferences: &'a mut Preferences,
    pub(crate) services: &'a Services,
}

impl FileContext<'_> {
    /// Makes `path` a recent file, and lists its folder.
    pub(super) fn note_path(&mut self, path: &Path) {
        self.preferences.remember(path);
        if let Some(folder) = path.parent() {
            self.open_files.show_folder(folder);
        }
    }
}
