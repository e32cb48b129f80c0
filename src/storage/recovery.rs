//! Copies of unsaved work, which outlive a crash.
//!
//! Each unsaved maze has a name of its own in the recovery folder. Its editor writes `NAME.json` and
//! holds a lock on `NAME.lock`, which the system releases however the process ends. So a copy whose
//! lock can be taken has lost its editor.

use crate::maze::GameKind;
use std::{
    collections::{HashMap, hash_map::Entry},
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    sync::mpsc::{Receiver, Sender, channel},
    thread::JoinHandle,
    time::SystemTime,
};

use serde::{Deserialize, Serialize};

use super::{Disk, FileSystem, Fingerprint};
use crate::format::{MazeFile, berkeley};

const VERSION: u32 = 1;

/// Unsaved work, and the file that it belongs to.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Snapshot {
    pub(crate) file: MazeFile,
    pub(crate) path: Option<PathBuf>,
    /// What that file held when it was last opened or saved.
    pub(crate) on_disk: Option<Fingerprint>,
}

/// A snapshot as it is stored. Every later release must read this.
#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    path: Option<String>,
    on_disk: Option<Fingerprint>,
    maze: String,
    /// Set for a Berkeley layout, of which `maze` is then a conversion.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    layout: Option<String>,
}

impl Snapshot {
    fn to_json(&self) -> io::Result<Vec<u8>> {
        // A name that JSON cannot hold is dropped rather than mangled: the work comes back untitled.
        let path = self.path.as_deref().and_then(Path::to_str).map(str::to_owned);
        Ok(serde_json::to_vec(&Stored {
            version: VERSION,
            path,
            on_disk: self.on_disk,
            maze: self.file.clone().into_framework().to_text(),
            layout: (self.file.maze.game() == GameKind::Berkeley).then(|| self.file.to_layout().0),
        })?)
    }

    fn read(path: &Path) -> Option<Self> {
        let stored = serde_json::from_slice(&fs::read(path).ok()?)
            .ok()
            .filter(|stored: &Stored| stored.version <= VERSION)?;
        let layout = stored.layout.and_then(|text| berkeley::read(text.as_bytes()).ok());
        Some(Self {
            file: layout.or_else(|| MazeFile::parse_own(&stored.maze).ok())?,
            path: stored.path.map(PathBuf::from),
            on_disk: stored.on_disk,
        })
    }
}

/// The sole right to one copy in the recovery folder.
#[derive(Debug)]
pub(crate) struct Claim {
    copy: PathBuf,
    _lock: File,
}

impl Claim {
    fn take(copy: PathBuf) -> io::Result<Self> {
        let lock = File::options()
            .create(true)
            .append(true)
            .read(true)
            .open(copy.with_extension("lock"))?;
        lock.try_lock()?;
        Ok(Self { copy, _lock: lock })
    }

    /// Renames the copy, so that it is reported only once. Returns where it is.
    fn set_aside(self) -> PathBuf {
        let aside = self.copy.with_extension("damaged");
        let _ = fs::remove_file(self.copy.with_extension("lock"));
        if fs::rename(&self.copy, &aside).is_ok() { aside } else { self.copy }
    }

    fn remove(self) {
        // At worst a leftover is offered once more at the next start.
        let _ = fs::remove_file(&self.copy);
        let _ = fs::remove_file(self.copy.with_extension("lock"));
    }
}

/// A copy whose editor is gone. No other editor is offered it while this value lives.
#[derive(Debug)]
pub(crate) struct Orphan {
    pub(crate) snapshot: Snapshot,
    pub(crate) written: SystemTime,
    pub(crate) claim: Claim,
}

