//! A fair, careful player. It weighs each exit by pills, by ghosts, and by whether it can get away.
//!
//! It knows where the ghosts are, but not their speeds or their plans. Weights are whole numbers,
//! so that a game repeats on every platform.

use super::pill_finder::{self, PillFinder};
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
    pills: PillFinder,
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
            pills: PillFinder::new(&game.board),
        }
    }

    /// Starts `game` again. The seed decides all of it.
    pub(crate) fn begin(&mut self, game: &mut Game, seed: u64) {
        game.restart(seed);
        self.random = Random::new(!seed);
        self.pills.restart();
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

        worth[game.now.pac_man.facing.opposite() as usize] -= TURNING_ROUND;
        let best = self.best_exits(game, exits, worth);
        if best.is_single() { Some(best.nth(0)) } else { self.random.pick(best) }
    }

    /// For each exit: fear of the nearest dangerous ghost that it approaches, appetite for the nearest
    /// frightened one, and whether a ghost could be at its next junction as soon as she could.
    fn weigh_ghosts(&self, game: &mut Game) -> [i32; 4] {
        let board = &game.board;
        let here = game.now.cell as usize;
        let place = &board.places[here];
        let stretches = &self.stretches[here];
        // A ghost further than this causes no fear, and is at no junction before her.
        let alarm = stretches
            .iter()
            .fold(FEAR_RANGE as u32, |most, stretch| most.max(2 * u32::from(stretch.steps)))
            .min(SIGHT);
        let width = board.size.width() as u32;
        let mut fear = [0; 4];
        let mut appetite = [0; 4];
        let mut is_trap = [false; 4];
        for ghost in &game.ghosts {
            let pos = board.place(ghost.cell).pos;
            let across = pos.x.abs_diff(place.pos.x);
            let behind = ghost.steps_in + ghost.waiting / 2;
            let is_prey = ghost.frightened && game.now.power_left > LAST_OF_POWER;
            if across.min((width - 2).abs_diff(across)) + pos.y.abs_diff(place.pos.y) + behind
                > if is_prey { SIGHT } else { alarm }
            {
                continue;
            }
            let steps = game.paths.to(board, ghost.cell);
            let distance = i32::from(steps[here]) + behind as i32;
            let approaches =
                |exit: usize| i32::from(steps[place.next[exit] as usize] < steps[here]);
            if is_prey {
                let strength =
                    if behind == 0 { GHOST * (SIGHT as i32 - distance) / SIGHT as i32 } else { 0 };
                for (exit, most) in appetite.iter_mut().enumerate() {
                    *most = (strength * approaches(exit)).max(*most);
                }
            } else {
                let strength = GHOST * (FEAR_RANGE - distance).max(0).pow(2) / FEAR_RANGE.pow(2);
                for (exit, stretch) in stretches.iter().enumerate() {
                    fear[exit] = fear[exit].max(strength * approaches(exit));
                    is_trap[exit] |=
                        u32::from(steps[stretch.end as usize]) + behind <= stretch.steps.into();
                }
            }
        }
        [0, 1, 2, 3].map(|exit| appetite[exit] - fear[exit] - TRAP * i32::from(is_trap[exit]))
    }

    /// Each step to the nearest pill that way counts against an exit. If none has a pill within range,
    /// the way to the nearest counts as half the range.
    fn best_exits(&mut self, game: &mut Game, exits: Dirs, worth: [i32; 4]) -> Dirs {
        let back = Dirs::only(game.now.pac_man.facing.opposite());
        let mut totals = [i32::MIN; 4];
        let mut best = i32::MIN;
        let mut has_pill_near = false;
        // The way back comes last, since it seldom has a chance and is the longest to search.
        for exit in exits.without(back).iter().chain(exits.shared_with(back).iter()) {
            if has_pill_near && worth[exit as usize] - EACH_STEP_TO_A_PILL < best {
                continue;
            }
            let steps = self.pills.steps(game, exit);
            has_pill_near |= steps < pill_finder::RANGE;
            totals[exit as usize] = worth[exit as usize] - EACH_STEP_TO_A_PILL * steps;
            best = best.max(totals[exit as usize]);
        }
        if has_pill_near {
            self.pills.restart();
        } else if let Some(exit) = self.pills.way_to_far_pill(game) {
            totals[exit as usize] += EACH_STEP_TO_A_PILL * pill_finder::RANGE / 2;
            best = best.max(totals[exit as usize]);
        }
        Dirs::matching(|exit| totals[exit as usize] == best).shared_with(exits)
    }
}
