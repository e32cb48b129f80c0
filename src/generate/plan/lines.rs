//! The lines that corridors may run along, and which of the blocks between them belong to the level.

use crate::maze::{Area, Grid, Pos, Size, Tile};

/// The distances between the lines of one axis: before the house, across it and after it.
pub(super) struct Gaps {
    pub(super) before: Vec<i32>,
    pub(super) house: &'static [i32],
    pub(super) after: Vec<i32>,
}

impl Gaps {
    pub(super) fn mirrored(side: Vec<i32>, house: &'static [i32]) -> Self {
        Self { after: side.iter().rev().copied().collect(), before: side, house }
    }

    pub(super) fn lines(&self) -> Vec<i32> {
        let gaps = [0].iter().chain(&self.before).chain(self.house).chain(&self.after);
        gaps.scan(1, |line, gap| {
            *line += gap;
            Some(*line)
        })
        .collect()
    }

    /// The indices of the two lines that the ring runs along.
    fn ring(&self) -> (usize, usize) {
        (self.before.len(), self.before.len() + self.house.len())
    }
}

/// The first and the last line of each axis lie just inside the border, whatever the outline.
pub(in crate::generate) struct Lines {
    /// The columns and the rows that corridors may run along.
    pub(in crate::generate) xs: Vec<i32>,
    pub(in crate::generate) ys: Vec<i32>,
    /// The corridor round the house lies on this area's rim.
    pub(in crate::generate) ring: Area,
    /// One cell for each block between the lines. It is wall if the block lies outside the level.
    pub(super) blocks: Grid,
}

impl Lines {
    /// Lines with these gaps. Every block belongs to the level.
    pub(super) fn of(across: &Gaps, down: &Gaps) -> Self {
        let xs = across.lines();
        let ys = down.lines();
        let (left, right) = across.ring();
        let (top, bottom) = down.ring();
        let ring = Area::spanning(Pos::new(xs[left], ys[top]), Pos::new(xs[right], ys[bottom]));
        let blocks =
            Grid::filled(Size::clamped(xs.len() as i32 - 1, ys.len() as i32 - 1), Tile::Floor);
        Self { xs, ys, ring, blocks }
    }

    /// Whether the level has a block, which is given as the numbers of the lines at its left and its top.
    #[inline]
    pub(in crate::generate) fn has_block(&self, block: Pos) -> bool {
        self.blocks.at(block) != Tile::Wall
    }

    /// The cell where two lines cross, which are given by their numbers.
    pub(in crate::generate) fn crossing(&self, numbers: Pos) -> Pos {
        Pos::new(self.xs[numbers.x as usize], self.ys[numbers.y as usize])
    }

    /// The block that holds `cell`, with the lines at its left and its top.
    pub(in crate::generate) fn block_at(&self, cell: Pos) -> Pos {
        let number = |lines: &[i32], at: i32| lines.partition_point(|&line| line <= at) as i32 - 1;
        Pos::new(number(&self.xs, cell.x), number(&self.ys, cell.y))
    }

    /// The numbers of the first and the last column in which the level touches the line `row`.
    pub(in crate::generate) fn ends(&self, row: usize) -> Option<[usize; 2]> {
        let touches = |&column: &usize| {
            let below = Pos::new(column as i32, row as i32);
            self.has_block(below) || self.has_block(below.offset(0, -1))
        };
        let columns = || 0..self.xs.len() - 1;
        Some([columns().find(touches)?, columns().rfind(touches)? + 1])
    }

    /// The outer bends of the level that lie furthest to the top left, top right, bottom left and bottom right.
    pub(in crate::generate) fn corners(&self) -> [Pos; 4] {
        let rows = (0..self.ys.len()).filter_map(|row| Some((self.ends(row)?, self.ys[row])));
        let ends: Vec<Pos> =
            rows.flat_map(|(ends, y)| ends.map(|column| Pos::new(self.xs[column], y))).collect();
        let Area { min, max } = Area::around(ends.iter().copied()).unwrap_or(self.ring);
        [(false, false), (true, false), (false, true), (true, true)].map(|(is_right, is_low)| {
            let target =
                Pos::new(if is_right { max.x } else { min.x }, if is_low { max.y } else { min.y });
            // The ranking is the same in a mirror, so a symmetric level has symmetric corners.
            let rank = |end: &Pos| {
                let [dx, dy] = [end.x - target.x, end.y - target.y].map(i32::abs);
                (dx * dx + dy * dy, dy)
            };
            ends.iter().copied().min_by_key(rank).unwrap_or(target)
        })
    }

    /// For each row, how far a tunnel there would run outside the level, or `None` if none can go there.
    pub(super) fn tunnel_lengths(&self) -> Vec<Option<i32>> {
        let width = self.xs[self.xs.len() - 1] + 2;
        let length = |row: usize| {
            let [left, right] =
                self.ends(row)?.map(|column| Pos::new(self.xs[column], self.ys[row]));
            let meets_house =
                [left.offset(1, 0), right.offset(-1, 0)].iter().any(|&pos| self.ring.contains(pos));
            // A ghost heads the wrong way if a tunnel's ends are at most half the width apart.
            let is_possible = (1..self.ys.len() - 1).contains(&row)
                && right.x - left.x > width / 2
                && !meets_house;
            is_possible.then_some(width - (right.x - left.x))
        };
        (0..self.ys.len()).map(length).collect()
    }
}