impl Orphan {
    /// All that are in `folder`, the newest first, and where those that are damaged now lie.
    pub(crate) fn find_all(folder: &Path) -> (Vec<Self>, Vec<PathBuf>) {
        let mut copies = Disk.files_in(folder).unwrap_or_default();
        copies.retain(|path| path.extension().is_some_and(|found| found == "json"));
        let (mut orphans, mut damaged) = (Vec::new(), Vec::new());
        for claim in copies.into_iter().filter_map(|copy| Claim::take(copy).ok()) {
            // Its editor may have removed it just before letting go.
            let Ok(written) = fs::metadata(&claim.copy).and_then(|found| found.modified()) else {
                continue;
            };
            match Snapshot::read(&claim.copy) {
                Some(snapshot) => orphans.push(Self { snapshot, written, claim }),
                None => damaged.push(claim.set_aside()),
            }
        }
        orphans.sort_by_key(|orphan| std::cmp::Reverse(orphan.written));
        (orphans, damaged)
    }

    pub(crate) fn discard(self) {
        self.claim.remove();
    }
}

enum Order {
    Keep(Box<Snapshot>),
    Clear,
    Adopt(Claim),
}

/// Writes this editor's copies on a thread of its own, so that the disk never holds up the brush.
/// Each is known by a number of the caller's choosing.
pub(crate) struct Recovery {
    orders: Option<Sender<(u64, Order)>>,
    failures: Receiver<String>,
    writer: Option<JoinHandle<()>>,
}

impl Recovery {
    pub(crate) fn new(folder: PathBuf, wake: impl Fn() + Send + 'static) -> Self {
        let ((orders, inbox), (failed, failures)) = (channel(), channel());
        let writer = std::thread::spawn(move || {
            let mut claims = HashMap::new();
            while let Ok(first) = inbox.recv() {
                let batch = [first].into_iter().chain(inbox.try_iter()).collect();
                if let Err(error) = carry_out(batch, &mut claims, &folder)
                    && failed.send(error.to_string()).is_ok()
                {
                    wake();
                }
            }
        });
        Self { orders: Some(orders), failures, writer: Some(writer) }
    }

    fn order(&self, copy: u64, order: Order) {
        if let Some(orders) = &self.orders {
            let _ = orders.send((copy, order));
        }
    }

    pub(crate) fn keep(&self, copy: u64, snapshot: Snapshot) {
        self.order(copy, Order::Keep(Box::new(snapshot)));
    }

    /// Removes a copy, because the work is saved or was discarded.
    pub(crate) fn clear(&self, copy: u64) {
        self.order(copy, Order::Clear);
    }

    /// Carries on with an orphan's copy as one of this editor's own.
    pub(crate) fn adopt(&self, copy: u64, claim: Claim) {
        self.order(copy, Order::Adopt(claim));
    }

    /// Why a copy could not be written, if that happened since the last call.
    pub(crate) fn failure(&self) -> Option<String> {
        self.failures.try_iter().last()
    }
}

/// Waits for the last order to reach the disk. A copy that was not cleared stays.
impl Drop for Recovery {
    fn drop(&mut self) {
        self.orders = None;
        self.writer.take().map(JoinHandle::join);
    }
}

fn carry_out(
    orders: Vec<(u64, Order)>,
    claims: &mut HashMap<u64, Claim>,
    folder: &Path,
) -> io::Result<()> {
    let mut latest = HashMap::new();
    for (copy, order) in orders {
        latest.remove(&copy);
        match order {
            Order::Keep(snapshot) => drop(latest.insert(copy, snapshot)),
            Order::Clear => claims.remove(&copy).into_iter().for_each(Claim::remove),
            Order::Adopt(claim) => drop(claims.insert(copy, claim)),
        }
    }
    let mut outcome = Ok(());
    for (copy, snapshot) in latest {
        // One that fails must not keep the others from being written.
        outcome = write(claims.entry(copy), &snapshot, folder).and(outcome);
    }
    outcome
}

fn write(claim: Entry<'_, u64, Claim>, snapshot: &Snapshot, folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let claim = match claim {
        Entry::Occupied(held) => held.into_mut(),
        Entry::Vacant(none) => {
            none.insert(Claim::take(folder.join(format!("{:016x}.json", rand::random::<u64>())))?)
        }
    };
    Disk.save(&claim.copy, &snapshot.to_json()?).map_err(io::Error::other)
}
