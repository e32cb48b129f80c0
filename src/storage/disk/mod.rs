//! The real file system.

#[cfg(feature = "gui")]
mod watch;
mod write;

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
    time::UNIX_EPOCH,
};

use super::{Durability, FileSystem, FileType, Lock, Metadata};

pub(crate) struct Disk;

fn type_of(found: &fs::Metadata) -> FileType {
    match found {
        _ if found.is_file() => FileType::File,
        _ if found.is_dir() => FileType::Folder,
        _ => FileType::Other,
    }
}

impl FileSystem for Disk {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        let found = fs::metadata(path).or_else(|_| fs::symlink_metadata(path))?;
        let modified = found.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        Ok(Metadata { file_type: type_of(&found), modified: modified.unwrap_or_default() })
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<(PathBuf, FileType)>> {
        let with_type = |path: PathBuf| {
            let file_type = self.file_type(&path).unwrap_or(FileType::Other);
            (path, file_type)
        };
        fs::read_dir(folder)?.map(|entry| Ok(with_type(entry?.path()))).collect()
    }

    fn real_path(&self, path: &Path) -> PathBuf {
        path.canonicalize().unwrap_or_else(|_| path.to_owned())
    }

    fn read_start(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        File::open(path)?.take(limit as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn write(&self, path: &Path, bytes: &[u8], durability: Durability) -> io::Result<()> {
        write::write(path, bytes, durability)
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        fs::create_dir_all(path)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        write::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn lock(&self, path: &Path, waits: bool) -> io::Result<Lock> {
        let file = File::options().create(true).append(true).read(true).open(path)?;
        if waits {
            file.lock()?;
        } else {
            file.try_lock()?;
        }
        Ok(Box::new(file))
    }

    #[cfg(feature = "gui")]
    fn trash(&self, path: &Path) -> io::Result<()> {
        // The library's errors display as their debug form.
        trash::delete(path).map_err(|error| match error {
            #[cfg(target_os = "linux")]
            trash::Error::FileSystem { source, .. } => source,
            trash::Error::Unknown { description } | trash::Error::Os { description, .. } => {
                io::Error::other(description)
            }
            _ => io::Error::other("the system's trash did not take it"),
        })
    }

    #[cfg(feature = "gui")]
    fn watcher(&self, wake: super::Waker) -> Box<dyn super::Watcher> {
        Box::new(watch::Watches::new(wake))
    }
}
