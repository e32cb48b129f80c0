//! What the tools that lay the chosen code have in common.

use super::{
    paint,
    tool::{Footprint, FootprintStyle, GestureContext, Press, Start, gesture, own_cell},
};
use crate::maze::{Area, Grid, Pos};

/// The cell and its mirror images. A marker has none.
pub(super) fn footprint(press: &Press<'_>) -> Vec<Footprint> {
    if press.tile.is_marker() {
        return own_cell(press);
    }
    cell_and_images(press)
}

pub(super) fn cell_and_images(press: &Press<'_>) -> Vec<Footprint> {
    let images = press.tool_state.mirror().images(press.pos, press.maze.grid.size());
    let styles =
        std::iter::once(FootprintStyle::Own).chain(std::iter::repeat(FootprintStyle::Image));
    images.zip(styles).map(|(pos, style)| Footprint(Area::of_cell(pos), style)).collect()
}

/// A gesture that paints by `preview`. With a marker chosen it moves that instead.
pub(super) fn painting(
    name: &str,
    press: &Press<'_>,
    mut preview: impl FnMut(&mut GestureContext<'_>, Pos) + 'static,
) -> Start {
    let tile = press.tile;
    gesture(format!("{name}: {}", tile.name()), move |context, pos| {
        if !tile.is_marker() {
            preview(context, pos);
        } else if context.draft.shown().grid.size().contains(pos) {
            context.draft.restart().grid.place(pos, tile);
        }
    })
}

/// A gesture that paints the cells of one shape, from the press to the pointer.
pub(super) fn shape(
    name: &str,
    press: &Press<'_>,
    cells: fn(&Grid, Pos, Pos) -> Vec<Pos>,
) -> Start {
    let start = press.pos;
    let tile = press.tile;
    painting(name, press, move |context, pos| {
        let grid = &mut context.draft.restart().grid;
        let cells = cells(grid, start, pos);
        paint::cells(grid, cells.into_iter().map(|pos| (pos, tile)), context.tool_state.mirror());
    })
}
