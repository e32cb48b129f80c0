//! Makes new corridors in a part of any maze, and leaves the rest as it is.

use serde::{Deserialize, Serialize};

use super::{
    error::SketchError,
    grow::{CellState, Workspace, grow},
    settings::{Settings, Style},
};
use crate::{
    analysis::{ARCADE, Shape, Survey, check},
    edit::{
        Approved, Judge, Standard,
        markers::{fill_with_pills, rescue_newly_lost_ghosts},
        spared,
    },
    maze::{Area, CellSet, Maze, Pos, Random, Size, Symmetry, Tile},
    progress::Progress,
};

/// The attempts of each of the two rounds together look at about this many cells.
const CELL_BUDGET: usize = 25_000;
const FEWEST_ATTEMPTS: usize = 6;
/// Once a result is no worse than the old maze, this many more are tried in search of one with no problem.
const HOPEFUL_ATTEMPTS: usize = 4;

/// Which cells are generated again.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Part {
    /// This area and its images under the symmetry of the settings.
    Inside(Area),
    /// A part of this area that the seed picks, up to about a sixth of the maze, and its images.
    Somewhere(Area),
}

/// `maze` with new corridors in one part. The walls are as thick as the maze's own.
pub(super) fn regrow(
    maze: &Maze,
    part: Part,
    settings: &Settings,
    progress: Progress<'_>,
) -> Result<Approved, SketchError> {
    let size = maze.grid.size();
    let (own, mirror) = (Symmetry::of(&maze.grid), settings.symmetry);
    let (Part::Inside(within) | Part::Somewhere(within)) = part;
    let regrowth = match part {
        Part::Inside(_) => Regrowth::of(maze, settings),
        Part::Somewhere(_) => Regrowth::of(maze, &Settings::like(maze)),
    };
    let staying = staying(maze);
    // The power pills and corners would drift with each new result, so they move only if nothing else works.
    let pieces =
        maze.grid.find(|tile| tile == Tile::PowerPill).chain(maze.ghost_corners().iter().copied());
    let mut pinned = staying.clone();
    pinned.extend(
        pieces
            .flat_map(|pos| pos.neighbours().into_iter().chain([pos]))
            .filter(|&pos| maze.grid.at(pos).is_corridor()),
    );
    let attempts = (CELL_BUDGET / size.cells()).max(FEWEST_ATTEMPTS);
    let mut random = Random::new(settings.seed);
    let mut has_room = false;
    let mut results = Vec::new();
    for attempt in (0..2 * attempts).take_while(|_| !progress.is_cancelled()) {
        if attempt == attempts && !results.is_empty() {
            break;
        }
        let staying = if attempt < attempts { &pinned } else { &staying };
        let area = if let Part::Somewhere(_) = part {
            any_area(within, size, &mut random)
        } else {
            within
        };
        let is_free = |pos: Pos| {
            let images = || mirror.images(pos, size);
            images().any(|image| area.contains(image)) && images().all(|image| !staying.has(image))
        };
        // New corridors can mirror each other only where the old ones round them do.
        let new = regrowth.attempt(maze, mirror.shared_with(own), &is_free, &mut random, progress);
        let is_same = |new: &Maze| {
            new.grid
                .differences(&maze.grid)
                .all(|pos| new.grid.at(pos).ground() == maze.grid.at(pos).ground())
        };
        if new.as_ref().is_some_and(is_same) {
            continue;
        }
        has_room = true;
        if let Some(approved) = new.and_then(|new| regrowth.judge.approve(new, Standard::Look).ok())
        {
            let problems = check(&approved).len() + usize::from(approved.corners != maze.corners);
            results.push((problems, approved));
            if problems == 0 || results.len() > HOPEFUL_ATTEMPTS {
                break;
            }
        }
    }
    if let Some((_, best)) = results.into_iter().min_by_key(|result| result.0) {
        return Ok(best);
    }
    let locks: Vec<Pos> = maze.locks.cells().filter(|&pos| within.contains(pos)).collect();
    Err(match locks[..] {
        _ if has_room => SketchError::at(
            [],
            "no new corridors there would join the old ones without causing a problem; try a slightly different part",
        ),
        [] if maze.grid.far_outside().has(within.centre()) => SketchError::at(
            [],
            "that part lies outside the level's outline; draw a corridor into it first",
        ),
        [] => SketchError::at(
            [],
            "that part has no room for other corridors beside the border, the house and the markers",
        ),
        _ => SketchError::at(locks, "the locks leave no room for other corridors there"),
    })
}

/// What every attempt to grow new corridors in one maze needs.
pub(super) struct Regrowth<'a> {
    old: Survey<'a>,
    settings: Settings,
    has_drawing: bool,
    pub(super) judge: Judge<'a>,
}

impl<'a> Regrowth<'a> {
    pub(super) fn of(old: &'a Maze, settings: &Settings) -> Self {
        let survey = Survey::of(old);
        let shape = Shape::of(&survey);
        let settings =
            Settings { style: Style::of(&shape), keep_dead_ends: false, ..settings.clone() };
        Self { old: survey, settings, has_drawing: has_drawing(old, &shape), judge: Judge::of(old) }
    }

