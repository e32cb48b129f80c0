//! Positions, directions, sizes and rectangles.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// A cell's place, with 0,0 at the top left. It may lie off the grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Dir {
    Left,
    Right,
    Up,
    Down,
}

impl Dir {
    pub(crate) const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    pub(crate) fn delta(self) -> (i32, i32) {
        [(-1, 0), (1, 0), (0, -1), (0, 1)][self as usize]
    }

    pub(crate) fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    pub(crate) fn is_horizontal(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }

    /// The two directions at right angles to this one.
    pub(crate) fn sides(self) -> [Self; 2] {
        if self.is_horizontal() { [Self::Up, Self::Down] } else { [Self::Left, Self::Right] }
    }
}

/// A set of directions, one bit each in the order of [`Dir::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Dirs(u8);

impl Dirs {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const ALL: Self = Self(0b1111);

    pub(crate) fn from_bits(bits: u8) -> Self {
        Self(bits & Self::ALL.0)
    }

    pub(crate) fn only(dir: Dir) -> Self {
        Self(1 << dir as u8)
    }

    pub(crate) fn matching(mut test: impl FnMut(Dir) -> bool) -> Self {
        Self(Dir::ALL.into_iter().fold(0, |bits, dir| bits | u8::from(test(dir)) << dir as u8))
    }

    pub(crate) fn has(self, dir: Dir) -> bool {
        self.0 & Self::only(dir).0 != 0
    }

    pub(crate) fn set(&mut self, dir: Dir, present: bool) {
        self.0 = self.0 & !Self::only(dir).0 | u8::from(present) << dir as u8;
    }

    pub(crate) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn len(self) -> usize {
        // Plain arithmetic, so that loops over whole grids vectorise.
        usize::from((self.0 & 1) + (self.0 >> 1 & 1) + (self.0 >> 2 & 1) + (self.0 >> 3))
    }

    /// Whether these exits make a bend or a junction: some lead sideways and some up or down.
    pub(crate) fn turns(self) -> bool {
        (self.0 & 0b0011 != 0) & (self.0 & 0b1100 != 0)
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Dir> {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let dir = *Dir::ALL.get(bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(dir)
        })
    }

    /// The direction at `rank` in iteration order, found without a branch.
    pub(crate) fn nth(self, rank: usize) -> Dir {
        let mut bits = self.0;
        for dropped in 0..3 {
            bits &= bits.wrapping_sub(u8::from(dropped < rank));
        }
        Dir::ALL[bits.trailing_zeros() as usize & 3]
    }
}

/// A grid's width and height, each from 1 to 1024. It parses from text such as `28x31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "(i32, i32)", into = "(i32, i32)")]
pub struct Size {
    width: i32,
    height: i32,
}

/// A size that is malformed or past the limit.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a size is a width and a height from 1 to {}, such as 28x31", Size::MAX_SIDE)]
#[non_exhaustive]
pub struct SizeError;

impl Size {
    pub(crate) const MAX_SIDE: i32 = 1024;
    pub(crate) const ARCADE: Self = Self { width: 28, height: 31 };

    /// A size of `width` columns and `height` rows.
    ///
    /// # Errors
    /// If a side is below 1 or above 1024.
    pub fn new(width: i32, height: i32) -> Result<Self, SizeError> {
        let fits = |side| (1..=Self::MAX_SIDE).contains(&side);
        if fits(width) && fits(height) { Ok(Self { width, height }) } else { Err(SizeError) }
    }

    pub(crate) fn clamped(width: i32, height: i32) -> Self {
        Self { width: width.clamp(1, Self::MAX_SIDE), height: height.clamp(1, Self::MAX_SIDE) }
    }

    /// The number of columns.
    pub fn width(self) -> i32 {
        self.width
    }

    /// The number of rows.
    pub fn height(self) -> i32 {
        self.height
    }

    pub(crate) fn cells(self) -> usize {
        (self.width * self.height) as usize
    }

    pub(crate) fn area(self) -> Area {
        Area { min: Pos::new(0, 0), max: Pos::new(self.width - 1, self.height - 1) }
    }

    pub(crate) fn contains(self, pos: Pos) -> bool {
        (0..self.width).contains(&pos.x) && (0..self.height).contains(&pos.y)
    }

    pub(crate) fn is_edge_column(self, x: i32) -> bool {
        x == 0 || x == self.width - 1
    }

    /// The place in reading order of a cell on the grid.
    pub(crate) fn index(self, pos: Pos) -> usize {
        (pos.y * self.width + pos.x) as usize
    }

    pub(crate) fn pos(self, index: usize) -> Pos {
        Pos::new(index as i32 % self.width, index as i32 / self.width)
    }
}

impl TryFrom<(i32, i32)> for Size {
    type Error = SizeError;

    fn try_from((width, height): (i32, i32)) -> Result<Self, SizeError> {
        Self::new(width, height)
    }
}

impl From<Size> for (i32, i32) {
    fn from(size: Size) -> Self {
        (size.width, size.height)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let (width, height) = text.split_once(['x', 'X', '×', ',']).ok_or(SizeError)?;
        let side = |text: &str| text.trim().parse().map_err(|_| SizeError);
        Self::new(side(width)?, side(height)?)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.width, self.height)
    }
}

/// A rectangle of cells that includes both `min` and `max`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

    pub(crate) fn at(min: Pos, size: Size) -> Self {
        Self { min, max: min.offset(size.width - 1, size.height - 1) }
    }

    /// The smallest area that holds all of `cells`.
    pub(crate) fn around(cells: impl IntoIterator<Item = Pos>) -> Option<Self> {
        cells.into_iter().map(|pos| Self::spanning(pos, pos)).reduce(Self::union)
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
        (0..self.width() + self.height()).flat_map(move |radius| {
            let rows = (centre.y - radius).max(self.min.y)..=(centre.y + radius).min(self.max.y);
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

    #[test]
    fn nth_agrees_with_iteration_for_every_set() {
        for dirs in (0..16).map(Dirs::from_bits) {
            let by_rank: Vec<Dir> = (0..dirs.len()).map(|rank| dirs.nth(rank)).collect();
            assert_eq!(by_rank, dirs.iter().collect::<Vec<_>>());
        }
    }

    #[test]
    fn sizes_parse_as_people_type_them() {
        for text in ["28x31", "28X31", "28 × 31", "28,31"] {
            assert_eq!(text.parse(), Ok(Size::ARCADE));
        }
        for text in ["28", "0x5", "1025x5", "ax3"] {
            assert_eq!(text.parse::<Size>(), Err(SizeError));
        }
    }
}
