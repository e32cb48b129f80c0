//! Finishes a sketch: grows a whole level round the corridors that were drawn.

mod drawing;
mod pieces;
mod prepare;
mod room;
#[cfg(test)]
mod tests;

pub(crate) use drawing::{Keep, describe_notches, filled_notches};
pub(crate) use pieces::furnished;
pub(crate) use room::has_room_to_grow;

use super::{
    error::SketchError,
    grow::{Workspace, grow},
    outline::Outline,
    settings::{Settings, Style},
    steering,
};
use crate::{
    analysis::{MAX_NODES, Rule, check},
    edit::{Approved, Judge, Objection, Standard},
    maze::{Area, CellSet, Maze, Random, Symmetry, Tile},
    progress::Progress,
};

/// The attempts together look at about this many cells.
const CELL_BUDGET: usize = 20_000;

/// A level of the sketch's size, with no error or warning, in which every open cell of `sketch`
/// is still open. Its house, markers, tunnels, power pills and ghosts stay, and what it lacks is added.
///
/// Locked walls stay too, and so does locked floor that they shut in.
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
    generate_around_with(sketch, Keep::Corridors, settings, Progress::NONE).map(Approved::into_maze)
}

/// A level in which each shape that is drawn in walls on the open floor of `drawing` stands whole and
/// locked, with a corridor all round it. It is ready to play.
///
/// A hole in a shape stays as sealed floor. A notch one cell wide is filled, since it would be a dead
/// end. The symmetry applies as far as the drawing has it.
///
/// ```
/// use mazewright::{Grid, Maze, Pos, Settings, Size, Tile, generate_around_walls};
///
/// let mut drawing = Maze::new(Grid::filled(Size::new(28, 31)?, Tile::Wall));
/// for (x, y) in (1..27).flat_map(|x| (1..30).map(move |y| (x, y))) {
///     let is_bar = (5..7).contains(&x) && (5..12).contains(&y);
///     drawing.grid.set(Pos::new(x, y), if is_bar { Tile::Wall } else { Tile::Floor });
/// }
/// let level = generate_around_walls(&drawing, &Settings::default())?;
/// assert!(level.is_locked(Pos::new(5, 7)) && level.grid.get(Pos::new(4, 7)) != Some(Tile::Wall));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// As for [`generate_around`].
pub fn generate_around_walls(drawing: &Maze, settings: &Settings) -> Result<Maze, SketchError> {
    generate_around_with(drawing, Keep::Walls, settings, Progress::NONE).map(Approved::into_maze)
}

pub(super) fn generate_around_with(
    sketch: &Maze,
    keep: Keep,
    settings: &Settings,
    progress: Progress<'_>,
) -> Result<Approved, SketchError> {
    let size = sketch.grid.size();
    let settings = &Settings {
        symmetry: symmetry_for(sketch, keep, settings.symmetry),
        size,
        outline: Outline::Rectangle,
        ..settings.clone()
    };
    settings.validate()?;
    if settings.keep_dead_ends {
        return Err(SketchError::at([], "a sketch is always finished without dead ends"));
    }
    // Grown levels have at least one bend or junction for so many cells.
    let cells_a_turn = if settings.style == Style::Arcade { 14 } else { 7 };
    if (size.cells() - sketch.locks.cells().count()) / cells_a_turn > MAX_NODES {
        return Err(SketchError::at(
            [],
            format!(
                "a level of {size} would have more than the game's limit of {MAX_NODES} bends and junctions"
            ),
        ));
    }
    let sketch = &if keep == Keep::Walls { drawing::ringed(sketch) } else { sketch.clone() };
    let mut random = Random::new(settings.seed);
    let retries = (CELL_BUDGET / size.cells()).max(2);
    let mut failure = None;
    for retry in 0..=retries {
        // The side of a drawing may be a long corridor whatever grows round it.
        let is_lenient =
            (keep == Keep::Walls || !sketch.locks.is_empty()) && retry >= retries.min(2);
        let mut make = || attempt(sketch, keep, is_lenient, settings, &mut random, progress);
        match make() {
            Ok(level) => {
                return Ok(steering::nearest(level, settings, retries / 6, progress, || {
                    make().ok()
                }));
            }
            Err(error) if progress.is_cancelled() => return Err(error),
            Err(error) => failure = Some(error),
        }
    }
    Err(blame_locks(&failure.expect("there was an attempt"), sketch))
}