    /// `base` with new corridors, pills and corners in the cells that are free.
    pub(super) fn attempt(
        &self,
        base: &Maze,
        mirror: Symmetry,
        is_free: &dyn Fn(Pos) -> bool,
        random: &mut Random,
        progress: Progress<'_>,
    ) -> Option<Maze> {
        let mut workspace = Workspace::new(&base.grid, mirror, self.settings.style, is_free);
        workspace.is_plain = self.has_drawing;
        let is_changed = |pos: Pos| base.grid.at(pos).ground() != self.old.grid.at(pos).ground();
        let is_renewed = |&pos: &Pos| {
            is_changed(pos) || (is_free(pos) && workspace.at(pos) != CellState::FixedCorridor)
        };
        let renewed: CellSet = base.grid.area().cells().filter(is_renewed).collect();
        let belongs = |pos: Pos| self.old.reach.has(pos) || is_changed(pos);
        let grid = grow(&base.grid, workspace, &self.settings, &belongs, random, progress).ok()?;
        Some(add_pieces(Maze { grid, ..base.clone() }, self.old.maze, &renewed))
    }
}

/// Whether the locked walls are a drawing, and not just a part of the level that the user likes. A drawing
/// is larger than the arcade's islands, or stands among plain bars.
fn has_drawing(maze: &Maze, shape: &Shape) -> bool {
    let bars = shape.islands.iter().filter(|island| island.is_rectangle).count();
    let has_large_shape =
        shape.islands.iter().any(|island| island.cells > *ARCADE.largest_island.end());
    maze.locks.cells().any(|pos| maze.grid.at(pos) == Tile::Wall)
        && (has_large_shape || 4 * bars >= 3 * shape.islands.len())
}

fn any_area(within: Area, size: Size, random: &mut Random) -> Area {
    let part_of = |cells: i32, most: i32| (cells * 2 / 5).clamp(8, 24).min(most);
    let shape = Size::clamped(
        part_of(size.width(), within.width()),
        part_of(size.height(), within.height()),
    );
    let mut start = |cells: i32, span: i32| random.below((cells - span) as usize + 1) as i32;
    let corner = within
        .min
        .offset(start(within.width(), shape.width()), start(within.height(), shape.height()));
    Area::at(corner, shape)
}

/// The cells that always stay: the house with its wall and ring, the markers, the tunnels' mouths,
/// what the locks spare, and an outline with its outer corridor.
pub(super) fn staying(maze: &Maze) -> CellSet {
    let grid = &maze.grid;
    let mut cells = spared(maze);
    let outside = grid.outside_outline().unwrap_or_default();
    cells.extend(outside.cells().flat_map(|pos| Area::of_cell(pos).grown(1).cells()));
    for pos in grid.find(|tile| tile != Tile::Wall) {
        let tile = grid.at(pos);
        let cell = Area::of_cell(pos);
        if tile.is_house() {
            // The ring lies two cells out, and the door is part of the wall.
            let is_door = grid.is_door(pos);
            let is_ring = |near: Pos| grid.at(near).is_corridor() && !is_door;
            cells.extend(
                cell.grown(2).cells().filter(|&near| cell.grown(1).contains(near) || is_ring(near)),
            );
        } else if tile.is_marker() || grid.size().is_edge_column(pos.x) {
            cells.extend(
                [-1, 0, 1]
                    .map(|dx| pos.offset(dx, 0))
                    .into_iter()
                    .filter(|&near| grid.at(near).is_open()),
            );
        }
    }
    cells
}

/// Lays pills in the new corridors, and brings back the power pills and corners that were there.
fn add_pieces(mut maze: Maze, old: &Maze, renewed: &CellSet) -> Maze {
    let reach = Survey::of(&maze).reach;
    let mut filled = maze.grid.clone();
    if old.grid.marker(Tile::Pill).is_some() {
        fill_with_pills(&mut filled, &reach);
    }
    for pos in renewed.cells() {
        maze.grid.set(pos, filled.at(pos));
    }
    let last = maze.grid.area().max;
    for pill in old
        .grid
        .find(|tile| tile == Tile::PowerPill)
        .filter(|&pos| maze.grid.at(pos) != Tile::PowerPill)
        .collect::<Vec<_>>()
    {
        // Ties go to the cell furthest from the centre, so that mirrored pills stay mirrored.
        let from_centre = |pos: Pos| ((2 * pos.x - last.x).abs(), (2 * pos.y - last.y).abs());
        let free = renewed.cells().filter(|&pos| maze.grid.at(pos).is_plain());
        let place =
            free.min_by_key(|&pos| (pos.distance(pill), std::cmp::Reverse(from_centre(pos))));
        maze.grid.set_all(place, Tile::PowerPill);
    }
    let is_lost = |corner: Pos| renewed.has(corner) || !reach.has(corner);
    for (index, &corner) in
        old.ghost_corners().iter().enumerate().filter(|&(_, &corner)| is_lost(corner))
    {
        maze.corners[index] = maze.corner_near(&reach, corner);
    }
    rescue_newly_lost_ghosts(&mut maze, old);
    maze
}
