//! How much a grid is like a maze: whether some of its symbols make one network of narrow corridors.

use super::Foreign;
use crate::maze::{Pos, Size, flood};

/// A larger grid is judged by its corner of this size.
pub(super) const SIDE: usize = 72;
/// How many of the commonest symbols are each tried as the main one of the corridors.
const SEEDS: usize = 3;

pub(super) struct Network {
    /// For each symbol, whether it can be walked on.
    pub(super) is_open: Vec<bool>,
    /// From 0 to 1.
    pub(super) likeness: f32,
}

fn judged_size(grid: &Foreign) -> Size {
    Size::clamped(grid.size.width().min(SIDE as i32), grid.size.height().min(SIDE as i32))
}

/// What [`best_network`] costs, in cells read.
pub(super) fn work(grid: &Foreign) -> usize {
    2 * judged_size(grid).cells() * grid.symbols.len()
}

/// Starts from one symbol, and adds every other that makes the network more like a maze's.
pub(super) fn best_network(grid: &Foreign) -> Network {
    let count = grid.symbols.len();
    let grown = |seed: usize| {
        let mut is_open: Vec<bool> = (0..count).map(|symbol| symbol == seed).collect();
        let mut likeness = of(grid, &is_open);
        for symbol in (0..count).chain(0..count) {
            if !std::mem::replace(&mut is_open[symbol], true) {
                let with_it = of(grid, &is_open);
                is_open[symbol] = with_it > likeness;
                likeness = likeness.max(with_it);
            }
        }
        Network { is_open, likeness }
    };
    (0..count.min(SEEDS))
        .rev()
        .map(grown)
        .max_by(|a, b| a.likeness.total_cmp(&b.likeness))
        .expect("a grid has a symbol")
}

fn of(grid: &Foreign, is_open: &[bool]) -> f32 {
    let size = judged_size(grid);
    let open: Vec<bool> = size.area().cells().map(|pos| is_open[grid.symbol_at(pos)]).collect();
    let has = |pos: Pos| size.contains(pos) && open[size.index(pos)];
    let [mut all, mut rooms, mut dead_ends, mut rim, mut open_rim, mut largest] = [0_usize; 6];
    let mut seen = vec![false; open.len()];
    let mut part = Vec::new();
    for pos in size.area().cells() {
        let is_on_rim = grid.size.area().on_rim(pos);
        rim += usize::from(is_on_rim);
        if !has(pos) {
            continue;
        }
        all += 1;
        open_rim += usize::from(is_on_rim);
        rooms += usize::from(pos.block().all(has));
        dead_ends += usize::from(
            !size.area().on_rim(pos)
                && pos.neighbours().into_iter().filter(|&near| has(near)).count() < 2,
        );
        part.clear();
        flood(&mut part, [pos], Pos::neighbours, |pos| {
            has(pos) && !std::mem::replace(&mut seen[size.index(pos)], true)
        });
        largest = largest.max(part.len());
    }
    let share = |part: usize, whole: usize| part as f32 / whole.max(1) as f32;
    let coverage = share(largest, size.cells());
    let is_joined = share(largest, all);
    let is_narrow = 1.0 - 0.8 * share(rooms, all);
    let is_closed = 1.0 - 0.8 * share(open_rim, rim);
    // The last term only settles a draw, in favour of more corridor.
    is_joined.sqrt()
        * is_narrow
        * is_closed
        * (1.0 - share(dead_ends, all))
        * (coverage / 0.3).min(1.0)
        + coverage / 100.0
}

impl Foreign {
    pub(super) fn symbol_at(&self, pos: Pos) -> usize {
        self.cells[self.size.index(pos)].into()
    }
}
