//! The Corridor tool draws straight corridors from an unsteady stroke, opens a wall, and closes a corridor.

use super::{
    stroke,
    tool::{
        DEFAULTS, Footprint, FootprintStyle, Gesture, GestureContext, IconPart, Press, Start, Tool,
        ToolKind, ToolState, gesture,
    },
};
use crate::{
    edit::{
        Opening,
        corridor::{Point, Stroke},
    },
    editor::shortcut::key,
    maze::{Area, Grid, Pos, Symmetry, Tile},
};

pub(super) const CORRIDOR: Tool = Tool {
    name: "Corridor",
    key: key("C"),
    hint: "Drag a corridor, or off a side for a tunnel · click opens a wall · right click closes a corridor",
    icon: &[
        IconPart::Line(&[(-7.0, 7.5), (-7.0, -7.0), (7.5, -7.0)]),
        IconPart::Line(&[(0.0, 7.5), (0.0, 0.0), (7.5, 0.0)]),
        IconPart::Dot(-3.5, 4.0, 1.2),
        IconPart::Dot(-3.5, -3.5, 1.2),
        IconPart::Dot(4.0, -3.5, 1.2),
    ],
    kind: ToolKind::Digs,
    spans: true,
    footprint,
    start,
    start_erasing: Some(|_| gesture("Close a corridor", close)),
    ..DEFAULTS
};

/// The straight way through the wall at `pos`, if there is one.
fn opening(grid: &Grid, pos: Pos, mirror: Symmetry) -> Option<Opening> {
    Opening::at(grid, pos, mirror).filter(|opening| opening.tile != Tile::Wall)
}

fn footprint(press: &Press<'_>) -> Vec<Footprint> {
    let opened = opening(&press.maze.grid, press.pos, press.tool_state.mirror())
        .map(|opening| opening.cells);
    let marks = opened
        .into_iter()
        .flatten()
        .map(|pos| Footprint(Area::of_cell(pos), FootprintStyle::Opens));
    marks.chain(stroke::cell_and_images(press)).collect()
}

fn start(press: &Press<'_>) -> Start {
    let grid = &press.maze.grid;
    let like_the_others = if grid.marker(Tile::Pill).is_some() { Tile::Pill } else { Tile::Floor };
    Start::Gesture(Box::new(Drawing {
        stroke: Stroke::starting(
            grid,
            press.tool_state.mirror(),
            aim(press.tool_state, press.pos, grid),
        ),
        tile: if press.tile.is_plain() { press.tile } else { like_the_others },
        clicked: Some(press.pos),
    }))
}

/// Where exactly the hand is. The keyboard's cursor cannot leave the grid, so an edge column counts as outside.
fn aim(tool_state: &ToolState, pos: Pos, grid: &Grid) -> Point {
    let beyond = if grid.size().is_edge_column(pos.x) { (2 * pos.x - 1).signum() } else { 0 };
    if tool_state.by_keyboard { pos.offset(beyond, 0).into() } else { tool_state.pointer }
}

struct Drawing {
    stroke: Stroke,
    tile: Tile,
    /// The cell of the press, for as long as the gesture is only a click.
    clicked: Option<Pos>,
}

impl Gesture for Drawing {
    fn preview(&mut self, context: &mut GestureContext<'_>, pos: Pos) {
        self.stroke.extend_to(aim(context.tool_state, pos, &context.draft.shown().grid));
        if self.stroke.is_click() {
            context.draft.rewind();
        } else {
            self.clicked = None;
            self.stroke.dig(context.draft.restart(), self.tile);
        }
    }

    fn commit(self: Box<Self>, context: &mut GestureContext<'_>) -> String {
        let Some(pos) = self.clicked else { return CORRIDOR.name.into() };
        match opening(&context.draft.shown().grid, pos, context.tool_state.mirror()) {
            Some(opening) => Opening { tile: self.tile, ..opening }.apply(context.draft.extend()),
            None => context
                .say("A click opens a wall only between two corridors. Drag to draw a corridor."),
        }
        "Open a corridor".into()
    }

    fn follows_the_hand(&self) -> bool {
        true
    }

    fn footprint(&self) -> Option<Vec<Footprint>> {
        self.clicked.is_none().then(Vec::new)
    }
}

fn close(context: &mut GestureContext<'_>, pos: Pos) {
    let mirror = context.tool_state.mirror();
    let maze = context.draft.restart();
    match Opening::at(&maze.grid, pos, mirror).filter(|opening| opening.tile == Tile::Wall) {
        Some(closing) => closing.apply(maze),
        None => context.say(
            "The right button closes a corridor between two junctions, if no marker is in it.",
        ),
    }
}
