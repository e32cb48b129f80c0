//! How much work a search may do. It is counted, not timed, so that every machine gives one repair.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::maze::Size;

/// The unit is what checking one plain cell costs. `docs/performance.md` has the times.
const UP_TO_128: usize = 70_000_000;
const AT_ANY_SIZE: usize = 330_000_000;

/// How the caller follows and stops a search.
#[derive(Clone, Copy)]
pub(crate) struct Watcher<'a> {
    pub(crate) cancelled: &'a AtomicBool,
    /// Is told the share of the budget that is spent, in percent.
    pub(crate) progress: &'a dyn Fn(usize),
}

impl<'a> Watcher<'a> {
    pub(crate) fn until(cancelled: &'a AtomicBool) -> Self {
        Self { cancelled, progress: &|_| {} }
    }
}

pub(super) struct Budget<'a> {
    watcher: Watcher<'a>,
    total: usize,
    spent: usize,
}

impl<'a> Budget<'a> {
    pub(super) fn new(size: Size, watcher: Watcher<'a>) -> Self {
        Self {
            watcher,
            total: if size.cells() <= 128 * 128 { UP_TO_128 } else { AT_ANY_SIZE },
            spent: 0,
        }
    }

    pub(super) fn spend(&mut self, work: usize) {
        self.spent += work;
        (self.watcher.progress)((self.spent / (self.total / 100)).min(100));
    }

    pub(super) fn is_left(&self) -> bool {
        self.spent < self.total && !self.watcher.cancelled.load(Ordering::Relaxed)
    }
}
