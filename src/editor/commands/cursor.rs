//! Moving the cursor by keys, and selecting with it.

use crate::{
    editor::{
        commands::pointer,
        tab::{Tab, ViewChange},
        tools::{ToolKind, Toolbox},
    },
    maze::{Area, Dir, Grid, Pos},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stride {
    Cell,
    /// To the next junction or wall.
    Jump,
    Edge,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct CursorMove {
    pub(crate) dir: Dir,
    pub(crate) stride: Stride,
    pub(crate) selects: bool,
}

pub(super) fn run(
    CursorMove { dir, stride, selects }: CursorMove,
    tab: &mut Tab,
    toolbox: &mut Toolbox,
) {
    tab.tool_state.by_keyboard = true;
    if stride == Stride::Cell && !selects && pointer::nudge(dir, tab, toolbox) {
        return;
    }
    let from = tab.tool_state.target();
    let to = destination(&tab.document.committed_maze().grid, from, dir, stride);
    if selects && tab.drag().is_none() {
        toolbox.tool = ToolKind::Selects.tool();
        let anchor =
            tab.tool_state.selection.and_then(|area| opposite_corner(area, from)).unwrap_or(from);
        tab.tool_state.selection = Some(Area::spanning(anchor, to));
    }
    tab.tool_state.cursor = to;
    tab.tool_state.hover = None;
    tab.move_gesture(to);
    tab.change_view(ViewChange::KeepInView(to));
}

fn opposite_corner(area: Area, corner: Pos) -> Option<Pos> {
    let other = |at: i32, min: i32, max: i32| (at == min || at == max).then_some(min + max - at);
    Some(Pos::new(
        other(corner.x, area.min.x, area.max.x)?,
        other(corner.y, area.min.y, area.max.y)?,
    ))
}

fn destination(grid: &Grid, from: Pos, dir: Dir, stride: Stride) -> Pos {
    let is_open = |pos: Pos| grid.size().contains(pos) && grid.at(pos).is_open();
    let branches = |pos: Pos| {
        dir.sides()
            .into_iter()
            .any(|side| is_open(pos.next(side)) && !is_open(pos.next(dir.opposite()).next(side)))
    };
    let stops_at = |pos: Pos| match stride {
        Stride::Cell => true,
        Stride::Jump => {
            is_open(pos) && (!is_open(from.next(dir)) || !is_open(pos.next(dir)) || branches(pos))
        }
        Stride::Edge => false,
    };
    let mut pos = from;
    while grid.size().contains(pos.next(dir)) {
        pos = pos.next(dir);
        if stops_at(pos) {
            break;
        }
    }
    pos
}
