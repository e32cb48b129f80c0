//! A whole new level, in either style.

use super::{
    arcade,
    error::SettingsError,
    settings::{Settings, Style},
    steering, thin,
};
use crate::{
    analysis::{Rule, check, has_too_many_turns},
    edit::markers::rescue_lost_ghosts,
    maze::{Maze, Random},
    progress::Progress,
};

/// An aim counts as out of reach once levels with this many cells together have missed it.
const RETRIED_CELLS: usize = 10_000;
/// An outline is refused once so many levels in it have had a problem.
const ATTEMPTS: usize = 12;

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
/// If a setting is out of range, or does not apply to the chosen style. If the outline is in several pieces,
/// or is too narrow.
pub fn generate(settings: &Settings) -> Result<Maze, SettingsError> {
    generate_with(settings, Progress::NONE)
}

/// [`generate`], which hurries to an unpolished result once it is cancelled.
pub(super) fn generate_with(
    settings: &Settings,
    progress: Progress<'_>,
) -> Result<Maze, SettingsError> {
    settings.validate()?;
    let settings = &Settings { symmetry: settings.level_symmetry(), ..settings.clone() };
    let mut random = Random::new(settings.seed);
    let mut attempt = || attempt(settings, &mut random, progress);
    // A narrow outline can leave some seeds no way round a problem.
    let first = (1..ATTEMPTS).fold(attempt(), |level, _| level.or_else(|_| attempt()))?;
    let retries = RETRIED_CELLS / settings.size.cells();
    Ok(steering::nearest(first, settings, retries, progress, || attempt().ok()))
}

fn attempt(
    settings: &Settings,
    random: &mut Random,
    progress: Progress<'_>,
) -> Result<Maze, SettingsError> {
    let mut maze = match settings.style {
        Style::Arcade => arcade::generate(settings, random, progress),
        Style::Thin => thin::generate(settings, random),
    }?;
    // Only a tunnel can mislead a ghost here, and the game cannot load a level with too many turns anyway.
    let may_play = !settings.keep_dead_ends && !has_too_many_turns(&maze.grid);
    if may_play && settings.tunnels != Some(0) {
        rescue_lost_ghosts(&mut maze, |_, _| false);
    }
    // A rectangle is sound by the way in which it is built.
    let problems = if may_play && settings.is_outlined() { check(&maze) } else { Vec::new() };
    let Some(problem) = problems.iter().find(|problem| problem.rule != Rule::NoGhosts) else {
        return Ok(maze);
    };
    let reason = format!(
        "every level that was tried in this outline has a problem. {}",
        problem.message.trim_end_matches('.')
    );
    Err(SettingsError::at(problem.cells.first().copied().unwrap_or_default(), reason))
}
