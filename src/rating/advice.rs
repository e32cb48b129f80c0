//! Finds the edits that make a layout harder or easier, and reaches a difficulty by such edits.

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Rating, RatingError, Tuning,
    edits::{self, LayoutEdit},
    tally::KnownPaths,
    tuning::NEAR_ENOUGH,
    usual_games,
};
use crate::{
    maze::{GameKind, Maze, Random, Symmetry, Tile},
    progress::Progress,
};

/// The most open cells of a maze that gets advice.
pub(super) const MAX_OPEN_CELLS: usize = 1500;
/// The race: how many edits start each round, and how many games each has played by its end.
const ROUNDS: [(usize, u32); 3] = [(100, 48), (24, 200), (9, 520)];
/// How many of the winners are measured, and on how many games that played no part in the race.
const MEASURED: usize = 4;
const FRESH_GAMES: u32 = 1200;
const SUGGESTIONS: usize = 3;
/// Walls that are easier for the bot often are not for other players, so what they gain counts less.
const TRUST_IN_EASIER_WALLS: f64 = 0.5;

/// The seeds of the games that choose edits, and of those that measure them. Every step of a tuning has
/// the same, so that a second tuning stops where the first did.
const RACE_SEED: u64 = 1;
const FRESH_SEED: u64 = 2;

/// A tuning has reached its target this near, and makes at most so many edits.
const REACHED: f64 = 4.0;
const MOST_EDITS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Direction {
    Harder,
    Easier,
}

/// A measured difference in difficulty, with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Effect {
    pub(crate) change: f64,
    pub(crate) margin: f64,
}

impl Effect {
    pub(crate) fn between(before: &Rating, after: &Rating) -> Self {
        Self {
            change: after.difficulty() - before.difficulty(),
            margin: after.margin().hypot(before.margin()),
        }
    }

    /// Whether the edit makes the maze harder or easier, or `None` if the difference could be chance.
    pub(crate) fn direction(self) -> Option<Direction> {
        (self.change.abs() > self.margin.max(1.0)).then_some(if self.change > 0.0 {
            Direction::Harder
        } else {
            Direction::Easier
        })
    }

