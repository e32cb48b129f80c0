//! Work in which the bot plays: a rating, and advice.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{JobResult, Run};
use crate::{
    maze::{Maze, Symmetry},
    progress::Progress,
    rating::{Direction, Rating, RatingError, Suggestion, advise, usual_games},
    storage::FileSystem,
};

/// The share of the games that a first rating rests on. Each later one has twice as many.
const FIRST_SHARE: u32 = 8;

/// The meter's margin is small enough at this size.
const FINE_MARGIN: f64 = 1.0;
/// However wide its margin is, a rating has at most this many times the usual number of games.
const MOST_REFINED: u32 = 32;

/// The rating so far, and the usual number of games for its maze.
pub(crate) type PartialRating = Result<(Rating, u32), RatingError>;

/// Whether more games are worth playing, once the `usual` ones have been.
pub(crate) fn can_be_refined(rating: &Rating, usual: u32) -> bool {
    rating.margin() > FINE_MARGIN && rating.games() < MOST_REFINED * usual
}

/// Adds games to a rating, on one thread so that the window always has a core. The first games are those
/// that `rate` plays.
#[derive(Serialize, Deserialize)]
pub(crate) struct RateMore {
    pub(crate) maze: Maze,
    pub(crate) so_far: Rating,
    pub(crate) to_the_end: bool,
}

impl Run for RateMore {
    type Output = PartialRating;

    fn inputs(&self) -> Vec<&Path> {
        Vec::new()
    }

    fn run(self, _: &dyn FileSystem, progress: Progress<'_>) -> JobResult<PartialRating> {
        Ok(usual_games(&self.maze).map(|games| {
            let least = if self.to_the_end { games } else { games.div_ceil(FIRST_SHARE) };
            let played = self.so_far.games();
            let numbers = played..if played < games {
                (2 * played).clamp(least, games)
            } else {
                played + 2 * games
            };
            (self.so_far.joined(Rating::of_games(&self.maze, 0, numbers, progress)), games)
        }))
    }
}

/// Finds edits that make a maze harder or easier while keeping this symmetry.
#[derive(Serialize, Deserialize)]
pub(crate) struct Advise(pub(crate) Maze, pub(crate) Symmetry, pub(crate) Direction);

impl Run for Advise {
    type Output = Vec<Suggestion>;

    fn inputs(&self) -> Vec<&Path> {
        Vec::new()
    }

    fn run(self, _: &dyn FileSystem, progress: Progress<'_>) -> JobResult<Vec<Suggestion>> {
        advise(&self.0, self.1, self.2, progress).map_err(|why| format!("No advice: {why}."))
    }
}
