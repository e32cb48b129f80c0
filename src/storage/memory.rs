//! A file system in memory, for the browser and for tests.

use std::{
    collections::{BTreeMap, HashSet},
    io::{self, ErrorKind},
    path::{Component, Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
    time::Duration,
};

use super::{Durability, FileSystem, FileType, Lock, Metadata, Waker, Watcher};

/// Is asked before a file is written or, with no bytes, removed. If it fails, nothing changes.
pub(crate) type Backing = Box<dyn Fn(&Path, Option<&[u8]>) -> io::Result<()> + Send + Sync>;

type Changes = Mutex<HashSet<PathBuf>>;

pub(crate) struct Memory {
    backing: Backing,
    clock: fn() -> Duration,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// A file's bytes and time, or `None` for a folder.
    entries: BTreeMap<PathBuf, Option<(Vec<u8>, Duration)>>,
    locks: BTreeMap<PathBuf, Weak<()>>,
    watchers: Vec<(Weak<Changes>, Waker)>,
    #[cfg(test)]
    bytes_read: usize,
}

impl State {
    fn report(&self, path: &Path) {
        for (changes, wake) in &self.watchers {
            if let Some(changes) = changes.upgrade() {
                locked(&changes).insert(path.to_owned());
                wake();
            }
        }
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The hidden file that says where a file of the trash came from.
fn origin_note(path: &Path) -> PathBuf {
    path.with_file_name(".from").join(super::name_of(path))
}

impl Memory {
    pub(crate) fn new(clock: fn() -> Duration, backing: Backing) -> Self {
        Self { backing, clock, state: Mutex::default() }
    }

    /// Adds a file and its folders, without asking the backing.
    pub(crate) fn insert(&self, path: &Path, bytes: Vec<u8>, modified: Duration) {
        let path = self.real_path(path);
        let mut state = locked(&self.state);
        for folder in path.ancestors().skip(1) {
            state.entries.entry(folder.to_owned()).or_default();
        }
        state.report(&path);
        state.entries.insert(path, Some((bytes, modified)));
    }

    /// Removes a file, without asking the backing.
    pub(crate) fn forget(&self, path: &Path) {
        let mut state = locked(&self.state);
        state.entries.remove(path);
        state.report(path);
    }

    #[cfg(test)]
    pub(crate) fn bytes_read(&self) -> usize {
        locked(&self.state).bytes_read
    }
}

impl FileSystem for Memory {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        Ok(
            match locked(&self.state)
                .entries
                .get(&self.real_path(path))
                .ok_or(ErrorKind::NotFound)?
            {
                Some((_, modified)) => Metadata { file_type: FileType::File, modified: *modified },
                None => Metadata { file_type: FileType::Folder, modified: Duration::ZERO },
            },
        )
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<(PathBuf, FileType)>> {
        if self.metadata(folder)?.file_type != FileType::Folder {
            return Err(ErrorKind::NotADirectory.into());
        }
        let real = self.real_path(folder);
        let state = locked(&self.state);
        let inside = state.entries.iter().filter(|(path, _)| path.parent() == Some(&real));
        Ok(inside
            .map(|(path, file)| {
                let file_type = if file.is_some() { FileType::File } else { FileType::Folder };
                (folder.join(path.file_name().unwrap_or_default()), file_type)
            })
            .collect())
    }

    fn real_path(&self, path: &Path) -> PathBuf {
        let mut real = PathBuf::new();
        for part in path.components() {
            match part {
                Component::ParentDir => _ = real.pop(),
                _ => real.push(part),
            }
        }
        real
    }

    fn read_start(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        let state = &mut *locked(&self.state);
        let entry = state.entries.get(&self.real_path(path)).ok_or(ErrorKind::NotFound)?;
        let (bytes, _) = entry.as_ref().ok_or(ErrorKind::IsADirectory)?;
        let start = &bytes[..bytes.len().min(limit)];
        #[cfg(test)]
        {
            state.bytes_read += start.len();
        }
        Ok(start.to_vec())
    }

    fn write(&self, path: &Path, bytes: &[u8], _: Durability) -> io::Result<()> {
        let path = self.real_path(path);
        if self.is_folder(&path) {
            return Err(ErrorKind::IsADirectory.into());
        }
        if !path.parent().is_some_and(|folder| self.is_folder(folder)) {
            return Err(ErrorKind::NotFound.into());
        }
        (self.backing)(&path, Some(bytes))?;
        self.insert(&path, bytes.to_vec(), (self.clock)());
        Ok(())
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        let mut state = locked(&self.state);
        for folder in self.real_path(path).ancestors() {
            if state.entries.entry(folder.to_owned()).or_default().is_some() {
                return Err(ErrorKind::NotADirectory.into());
            }
        }
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        if from == to {
            return Ok(());
        }
        if self.exists(to) {
            return Err(io::Error::new(ErrorKind::AlreadyExists, "a file of that name exists"));
        }
        self.write(to, &self.read_start(from, usize::MAX)?, Durability::Synced)?;
        self.remove(from)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        let path = self.real_path(path);
        self.metadata(&path)?;
        (self.backing)(&path, None)?;
        self.forget(&path);
        if self.exists(&origin_note(&path)) { self.remove(&origin_note(&path)) } else { Ok(()) }
    }

    /// There is no other thread to wait for.
    fn lock(&self, path: &Path, _: bool) -> io::Result<Lock> {
        let mut state = locked(&self.state);
        let holder = state.locks.entry(self.real_path(path)).or_default();
        if holder.strong_count() > 0 {
            return Err(ErrorKind::WouldBlock.into());
        }
        let lock = Arc::new(());
        *holder = Arc::downgrade(&lock);
        Ok(Box::new(lock))
    }

    #[cfg(feature = "gui")]
    fn trash(&self, path: &Path) -> io::Result<()> {
        let trash = self.trash_folder().unwrap_or_default();
        let place = self.unused(&trash.join(super::name_of(path)));
        let note = origin_note(&place);
        self.create_folder(note.parent().unwrap_or(&trash))?;
        self.write(&note, path.to_string_lossy().as_bytes(), Durability::Synced)?;
        self.rename(path, &place)
    }

    #[cfg(feature = "gui")]
    fn trashed_from(&self, path: &Path) -> Option<PathBuf> {
        Some(String::from_utf8(self.read(&origin_note(path)).ok()?).ok()?.into())
    }

    #[cfg(feature = "gui")]
    fn trash_folder(&self) -> Option<PathBuf> {
        Some(Path::new(std::path::MAIN_SEPARATOR_STR).join("Trash"))
    }

    #[cfg(feature = "gui")]
    fn watcher(&self, wake: Waker) -> Box<dyn Watcher> {
        let changes = Arc::<Changes>::default();
        locked(&self.state).watchers.push((Arc::downgrade(&changes), wake));
        Box::new(changes)
    }
}

impl Watcher for Arc<Changes> {
    fn changes(&mut self, folders: &HashSet<&Path>) -> HashSet<PathBuf> {
        let mut changes = std::mem::take(&mut *locked(self));
        changes.retain(|path| path.parent().is_some_and(|folder| folders.contains(folder)));
        changes
    }
}
