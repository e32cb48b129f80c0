//! Steering: how far a level's junctions and bends are from its aims, and what that costs.

use std::{
    borrow::Borrow,
    fmt,
    ops::{Add, Sub},
};

use serde::{Deserialize, Serialize};

use super::{
    aim::Aim,
    settings::{Settings, Style},
};
use crate::{
    analysis::{Shape, shape},
    maze::Maze,
    progress::Progress,
};

/// What each junction or bend away from its aim costs, on the scale of `arcade/measures.rs`.
const PULL: i64 = 150;
/// When only one aim is given, the algorithm's own aim for the other figure gives way to it.
const WEAK_PULL: i64 = 50;

/// The counts that say how dense and how winding some corridors are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Character {
    pub(super) open_cells: i32,
    pub(super) junctions: i32,
    pub(super) bends: i32,
}

impl Character {
    pub(crate) fn of(shape: &Shape) -> Self {
        Self {
            open_cells: shape.open_cells as i32,
            junctions: shape.junctions as i32,
            bends: shape.bends as i32,
        }
    }

    /// The junctions and the bends for each 100 open cells.
    pub(crate) fn figures(self) -> [f64; 2] {
        [self.junctions, self.bends]
            .map(|count| 100.0 * f64::from(count) / f64::from(self.open_cells.max(1)))
    }

    /// The aims that give levels of this character, to one decimal.
    pub(crate) fn as_aims(self) -> [Option<Aim>; 2] {
        self.figures().map(|figure| {
            (self.open_cells > 0).then(|| Aim::nearest((figure * 10.0).round() / 10.0))
        })
    }

    /// Whether each aim that `settings` give is met to within 1, or as nearly as the symmetry can count.
    pub(crate) fn meets(self, settings: &Settings) -> bool {
        // Junctions and bends come and go with all their images, and often in pairs.
        let step = 10_000 * settings.symmetry.flips().len() as i64;
        let leeway = 100 * i64::from(self.open_cells) + step / 2;
        [(settings.junctions, self.junctions), (settings.bends, self.bends)].into_iter().all(
            |(aim, count)| aim.is_none_or(|aim| aim.excess(count, self.open_cells).abs() <= leeway),
        )
    }
}

impl Add for Character {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            open_cells: self.open_cells + other.open_cells,
            junctions: self.junctions + other.junctions,
            bends: self.bends + other.bends,
        }
    }
}

impl Sub for Character {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self {
            open_cells: self.open_cells - other.open_cells,
            junctions: self.junctions - other.junctions,
            bends: self.bends - other.bends,
        }
    }
}

impl fmt::Display for Character {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [junctions, bends] = self.figures();
        write!(f, "{junctions:.1} junctions and {bends:.1} bends for each 100 open cells")
    }
}

/// The two aims of some settings, each with what it costs to miss it by one.
#[derive(Clone, Copy)]
pub(super) struct Steering([(Aim, i64); 2]);

impl Steering {
    pub(super) fn of(settings: &Settings) -> Self {
        let usual_pull = match settings.style {
            // A thin level is its tree, and has no aims but those that are given.
            Style::Thin => 0,
            Style::Arcade if settings.is_steered() => WEAK_PULL,
            Style::Arcade => PULL,
        };
        let [junctions, bends] = settings.algorithm.aims();
        let pull =
            |given: Option<Aim>, usual: Aim| given.map_or((usual, usual_pull), |aim| (aim, PULL));
        Self([pull(settings.junctions, junctions), pull(settings.bends, bends)])
    }

    #[inline]
    pub(super) fn cost(self, character: Character) -> i64 {
        let cost = |(aim, pull): (Aim, i64), count: i32| {
            pull * aim.excess(count, character.open_cells).abs()
        };
        (cost(self.0[0], character.junctions) + cost(self.0[1], character.bends)) / 10_000
    }
}

/// `first`, or if that misses an aim the nearest of it and up to `retries` levels that `make` gives.
pub(super) fn nearest<T: Borrow<Maze>>(
    first: T,
    settings: &Settings,
    retries: usize,
    progress: Progress<'_>,
    mut make: impl FnMut() -> Option<T>,
) -> T {
    if !settings.is_steered() {
        return first;
    }
    let steering = Steering::of(settings);
    let judged = |level: T| {
        let character = Character::of(&shape(level.borrow()));
        ((!character.meets(settings), steering.cost(character)), level)
    };
    let mut best = judged(first);
    for _ in 0..retries {
        let ((misses, _), _) = best;
        if !misses || progress.is_cancelled() {
            break;
        }
        if let Some(other) = make() {
            best = std::cmp::min_by_key(best, judged(other), |tried| tried.0);
        }
    }
    best.1
}
