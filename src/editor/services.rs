//! What the editor needs from its surroundings. The desktop, the browser and the tests each bring theirs.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use super::work::{JobResult, Output, Work};
use crate::storage::{FileSystem, Kind, Waker, name_of};

pub(crate) struct Services {
    /// Asks for another call of `Editor::poll`.
    pub(crate) wake: Waker,
    /// The time since 1970.
    pub(crate) clock: Box<dyn Fn() -> Duration>,
    /// Gives a fresh seed.
    pub(crate) seed: Box<dyn Fn() -> u64>,
    pub(crate) runner: Box<dyn Runner>,
    pub(crate) files: Arc<dyn FileSystem>,
    pub(crate) dialogs: Box<dyn FileDialogs>,
    /// The way to the user's files in a browser. On the desktop `files` reaches them.
    pub(crate) user_disk: Option<Box<dyn UserDisk>>,
    /// The user's own folder for Mazewright.
    pub(crate) data_folder: PathBuf,
    /// Relative paths, and `data/maze`, are looked for here.
    pub(crate) working_folder: PathBuf,
    /// The address of the web version, if it is known.
    pub(crate) site: Option<String>,
}

impl Services {
    pub(crate) fn absolute(&self, path: &Path) -> PathBuf {
        self.working_folder.join(path).components().collect()
    }

    /// The way to the file that `path` stands for, if that file lies outside the browser.
    pub(crate) fn disk_of(&self, path: &Path) -> Option<&dyn UserDisk> {
        self.user_disk.as_deref().filter(|disk| disk.holds(path))
    }

    pub(crate) fn is_outside(&self, path: &Path) -> bool {
        self.disk_of(path).is_some()
    }

    /// A path as the user is told it. A browser knows only the name of a file outside it.
    pub(crate) fn shown(&self, path: &Path) -> String {
        if self.is_outside(path) { name_of(path) } else { path.display().to_string() }
    }

    /// Refuses a folder of the browser's storage that the Mazes list does not lead to.
    pub(crate) fn check_listed(&self, folder: &Path) -> Result<(), String> {
        let is_hidden = |name: &std::ffi::OsStr| name.as_encoded_bytes().starts_with(b".");
        let real = self.files.real_path(folder);
        let inside = real.strip_prefix(&self.working_folder);
        if self.user_disk.is_none() || inside.is_ok_and(|rest| !rest.iter().any(is_hidden)) {
            return Ok(());
        }
        let home = self.working_folder.display();
        Err(format!("The Mazes list could not show that folder. Choose {home} or a folder in it."))
    }
}

/// Runs work where it cannot hold up the window, and wakes the editor when there is news of it.
pub(crate) trait Runner {
    fn start(&self, work: Work) -> Box<dyn Running>;
}

/// Work that is running. Dropping this value cancels the work.
pub(crate) trait Running {
    /// The result, once. It waits for up to `patience` where waiting is possible.
    fn take(&mut self, patience: Duration) -> Option<JobResult<Output>>;
    /// How much of the work is done, from 0 to 1.
    fn progress(&self) -> f32;
}

/// What the user is told of work that panicked.
pub(crate) fn fault(cause: &str) -> String {
    format!("That failed through a fault in Mazewright ({cause}). The maze is as it was.")
}

/// The system's file dialogs.
pub(crate) trait FileDialogs {
    fn open(&self, question: PathQuestion);
    /// Closes any that is open, if it can. One that stays may still answer.
    fn close(&self);
    fn take_answer(&self) -> Option<(PathQuestion, DialogAnswer)>;
}

/// The user's disk, as a browser reaches it.
///
/// A maze lives either there or in the browser's storage. A file of the disk gets a path that no other file ever has,
/// and that no list shows. `Services::files` holds the bytes that were last seen of it, while a tab has the file.
pub(crate) trait UserDisk {
    /// Whether `path` stands for a file of the disk.
    fn holds(&self, path: &Path) -> bool;
    /// Starts to write that file in place, or to download it if the browser cannot.
    fn deliver(&self, path: &Path, bytes: &[u8]);
    /// How the delivery to `path` has ended, once it has.
    fn take_delivery(&self, path: &Path) -> Option<Delivery>;
    /// Downloads files of the browser's storage, several as one zip. Returns a sentence that says so, or why not.
    fn download(&self, paths: &[PathBuf]) -> Result<String, String>;
}

#[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "only a browser delivers"))]
pub(crate) enum Delivery {
    InPlace,
    Downloaded,
    /// Nothing was written, because the file has changed. `Services::files` now holds its new bytes.
    Changed,
    /// Nothing was written, and this sentence says why.
    Failed(String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum DialogAnswer {
    /// The dialog has asked about replacing this file, if it exists.
    Chosen(PathBuf),
    #[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "not every system can tell"))]
    Cancelled,
    /// The dialog was cancelled or failed, and the system does not say which.
    Unanswered,
    /// The browser has no dialog, but downloads a file that is given a name in this folder.
    #[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "only a browser downloads"))]
    Unnamed(PathBuf),
    #[default]
    Unavailable,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PathQuestion {
    pub(crate) purpose: Purpose,
    pub(crate) folder: PathBuf,
    /// The suggested name of a file to write.
    pub(crate) name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Open,
    Folder,
    Write(Kind),
}

impl Purpose {
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Open => "Open a maze",
            Self::Folder => "Open a folder",
            Self::Write(kind) => kind.format().dialog_title,
        }
    }

    pub(crate) fn verb(self) -> &'static str {
        match self {
            Self::Open | Self::Folder => "Open",
            Self::Write(Kind::Maze | Kind::Layout) => "Save",
            Self::Write(_) => "Export",
        }
    }
}
