//! Everything that is ever done to a file.

use std::{
    any::Any,
    collections::HashSet,
    io,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use super::files::{decode, plain};
use super::formats::Kind;
use crate::{
    format::MAX_FILE_BYTES,
    storage::files::{LoadError, Loaded},
};

/// Tells the front end that there is something new to take in. Any thread may call it.
pub(crate) type Waker = Arc<dyn Fn() + Send + Sync>;

/// Held until it is dropped, or the process ends.
pub(crate) type Lock = Box<dyn Any + Send>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum FileType {
    File,
    Folder,
    /// A device, or a link that leads nowhere.
    Other,
}

pub(crate) struct Metadata {
    pub(crate) file_type: FileType,
    /// When the file was last changed, as the time since 1970.
    pub(crate) modified: Duration,
}

/// Whether the bytes must be on the disk itself before the file takes its name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Durability {
    Synced,
    /// The bytes survive the end of the process, but not a power cut. This is for files that can be made again.
    Cached,
}

#[derive(Debug, thiserror::Error)]
#[error("cannot save {}: {}", .path.display(), plain(.cause))]
pub(crate) struct SaveError {
    path: PathBuf,
    cause: io::Error,
}

pub(crate) trait Watcher {
    /// Watches `folders` and no others. Returns the paths that have changed since the last call. A
    /// folder's own means that any in it may have.
    fn changes(&mut self, folders: &HashSet<&Path>) -> HashSet<PathBuf>;
}

pub(crate) trait FileSystem: Send + Sync {
    /// Describes a file. Links are followed.
    fn metadata(&self, path: &Path) -> io::Result<Metadata>;
    /// Lists a folder, in any order.
    fn list(&self, folder: &Path) -> io::Result<Vec<(PathBuf, FileType)>>;
    /// The one name of a file that has several, through links or `..`.
    fn real_path(&self, path: &Path) -> PathBuf;
    fn read_start(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>>;
    /// Writes the file whole or not at all.
    fn write(&self, path: &Path, bytes: &[u8], durability: Durability) -> io::Result<()>;
    /// Creates a folder, and the folders above it.
    fn create_folder(&self, path: &Path) -> io::Result<()>;
    /// Renames a file, and never replaces another file.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
    fn remove(&self, path: &Path) -> io::Result<()>;
    /// Creates the file if need be. If another holds its lock, it fails unless it `waits`.
    fn lock(&self, path: &Path, waits: bool) -> io::Result<Lock>;
    #[cfg(feature = "gui")]
    fn trash(&self, path: &Path) -> io::Result<()>;
    /// The folder that trashed files go to, unless the system has a trash of its own.
    #[cfg(feature = "gui")]
    fn trash_folder(&self) -> Option<PathBuf> {
        None
    }

    /// Where a file of the trash folder was before, if that is known.
    #[cfg(feature = "gui")]
    fn trashed_from(&self, _path: &Path) -> Option<PathBuf> {
        None
    }

    #[cfg(feature = "gui")]
    fn watcher(&self, wake: Waker) -> Box<dyn Watcher>;

    fn file_type(&self, path: &Path) -> Option<FileType> {
        self.metadata(path).ok().map(|found| found.file_type)
    }

    fn exists(&self, path: &Path) -> bool {
        self.file_type(path).is_some()
    }

    fn is_folder(&self, path: &Path) -> bool {
        self.file_type(path) == Some(FileType::Folder)
    }

    /// Every regular file in `folder`, hidden ones too, by name: what the game would load.
    fn files_in(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let mut listed = self.list(folder)?;
        listed.retain(|&(_, file_type)| file_type == FileType::File);
        listed.sort();
        Ok(listed.into_iter().map(|(path, _)| path).collect())
    }

    /// Reads one byte past the limit at most, which is enough for the readers to refuse the file.
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.read_start(path, MAX_FILE_BYTES + 1)
    }

    fn load(&self, path: &Path) -> Result<Loaded, LoadError> {
        decode(&self.read(path)?, Kind::of(path))
    }

    fn save(&self, path: &Path, bytes: &[u8]) -> Result<(), SaveError> {
        self.save_with(path, bytes, Durability::Synced)
    }

    fn save_with(
        &self,
        path: &Path,
        bytes: &[u8],
        durability: Durability,
    ) -> Result<(), SaveError> {
        self.write(path, bytes, durability)
            .map_err(|cause| SaveError { path: path.to_owned(), cause })
    }

    /// `path` if no file has it, and else that path with a number.
    fn unused(&self, path: &Path) -> PathBuf {
        if self.exists(path) { self.numbered(path) } else { path.to_owned() }
    }

    /// `path` with the lowest number after its stem that no file has.
    fn numbered(&self, path: &Path) -> PathBuf {
        let with_number = |number: u32| {
            let mut name = path.file_stem().unwrap_or_default().to_owned();
            // An underscore sorts after the dot, so a copy comes after its original.
            name.push(format!("_{number}"));
            path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
        };
        (2..u32::MAX).map(with_number).find(|path| !self.exists(path)).unwrap_or_default()
    }
}
