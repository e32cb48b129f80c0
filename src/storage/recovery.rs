//! Copies of unsaved work, which outlive a crash.
//!
//! Each running editor has a name of its own in the recovery folder. It writes `NAME.json` and
//! holds a lock on `NAME.lock`, which the system releases however the process ends. So a copy whose
//! lock can be taken has lost its editor.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    sync::mpsc::{Receiver, Sender, channel},
    thread::JoinHandle,
    time::SystemTime,
};

use serde::{Deserialize, Serialize};

use super::{Fingerprint, files_in, save};
use crate::format::MazeFile;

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
}

impl Snapshot {
    fn to_json(&self) -> io::Result<Vec<u8>> {
        // A name that JSON cannot hold is dropped rather than mangled: the work comes back untitled.
        let path = self.path.as_deref().and_then(Path::to_str).map(str::to_owned);
        Ok(serde_json::to_vec(&Stored {
            version: VERSION,
            path,
            on_disk: self.on_disk,
            maze: self.file.to_text(),
        })?)
    }

    fn read(path: &Path) -> Option<Self> {
        let stored = serde_json::from_slice(&fs::read(path).ok()?)
            .ok()
            .filter(|stored: &Stored| stored.version <= VERSION)?;
        Some(Self {
            file: MazeFile::parse(stored.maze.as_bytes()).ok()?,
            path: stored.path.map(PathBuf::from),
            on_disk: stored.on_disk,
        })
    }
}

/// The sole right to one copy in the recovery folder.
#[derive(Debug)]
struct Claim {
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
    claim: Claim,
}

impl Orphan {
    /// The newest one for `preferred`, or else the newest. Damaged copies are left alone.
    pub(crate) fn find(folder: &Path, preferred: Option<&Path>) -> Option<Self> {
        let copies = files_in(folder)
            .ok()?
            .into_iter()
            .filter(|path| path.extension().is_some_and(|found| found == "json"));
        let orphans = copies.filter_map(|copy| {
            let claim = Claim::take(copy).ok()?;
            let written = fs::metadata(&claim.copy).and_then(|found| found.modified()).ok()?;
            Some(Self { snapshot: Snapshot::read(&claim.copy)?, written, claim })
        });
        orphans.max_by_key(|orphan| {
            (preferred.is_some() && orphan.snapshot.path.as_deref() == preferred, orphan.written)
        })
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

/// Writes this editor's copy on a thread of its own, so that the disk never holds up the brush.
pub(crate) struct Recovery {
    orders: Option<Sender<Order>>,
    failures: Receiver<String>,
    writer: Option<JoinHandle<()>>,
}

impl Recovery {
    pub(crate) fn new(folder: PathBuf, wake: impl Fn() + Send + 'static) -> Self {
        let ((orders, inbox), (failed, failures)) = (channel(), channel());
        let writer = std::thread::spawn(move || {
            let mut claim = None;
            while let Ok(first) = inbox.recv() {
                let batch: Vec<Order> = [first].into_iter().chain(inbox.try_iter()).collect();
                if let Err(error) = carry_out(batch, &mut claim, &folder)
                    && failed.send(error.to_string()).is_ok()
                {
                    wake();
                }
            }
        });
        Self { orders: Some(orders), failures, writer: Some(writer) }
    }

    fn order(&self, order: Order) {
        if let Some(orders) = &self.orders {
            let _ = orders.send(order);
        }
    }

    pub(crate) fn keep(&self, snapshot: Snapshot) {
        self.order(Order::Keep(Box::new(snapshot)));
    }

    /// Removes the copy, because the work is saved or was discarded.
    pub(crate) fn clear(&self) {
        self.order(Order::Clear);
    }

    /// Carries on with an orphan's copy as this editor's own, so that the work always has one.
    pub(crate) fn adopt(&self, orphan: Orphan) -> Snapshot {
        self.order(Order::Adopt(orphan.claim));
        orphan.snapshot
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

fn carry_out(orders: Vec<Order>, claim: &mut Option<Claim>, folder: &Path) -> io::Result<()> {
    let mut latest = None;
    for order in orders {
        let (snapshot, released) = match order {
            Order::Keep(snapshot) => (Some(snapshot), None),
            Order::Clear => (None, claim.take()),
            Order::Adopt(adopted) => (None, claim.replace(adopted)),
        };
        latest = snapshot;
        released.into_iter().for_each(Claim::remove);
    }
    let Some(snapshot) = latest else { return Ok(()) };
    fs::create_dir_all(folder)?;
    let claim = match claim {
        Some(claim) => claim,
        None => {
            claim.insert(Claim::take(folder.join(format!("{:016x}.json", rand::random::<u64>())))?)
        }
    };
    save(&claim.copy, &snapshot.to_json()?).map_err(io::Error::other)
}
