//! Finishes a sketch: grows a whole level round the corridors that were drawn.

mod pieces;
mod prepare;
#[cfg(test)]
mod tests;

use super::{
    Settings, SettingsError,
    grow::{Workspace, grow},
};
use crate::{
    analysis::{Rule, check},
    maze::{Maze, Pos, Random, Symmetry, Tile},
    progress::Progress,
};

/// The attempts together look at about this many cells.
const CELL_BUDGET: usize = 20_000;

/// Why a sketch cannot be finished.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{reason}")]
pub struct SketchError {
    reason: String,
    cells: Vec<Pos>,
}

impl SketchError {
    pub(super) fn at(cells: impl IntoIterator<Item = Pos>, reason: impl Into<String>) -> Self {
        Self { reason: reason.into(), cells: cells.into_iter().collect() }
    }

    /// Where the trouble is, if it has a place.
    pub fn cells(&self) -> &[Pos] {
        &self.cells
    }
}

impl From<SettingsError> for SketchError {
    fn from(error: SettingsError) -> Self {
        Self::at([], error.to_string())
    }
}

/// A level of the sketch's size, with no error or warning, in which every open cell of `sketch`
/// is still open. Its house, markers, tunnels, power pills and ghosts stay, and what it lacks is added.
///
/// A ghost that was too fast in the sketch keeps its speed, and so its warning.
///
/// The symmetry applies as far as the sketch allows: one that is drawn across an axis, and is not
/// symmetric there, is not mirrored.
///
/// ```
/// use mazewright::{Grid, Maze, Pos, Settings, Size, Tile, check, generate_around};
///
/// let mut sketch = Maze::new(Grid::filled(Size::new(28, 31)?, Tile::Wall));
/// (4..10).for_each(|y| sketch.grid.set(Pos::new(5, y), Tile::Floor));
/// let level = generate_around(&sketch, &Settings::default())?;
/// assert!(check(&level).is_empty() && level.grid.get(Pos::new(5, 7)) != Some(Tile::Wall));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the settings do not suit the sketch's size, or no such level was found.
pub fn generate_around(sketch: &Maze, settings: &Settings) -> Result<Maze, SketchError> {
    generate_around_with(sketch, settings, Progress::NONE)
}

pub(super) fn generate_around_with(
    sketch: &Maze,
    settings: &Settings,
    progress: Progress<'_>,
) -> Result<Maze, SketchError> {
    let size = sketch.grid.size();
    let symmetry = symmetry_for(sketch, settings.symmetry);
    let settings = &Settings { symmetry, size, ..settings.clone() };
    settings.validate()?;
    if settings.keep_dead_ends {
        return Err(SketchError::at([], "a sketch is always finished without dead ends"));
    }
    let mut random = Random::new(settings.seed);
    let mut outcome = attempt(sketch, settings, &mut random, progress);
    for _ in 0..(CELL_BUDGET / size.cells()).max(2) {
        if outcome.is_ok() || progress.is_cancelled() {
            break;
        }
        outcome = attempt(sketch, settings, &mut random, progress);
    }
    outcome
}

/// As much of `wanted` as leaves the sketch recognisable.
pub(crate) fn symmetry_for(sketch: &Maze, wanted: Symmetry) -> Symmetry {
    let axes =
        [(wanted.mirrors_x(), Symmetry::LeftRight), (wanted.mirrors_y(), Symmetry::TopBottom)];
    let [x, y] = axes.map(|(is_wanted, axis)| is_wanted && prepare::can_mirror(&sketch.grid, axis));
    Symmetry::mirroring(x, y)
}

fn attempt(
    sketch: &Maze,
    settings: &Settings,
    random: &mut Random,
    progress: Progress<'_>,
) -> Result<Maze, SketchError> {
    let base = prepare::lay(&sketch.grid, settings, random)?;
    let workspace =
        Workspace::new(&base, settings.symmetry, settings.style, |pos| base.at(pos) == Tile::Wall);
    let grid = grow(&base, workspace, settings, &|_| true, random, progress).map_err(|pos| {
        SketchError::at(
            [pos],
            format!("the corridor at {pos} has no room to be joined to the rest"),
        )
    })?;
    let level = pieces::level(grid, sketch, settings);
    match check(&level).into_iter().find(|problem| problem.rule != Rule::FastGhost) {
        None => Ok(level),
        Some(problem) => {
            let reason =
                format!("no way was found round this: {}", problem.message.trim_end_matches('.'));
            Err(SketchError::at(problem.cells, reason))
        }
    }
}
