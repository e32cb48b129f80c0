//! Tells a sketch from a level.

use super::Keep;
use crate::{
    edit::has_solid_square,
    maze::{Area, CellSet, Maze},
};

/// A square of wall with this side has room for more corridors.
const ROOM_TO_GROW: i32 = 6;

/// Whether `maze` is a sketch or a drawing: something is drawn, and a level could still be grown round that.
pub(crate) fn has_room_to_grow(maze: &Maze) -> bool {
    let grid = &maze.grid;
    let inside = grid.area().grown(-1);
    if maze.locks.is_empty() && inside.cells().all(|pos| grid.at(pos) == grid.at(inside.min)) {
        return false;
    }
    // The wall round an outlined level is no room, but the half of a sketch that is still solid is.
    let spans_the_grid = |outside: &CellSet| {
        let level = Area::around(inside.cells().filter(|&pos| !outside.has(pos)));
        level.is_some_and(|level| {
            level.grown(ROOM_TO_GROW).intersection(grid.area()) == Some(grid.area())
        })
    };
    let has_solid_room = || {
        let outside = grid.outside_outline().filter(spans_the_grid).unwrap_or_default();
        has_solid_square(grid, ROOM_TO_GROW, &outside)
    };
    maze.lacks_house() || maze.lacks_pac_man() || Keep::of(grid) == Keep::Walls || has_solid_room()
}
