//! The pick tool chooses a cell's code.

use super::tool::{IconPart, Start, Tool, ToolKind, own_cell};
use crate::editor::shortcut::key;

pub(crate) const PICK: Tool = Tool {
    name: "Pick",
    key: key("I"),
    hint: "Click a cell to paint with its code",
    icon: &[
        IconPart::Line(&[(0.5, -3.0), (-5.5, 3.0), (-6.5, 6.5), (-3.0, 5.5), (3.0, -0.5)]),
        IconPart::Line(&[(-1.0, -5.0), (5.0, 1.0)]),
        IconPart::Dot(4.2, -4.2, 3.0),
    ],
    kind: ToolKind::Other,
    spans: false,
    footprint: own_cell,
    grab_point: |_, _| None,
    start: |press| press.maze.grid.get(press.pos).map_or(Start::Nothing, Start::Choose),
};
