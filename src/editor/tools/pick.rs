//! The pick tool chooses a cell's code.

use super::tool::{IconPart, Start, Tool, ToolKind};
use crate::editor::{shortcut::key, tools::tool::DEFAULTS};

pub(super) const PICK: Tool = Tool {
    name: "Pick",
    key: key("I"),
    hint: "Click a cell to paint with its code",
    icon: &[
        IconPart::Line(&[(0.5, -3.0), (-5.5, 3.0), (-6.5, 6.5), (-3.0, 5.5), (3.0, -0.5)]),
        IconPart::Line(&[(-1.0, -5.0), (5.0, 1.0)]),
        IconPart::Dot(4.2, -4.2, 3.0),
    ],
    kind: ToolKind::Picks,
    start: |press| press.maze.grid.get(press.pos).map_or(Start::Nothing, Start::Choose),
    ..DEFAULTS
};
