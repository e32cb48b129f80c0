//! Rows and columns, and places that lie between cells.

use crate::maze::{Dir, Grid, Pos};

/// A place on the grid, in cells. Whole numbers are the middles of cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Point {
    pub(crate) x: f32,
    pub(crate) y: f32,
}

impl Point {
    pub(crate) fn cell(self) -> Pos {
        Pos::new((self.x + 0.5).floor() as i32, (self.y + 0.5).floor() as i32)
    }
}

impl From<Pos> for Point {
    fn from(pos: Pos) -> Self {
        Self { x: pos.x as f32, y: pos.y as f32 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Line {
    Row(i32),
    Column(i32),
}

impl Line {
    /// The number of the row or the column.
    pub(super) fn number(self) -> i32 {
        let (Self::Row(number) | Self::Column(number)) = self;
        number
    }

    /// The direction in which the cells of the line are counted.
    pub(crate) fn dir(self) -> Dir {
        match self {
            Self::Row(_) => Dir::Right,
            Self::Column(_) => Dir::Down,
        }
    }

    /// The cell that lies this far along the line.
    pub(crate) fn cell(self, along: i32) -> Pos {
        match self {
            Self::Row(y) => Pos::new(along, y),
            Self::Column(x) => Pos::new(x, along),
        }
    }

    /// How far along the line `point` lies.
    pub(super) fn along(self, point: Point) -> f32 {
        match self {
            Self::Row(_) => point.x,
            Self::Column(_) => point.y,
        }
    }

    pub(super) fn distance(self, point: Point) -> f32 {
        match self {
            Self::Row(y) => (point.y - y as f32).abs(),
            Self::Column(x) => (point.x - x as f32).abs(),
        }
    }

    /// The cells from one place along the line to another, both included.
    pub(super) fn cells(self, from: i32, to: i32) -> impl Iterator<Item = Pos> {
        (0..=(to - from).abs()).map(move |step| self.cell(from + step * (to - from).signum()))
    }

    /// On how many of its two sides the corridor at `pos` goes on in the direction of this line.
    pub(super) fn corridor_sides(self, grid: &Grid, pos: Pos) -> usize {
        let is_open = |cells: &i32| grid.at(pos.along(self.dir(), *cells)).is_corridor();
        if is_open(&0) { [-1, 1].into_iter().filter(is_open).count() } else { 0 }
    }
}
