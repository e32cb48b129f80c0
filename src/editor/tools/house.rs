//! The house tool stamps a working ghost house with a corridor round it.

use super::tool::{Footprint, FootprintStyle, IconPart, Press, Start, Tool, gesture};
use crate::{
    editor::{shortcut::key, tools::tool::DEFAULTS},
    maze::{Area, GameKind, Pos, Size, Symmetry, build_house},
    sculpt::clear_house,
};

pub(super) const HOUSE: Tool = Tool {
    name: "Stamp a house",
    key: key("H"),
    hint: "Click to stamp a ghost house with a corridor round it",
    icon: &[
        IconPart::Line(&[
            (-2.5, -5.5),
            (-7.5, -5.5),
            (-7.5, 6.0),
            (7.5, 6.0),
            (7.5, -5.5),
            (2.5, -5.5),
        ]),
        IconPart::Dot(0.0, 0.0, 2.8),
        IconPart::Solid(&[(-2.8, 0.0), (2.8, 0.0), (2.8, 3.4), (-2.8, 3.4)]),
    ],
    footprint: |press| {
        vec![Footprint(
            house_ring(press.maze.grid.size(), press.pos, press.tool_state.mirror),
            FootprintStyle::Own,
        )]
    },
    start,
    suits: GameKind::has_house,
    ..DEFAULTS
};

fn start(press: &Press<'_>) -> Start {
    if !press.is_near_grid() {
        return Start::Nothing;
    }
    gesture(HOUSE.name, |context, pos| {
        let grid = &mut context.draft.restart().grid;
        clear_house(grid);
        build_house(grid, house_ring(grid.size(), pos, context.tool_state.mirror));
    })
}

/// Where a house stamped at `pos` goes: inside the border, and on the axes of the mirror.
fn house_ring(size: Size, pos: Pos, mirror: Symmetry) -> Area {
    // As odd or even as the grid, so that it can sit on an axis.
    let span = |cells: i32, usual: i32, centred: bool| {
        let span = if cells >= 2 * usual { usual } else { 5 };
        span + i32::from(centred && (cells - span) % 2 != 0)
    };
    let ring =
        Size::clamped(span(size.width(), 9, true), span(size.height(), 7, mirror.mirrors_y()));
    let start = |at: i32, span: i32, cells: i32, centred: bool| {
        if centred {
            (cells - span) / 2
        } else {
            (at - (span - 1) / 2).min(cells - 1 - span).max(1)
        }
    };
    let x = start(pos.x, ring.width(), size.width(), mirror.mirrors_x());
    Area::at(Pos::new(x, start(pos.y, ring.height(), size.height(), mirror.mirrors_y())), ring)
}
