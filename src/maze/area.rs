//! Rectangles of cells.

use serde::{Deserialize, Serialize};

use super::{Pos, Size};

/// A rectangle of cells that includes both `min` and `max`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Area {
    pub(crate) min: Pos,
    pub(crate) max: Pos,
}

impl Area {
    pub(crate) fn spanning(a: Pos, b: Pos) -> Self {
        Self {
            min: Pos::new(a.x.min(b.x), a.y.min(b.y)),
            max: Pos::new(a.x.max(b.x), a.y.max(b.y)),
        }
    }

    pub(crate) fn of_cell(pos: Pos) -> Self {
        Self { min: pos, max: pos }
    }

    pub(crate) fn at(min: Pos, size: Size) -> Self {
        Self { min, max: min.offset(size.width() - 1, size.height() - 1) }
    }

    /// The smallest area that holds all of `cells`.
    pub(crate) fn around(cells: impl IntoIterator<Item = Pos>) -> Option<Self> {
        cells.into_iter().map(Self::of_cell).reduce(Self::union)
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self {
            min: Self::spanning(self.min, other.min).min,
            max: Self::spanning(self.max, other.max).max,
        }
    }

    pub(crate) fn width(self) -> i32 {
        self.max.x - self.min.x + 1
    }

    pub(crate) fn height(self) -> i32 {
        self.max.y - self.min.y + 1
    }

    pub(crate) fn size(self) -> Size {
        Size::clamped(self.width(), self.height())
    }

    /// The middle cell, or of several the one to the top left.
    pub(crate) fn centre(self) -> Pos {
        self.min.offset((self.width() - 1) / 2, (self.height() - 1) / 2)
    }

    pub(crate) fn contains(self, pos: Pos) -> bool {
        (self.min.x..=self.max.x).contains(&pos.x) && (self.min.y..=self.max.y).contains(&pos.y)
    }

    pub(crate) fn on_rim(self, pos: Pos) -> bool {
        self.contains(pos) && !self.grown(-1).contains(pos)
    }

    pub(crate) fn grown(self, cells: i32) -> Self {
        Self { min: self.min.offset(-cells, -cells), max: self.max.offset(cells, cells) }
    }

    pub(crate) fn intersection(self, other: Self) -> Option<Self> {
        let min = Self::spanning(self.min, other.min).max;
        let max = Self::spanning(self.max, other.max).min;
        (min.x <= max.x && min.y <= max.y).then_some(Self { min, max })
    }

    pub(crate) fn clamp(self, pos: Pos) -> Pos {
        Pos::new(pos.x.clamp(self.min.x, self.max.x), pos.y.clamp(self.min.y, self.max.y))
    }

    /// Every cell, in reading order.
    pub(crate) fn cells(self) -> impl Iterator<Item = Pos> {
        (self.min.y..=self.max.y)
            .flat_map(move |y| (self.min.x..=self.max.x).map(move |x| Pos::new(x, y)))
    }

    /// Every cell, the nearest to `target` first.
    pub(crate) fn cells_nearest(self, target: Pos) -> impl Iterator<Item = Pos> {
        let centre = self.clamp(target);
        let widest = (centre.x - self.min.x).max(self.max.x - centre.x);
        (0..self.width() + self.height()).flat_map(move |radius| {
            // Rows nearer than this are used up. Skipping them keeps a tall, narrow area linear.
            let used = radius - widest;
            let above =
                (centre.y - radius).max(self.min.y)..=(centre.y - used.max(0)).min(self.max.y);
            let rows = above.chain(centre.y + used.max(1)..=(centre.y + radius).min(self.max.y));
            rows.flat_map(move |y| {
                let reach = radius - (y - centre.y).abs();
                let sides = if reach == 0 { 1 } else { 2 };
                [centre.x - reach, centre.x + reach]
                    .into_iter()
                    .take(sides)
                    .map(move |x| Pos::new(x, y))
            })
            .filter(move |&pos| self.contains(pos))
        })
    }
}

impl Size {
    pub(crate) fn area(self) -> Area {
        Area { min: Pos::new(0, 0), max: Pos::new(self.width() - 1, self.height() - 1) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nearest_first_visits_every_cell_once_in_order_of_distance() {
        let area = Size::clamped(5, 3).area();
        let target = Pos::new(3, 1);
        let cells: Vec<Pos> = area.cells_nearest(target).collect();
        assert!(cells.is_sorted_by_key(|pos| pos.distance(target)));
        assert_eq!(cells.len(), 15);
        assert!(area.cells().all(|pos| cells.contains(&pos)));
    }
}
