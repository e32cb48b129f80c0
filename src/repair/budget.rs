//! How much work a search may do. It is counted, not timed, so that every machine gives one repair.

use crate::{maze::Size, progress::Progress};

/// The unit is what checking one plain cell costs. `docs/performance.md` has the times.
const UP_TO_128: usize = 70_000_000;
const AT_ANY_SIZE: usize = 330_000_000;

pub(super) struct Budget<'a> {
    progress: Progress<'a>,
    total: usize,
    spent: usize,
}

impl<'a> Budget<'a> {
    pub(super) fn new(size: Size, progress: Progress<'a>) -> Self {
        Self {
            progress,
            total: if size.cells() <= 128 * 128 { UP_TO_128 } else { AT_ANY_SIZE },
            spent: 0,
        }
    }

    pub(super) fn spend(&mut self, work: usize) {
        self.spent += work;
        self.progress.report(self.spent, self.total);
    }

    pub(super) fn is_left(&self) -> bool {
        self.spent < self.total && !self.progress.is_cancelled()
    }
}
