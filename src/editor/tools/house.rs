//! The house tool stamps a working ghost house with a corridor round it.

use super::tool::{Footprint, FootprintStyle, IconPart, Press, Start, Tool, gesture};
use crate::{
    edit::{DragState, House, Movable, markers::place_pac_man},
    editor::{
        shortcut::key,
        tools::tool::{DEFAULTS, Moved},
    },
    generate::move_house,
    maze::{Area, GameKind, Maze, Pos, Size, Symmetry, Tile},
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
            house_ring(press.maze.grid.size(), press.pos, press.tool_state.mirror()),
            FootprintStyle::Own,
        )]
    },
    start,
    game: Some(GameKind::Framework),
    ..DEFAULTS
};

fn start(press: &Press<'_>) -> Start {
    if !press.is_near_grid() {
        return Start::Nothing;
    }
    gesture(HOUSE.name, |context, pos| {
        let mirror = context.tool_state.mirror();
        let before = context.draft.committed().maze.clone();
        let ring = house_ring(before.grid.size(), pos, mirror);
        let after = stamped(&before, ring, mirror);
        context.tool_state.moved = as_move(before, &after, mirror);
        *context.draft.extend() = after;
    })
}

/// A level heals where its house was. A sketch has nothing to heal.
fn stamped(old: &Maze, ring: Area, mirror: Symmetry) -> Maze {
    let mut maze = old.clone();
    let house = House { ring };
    house.build(&mut maze.grid);
    let is_there =
        ring.cells().all(|pos| old.grid.at(pos).is_corridor() == maze.grid.at(pos).is_corridor());
    let Some(start) = old.grid.marker(Tile::PacMan) else { return maze };
    if !is_there
        && old.grid.marker(Tile::Pill).is_some()
        && let Some(healed) = move_house(old, house, &maze.grid.crop(ring), mirror)
    {
        return healed.into_maze();
    }
    if !is_there {
        place_pac_man(&mut maze, start);
    }
    maze
}

/// The stamp as a drag of the Move tool, so that dragging the house back restores the maze.
fn as_move(before: Maze, after: &Maze, mirror: Symmetry) -> Option<Moved> {
    let [old, new] = [House::of(&before.grid)?, House::of(&after.grid)?];
    let [from, to] = [old.ring, new.ring];
    let [old, new] = [old, new]
        .map(|house| Movable::House(house, mirror.shared_with(house.symmetry(after.grid.size()))));
    let offset = to.min.offset(-from.min.x, -from.min.y);
    (from.size() == to.size()).then(|| Moved {
        start: DragState { maze: before, held: old, offset: Pos::default() },
        left_at: DragState { maze: after.clone(), held: new, offset },
    })
}

/// Where a house stamped at `pos` goes: inside the border, and on the axes of the mirror.
fn house_ring(size: Size, pos: Pos, mirror: Symmetry) -> Area {
    // The house's side is odd or even as the grid's is, so that the house can sit on an axis.
    let span = |cells: i32, usual: i32, centred: bool| {
        let span = if cells >= 2 * usual { usual } else { 5 };
        span + i32::from(centred && (cells - span) % 2 != 0)
    };
    let ring = Size::clamped(span(size.width(), 9, true), span(size.height(), 7, mirror.flips_y()));
    let start = |at: i32, span: i32, cells: i32, centred: bool| {
        if centred {
            (cells - span) / 2
        } else {
            (at - (span - 1) / 2).min(cells - 1 - span).max(1)
        }
    };
    let x = start(pos.x, ring.width(), size.width(), mirror.flips_x());
    Area::at(Pos::new(x, start(pos.y, ring.height(), size.height(), mirror.flips_y())), ring)
}
