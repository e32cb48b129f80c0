//! Berkeley layouts are generated as mazes with no tunnels, whose house then becomes a pen.

use crate::maze::{
    Grid, Maze, Pos, Tile,
    symbols::{GHOST, UNKNOWN},
};
use crate::{analysis::Survey, edit::pen};

/// `layout` as a maze, with a house if it has a pen.
pub(super) fn as_maze(layout: &Maze) -> Maze {
    let grid = &layout.grid;
    let mut maze = Maze {
        locks: layout.locks.clone(),
        ..Maze::new(Grid::from_fn(grid.size(), |pos| {
            if matches!(grid.at(pos), GHOST | UNKNOWN) { Tile::Floor } else { grid.at(pos) }
        }))
    };
    // A locked pen may become a house here, since it is a pen again afterwards.
    let mut with_ghosts = Maze::new(maze.grid.clone());
    with_ghosts.grid.set_all(grid.marker(GHOST), Tile::GhostSpawn);
    if let Some(house) = grid.marker(GHOST).and_then(|_| pen::as_house(&Survey::of(&with_ghosts))) {
        house.apply(&mut maze);
    }
    maze
}

/// `maze` as a layout. The symbols of `old` stay where they were, or as near as they can. With no
/// ghost among them, the pen gets as many as `maze` has.
pub(super) fn as_layout(maze: &Maze, old: Option<&Maze>) -> Maze {
    let grid = &maze.grid;
    let is_bare = |pos: Pos| grid.at(pos).is_house() || grid.at(pos) == Tile::FirstStop;
    let mut layout = Maze::layout(
        Grid::from_fn(grid.size(), |pos| if is_bare(pos) { Tile::Floor } else { grid.at(pos) }),
        Vec::new(),
    );
    layout.locks = maze.locks.clone();
    let symbols = old.map(Maze::symbols).unwrap_or_default();
    if old.is_some_and(|old| {
        old.grid.marker(Tile::PacMan).is_none()
            && old.ghost_starts().iter().any(|start| start.1 != 'G')
    }) {
        // A capture layout has teams in place of Pac-Man.
        layout.grid.set_all(grid.marker(Tile::PacMan), Tile::Floor);
    }
    for &(pos, letter) in &symbols {
        if let Some(place) =
            grid.area().cells_nearest(pos).find(|&near| layout.grid.at(near).is_plain())
        {
            layout.set_letter(place, letter);
        }
    }
    if layout.grid.marker(GHOST).is_none() {
        let pen = grid.region(grid.marker(Tile::GhostSpawn), Tile::is_house);
        layout.grid.set_all(
            pen.into_iter().filter(|&pos| !grid.is_door(pos)).take(maze.speeds.len()),
            GHOST,
        );
    }
    layout.tidy_layout();
    layout
}
