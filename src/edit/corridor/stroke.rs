//! Reads the pointer's way as a chain of rows and columns.
//!
//! The way is sampled at even steps, and each sample is given to a row or a column. A sample costs more the
//! further it lies from that line, and so does each bend. Dynamic programming keeps the cheapest reading that
//! ends on each line near the pointer.

use super::{
    dig::Digging,
    guides::Guides,
    line::{Line, Point},
};
use crate::maze::{Grid, Maze, Symmetry, Tile};

/// The distance between two samples, in cells.
const STEP: f32 = 0.25;
/// The lines this many cells from the pointer are considered.
const REACH: i32 = 2;

// The costs are on the scale of a sample's, which is `STEP` times its squared distance from its line.
const BEND: f32 = 0.7;
const OFF_GUIDE: f32 = 0.05;
const THIN_WALL: f32 = 0.08;
const NO_WALL: f32 = 1.0;

/// A shorter hook at either end of a stroke is a slip of the hand.
const SHORTEST_HOOK: f32 = 1.3;
/// A run stays where it is once the pointer has gone this far from it.
const SETTLED_AT: f32 = 2.5;

#[derive(Clone)]
struct Reading {
    cost: f32,
    /// Rows and columns in turn. Where two of them cross is a bend.
    lines: Vec<Line>,
}

pub(crate) struct Stroke {
    /// The maze's corridors, with those of the stroke that have settled.
    ground: Grid,
    guides: Guides,
    symmetry: Symmetry,
    start: Point,
    sampled: Point,
    end: Point,
    readings: Vec<Reading>,
    /// All the readings begin with this many lines in common.
    settled: usize,
}

impl Stroke {
    pub(crate) fn starting(grid: &Grid, symmetry: Symmetry, start: Point) -> Self {
        let start = near(grid, start);
        let mut stroke = Self {
            ground: grid.clone(),
            guides: Guides::of(grid),
            symmetry,
            start,
            sampled: start,
            end: start,
            readings: Vec::new(),
            settled: 0,
        };
        let first = |line| Reading { cost: stroke.cost(line, start), lines: vec![line] };
        stroke.readings = stroke.lines_near(start).map(first).collect();
        stroke
    }

    pub(crate) fn extend_to(&mut self, point: Point) {
        self.end = near(&self.ground, point);
        loop {
            let Point { x, y } = self.sampled;
            let (dx, dy) = (self.end.x - x, self.end.y - y);
            let share = STEP / dx.hypot(dy);
            if share > 1.0 {
                return;
            }
            self.sampled = Point { x: x + dx * share, y: y + dy * share };
            self.take_sample(self.sampled);
            self.settle();
        }
    }

    /// Whether the pointer has stayed so near its start that the stroke is a click.
    pub(crate) fn is_click(&self) -> bool {
        (self.end.x - self.start.x).hypot(self.end.y - self.start.y) < 0.6 && self.lines().len() < 2
    }

    /// Opens the stroke's corridors in `maze`, and puts `tile` in them.
    pub(crate) fn dig(&self, maze: &mut Maze, tile: Tile) {
        Digging::new(maze, self.symmetry, tile).chain(self.lines(), self.start, self.end);
    }

    fn best(&self) -> &[Line] {
        let cheapest = self.readings.iter().min_by(|one, other| one.cost.total_cmp(&other.cost));
        cheapest.map_or(&[], |reading| &reading.lines)
    }

    /// The best reading, without a hook at its end.
    pub(super) fn lines(&self) -> &[Line] {
        match self.best() {
            all @ [.., before, _] if before.distance(self.end) < SHORTEST_HOOK => {
                &all[..all.len() - 1]
            }
            all => all,
        }
    }

    fn lines_near(&self, point: Point) -> impl Iterator<Item = Line> + use<> {
        let last = self.ground.area().max;
        let around = |at: i32, last: i32| {
            let at = at.min(last - 1).max(1);
            (at - REACH).max(1)..=(at + REACH).min(last - 1)
        };
        let cell = point.cell();
        around(cell.y, last.y).map(Line::Row).chain(around(cell.x, last.x).map(Line::Column))
    }

    fn take_sample(&mut self, point: Point) {
        let cheapest_onto = |line: Line| {
            let priced = |reading| Some((self.price_of_joining(reading, line)?, reading));
            let (cost, reading) =
                self.readings.iter().filter_map(priced).min_by(|a, b| a.0.total_cmp(&b.0))?;
            let mut lines = reading.lines.clone();
            lines.extend((lines.last() != Some(&line)).then_some(line));
            Some(Reading { cost: cost + self.cost(line, point), lines })
        };
        let next: Vec<Reading> = self.lines_near(point).filter_map(cheapest_onto).collect();
        if !next.is_empty() {
            self.readings = next;
        }
    }

    /// What `reading` costs once it has come onto `line`, if it can. A run between two bends has a wall's length.
    fn price_of_joining(&self, reading: &Reading, line: Line) -> Option<f32> {
        let can_bend = match reading.lines[..] {
            [.., last] if last == line => return Some(reading.cost),
            [.., last] if last.dir() == line.dir() => false,
            [.., parallel, _] => parallel.number().abs_diff(line.number()) > 1,
            _ => line.distance(self.start) >= SHORTEST_HOOK,
        };
        can_bend.then_some(reading.cost + BEND)
    }

    /// The cost of giving the sample at `point` to `line`.
    fn cost(&self, line: Line, point: Point) -> f32 {
        let pos = line.cell(line.along(point).round() as i32);
        let has_corridor_at = |cells: i32| {
            line.dir().sides().into_iter().map(|side| pos.along(side, cells)).any(|near| {
                line.corridor_sides(&self.ground, near) > 0
                    || self.symmetry.images(pos, self.ground.size()).any(|image| image == near)
            })
        };
        let place = if line.corridor_sides(&self.ground, pos) > 0 {
            0.0
        } else if has_corridor_at(1) {
            NO_WALL
        } else {
            let is_thin = self.guides.pitch > 2 && has_corridor_at(2);
            f32::from(is_thin) * THIN_WALL + f32::from(!self.guides.has(line)) * OFF_GUIDE
        };
        place + STEP * line.distance(point).powi(2)
    }

    /// Drops the readings that disagree with the best about the runs that the pointer has left behind.
    fn settle(&mut self) {
        let best = self.best();
        let [.., before, _] = *best else { return };
        let count = best.len() - if before.distance(self.sampled) >= SETTLED_AT { 1 } else { 2 };
        if count <= self.settled {
            return;
        }
        let lines = best[..=count].to_vec();
        self.readings.retain(|reading| reading.lines.starts_with(&lines[..count]));
        for index in std::mem::replace(&mut self.settled, count)..count {
            let from = index.checked_sub(1).map(|before| lines[before].number());
            let from = from.unwrap_or(lines[0].along(self.start).round() as i32);
            let size = self.ground.size();
            let cells = lines[index].cells(from, lines[index + 1].number());
            self.ground.set_all(cells.flat_map(|pos| self.symmetry.images(pos, size)), Tile::Floor);
        }
    }
}

/// `point`, or the nearest place that is at most a little way beside `grid`.
fn near(grid: &Grid, point: Point) -> Point {
    let last = Point::from(grid.area().max);
    Point { x: point.x.clamp(-1.5, last.x + 1.5), y: point.y.clamp(0.0, last.y) }
}