/// Names a locked wall beside the trouble, if there is one.
fn blame_locks(error: &SketchError, sketch: &Maze) -> SketchError {
    let mut around = error.cells().iter().flat_map(|&pos| Area::of_cell(pos).grown(1).cells());
    let lock = around.find(|&pos| sketch.is_locked(pos) && sketch.grid.at(pos) == Tile::Wall);
    let blame =
        lock.map_or_else(String::new, |lock| format!("; the locked wall at {lock} is in the way"));
    SketchError::at(error.cells().iter().copied(), format!("{error}{blame}"))
}

/// As much of the `wanted` symmetry as leaves the sketch recognisable.
pub(crate) fn symmetry_for(sketch: &Maze, keep: Keep, wanted: Symmetry) -> Symmetry {
    let allows =
        |part: Symmetry| wanted.shared_with(part) == part && prepare::can_mirror(sketch, part);
    let allowed = match wanted {
        Symmetry::HalfTurn if allows(wanted) => wanted,
        _ => Symmetry::mirroring(allows(Symmetry::LeftRight), allows(Symmetry::TopBottom)),
    };
    // A drawing is never completed by its image, which would be mirror writing.
    let own = if keep == Keep::Walls { Symmetry::of(&sketch.grid) } else { Symmetry::Both };
    allowed.shared_with(own)
}

fn attempt(
    sketch: &Maze,
    keep: Keep,
    allows_long_corridors: bool,
    settings: &Settings,
    random: &mut Random,
    progress: Progress<'_>,
) -> Result<Approved, SketchError> {
    let holes = drawing::holes(sketch);
    let mut solid = sketch.grid.clone();
    solid.set_all(holes.iter().copied(), Tile::Wall);
    let size = solid.size();
    let locked_walls = sketch.locks.cells().filter(|&pos| solid.at(pos) == Tile::Wall);
    let fixed: CellSet = locked_walls.flat_map(|pos| settings.symmetry.images(pos, size)).collect();
    let base = prepare::lay(&solid, &fixed, settings, random)?;
    if let Some(pos) =
        fixed.cells().find(|&pos| sketch.is_locked(pos) && base.at(pos) != solid.at(pos))
    {
        return Err(SketchError::at(
            [pos],
            "a tunnel, the house or Pac-Man's first move needs a wall opened",
        ));
    }
    let mut workspace = Workspace::new(&base, settings.symmetry, settings.style, |pos| {
        base.at(pos) == Tile::Wall && !fixed.has(pos)
    });
    workspace.is_plain = keep == Keep::Walls || !fixed.is_empty();
    let mut grid =
        grow(&base, workspace, settings, &|_| true, random, progress).map_err(|pos| {
            SketchError::at(
                [pos],
                format!("the corridor at {pos} has no room to be joined to the rest"),
            )
        })?;
    grid.set_all(holes, Tile::Floor);
    let level = pieces::level(grid, sketch, settings);
    let problems = check(&level);
    let has_long_corridor = problems.iter().any(|problem| problem.rule == Rule::LongCorridor);
    match problems.into_iter().find(|problem| match problem.rule {
        Rule::FastGhost | Rule::NoGhosts => false,
        // A long corridor can mislead a ghost wherever its corner is.
        Rule::LongCorridor | Rule::LostGhost => !(allows_long_corridors && has_long_corridor),
        _ => true,
    }) {
        None => Judge::of(sketch).approve(level, Standard::Locks).map_err(|objection| {
            let cells = if let Objection::Locks(cells) = objection { cells } else { Vec::new() };
            SketchError::at(cells, "the house or a corridor would change a locked cell")
        }),
        Some(problem) => {
            let reason =
                format!("no way was found round this: {}", problem.message.trim_end_matches('.'));
            Err(SketchError::at(problem.cells, reason))
        }
    }
}
