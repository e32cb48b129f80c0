//! The Lock tool marks the cells that Generate, Fix and advice must leave as they are.

use super::{
    paint, stroke,
    tool::{DEFAULTS, gesture},
};
use crate::{
    editor::{
        shortcut::key,
        tools::tool::{IconPart, Press, Start, Tool},
    },
    maze::{Area, CellSet, Grid, Pos, Tile, flood},
};

pub(super) const LOCK: Tool = Tool {
    name: "Lock",
    key: key("K"),
    hint: "Drag a rectangle that Generate and Fix must keep · click locks a whole wall · the right button unlocks",
    icon: &[
        IconPart::Solid(&[(-5.5, -1.0), (5.5, -1.0), (5.5, 7.0), (-5.5, 7.0)]),
        IconPart::Line(&[
            (-3.2, -1.0),
            (-3.2, -4.6),
            (-1.6, -6.6),
            (1.6, -6.6),
            (3.2, -4.6),
            (3.2, -1.0),
        ]),
    ],
    footprint: stroke::cell_and_images,
    spans: true,
    start: |press| start(press, true),
    start_erasing: Some(|press| start(press, false)),
    ..DEFAULTS
};

fn start(press: &Press<'_>, is_locked: bool) -> Start {
    let start = press.pos;
    gesture(if is_locked { LOCK.name } else { "Unlock" }, move |context, pos| {
        let maze = context.draft.restart();
        let cells = if pos == start {
            island(&maze.grid, pos)
        } else {
            Area::spanning(start, pos)
                .intersection(maze.grid.area())
                .into_iter()
                .flat_map(Area::cells)
                .collect()
        };
        paint::lock(maze, cells, is_locked, context.tool_state.mirror());
    })
}

/// The wall at `pos` as far as the border, or else just that cell.
fn island(grid: &Grid, pos: Pos) -> Vec<Pos> {
    let inside = grid.area().grown(-1);
    let mut seen = CellSet::default();
    let mut cells = Vec::new();
    flood(&mut cells, [pos], Pos::neighbours, |cell| {
        inside.contains(cell) && grid.at(cell) == Tile::Wall && seen.insert(cell)
    });
    if cells.is_empty() { vec![pos] } else { cells }
}
