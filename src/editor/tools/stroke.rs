//! What the tools that lay the chosen code have in common.

use super::{
    paint,
    tool::{Aim, Footprint, Sheet, Start, gesture, own_cell, with_images},
};
use crate::maze::{Area, Grid, Pos};

/// The cell and its mirror images. A marker has none.
pub(super) fn footprint(aim: &Aim<'_>) -> Vec<Footprint> {
    if aim.tile.is_marker() {
        return own_cell(aim);
    }
    with_images(aim.hand.mirror.images(aim.pos, aim.maze.grid.size()).map(Area::of_cell))
}

/// A gesture that paints by `preview`. With a marker chosen it moves that instead.
pub(super) fn painting(
    name: &str,
    aim: &Aim<'_>,
    mut preview: impl FnMut(&mut Sheet<'_>, Pos) + 'static,
) -> Start {
    let tile = aim.tile;
    gesture(format!("{name}: {}", tile.name()), move |sheet, pos| {
        if !tile.is_marker() {
            preview(sheet, pos);
        } else if sheet.draft.shown().grid.size().contains(pos) {
            sheet.draft.restart().grid.place(pos, tile);
        }
    })
}

/// A gesture that paints the cells of one shape, from the press to the pointer.
pub(super) fn shape(name: &str, aim: &Aim<'_>, cells: fn(&Grid, Pos, Pos) -> Vec<Pos>) -> Start {
    let (start, tile) = (aim.pos, aim.tile);
    painting(name, aim, move |sheet, pos| {
        let grid = &mut sheet.draft.restart().grid;
        let cells = cells(grid, start, pos);
        paint::cells(grid, cells.into_iter().map(|pos| (pos, tile)), sheet.hand.mirror);
    })
}
