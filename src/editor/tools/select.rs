//! The select tool marks a rectangle and moves it. A paste is put down the same way.

use super::{
    floating,
    tool::{IconPart, Press, Start, Tool, ToolKind, gesture},
};
use crate::{
    editor::{shortcut::key, tools::tool::DEFAULTS},
    maze::Area,
};

pub(super) const SELECT: Tool = Tool {
    name: "Select",
    key: key("S"),
    hint: "Drag to select cells to move, copy, flip or generate anew",
    icon: &[
        IconPart::Line(&[(-7.0, -1.6), (-7.0, -5.5), (-2.5, -5.5)]),
        IconPart::Line(&[(7.0, -1.6), (7.0, -5.5), (2.5, -5.5)]),
        IconPart::Line(&[(7.0, 1.6), (7.0, 5.5), (2.5, 5.5)]),
        IconPart::Line(&[(-7.0, 1.6), (-7.0, 5.5), (-2.5, 5.5)]),
    ],
    kind: ToolKind::Selects,
    spans: true,
    grab_point: |press, _| press.tool_state.selection.map(|area| area.min),
    start,
    ..DEFAULTS
};

fn start(press: &Press<'_>) -> Start {
    let start = press.pos;
    let Some(area) = press.tool_state.selection.filter(|area| area.contains(start)) else {
        return gesture(SELECT.name, move |context, pos| {
            let bounds = context.draft.shown().grid.area();
            context.tool_state.selection = Area::spanning(start, pos).intersection(bounds);
            context.tool_state.is_floating = false;
        });
    };
    Start::Gesture(floating::drag(press, area))
}
