//! Motion from cell to cell.

use crate::maze::{Dir, Pos};

/// Distances are whole thousandths of a cell, so that a game repeats exactly.
pub(super) const CELL: u32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mover {
    from: Pos,
    /// The same as `from` while it stands on a cell.
    to: Pos,
    progress: u32,
    pub(crate) facing: Dir,
}

impl Mover {
    pub(super) fn at(pos: Pos, facing: Dir) -> Self {
        Self { from: pos, to: pos, progress: 0, facing }
    }

    /// The cell that it is nearest to.
    pub(super) fn cell(&self) -> Pos {
        if self.progress > CELL / 2 { self.to } else { self.from }
    }

    /// Moves by `distance`, asking `choose` for a step whenever it stands on a cell. If it arrives
    /// at a cell, returns the one that it came from.
    pub(super) fn advance(
        &mut self,
        mut distance: u32,
        mut choose: impl FnMut(Pos, Dir) -> Option<(Dir, Pos)>,
    ) -> Option<Pos> {
        let mut left = None;
        while distance > 0 {
            if self.progress == 0 {
                let Some(step) = choose(self.from, self.facing) else { break };
                (self.facing, self.to) = step;
            }
            let stride = distance.min(CELL - self.progress);
            distance -= stride;
            self.progress += stride;
            if self.progress == CELL {
                left = Some(self.from);
                *self = Self::at(self.to, self.facing);
            }
        }
        left
    }

    pub(super) fn turn_round(&mut self) {
        if self.progress > 0 {
            *self = Self {
                from: self.to,
                to: self.from,
                progress: CELL - self.progress,
                facing: self.facing.opposite(),
            };
        }
    }

    fn is_warping(&self) -> bool {
        self.progress > 0 && self.from.next(self.facing) != self.to
    }

    /// Its place in thousandths of a cell, with its offset from the nearest cell times `stretch`.
    fn place(&self, stretch: i32) -> (i32, i32) {
        let (cell, (dx, dy)) = (self.cell(), self.facing.delta());
        let offset = stretch
            * (self.progress as i32 - if self.progress > CELL / 2 { CELL as i32 } else { 0 });
        (cell.x * CELL as i32 + dx * offset, cell.y * CELL as i32 + dy * offset)
    }

    /// Where to draw it, in cells. A step through a tunnel is stretched to cover both mouths.
    pub(crate) fn shown_at(&self) -> (f32, f32) {
        let (x, y) = self.place(if self.is_warping() { 3 } else { 1 });
        (x as f32 / CELL as f32, y as f32 / CELL as f32)
    }

    /// Whether the two are less than a cell apart, on a grid `width` cells wide.
    pub(super) fn touches(&self, other: &Self, width: i32) -> bool {
        let (a, b) = (self.place(1), other.place(1));
        let mut across = a.0.abs_diff(b.0);
        if self.is_warping() || other.is_warping() {
            across = across.min(across.abs_diff((width - 2) as u32 * CELL));
        }
        across + a.1.abs_diff(b.1) < CELL
    }
}
