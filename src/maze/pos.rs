//! A cell's place.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Dir;

/// A cell's place, with 0,0 at the top left. It may lie off the grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Pos {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

impl Pos {
    /// The cell in column `x` and row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// Saturates, because a corner read from a file can be any number.
    pub(crate) fn offset(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x.saturating_add(dx), self.y.saturating_add(dy))
    }

    pub(crate) fn along(self, dir: Dir, cells: i32) -> Self {
        let (dx, dy) = dir.delta();
        self.offset(dx * cells, dy * cells)
    }

    pub(crate) fn next(self, dir: Dir) -> Self {
        self.along(dir, 1)
    }

    pub(crate) fn neighbours(self) -> [Self; 4] {
        Dir::ALL.map(|dir| self.next(dir))
    }

    /// The 2×2 block with this cell at its top left.
    pub(crate) fn block(self) -> impl Iterator<Item = Self> {
        [(0, 0), (1, 0), (0, 1), (1, 1)].into_iter().map(move |(dx, dy)| self.offset(dx, dy))
    }

    /// Whether this cell is part of a 2×2 block whose cells all pass `test`.
    pub(crate) fn in_block(self, test: impl Fn(Self) -> bool) -> bool {
        self.offset(-1, -1).block().any(|corner| corner.block().all(&test))
    }

    /// The Manhattan distance.
    pub(crate) fn distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).saturating_add(self.y.abs_diff(other.y))
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}
