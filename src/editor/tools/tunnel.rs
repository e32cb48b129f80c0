//! The tunnel tool opens a row at both edges, or closes it.

use super::{
    paint::copy_image,
    tool::{Footprint, IconPart, Press, Start, Tool, gesture, with_images},
};
use crate::{
    editor::{shortcut::key, tools::tool::DEFAULTS},
    maze::{Area, GameKind, Grid, Pos, Symmetry, Tile},
};

pub(super) const TUNNEL: Tool = Tool {
    name: "Tunnel",
    key: key("T"),
    hint: "Click a row to open or close its tunnel",
    icon: &[
        IconPart::Line(&[(-8.0, -6.0), (8.0, -6.0)]),
        IconPart::Line(&[(-8.0, 6.0), (8.0, 6.0)]),
        IconPart::Line(&[(-3.5, -3.0), (-6.5, 0.0), (-3.5, 3.0)]),
        IconPart::Line(&[(3.5, -3.0), (6.5, 0.0), (3.5, 3.0)]),
        IconPart::Line(&[(-6.0, 0.0), (6.0, 0.0)]),
    ],
    footprint: rows,
    start,
    game: Some(GameKind::Framework),
    ..DEFAULTS
};

fn rows(press: &Press<'_>) -> Vec<Footprint> {
    let size = press.maze.grid.size();
    let row = |pos: Pos| Area::spanning(Pos::new(0, pos.y), Pos::new(size.width() - 1, pos.y));
    with_images(press.tool_state.mirror().images(press.pos, size).map(row))
}

fn start(press: &Press<'_>) -> Start {
    if !press.is_near_grid() {
        return Start::Nothing;
    }
    gesture(TUNNEL.name, |context, pos| {
        let grid = &mut context.draft.restart().grid;
        toggle_tunnel(grid, grid.area().clamp(pos), context.tool_state.mirror());
    })
}

fn toggle_tunnel(grid: &mut Grid, pos: Pos, mirror: Symmetry) {
    let was_open = grid.is_tunnel(pos.y);
    let size = grid.size();
    for y in
        mirror.images(pos, size).map(|image| image.y).filter(|y| (1..size.height() - 1).contains(y))
    {
        if was_open {
            grid.fill_dead_end(Pos::new(0, y), |pos| pos.y == y);
            grid.fill_dead_end(Pos::new(size.width() - 1, y), |pos| pos.y == y);
            for x in [0, size.width() - 1] {
                copy_image(grid, Pos::new(x, y), Tile::Wall);
            }
        } else {
            grid.open_tunnel(y);
        }
    }
}
