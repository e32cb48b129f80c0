//! Generates a part of any maze again, and leaves the rest as it is.

use serde::{Deserialize, Serialize};

use super::{
    Algorithm, Settings, Style,
    grow::{CellState, Workspace, grow},
};
use crate::{
    analysis::{Report, Rule, Shape, Survey},
    maze::{Area, GameKind, Maze, Pos, Random, Size, Symmetry, Tile, fill_with_pills},
    progress::Progress,
};

/// The attempts together look at about this many cells.
const CELL_BUDGET: usize = 40_000;

/// Which cells are generated again.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Part {
    /// With its images.
    Inside(Area, Symmetry),

    /// One that the seed picks: about a sixth of the maze, mirrored if the maze is.
    Any,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum RerollError {
    #[error(
        "That part has no room for other corridors beside the border, the house and the markers."
    )]
    NoRoom,
    #[error(
        "No other layout joins up with the corridors that stay without causing a problem. Try a slightly different part."
    )]
    NoFit,
    #[error("The locks leave no room for other corridors there.")]
    Locked,
}

/// `maze` with new corridors in one part. The walls are as thick as the maze's own.
pub(crate) fn reroll(
    maze: &Maze,
    part: Part,
    algorithm: Algorithm,
    seed: u64,
    progress: Progress<'_>,
) -> Result<Maze, RerollError> {
    if maze.game() == GameKind::Berkeley {
        let new = reroll(&super::layouts::as_maze(maze), part, algorithm, seed, progress)?;
        return Ok(super::layouts::as_layout(&new, Some(maze)));
    }
    let survey = Survey::of(maze);
    let size = maze.grid.size();

    let own = Symmetry::of(&maze.grid);
    let style = style_of(&Shape::of(&survey));
    let settings = Settings { style, algorithm, ..Settings::default() };
    let staying = staying(maze);
    let mut random = Random::new(seed);
    let is_in_part = |pos| if let Part::Inside(area, _) = part { area.contains(pos) } else { true };
    let mut error =
        if maze.locks.cells().any(is_in_part) { RerollError::Locked } else { RerollError::NoRoom };
    for _ in (0..(CELL_BUDGET / size.cells()).max(3)).take_while(|_| !progress.is_cancelled()) {
        let (area, mirror) = match part {
            Part::Inside(area, mirror) => (area, mirror),
            Part::Any => (any_area(size, &mut random), own),
        };
        let is_free = |pos: Pos| {
            let images = || mirror.images(pos, size);
            images().any(|image| area.contains(image))
                && images().all(|image| !staying[size.index(image)])
        };
        // New corridors can mirror each other only where the old ones round them do.
        let workspace = Workspace::new(&maze.grid, mirror.shared_with(own), style, is_free);
        let is_renewed = |pos: Pos| {
            size.contains(pos) && is_free(pos) && workspace.at(pos) != CellState::FixedCorridor
        };
        let belongs = |pos: Pos| survey.reach.has(pos);
        let Ok(grid) =
            grow(&maze.grid, workspace.clone(), &settings, &belongs, &mut random, progress)
        else {
            error = RerollError::NoFit;
            continue;
        };
        if grid
            .differences(&maze.grid)
            .all(|pos| grid.at(pos).is_open() == maze.grid.at(pos).is_open())
        {
            continue;
        }
        let new = add_pieces(Maze { grid, ..maze.clone() }, maze, &is_renewed);
        if is_no_worse(&new, maze) {
            return Ok(new);
        }
        error = RerollError::NoFit;
    }
    Err(error)
}

pub(crate) fn style_of(shape: &Shape) -> Style {
    if shape.is_thin() { Style::Thin } else { Style::Arcade }
}

/// Whether it breaks no rule more often, and has no more dead ends.
pub(super) fn is_no_worse(new: &Maze, old: &Maze) -> bool {
    let [after, before] = [new, old].map(Survey::of);
    let [now, then] = [&after, &before].map(Report::of_survey);
    Rule::in_order().all(|rule| now.count(rule) <= then.count(rule))
        && Shape::of(&after).dead_ends <= Shape::of(&before).dead_ends
}

fn any_area(size: Size, random: &mut Random) -> Area {
    let part_of = |cells: i32| (cells * 2 / 5).clamp(8, 24);
    let shape = Size::clamped(part_of(size.width()), part_of(size.height()));
    let mut start = |cells: i32, span: i32| random.below((cells - span).max(0) as usize + 1) as i32;
    Area::at(
        Pos::new(start(size.width(), shape.width()), start(size.height(), shape.height())),
        shape,
    )
}

/// Flags what no re-roll touches: the house with its wall and ring, the markers, the tunnels'
/// mouths and what is locked.
pub(super) fn staying(maze: &Maze) -> Vec<bool> {
    let grid = &maze.grid;
    let size = grid.size();
    let mut flags: Vec<bool> = grid.area().cells().map(|pos| maze.is_spared(pos)).collect();
    let mut keep = |pos: Pos| {
        if size.contains(pos) {
            flags[size.index(pos)] = true;
        }
    };
    for pos in grid.find(|tile| tile != Tile::Wall) {
        let tile = grid.at(pos);
        let cell = Area::of_cell(pos);
        if tile.is_house() {
            // The ring lies two cells out, and the door is part of the wall.
            let is_door = grid.is_door(pos);
            let is_ring = |near: Pos| grid.at(near).is_corridor() && !is_door;
            cell.grown(2)
                .cells()
                .filter(|&near| cell.grown(1).contains(near) || is_ring(near))
                .for_each(&mut keep);
        } else if tile.is_marker() || size.is_edge_column(pos.x) {
            [-1, 0, 1]
                .map(|dx| pos.offset(dx, 0))
                .into_iter()
                .filter(|&near| grid.at(near).is_open())
                .for_each(&mut keep);
        }
    }
    flags
}

/// Lays pills in the new corridors, and brings back the power pills and corners that were there.
pub(super) fn add_pieces(mut maze: Maze, old: &Maze, is_renewed: &dyn Fn(Pos) -> bool) -> Maze {
    let renewed: Vec<Pos> = old.grid.area().cells().filter(|&pos| is_renewed(pos)).collect();
    let reach = Survey::of(&maze).reach;
    let mut filled = maze.grid.clone();
    if old.grid.marker(Tile::Pill).is_some() {
        fill_with_pills(&mut filled, &reach);
    }
    for &pos in &renewed {
        maze.grid.set(pos, filled.at(pos));
    }
    for pill in old.grid.find(|tile| tile == Tile::PowerPill).filter(|&pos| is_renewed(pos)) {
        // Ties go to the cell furthest from the centre, so that mirrored pills stay mirrored.
        let centre = |pos: Pos| {
            ((2 * pos.x - maze.grid.area().max.x).abs(), (2 * pos.y - maze.grid.area().max.y).abs())
        };
        let free = renewed.iter().copied().filter(|&pos| maze.grid.at(pos).is_plain());
        if let Some(pos) =
            free.min_by_key(|&pos| (pos.distance(pill), std::cmp::Reverse(centre(pos))))
        {
            maze.grid.set(pos, Tile::PowerPill);
        }
    }
    for (index, &corner) in
        old.corners.iter().enumerate().filter(|&(_, &corner)| is_renewed(corner))
    {
        maze.corners[index] = maze.corner_near(&reach, corner);
    }
    maze
}
