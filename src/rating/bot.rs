//! A fair, careful player. It weighs each exit by pills, by ghosts, and by whether it can get away.
//!
//! It knows where the ghosts are, but not their speeds or their plans. Weights are whole numbers,
//! so that a game repeats on every platform.

use crate::{
    maze::{Dir, Dirs, Random},
    play::{Board, Cell, Game},
};

/// How often it slips, and takes any exit.
const SLIP_PERCENT: usize = 3;

/// The ghosts open every game alike. It dawdles for this long, so that its games do not, and a
/// level is not judged by one lucky or fatal opening.
const OPENING_TICKS: u32 = 24;
const OPENING_SLIP_PERCENT: usize = 50;

// What counts for and against an exit.
const EACH_STEP_TO_A_PILL: i32 = 100;
const TURNING_ROUND: i32 = 100;
/// A ghost on the next cell, whether dangerous or frightened. It fades with distance.
const GHOST: i32 = 1000;
const TRAP: i32 = 1000;

/// Dangerous ghosts further than this cause no fear.
const FEAR_RANGE: i32 = 8;
/// Pills further than this all look equally far.
const PILL_RANGE: i32 = 10;
/// Ghosts further than this play no part.
const SIGHT: u32 = 20;
/// A fright with fewer ticks left is not worth the risk.
const LAST_OF_POWER: u32 = 6;

/// Where a corridor leads: the next junction, or wherever it is at the limit of sight.
#[derive(Clone, Copy)]
struct Stretch {
    end: Cell,
    steps: u16,
}

pub(crate) struct Bot {
    stretches: Vec<[Stretch; 4]>,
    random: Random,
    /// The cell of each dangerous ghost in sight, and its steps from there.
    threats: Vec<(Cell, u16)>,
    /// For the search for pills: the number of the search that last saw each cell.
    seen: Vec<u32>,
    searches: u32,
    queue: Vec<(Cell, Dir, i32)>,
}

fn stretch(board: &Board, from: Cell, mut dir: Dir) -> Stretch {
    let mut stretch = Stretch { end: board.place(from).next[dir as usize], steps: 1 };
    while let onward = board.place(stretch.end).exits.without(Dirs::only(dir.opposite()))
        && onward.len() == 1
        && u32::from(stretch.steps) < SIGHT
    {
        dir = onward.nth(0);
        stretch =
            Stretch { end: board.place(stretch.end).next[dir as usize], steps: stretch.steps + 1 };
    }
    stretch
}

impl Bot {
    pub(crate) fn new(game: &Game) -> Self {
        let cells = game.board.places.len();
        Self {
            stretches: (0..cells as Cell)
                .map(|cell| Dir::ALL.map(|dir| stretch(&game.board, cell, dir)))
                .collect(),
            random: Random::new(0),
            threats: Vec::with_capacity(game.ghosts.len()),
            seen: vec![0; cells],
            searches: 0,
            queue: Vec::with_capacity(cells + 4),
        }
    }

    /// Starts `game` again. The seed decides all of it.
    pub(crate) fn begin(&mut self, game: &mut Game, seed: u64) {
        game.restart(seed);
        self.random = Random::new(!seed);
        self.seen.fill(0);
        self.searches = 0;
    }

    /// Steers if it is her move, and lets one tick pass.
    pub(crate) fn tick(&mut self, game: &mut Game) {
        if game.is_her_move()
            && let Some(dir) = self.choose(game)
        {
            game.steer(dir);
        }
        game.tick();
    }

    fn choose(&mut self, game: &mut Game) -> Option<Dir> {
        let exits = game.board.place(game.now.cell).exits;
        if self.random.percent(if game.now.ticks < OPENING_TICKS {
            OPENING_SLIP_PERCENT
        } else {
            SLIP_PERCENT
        }) {
            return self.random.pick(exits);
        }
        let mut worth = self.weigh_ghosts(game);
        self.weigh_traps(game, &mut worth);
        worth[game.now.pac_man.facing.opposite() as usize] -= TURNING_ROUND;
        self.weigh_pills(game, &mut worth);
        let best = exits.iter().map(|dir| worth[dir as usize]).max()?;
        self.random.pick(Dirs::matching(|dir| exits.has(dir) && worth[dir as usize] == best))
    }