    /// The effect as the user reads it, such as "+12".
    pub(crate) fn figure(self) -> String {
        format!("{:+.0}", self.change).replace('-', "−")
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Suggestion {
    pub(crate) edit: LayoutEdit,
    pub(crate) effect: Effect,
}

/// Whether `maze` can get advice at all.
pub(crate) fn admit(maze: &Maze) -> Result<(), RatingError> {
    if maze.game() == GameKind::Framework && maze.grid.count(Tile::is_open) > MAX_OPEN_CELLS {
        return Err(RatingError::TooLargeToReshape);
    }
    usual_games(maze).map(drop)
}

fn measure(maze: &Maze, games: u32, progress: Progress<'_>) -> Rating {
    Rating::of_games_shared(maze, FRESH_SEED, 0..games, &KnownPaths::default(), progress)
}

/// Plays every edit a little and the promising ones more. Returns the last round's, by `cost`.
fn race(
    mut edits: Vec<LayoutEdit>,
    cost: impl Fn(&LayoutEdit, f64) -> f64,
    on_round: &dyn Fn(),
    progress: Progress<'_>,
) -> Vec<LayoutEdit> {
    // If there are too many, chance says which walls are tried.
    Random::new(RACE_SEED).shuffle(&mut edits);
    edits.sort_by_key(|edit| edit.changes_walls);
    let mut field: Vec<(LayoutEdit, Rating)> =
        edits.into_iter().map(|edit| (edit, Rating::default())).collect();
    for (starters, games) in ROUNDS {
        field.truncate(starters);
        field.par_iter_mut().for_each(|(edit, rating)| {
            let more = Rating::of_games(&edit.maze, RACE_SEED, rating.games()..games, progress);
            *rating = std::mem::take(rating).joined(more);
        });
        field.sort_by(|a, b| cost(&a.0, a.1.difficulty()).total_cmp(&cost(&b.0, b.1.difficulty())));
        on_round();
    }
    field.into_iter().map(|(edit, _)| edit).collect()
}

/// The difficulty that an edit is credited with, if it took the maze from `before` to `after`.
fn trusted(edit: &LayoutEdit, before: f64, after: f64) -> f64 {
    if edit.changes_walls && after < before {
        before + TRUST_IN_EASIER_WALLS * (after - before)
    } else {
        after
    }
}

/// The best few edits, the best first. It depends only on its arguments.
pub(crate) fn advise(
    maze: &Maze,
    mirror: Symmetry,
    direction: Direction,
    progress: Progress<'_>,
) -> Result<Vec<Suggestion>, RatingError> {
    admit(maze)?;
    let on_step = progress.counter(ROUNDS.len() + 2);
    let before = measure(maze, 2 * FRESH_GAMES, progress);
    on_step();
    let sign = if direction == Direction::Harder { -1.0 } else { 1.0 };
    let cost = |edit: &LayoutEdit, after: f64| sign * trusted(edit, before.difficulty(), after);
    let mut winners: Vec<LayoutEdit> = Vec::new();
    for edit in race(edits::all(maze, mirror), cost, &on_step, progress) {
        // The marks of the chosen edits must not cover each other.
        if winners.len() < MEASURED
            && winners.iter().all(|other| other.place.distance(edit.place) > 2)
        {
            winners.push(edit);
        }
    }
    let measured = winners.into_iter().map(|edit| Suggestion {
        effect: Effect::between(&before, &measure(&edit.maze, FRESH_GAMES, progress)),
        edit,
    });
    // The race decides which are shown, so that no figure is picked for being lucky.
    let mut suggestions: Vec<Suggestion> = measured
        .filter(|found| found.effect.direction() == Some(direction))
        .take(SUGGESTIONS)
        .collect();
    let rank = |found: &Suggestion| cost(&found.edit, before.difficulty() + found.effect.change);
    suggestions.sort_by(|a, b| rank(a).total_cmp(&rank(b)));
    Ok(suggestions)
}

/// Edits corridors, tunnels and power pills, each time by the one edit that comes nearest, until the
/// bot finds `maze` as hard as `difficulty`, from 0 to 100. The ghosts, the locks and the symmetry
/// stay, and no problem is added. Like a rating, the result may change in a later release.
///
/// # Errors
/// If the maze has errors, or more than 1,500 open cells.
pub fn tune_layout(maze: &Maze, difficulty: f64) -> Result<Tuning, RatingError> {
    tune_layout_with(maze, difficulty, Progress::NONE)
}

/// Tunes a maze by its layout. If the work is cancelled, the result means nothing.
pub(super) fn tune_layout_with(
    maze: &Maze,
    target: f64,
    progress: Progress<'_>,
) -> Result<Tuning, RatingError> {
    admit(maze)?;
    let target = target.clamp(0.0, 100.0);
    let mirror = Symmetry::of(&maze.grid);
    let miss = |rating: &Rating| (rating.difficulty() - target).abs();
    let on_round = progress.counter(4 * ROUNDS.len());
    let rating = measure(maze, 2 * FRESH_GAMES, progress);
    let mut tuning = Tuning { maze: maze.clone(), rating, reached: false, edits: Vec::new() };
    for _ in 0..MOST_EDITS {
        if miss(&tuning.rating) <= NEAR_ENOUGH || progress.is_cancelled() {
            break;
        }
        let before = tuning.rating.difficulty();
        let cost = |edit: &LayoutEdit, after: f64| {
            (after - target).abs().max((trusted(edit, before, after) - target).abs())
        };
        let winners = race(edits::all(&tuning.maze, mirror), cost, &on_round, progress);
        let measured = winners
            .into_iter()
            .take(SUGGESTIONS)
            .map(|edit| (measure(&edit.maze, 2 * FRESH_GAMES, progress), edit));
        let best = measured
            .min_by(|a, b| cost(&a.1, a.0.difficulty()).total_cmp(&cost(&b.1, b.0.difficulty())));
        match best {
            Some((rating, edit)) if miss(&rating) + 1.0 < miss(&tuning.rating) => {
                tuning.maze = edit.maze.into_maze();
                tuning.rating = rating;
                tuning.edits.push(edit.name);
            }
            _ => break,
        }
    }
    tuning.reached = miss(&tuning.rating) <= REACHED;
    Ok(tuning)
}
