//! The rows and columns where a corridor leaves walls as thick as the maze's others.

use super::line::Line;
use crate::maze::{Area, Grid, Pos};

pub(crate) struct Guides {
    /// The usual distance between two parallel corridors: 3 with thick walls, and 2 with thin ones.
    pub(super) pitch: i32,
    rows: Vec<i32>,
    columns: Vec<i32>,
}

impl Guides {
    /// The lines that have corridors already, those just inside the border, and more in the gaps between these.
    pub(crate) fn of(grid: &Grid) -> Self {
        let Pos { x: right, y: bottom } = grid.area().max;
        let used = |line: fn(i32) -> Line, last: i32, length: i32| -> Vec<i32> {
            let has_corridor = |number: i32| {
                let line = line(number);
                line.cells(0, length).step_by(2).any(|pos| line.corridor_sides(grid, pos) > 0)
            };
            (1..last).filter(|&at| at == 1 || at == last - 1 || has_corridor(at)).collect()
        };
        let (rows, columns) = (used(Line::Row, bottom, right), used(Line::Column, right, bottom));
        let gaps = || rows.windows(2).chain(columns.windows(2)).map(|pair| pair[1] - pair[0]);
        let pitch = if 2 * gaps().filter(|&gap| gap <= 2).count() > gaps().count() { 2 } else { 3 };
        Self { pitch, rows: filled(&rows, bottom, pitch), columns: filled(&columns, right, pitch) }
    }

    pub(super) fn has(&self, line: Line) -> bool {
        let numbers = if line.dir().is_horizontal() { &self.rows } else { &self.columns };
        numbers.binary_search(&line.number()).is_ok()
    }

    /// The cells of each guide that crosses `area`.
    pub(crate) fn within(&self, area: Area) -> impl Iterator<Item = Vec<Pos>> {
        let Area { min, max } = area;
        let rows = (min.y..=max.y).map(move |y| (Line::Row(y), min.x, max.x));
        let columns = (min.x..=max.x).map(move |x| (Line::Column(x), min.y, max.y));
        rows.chain(columns)
            .filter(|guide| self.has(guide.0))
            .map(|(line, from, to)| line.cells(from, to).collect())
    }
}

/// `lines` with more lines in their gaps. These are counted from the middle of `0..=last`, and so are symmetric.
fn filled(lines: &[i32], last: i32, pitch: i32) -> Vec<i32> {
    let mut all = lines.to_vec();
    for pair in lines.windows(2) {
        let (mut low, mut high) = (pair[0], pair[1]);
        while high - low >= 2 * pitch {
            match (2 * high <= last, 2 * low >= last) {
                (true, _) => high -= pitch,
                (_, true) => low += pitch,
                _ if high - low >= 3 * pitch => (low, high) = (low + pitch, high - pitch),
                _ if (high - low) % 2 == 0 => {
                    (low, high) = (low.midpoint(high), low.midpoint(high));
                }
                _ => break,
            }
            all.extend([low, high]);
        }
    }
    all.sort_unstable();
    all.dedup();
    all
}
