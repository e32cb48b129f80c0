//! The house tool stamps a working ghost house with a corridor round it.

use super::tool::{DEFAULTS, Footprint, FootprintStyle, IconPart, Press, Start, Tool, gesture};
use crate::{edit::House, editor::shortcut::key, generate::HouseMove, maze::GameKind};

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
            House::near(press.pos, press.maze.grid.size(), press.tool_state.mirror()).ring,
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
    let mut last = None;
    gesture(HOUSE.name, move |context, pos| {
        let (maze, mirror) = (&context.draft.committed().maze, context.tool_state.mirror());
        let to = House::near(pos, maze.grid.size(), mirror);
        if last.replace(to) != Some(to) {
            context.move_house(HouseMove { maze: maze.clone(), from: None, to, mirror });
        }
    })
}
