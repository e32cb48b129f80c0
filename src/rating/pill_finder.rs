//! How far the nearest pill is through each exit of a cell.

use std::ops::Range;

use crate::{
    maze::{Dir, Tile},
    play::{Board, Cell, Game},
};

/// Pills further than this all look equally far.
pub(super) const RANGE: i32 = 10;

pub(super) struct PillFinder {
    /// For each cell that has been asked about, the part of `nearby` that lies through each exit.
    spans: Vec<Option<[Range<u32>; 4]>>,
    /// Cells that may hold a pill, each with its steps, the nearest first.
    nearby: Vec<(Cell, i32)>,
    /// The pill that she heads for while none is in range.
    far_goal: Option<Cell>,
    queue: Vec<(Cell, Dir, i32)>,
    /// The cell whose surroundings last took in each cell.
    seen_from: Vec<Cell>,
}

impl PillFinder {
    pub(super) fn new(board: &Board) -> Self {
        let cells = board.places.len();
        // Room for a maze of corridors, so that playing one allocates nothing.
        let nearby = Vec::with_capacity(96 * cells);
        Self {
            spans: vec![None; cells],
            nearby,
            far_goal: None,
            queue: Vec::with_capacity(256),
            seen_from: vec![Cell::MAX; cells],
        }
    }

    pub(super) fn restart(&mut self) {
        self.far_goal = None;
    }

    /// [`RANGE`] if there is none that near.
    #[inline]
    pub(super) fn steps(&mut self, game: &Game, exit: Dir) -> i32 {
        let here = game.now.cell as usize;
        let span = match &self.spans[here] {
            Some(spans) => spans[exit as usize].clone(),
            None => self.survey(&game.board, game.now.cell)[exit as usize].clone(),
        };
        let nearby = &self.nearby[span.start as usize..span.end as usize];
        nearby
            .iter()
            .find(|&&(cell, _)| game.tiles[cell as usize].is_pill())
            .map_or(RANGE, |&(_, steps)| steps)
    }

    #[cold]
    fn survey(&mut self, board: &Board, here: Cell) -> &[Range<u32>; 4] {
        self.queue.clear();
        self.seen_from[here as usize] = here;
        let mut done = 0;
        let mut from = (here, None, 0);
        loop {
            let (cell, exit, steps) = from;
            let place = board.place(cell);
            for dir in place.exits.iter() {
                // Going on past a tunnel's mouth eats the pill in it.
                for next in [place.eats[dir as usize], place.next[dir as usize]] {
                    if std::mem::replace(&mut self.seen_from[next as usize], here) != here {
                        self.queue.push((next, exit.unwrap_or(dir), steps + 1));
                    }
                }
            }
            match self.queue.get(done) {
                Some(&(cell, exit, steps)) if steps + 1 < RANGE => from = (cell, Some(exit), steps),
                _ => break,
            }
            done += 1;
        }
        let spans = Dir::ALL.map(|exit| {
            let start = self.nearby.len() as u32;
            self.nearby.extend(
                self.queue.iter().filter(|found| found.1 == exit).map(|found| (found.0, found.2)),
            );
            start..self.nearby.len() as u32
        });
        self.spans[here as usize].insert(spans)
    }

    /// The way to the nearest pill of all. She keeps to that one until she has one in range.
    pub(super) fn way_to_far_pill(&mut self, game: &mut Game) -> Option<Dir> {
        let here = game.now.cell;
        if self.far_goal.is_none_or(|goal| goal == here || !game.tiles[goal as usize].is_pill()) {
            self.far_goal = nearest_pill(&game.tiles, game.paths.to(&game.board, here));
        }
        let mut goal = self.far_goal?;
        // Nobody stands in a mouth. Its pill is eaten on coming out beside it.
        let place = game.board.place(goal);
        if place.exits.is_empty() {
            let inward = if place.pos.x == 0 { Dir::Right } else { Dir::Left };
            goal = game.board.cell_at(place.pos.next(inward))?;
        }
        game.paths.first_step(&game.board, here, goal)
    }
}

/// Not counting the one underfoot. The least distance is found first, since that pass has no branch.
fn nearest_pill(tiles: &[Tile], steps: &[u16]) -> Option<Cell> {
    let cells =
        || tiles.iter().zip(steps).map(|(tile, &steps)| (tile.is_pill() & (steps > 0), steps));
    let least = cells().map(|(is_pill, steps)| if is_pill { steps } else { u16::MAX }).min()?;
    cells().position(|cell| cell == (true, least)).map(|cell| cell as Cell)
}
