//! The arcade style: thick walls in small, shapely islands.
//!
//! The blocks between the lattice's lines join into pieces of wall wherever the edge between them
//! is closed. `walls` changes them only in ways that keep the network sound, `measures` says what
//! is better, and this file anneals.

mod measures;
mod piece;
mod sites;
mod walls;

use measures::Aims;
use walls::{LongCorridors, Walls};

use super::{
    finish,
    lattice::{Lattice, Point},
    plan::{House, Plan},
    settings::Settings,
};
use crate::{
    analysis::{ARCADE, Feature, Survey},
    maze::{Dir, Maze, Random, Size},
    progress::Progress,
};

/// Fresh starts, of which the best is kept if none meets every aim.
const ATTEMPTS: usize = 24;
/// How often each block gets its turn while the temperature falls.
const SWEEPS: i64 = 160;
/// Past this many blocks there are fewer sweeps: no one sees a whole large maze at once.
const MANY_BLOCKS: usize = 4_000;
const HOTTEST: i64 = 300;
/// Rounds of moves round the flaws that annealing left.
const FLAW_ROUNDS: usize = 200;

pub(super) fn generate(settings: &Settings, random: &mut Random, progress: Progress<'_>) -> Maze {
    // Long corridors are scored only once there is one, so that other seeds keep their levels.
    let first = best_attempt(settings, LongCorridors::Ignored, random, progress);
    if first.has_long_corridor {
        best_attempt(settings, LongCorridors::Flaws, random, progress).maze
    } else {
        first.maze
    }
}

struct Attempt {
    maze: Maze,
    /// Zero if it meets every aim.
    shortfall: i64,
    has_long_corridor: bool,
}

fn best_attempt(
    settings: &Settings,
    long: LongCorridors,
    random: &mut Random,
    progress: Progress<'_>,
) -> Attempt {
    let mut best = attempt(settings, long, random, progress);
    for _ in 1..ATTEMPTS {
        if best.shortfall == 0 || progress.is_cancelled() {
            break;
        }
        best = std::cmp::min_by_key(best, attempt(settings, long, random, progress), |tried| {
            tried.shortfall
        });
    }
    best
}

fn attempt(
    settings: &Settings,
    long: LongCorridors,
    random: &mut Random,
    progress: Progress<'_>,
) -> Attempt {
    let aims = match settings.size {
        _ if settings.varied => Aims::Character(settings.algorithm),
        Size::ARCADE => Aims::EveryRange,
        _ => Aims::Densities,
    };
    let house = if long == LongCorridors::Flaws { House::WithinHalf } else { House::Usual };
    let mut lattice = Lattice::with_tree(Plan::new(settings, house, random), settings, random);
    for (point, outward) in [0, lattice.rows() - 1]
        .into_iter()
        .flat_map(|row| lattice.row_ends(row))
        .collect::<Vec<_>>()
    {
        lattice.force(point, outward.opposite());
        lattice.force(point, if point < lattice.columns { Dir::Down } else { Dir::Up });
    }
    let mut walls = Walls::around_tree(lattice, aims, long, random);
    let blocks: Vec<Point> =
        walls.lattice.one_part().filter(|&block| walls.is_block(block)).collect();

    let sweeps = if blocks.len() > MANY_BLOCKS { SWEEPS / 4 } else { SWEEPS };
    for sweep in (0..sweeps).rev().take_while(|_| !progress.is_cancelled()) {
        for &block in &blocks {
            walls.try_random_move(block, HOTTEST * sweep / sweeps, random);
        }
    }
    for _ in 0..FLAW_ROUNDS {
        if walls.tally().flaws == 0 || progress.is_cancelled() {
            break;
        }
        mend_flaws(&mut walls, &blocks, random);
    }

    let maze = finish::level(&walls.lattice, settings, random);
    let mut shortfall = walls.tally().shortfall(aims);
    if aims == Aims::EveryRange
        && !ARCADE
            .longest_corridor
            .contains(&Feature::LongestCorridor.cells(&Survey::of(&maze)).len())
    {
        shortfall += 1;
    }
    Attempt { maze, shortfall, has_long_corridor: walls.lattice.has_long_corridor() }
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
