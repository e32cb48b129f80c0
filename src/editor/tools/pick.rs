//! The pick tool chooses a cell's code.

use super::tool::{Ink, Start, Tool, ToolKind, own_cell};
use crate::editor::shortcut::key;

pub(crate) const PICK: Tool = Tool {
    name: "Pick",
    key: key("I"),
    hint: "Click a cell to paint with its code",
    icon: &[
        Ink::Line(&[(0.5, -3.0), (-5.5, 3.0), (-6.5, 6.5), (-3.0, 5.5), (3.0, -0.5)]),
        Ink::Line(&[(-1.0, -5.0), (5.0, 1.0)]),
        Ink::Dot(4.2, -4.2, 3.0),
    ],
    kind: ToolKind::Other,
    spans: false,
    footprint: own_cell,
    grip: |_, _| None,
    start: |aim| aim.maze.grid.get(aim.pos).map_or(Start::Nothing, Start::Choose),
};
