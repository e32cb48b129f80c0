//! Copies of unsaved work, which outlive a crash.
//!
//! Each unsaved maze has a name of its own in the recovery folder. Its editor writes `NAME.json` and
//! holds a lock on `NAME.lock`, which the system releases however the process ends. So a copy whose
//! lock can be taken has lost its editor.

use std::{
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use serde::{Deserialize, Serialize};

use super::{FileSystem, Fingerprint, Lock};
use crate::{
    format::{MazeFile, berkeley},
    maze::GameKind,
};

const VERSION: u32 = 1;

/// Unsaved work, and the file that it belongs to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Snapshot {
    pub(crate) file: MazeFile,
    pub(crate) path: Option<PathBuf>,
    /// What that file held when it was last opened or saved.
    pub(crate) on_disk: Option<Fingerprint>,
    /// The name of the copy's tab, if the tab had no file.
    pub(crate) name: Option<String>,
    /// How many tabs were to the left of its own.
    pub(crate) position: Option<usize>,
}

/// A snapshot as it is stored. Every later release must read this.
#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    path: Option<String>,
    on_disk: Option<Fingerprint>,
    maze: String,
    /// Set if a note is not UTF-8: the exact bytes of `maze`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    maze_bytes: Option<Vec<u8>>,
    /// Set for a Berkeley layout, of which `maze` is then a conversion.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    layout: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    position: Option<usize>,
}

impl Snapshot {
    pub(crate) fn to_json(&self) -> serde_json::Result<Vec<u8>> {
        let bytes = self.file.clone().into_framework().to_bytes();
        serde_json::to_vec(&Stored {
            version: VERSION,
            // A name that JSON cannot hold is dropped rather than mangled: the work comes back untitled.
            path: self.path.as_deref().and_then(Path::to_str).map(str::to_owned),
            on_disk: self.on_disk,
            name: self.name.clone(),
            position: self.position,
            maze: String::from_utf8_lossy(&bytes).into_owned(),
            maze_bytes: str::from_utf8(&bytes).is_err().then_some(bytes),
            layout: (self.file.maze.game() == GameKind::Berkeley).then(|| self.file.to_layout().0),
        })
    }

    fn from_json(bytes: &[u8]) -> Option<Self> {
        let stored = serde_json::from_slice(bytes)
            .ok()
            .filter(|stored: &Stored| stored.version <= VERSION)?;
        let layout = stored.layout.and_then(|text| berkeley::read_own(text.as_bytes()).ok());
        let maze = MazeFile::parse_own(&stored.maze_bytes.unwrap_or(stored.maze.into_bytes())).ok();
        let file = match layout {
            Some(mut layout) => {
                // The locks come from the maze, since a layout's text has no room for them.
                layout.maze.locks = maze.map(|file| file.maze.locks).unwrap_or_default();
                layout
            }
            None => maze?,
        };
        Some(Self {
            file,
            path: stored.path.map(PathBuf::from),
            on_disk: stored.on_disk,
            name: stored.name,
            position: stored.position,
        })
    }
}

/// The sole right to one copy in the recovery folder.
pub(crate) struct Claim {
    pub(crate) copy: PathBuf,
    _lock: Lock,
}

impl Claim {
    /// Claims the name of a recovery copy that is still to be written.
    pub(crate) fn new(folder: &Path, files: &dyn FileSystem) -> io::Result<Self> {
        files.create_folder(folder)?;
        Self::take(folder.join(format!("{:016x}.json", rand::random::<u64>())), files)
    }

    fn take(copy: PathBuf, files: &dyn FileSystem) -> io::Result<Self> {
        Ok(Self { _lock: files.lock(&copy.with_extension("lock"), false)?, copy })
    }

    /// Renames the copy, so that it is reported only once. Returns where it is.
    fn set_aside(self, files: &dyn FileSystem) -> PathBuf {
        let aside = self.copy.with_extension("damaged");
        let _ = files.remove(&self.copy.with_extension("lock"));
        if files.rename(&self.copy, &aside).is_ok() { aside } else { self.copy }
    }

    pub(crate) fn remove(self, files: &dyn FileSystem) {
        // If the removal fails, the leftover copy is only offered once more at the next start.
        let _ = files.remove(&self.copy);
        let _ = files.remove(&self.copy.with_extension("lock"));
    }
}

/// A copy whose editor is gone. No other editor is offered it while this value lives.
pub(crate) struct Orphan {
    pub(crate) snapshot: Snapshot,
    pub(crate) age: Duration,
    pub(crate) claim: Claim,
}

impl Orphan {
    /// All that are in `folder`, the newest first, and where those that are damaged now lie.
    pub(crate) fn find_all(
        folder: &Path,
        files: &dyn FileSystem,
        now: Duration,
    ) -> (Vec<Self>, Vec<PathBuf>) {
        let read = |copy: &Path| Snapshot::from_json(&files.read_start(copy, usize::MAX).ok()?);
        let ending_in = |ending: &'static str| {
            let copies = files.files_in(folder).unwrap_or_default().into_iter();
            copies.filter(move |path| path.extension().is_some_and(|found| found == ending))
        };
        // What an older release set aside, this one may be able to read.
        for aside in ending_in("damaged").filter(|aside| read(aside).is_some()) {
            let _ = files.rename(&aside, &aside.with_extension("json"));
        }
        let mut orphans = Vec::new();
        let mut damaged = Vec::new();
        for claim in ending_in("json").filter_map(|copy| Claim::take(copy, files).ok()) {
            // The copy's editor may have removed it just before letting go of its claim.
            let Ok(found) = files.metadata(&claim.copy) else { continue };
            match read(&claim.copy) {
                Some(snapshot) => {
                    orphans.push(Self { snapshot, age: now.saturating_sub(found.modified), claim });
                }
                None => damaged.push(claim.set_aside(files)),
            }
        }
        orphans.sort_by_key(|orphan| orphan.age);
        (orphans, damaged)
    }
}
