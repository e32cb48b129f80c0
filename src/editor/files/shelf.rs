//! What the editor keeps about files besides its tabs.

use std::{
    path::{Path, PathBuf},
    sync::mpsc::{Receiver, Sender, channel},
};

use super::{copies::Copies, folder::Folder};
use crate::{
    editor::{preferences::Preferences, services::Services, tabs::Tabs},
    storage::Watches,
};

pub(crate) struct Shelf {
    pub(crate) folder: Option<Folder>,
    pub(crate) copies: Copies,
    pub(super) watches: Watches,
    /// Names from system dialogs whose prompts have closed.
    pub(super) late_choices: (Sender<PathBuf>, Receiver<PathBuf>),
}

impl Shelf {
    pub(crate) fn new(services: &Services) -> Self {
        Self {
            folder: None,
            copies: Copies::new(services),
            watches: Watches::new(services.wake.clone()),
            late_choices: channel(),
        }
    }

    pub(crate) fn show_folder(&mut self, path: &Path) {
        if self.folder.as_ref().is_none_or(|folder| folder.path() != path) {
            self.folder = Some(Folder::open(path, self.is_spread()));
        }
    }

    /// Whether the folder view is open.
    pub(crate) fn is_spread(&self) -> bool {
        self.folder.as_ref().is_some_and(Folder::is_spread)
    }

    pub(crate) fn spread(&mut self, is_spread: bool) {
        self.folder.iter_mut().for_each(|folder| folder.spread(is_spread));
    }
}

/// The arguments that opening and saving share.
pub(crate) struct Filing<'a> {
    pub(crate) tabs: &'a mut Tabs,
    pub(crate) shelf: &'a mut Shelf,
    pub(crate) preferences: &'a mut Preferences,
    pub(crate) services: &'a Services,
}

impl Filing<'_> {
    /// Makes `path` a recent file, and lists its folder.
    pub(super) fn note_path(&mut self, path: &Path) {
        self.preferences.remember(path);
        if let Some(folder) = path.parent() {
            self.shelf.show_folder(folder);
        }
    }
}
