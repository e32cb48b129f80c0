//! Decides which mazes are rated, and on how many games.

use serde::{Deserialize, Serialize};

use super::tally::{KnownPaths, Rating};
use crate::{
    analysis::Verdict,
    maze::{GameKind, Maze, Tile},
    progress::Progress,
};

/// The most open cells of a maze that is rated.
const MAX_OPEN_CELLS: usize = 10_000;
const USUAL_GAMES: usize = 500;
const FEWEST_GAMES: usize = 16;
pub(crate) const MAX_GAMES: u32 = 1_000_000;

/// How hard the bot finds the two mazes that come with the game. `docs/difficulty.md` has the method.
pub(crate) const STOCK_DIFFICULTIES: [f64; 2] = [33.0, 34.0];

/// Which games to play. Start from the default and set fields.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sampling {
    /// The number of games, from 1 to a million. `None` means 500, or fewer for a large maze.
    pub games: Option<u32>,
    /// The seed that decides every game.
    pub seed: u64,
}

/// Why a maze has no rating.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[non_exhaustive]
pub enum RatingError {
    /// The maze has errors, so the game would not play it.
    #[error("the maze has errors, which must be mended first")]
    HasErrors,
    /// The maze has more than 10,000 open cells.
    #[error("the maze is too large to rate: the limit is {MAX_OPEN_CELLS} open cells")]
    TooLarge,
    /// The maze is a Berkeley layout.
    #[error(
        "difficulty is that of the Ms. Pac-Man Framework, so convert the layout and fix it first"
    )]
    Layout,
    /// The maze has more than 1,500 open cells, which is too many to try edits on.
    #[error(
        "the maze is too large to try edits on: the limit is {} open cells",
        super::advice::MAX_OPEN_CELLS
    )]
    TooLargeToReshape,
}

/// How many games `maze` gets by default, if it can be rated at all.
pub(crate) fn usual_games(maze: &Maze) -> Result<u32, RatingError> {
    if maze.game() == GameKind::Berkeley {
        return Err(RatingError::Layout);
    }
    let cells = maze.grid.count(Tile::is_open);
    if cells > MAX_OPEN_CELLS {
        return Err(RatingError::TooLarge);
    }
    if !Verdict::of(maze).errors().is_empty() {
        return Err(RatingError::HasErrors);
    }
    // A game lasts in step with the cells, and so does each way that a ghost looks for.
    let affordable = 1_200_000_000 / (cells * cells);
    Ok(affordable.clamp(FEWEST_GAMES, USUAL_GAMES) as u32)
}

/// What [`rate`] gives by default, on this thread alone.
pub(crate) fn rate_with(maze: &Maze, progress: Progress<'_>) -> Result<Rating, RatingError> {
    Ok(Rating::of_games(maze, 0, 0..usual_games(maze)?, progress))
}

/// Has a bot play `maze` on all cores. The result depends only on the maze and `sampling`, but it
/// is a measurement: a better bot may change it in a later release.
///
/// ```
/// use mazewright::{Sampling, Settings, generate, rate};
///
/// let rating = rate(&generate(&Settings::default())?, &Sampling::default())?;
/// assert!((0.0..=100.0).contains(&rating.difficulty()) && rating.margin() < 6.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the maze has errors or is too large.
pub fn rate(maze: &Maze, sampling: &Sampling) -> Result<Rating, RatingError> {
    let games = sampling.games.unwrap_or(usual_games(maze)?).clamp(1, MAX_GAMES);
    Ok(Rating::of_games_shared(
        maze,
        sampling.seed,
        0..games,
        &KnownPaths::default(),
        Progress::NONE,
    ))
}