    /// For each exit: fear of the nearest dangerous ghost that it approaches, and appetite for the
    /// nearest frightened one.
    fn weigh_ghosts(&mut self, game: &mut Game) -> [i32; 4] {
        let board = &game.board;
        let here = game.now.cell;
        let place = board.place(here);
        let width = board.size.width() as u32;
        let mut fear = [0; 4];
        let mut appetite = [0; 4];
        self.threats.clear();
        for ghost in &game.ghosts {
            let pos = board.place(ghost.cell).pos;
            let across = pos.x.abs_diff(place.pos.x);
            let behind = ghost.steps_in + ghost.waiting / 2;
            if across.min((width - 2).abs_diff(across)) + pos.y.abs_diff(place.pos.y) + behind
                > SIGHT
            {
                continue;
            }
            let steps = game.paths.to(board, ghost.cell);
            let distance = i32::from(steps[here as usize]) + behind as i32;
            let is_prey = ghost.frightened && game.now.power_left > LAST_OF_POWER;
            let (feeling, strength) = if is_prey {
                (
                    &mut appetite,
                    if behind == 0 { GHOST * (SIGHT as i32 - distance) / SIGHT as i32 } else { 0 },
                )
            } else {
                self.threats.push((ghost.cell, behind as u16));
                (&mut fear, GHOST * (FEAR_RANGE - distance).max(0).pow(2) / FEAR_RANGE.pow(2))
            };
            for (felt, next) in feeling.iter_mut().zip(place.next) {
                let approaches = steps[next as usize] < steps[here as usize];
                *felt = (*felt).max(strength * i32::from(approaches));
            }
        }
        [0, 1, 2, 3].map(|exit| appetite[exit] - fear[exit])
    }

    /// An exit is a trap if a ghost could be at its next junction as soon as she could.
    fn weigh_traps(&self, game: &mut Game, worth: &mut [i32; 4]) {
        let mut is_trap = [false; 4];
        for &(ghost, behind) in &self.threats {
            let steps = game.paths.to(&game.board, ghost);
            for (is_trap, stretch) in
                is_trap.iter_mut().zip(&self.stretches[game.now.cell as usize])
            {
                *is_trap |= steps[stretch.end as usize].saturating_add(behind) <= stretch.steps;
            }
        }
        for (worth, is_trap) in worth.iter_mut().zip(is_trap) {
            *worth -= TRAP * i32::from(is_trap);
        }
    }

    /// Each step to the nearest pill that way counts against an exit. If none has a pill within
    /// range, the way to the nearest counts as half the range.
    fn weigh_pills(&mut self, game: &Game, worth: &mut [i32; 4]) {
        let board = &game.board;
        let here = game.now.cell;
        self.searches += 1;
        self.seen[here as usize] = self.searches;
        self.queue.clear();
        let mut steps_to_pill = [PILL_RANGE; 4];
        let mut open = board.place(here).exits;
        for dir in open.iter() {
            self.queue.push((here, dir, 1));
        }
        let mut done = 0;
        let mut best = i32::MIN;
        while let Some(&(cell, exit, steps)) = self.queue.get(done) {
            done += 1;
            // An exit that can no longer win need not be searched further.
            if best > i32::MIN
                && (steps >= PILL_RANGE
                    || worth[exit as usize] - EACH_STEP_TO_A_PILL * steps < best)
            {
                open.set(exit, false);
            }
            if !open.has(exit) {
                continue;
            }
            let place = board.place(cell);
            let ways = if cell == here { Dirs::only(exit) } else { place.exits };
            for dir in ways.iter() {
                let next = place.next[dir as usize];
                let is_new = std::mem::replace(&mut self.seen[next as usize], self.searches)
                    != self.searches;
                // Going on past a tunnel's mouth eats the pill in it.
                let in_mouth = place.eats[dir as usize] != cell
                    && game.tiles[place.eats[dir as usize] as usize].is_pill();
                if in_mouth || (is_new && game.tiles[next as usize].is_pill()) {
                    steps_to_pill[exit as usize] =
                        if steps < PILL_RANGE { steps } else { PILL_RANGE / 2 };
                    best = best.max(
                        worth[exit as usize] - EACH_STEP_TO_A_PILL * steps_to_pill[exit as usize],
                    );
                    open.set(exit, false);
                } else if is_new {
                    self.queue.push((next, exit, steps + 1));
                }
            }
        }
        for (worth, steps) in worth.iter_mut().zip(steps_to_pill) {
            *worth -= EACH_STEP_TO_A_PILL * steps;
        }
    }
}
