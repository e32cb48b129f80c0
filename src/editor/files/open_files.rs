//! What the editor keeps about files besides its tabs.

use std::path::Path;

use crate::{
    editor::{
        files::{Folder, copies::RecoveryCopies},
        services::Services,
    },
    storage::Watcher,
};

pub(crate) struct OpenFiles {
    pub(crate) folder: Option<Folder>,
    pub(crate) copies: RecoveryCopies,
    pub(super) watcher: Box<dyn Watcher>,
}

impl OpenFiles {
    pub(crate) fn new(services: &Services) -> Self {
        Self {
            folder: None,
            copies: RecoveryCopies::default(),
            watcher: services.files.watcher(services.wake.clone()),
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
