//! Motion from cell to cell.

use crate::maze::{Dir, Pos};

/// Distances are whole parts of a cell, so that a game repeats exactly on every platform.
pub(super) const CELL: u32 = 100_000;

/// As in the game, it takes a whole step at once and is then seen sliding into that cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mover {
    pub(crate) pos: Pos,
    pub(crate) facing: Dir,
    progress: u32,
    is_sliding: bool,
}

impl Mover {
    pub(super) fn at(pos: Pos, facing: Dir) -> Self {
        Self { pos, facing, progress: 0, is_sliding: false }
    }

    pub(super) fn is_due(&self, pace: u32) -> bool {
        self.progress + pace >= CELL
    }

    /// Moves on by at most a cell. Returns whether it has arrived, and may take its next step.
    pub(super) fn advance(&mut self, pace: u32) -> bool {
        let is_due = self.is_due(pace);
        self.progress = self.progress + pace - if is_due { CELL } else { 0 };
        self.is_sliding &= !is_due;
        is_due
    }

    pub(super) fn step(&mut self, dir: Dir, to: Pos) {
        self.pos = to;
        self.facing = dir;
        self.is_sliding = true;
    }

    fn place(&self) -> (i32, i32) {
        let behind = if self.is_sliding { (CELL - self.progress) as i32 } else { 0 };
        let (dx, dy) = self.facing.delta();
        (self.pos.x * CELL as i32 - dx * behind, self.pos.y * CELL as i32 - dy * behind)
    }

    /// Where to draw it, in cells.
    pub(crate) fn shown_at(&self) -> (f32, f32) {
        let (x, y) = self.place();
        (x as f32 / CELL as f32, y as f32 / CELL as f32)
    }

    /// Whether the two are less than a cell apart, not counting through tunnels.
    #[inline]
    pub(super) fn touches(&self, other: &Self) -> bool {
        // Each is less than a cell from its own, and most of the time they are far apart.
        if (self.pos.x - other.pos.x).abs() + (self.pos.y - other.pos.y).abs() > 2 {
            return false;
        }
        let a = self.place();
        let b = other.place();
        a.0.abs_diff(b.0) + a.1.abs_diff(b.1) < CELL
    }
}

/// Pac-Man's pace, in parts of a cell a tick.
pub(super) const PAC_MAN_PACE: u32 = CELL / 2;

/// A ghost's pace before any slowing, and before the cap of one cell a tick.
pub(super) fn pace_of(speed: f64) -> u32 {
    ((speed.min(100.0) * f64::from(PAC_MAN_PACE)).round() as u32).max(1)
}
