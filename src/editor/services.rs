//! What the editor needs from its surroundings. The desktop, the browser and the tests each bring theirs.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use super::work::{JobResult, Output, Work};
use crate::storage::{FileSystem, Kind, Waker};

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

    /// Starts to hand a file over to the user, where the editor's own files are out of their reach.
    /// `is_own` says that `path` is the file that the maze was opened from. Returns whether it has started.
    fn deliver(&self, _path: &Path, _bytes: &[u8], _is_own: bool) -> bool {
        false
    }

    /// How the last delivery ended: what to tell the user, or why it failed.
    fn take_delivery(&self) -> Option<Result<String, String>> {
        None
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum DialogAnswer {
    /// The dialog has asked about replacing this file, if it exists.
    Chosen(PathBuf),
    #[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "not every system can tell"))]
    Cancelled,
    /// The dialog was cancelled or failed, and the system does not say which.
    Unanswered,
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
