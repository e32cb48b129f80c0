//! The select tool marks a rectangle and moves it. A paste is put down the same way.

use super::{
    floating::FloatingCells,
    tool::{
        Footprint, Gesture, GestureContext, IconPart, Press, Start, Tool, ToolKind, gesture,
        own_cell,
    },
};
use crate::{
    editor::shortcut::key,
    maze::{Area, Grid, Maze, Pos},
};

pub(crate) const SELECT: Tool = Tool {
    name: "Select",
    key: key("S"),
    hint: "Drag to select cells to move, copy, flip or re-roll",
    icon: &[
        IconPart::Line(&[(-7.0, -1.6), (-7.0, -5.5), (-2.5, -5.5)]),
        IconPart::Line(&[(7.0, -1.6), (7.0, -5.5), (2.5, -5.5)]),
        IconPart::Line(&[(7.0, 1.6), (7.0, 5.5), (2.5, 5.5)]),
        IconPart::Line(&[(-7.0, 1.6), (-7.0, 5.5), (-2.5, 5.5)]),
    ],
    kind: ToolKind::Selects,
    spans: true,
    footprint: own_cell,
    grab_point: |press, _| press.tool_state.selection.map(|area| area.min),
    start,
};

fn start(press: &Press<'_>) -> Start {
    let start = press.pos;
    let Some(area) = press.tool_state.selection.filter(|area| area.contains(start)) else {
        return gesture(SELECT.name, move |context, pos| {
            let bounds = context.draft.shown().grid.area();
            context.tool_state.selection = Area::spanning(start, pos).intersection(bounds);
            context.tool_state.last_result = None;
        });
    };
    // Until something else changes, a selection that moves on gives back what it covered.
    let floating = match &press.tool_state.last_result {
        Some((floating, after)) if after == press.maze && floating.size() == area.size() => {
            floating.clone()
        }
        _ => FloatingCells::from_maze(press.maze, area),
    };
    let grab_point = Pos::new(start.x - area.min.x, start.y - area.min.y);
    Start::Gesture(Box::new(SelectionDrag { floating, grab_point, is_paste: false }))
}

/// Pasted cells, which follow the pointer until they are put down.
pub(crate) fn paste(maze: &Maze, cells: Grid) -> Box<dyn Gesture> {
    Box::new(SelectionDrag {
        floating: FloatingCells::from_clipboard(maze, cells),
        grab_point: Pos::default(),
        is_paste: true,
    })
}

struct SelectionDrag {
    floating: FloatingCells,
    /// Where the pointer holds the cells, from their top left.
    grab_point: Pos,
    is_paste: bool,
}

impl Gesture for SelectionDrag {
    fn preview(&mut self, context: &mut GestureContext<'_>, pos: Pos) {
        let corner = pos.offset(-self.grab_point.x, -self.grab_point.y);
        context.tool_state.selection =
            self.floating.put(context.draft.extend(), corner, context.tool_state.mirror);
    }

    fn commit(self: Box<Self>, context: &mut GestureContext<'_>) -> String {
        context.tool_state.last_result = Some((self.floating, context.draft.shown().clone()));
        if self.is_paste { "Paste" } else { "Move" }.into()
    }

    fn hint(&self) -> Option<&'static str> {
        self.is_paste.then_some("Click or Enter puts the cells down · Esc cancels")
    }

    fn footprint(&self) -> Option<Vec<Footprint>> {
        self.is_paste.then(Vec::new)
    }
}
