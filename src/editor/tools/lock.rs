//! The lock tool says which cells the aids must leave as they are.

use super::{
    paint,
    tool::{DEFAULTS, gesture, with_images},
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
    hint: "Drag to lock cells against the aids · click locks a whole wall · right drag unlocks",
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
    footprint: |press| {
        with_images(
            press.tool_state.mirror.images(press.pos, press.maze.grid.size()).map(Area::of_cell),
        )
    },
    start: |press| start(press, true),
    start_erasing: Some(|press| start(press, false)),
    ..DEFAULTS
};

fn start(press: &Press<'_>, is_locked: bool) -> Start {
    let mut last = press.pos;
    let mut is_click = true;
    gesture(if is_locked { LOCK.name } else { "Unlock" }, move |context, pos| {
        let mirror = context.tool_state.mirror;
        if is_click && pos == last {
            let maze = context.draft.restart();
            return paint::lock(maze, island(&maze.grid, pos), is_locked, mirror);
        }
        if std::mem::take(&mut is_click) {
            context.draft.rewind();
        }
        paint::lock(
            context.draft.extend(),
            paint::line(std::mem::replace(&mut last, pos), pos),
            is_locked,
            mirror,
        );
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
