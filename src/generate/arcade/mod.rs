//! The arcade style: thick walls in small, shapely islands.
//!
//! The blocks between the lattice's lines join into pieces of wall wherever the edge between them
//! is closed. `walls` changes them only in ways that keep the network sound, `measures` says what
//! is better, and this file anneals.

mod measures;
mod piece;
mod sites;
mod walls;

use measures::Target;
use walls::Walls;

use super::{
    error::SettingsError,
    finish,
    lattice::{Lattice, Point},
    plan::Plan,
    settings::Settings,
};
use crate::{
    analysis::{ARCADE, Feature, Survey},
    maze::{Dir, Maze, Random},
    progress::Progress,
};

/// Fresh starts, of which the best is kept if none is flawless and inside the arcade's ranges.
const ATTEMPTS: usize = 24;

/// How often each block gets its turn while the temperature falls. Two aims take less finding than a
/// dozen ranges.
const SWEEPS_FOR_RANGES: i64 = 160;
const SWEEPS_FOR_AIMS: i64 = 80;
/// Past this many blocks there are half as many sweeps: no one sees a whole large maze at once.
const MANY_BLOCKS: usize = 4_000;
const HOTTEST: i64 = 300;
/// Rounds of moves round the flaws that annealing left.
const FLAW_ROUNDS: usize = 200;

pub(super) fn generate(
    settings: &Settings,
    random: &mut Random,
    progress: Progress<'_>,
) -> Result<Maze, SettingsError> {
    let mut best = attempt(settings, random, progress)?;
    for _ in 1..ATTEMPTS {
        if (best.flaws, best.miss) == (0, 0) || progress.is_cancelled() {
            break;
        }
        best = std::cmp::min_by_key(best, attempt(settings, random, progress)?, |tried| {
            (tried.flaws, tried.miss)
        });
    }
    Ok(best.maze)
}

struct Attempt {
    maze: Maze,
    flaws: i32,
    /// How far the figures are outside the arcade's ranges, if those are the target.
    miss: i64,
}

fn attempt(
    settings: &Settings,
    random: &mut Random,
    progress: Progress<'_>,
) -> Result<Attempt, SettingsError> {
    let target = Target::of(settings);
    let mut lattice = Lattice::with_tree(Plan::new(settings, random)?, settings, random);
    for corner in lattice.plan.lines.corners() {
        let point = lattice.point_at(corner);
        lattice.allowed[point].iter().for_each(|dir| lattice.force(point, dir));
    }
    let mut walls = Walls::around_tree(lattice, target, random);
    let blocks: Vec<Point> =
        walls.lattice.one_part().filter(|&block| walls.is_block(block)).collect();

    let sweeps = match target {
        Target::ArcadeRanges => SWEEPS_FOR_RANGES,
        Target::Aims(_) if blocks.len() > MANY_BLOCKS => SWEEPS_FOR_AIMS / 2,
        Target::Aims(_) => SWEEPS_FOR_AIMS,
    };
    for sweep in (0..sweeps).rev().take_while(|_| !progress.is_cancelled()) {
        for &block in &blocks {
            walls.try_random_move(block, HOTTEST * sweep / sweeps, random);
        }
    }
    walls.count_long_corridors();
    for _ in 0..FLAW_ROUNDS {
        if walls.tally().flaws == 0 || progress.is_cancelled() {
            break;
        }
        mend_flaws(&mut walls, &blocks, random);
    }

    let maze = finish::level(&walls.lattice, settings, random);
    let tally = walls.tally();
    let miss = match target {
        Target::ArcadeRanges => {
            let longest = Feature::LongestCorridor.cells(&Survey::of(&maze)).len();
            tally.range_miss() + i64::from(!ARCADE.longest_corridor.contains(&longest))
        }
        Target::Aims(_) => 0,
    };
    Ok(Attempt { maze, flaws: tally.flaws, miss })
}

fn mend_flaws(walls: &mut Walls, blocks: &[Point], random: &mut Random) {
    for &flawed in blocks {
        for _ in 0..100 {
            if !walls.is_flawed(flawed) {
                break;
            }
            let step =
                |block: Point, _| walls.beside(block, Dir::ALL[random.below(4)]).unwrap_or(block);
            let near = (0..2).fold(flawed, step);
            walls.try_random_move(near, HOTTEST, random);
            walls.try_random_move(flawed, HOTTEST, random);
        }
    }
}
