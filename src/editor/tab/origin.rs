//! The file that a document came from, and what has become of it since.

use std::{
    io,
    path::{Path, PathBuf},
};

use crate::storage::{FileSystem, Fingerprint};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileState {
    /// As it was last opened or saved.
    AsKnown,
    Missing,
    /// Something is there that cannot be read.
    Unreadable,
    Replaced(Fingerprint),
}

pub(crate) struct SourceFile {
    pub(crate) path: PathBuf,
    /// With links followed.
    pub(crate) real: PathBuf,
    /// What the file held when it was last opened or saved.
    pub(crate) known: Option<Fingerprint>,
    /// What the user was last told of it.
    pub(crate) state: FileState,
    /// Set when there is word of a change, until the file has been looked at.
    pub(crate) may_have_changed: bool,
}

impl SourceFile {
    pub(crate) fn new(path: PathBuf, known: Option<Fingerprint>, files: &dyn FileSystem) -> Self {
        Self {
            real: files.real_path(&path),
            path,
            known,
            state: FileState::AsKnown,
            may_have_changed: false,
        }
    }

    /// Whether `path` names this file, by whatever way.
    pub(crate) fn is_at(&self, path: &Path, files: &dyn FileSystem) -> bool {
        self.path == path || self.real == files.real_path(path)
    }

    pub(crate) fn look(&self, files: &dyn FileSystem) -> FileState {
        match files.read(&self.path).map(|bytes| Fingerprint::of(&bytes)) {
            Ok(now) if Some(now) == self.known => FileState::AsKnown,
            Ok(now) => FileState::Replaced(now),
            Err(error) if error.kind() == io::ErrorKind::NotFound => FileState::Missing,
            Err(_) => FileState::Unreadable,
        }
    }
}
