//! What the editor needs from its surroundings. Tests bring their own.

use crate::storage::FileSystem;
use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
    time::Instant,
};

use crate::{
    maze::Random,
    progress::Progress,
    storage::{self, Kind, LoadError, Loaded, SaveError},
};

pub(crate) type Waker = Arc<dyn Fn() + Send + Sync>;
pub(crate) type Work = Box<dyn FnOnce() + Send>;

pub(crate) struct Services {
    /// Asks for another call of `Editor::poll`. Other threads call it.
    pub(crate) wake: Waker,
    pub(crate) clock: Arc<dyn Fn() -> Instant>,
    /// Gives a fresh seed.
    pub(crate) seed: Arc<dyn Fn() -> u64>,
    /// Runs some work on another thread.
    pub(crate) spawn: Arc<dyn Fn(Work)>,
    pub(crate) disk: Arc<dyn Disk>,
    pub(crate) dialogs: Arc<dyn FileDialogs>,
    /// The user's own folder for Mazewright.
    pub(crate) data_folder: PathBuf,
    /// Relative paths, and `data/maze`, are looked for here.
    pub(crate) working_folder: PathBuf,
}

impl Services {
    /// The real clock, threads and disk.
    pub(crate) fn of_system(
        wake: Waker,
        dialogs: Arc<dyn FileDialogs>,
        data_folder: &Path,
    ) -> Self {
        Self {
            wake,
            clock: Arc::new(Instant::now),
            seed: Arc::new(Random::fresh_seed),
            spawn: Arc::new(|work| drop(std::thread::spawn(work))),
            disk: Arc::new(SystemDisk),
            dialogs,
            data_folder: data_folder.to_owned(),
            working_folder: std::env::current_dir().unwrap_or_default(),
        }
    }

    pub(crate) fn absolute(&self, path: &Path) -> PathBuf {
        self.working_folder.join(path).components().collect()
    }
}

/// The contents of the user's files.
pub(crate) trait Disk: Send + Sync {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), SaveError>;

    /// Moves a file to the system's trash.
    fn trash(&self, path: &Path) -> Result<(), String>;

    fn load(&self, path: &Path) -> Result<Loaded, LoadError> {
        storage::decode(&self.read(path)?, Kind::of(path))
    }
}

struct SystemDisk;

impl Disk for SystemDisk {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        storage::Disk.read(path)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), SaveError> {
        storage::Disk.save(path, bytes)
    }

    fn trash(&self, path: &Path) -> Result<(), String> {
        storage::Disk.trash(path).map_err(|why| why.to_string())
    }
}

/// The system's file dialogs.
pub(crate) trait FileDialogs: Send + Sync {
    /// Blocks until there is an answer. Once `cancelled` is set it closes the dialog, if it can.
    fn ask(&self, question: &PathQuestion, progress: Progress<'_>) -> DialogAnswer;
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum DialogAnswer {
    /// The dialog has asked about replacing this file, if it exists.
    Chosen(PathBuf),
    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only zenity can tell"))]
    Cancelled,
    /// It was cancelled or it failed, and the system does not say which.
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
            Self::Write(Kind::Maze) => "Save the maze as",
            Self::Write(Kind::Layout) => "Save a Berkeley layout",
            Self::Write(Kind::Png) => "Export a PNG picture",
            Self::Write(Kind::Csv) => "Export a bare grid",
            Self::Write(Kind::Svg) => "Export an SVG picture",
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
