//! A maze twice: as it was last committed, and as it is on show.
//!
//! Tools and fields change the one on show, which is then either committed or rewound. Between
//! gestures the two are equal.

use std::sync::atomic::{AtomicU64, Ordering};

use serde::{Deserialize, Serialize};

use crate::{format::MazeFile, maze::Maze};

/// Changes whenever the maze on show may have, and never repeats, even in another document.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Revision(u64);

impl Revision {
    pub(super) fn next() -> Self {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        Self(COUNT.fetch_add(1, Ordering::Relaxed))
    }
}

pub(crate) struct Draft {
    committed: MazeFile,
    shown: Maze,
    is_open: bool,
    revision: Revision,
    committed_revision: Revision,
}

impl Draft {
    pub(crate) fn of(file: MazeFile) -> Self {
        Self {
            shown: file.maze.clone(),
            committed: file,
            is_open: false,
            revision: Revision::next(),
            committed_revision: Revision::next(),
        }
    }

    pub(crate) fn shown(&self) -> &Maze {
        &self.shown
    }

    pub(crate) fn committed(&self) -> &MazeFile {
        &self.committed
    }

    pub(crate) fn revision(&self) -> Revision {
        self.revision
    }

    /// Changes whenever the committed maze may have.
    pub(crate) fn committed_revision(&self) -> Revision {
        self.committed_revision
    }

    /// Whether the maze on show may differ from the committed one.
    pub(crate) fn is_open(&self) -> bool {
        self.is_open
    }

    /// The maze on show, to be changed further.
    pub(crate) fn extend(&mut self) -> &mut Maze {
        self.is_open = true;
        self.revision = Revision::next();
        &mut self.shown
    }

    /// The maze on show, to be changed afresh from the last commit.
    pub(crate) fn restart(&mut self) -> &mut Maze {
        self.rewind();
        self.extend()
    }

    pub(crate) fn rewind(&mut self) {
        if self.is_open {
            self.show_committed();
        }
    }

    /// Lets the history change the committed file, given the maze on show, and then shows that.
    pub(crate) fn change_committed<T>(
        &mut self,
        change: impl FnOnce(&mut MazeFile, &Maze) -> T,
    ) -> T {
        let result = change(&mut self.committed, &self.shown);
        self.show_committed();
        self.committed_revision = self.revision;
        result
    }

    fn show_committed(&mut self) {
        self.shown.clone_from(&self.committed.maze);
        self.is_open = false;
        self.revision = Revision::next();
    }
}
