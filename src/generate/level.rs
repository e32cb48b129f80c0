//! A whole new level, in either style.

use super::{
    arcade,
    error::SettingsError,
    settings::{Settings, Style},
    steering, thin,
};
use crate::{
    analysis::{MAX_NODES, count_turns},
    edit::markers::rescue_lost_ghosts,
    maze::{Maze, Random, Walkways},
    progress::Progress,
};

/// An aim counts as out of reach once levels with this many cells together have missed it.
const RETRIED_CELLS: usize = 10_000;

/// A complete level. The same settings give the same level on every platform.
///
/// It has no error and no warning, unless it is asked to have no ghosts or to keep dead ends, or is so
/// large that it passes the game's limit on junctions. An aim that is out of reach gives the nearest
/// level, which [`shape`](crate::shape) can measure.
///
/// ```
/// let mut settings = mazewright::Settings::default();
/// settings.seed = 7;
/// let maze = mazewright::generate(&settings)?;
/// assert!(mazewright::check(&maze).is_empty());
/// # Ok::<(), mazewright::SettingsError>(())
/// ```
///
/// # Errors
/// If a setting is out of range, or does not apply to the chosen style.
pub fn generate(settings: &Settings) -> Result<Maze, SettingsError> {
    generate_with(settings, Progress::NONE)
}

/// [`generate`], which hurries to an unpolished result once it is cancelled.
pub(super) fn generate_with(
    settings: &Settings,
    progress: Progress<'_>,
) -> Result<Maze, SettingsError> {
    settings.validate()?;
    let mut random = Random::new(settings.seed);
    let mut attempt = || match settings.style {
        Style::Arcade => arcade::generate(settings, &mut random, progress),
        Style::Thin => thin::generate(settings, &mut random),
    };
    let retries = RETRIED_CELLS / settings.size.cells();
    let mut maze = steering::nearest(attempt(), settings, retries, progress, || Some(attempt()));
    // Only a tunnel can mislead a ghost here, and the game cannot load a level with too many turns anyway.
    let is_loadable = || {
        maze.grid.size().cells() < MAX_NODES || count_turns(&Walkways::of(&maze.grid)) < MAX_NODES
    };
    if settings.tunnels != Some(0) && !settings.keep_dead_ends && is_loadable() {
        rescue_lost_ghosts(&mut maze, |_, _| false);
    }
    Ok(maze)
}
