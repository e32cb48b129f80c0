//! The pointer on the canvas. Positions may lie off the grid.

use crate::{
    edit::corridor::Point,
    editor::{
        tab::{StepNotes, Tab},
        tools::{Footprint, Press, Start, ToolKind, Toolbox, flag},
    },
    maze::{Dir, Pos, Tile},
};

/// What a press asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Button {
    Primary,
    /// A line from the last cell, with a tool that paints.
    Line,
    Erase,
    Pick,
    /// The pointer is on this ghost's flag.
    Flag(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Pointer {
    Pressed(Point, Button),
    Moved(Point),
    Released,
    Left,
}

pub(crate) fn handle(pointer: Pointer, tab: &mut Tab, toolbox: &mut Toolbox) {
    match pointer {
        Pointer::Pressed(..) if tab.play_test().is_some() => {}
        Pointer::Pressed(point, button) => {
            point_at(point, tab);
            // A gesture that began with a key or a paste ends with this click, or a right click drops it.
            if tab.drag().is_none() {
                begin(point.cell(), button, tab, toolbox);
            } else if button == Button::Erase {
                tab.abort();
            }
        }
        Pointer::Moved(point) => point_at(point, tab),
        Pointer::Released => release(tab, toolbox),
        Pointer::Left => tab.tool_state.hover = None,
    }
}

fn point_at(point: Point, tab: &mut Tab) {
    let pos = point.cell();
    tab.tool_state.pointer = point;
    tab.tool_state.by_keyboard = false;
    tab.move_gesture(pos);
    let target = tab.drag().and_then(|drag| drag.gesture.target()).unwrap_or(pos);
    tab.tool_state.hover = tab.maze().grid.size().contains(target).then_some(target);
}

pub(super) fn begin(pos: Pos, button: Button, tab: &mut Tab, toolbox: &mut Toolbox) {
    tab.commit_gesture();
    let on_grid = tab.maze().grid.area().clamp(pos);
    let last = std::mem::replace(&mut tab.tool_state.cursor, on_grid);
    tab.tool_state.cursor_before = last;
    let press = Press { maze: tab.maze(), tool_state: &tab.tool_state, pos, tile: toolbox.tile };
    let start = match button {
        Button::Line if toolbox.tool.kind.paints() => {
            (ToolKind::PaintsLine.tool().start)(&Press { pos: last, ..press })
        }
        Button::Primary | Button::Line => (toolbox.tool.start)(&press),
        Button::Erase if let Some(start) = toolbox.tool.start_erasing => start(&press),
        Button::Erase => (toolbox.painter().start)(&Press { tile: toolbox.second_tile(), ..press }),
        Button::Pick => (ToolKind::Picks.tool().start)(&press),
        Button::Flag(ghost) => Start::Gesture(flag::drag(ghost, &press)),
    };
    match start {
        Start::Nothing => {}
        Start::Choose(tile) => toolbox.choose_tile(tile, &mut tab.tool_state),
        Start::Gesture(gesture) => tab.begin_gesture(gesture, pos),
    }
}

pub(super) fn release(tab: &mut Tab, toolbox: &Toolbox) {
    let Some(drag) = tab.drag() else { return };
    if toolbox.tool.kind.paints() {
        tab.tool_state.cursor = tab.maze().grid.area().clamp(drag.last);
    }
    let steps_done = tab.document.history().steps_done();
    tab.commit_gesture();
    // The line's end is remembered for each step, so that after Undo a line starts from the end that is still there.
    if tab.document.history().steps_done() > steps_done {
        let cursors = Some([tab.tool_state.cursor_before, tab.tool_state.cursor]);
        tab.document.history().note(|notes| StepNotes { cursors, ..notes });
    }
}

/// Drags whatever the tool has hold of by one cell. Returns whether it has hold of anything.
pub(super) fn nudge(dir: Dir, tab: &mut Tab, toolbox: &mut Toolbox) -> bool {
    let press = Press {
        maze: tab.maze(),
        tool_state: &tab.tool_state,
        pos: tab.tool_state.target(),
        tile: toolbox.tile,
    };
    let Some(grab_point) = (toolbox.tool.grab_point)(&press, dir) else { return false };
    if tab.drag().is_some() {
        return false;
    }
    begin(grab_point, Button::Primary, tab, toolbox);
    tab.move_gesture(grab_point.next(dir));
    tab.commit_gesture();
    tab.tool_state.hover = None;
    true
}

/// What a press at the target would do, and where.
pub(crate) fn footprint(tab: &Tab, toolbox: &Toolbox) -> Vec<Footprint> {
    if let Some(own) = tab.drag().and_then(|drag| drag.gesture.footprint()) {
        return own;
    }
    let press = Press {
        maze: tab.maze(),
        tool_state: &tab.tool_state,
        pos: tab.tool_state.target(),
        tile: toolbox.tile,
    };
    (toolbox.tool.footprint)(&press)
}

/// A line that says what the mouse buttons do now.
pub(crate) fn hint(tab: &Tab, toolbox: &Toolbox) -> &'static str {
    match tab.drag().map(|drag| drag.gesture.hint()) {
        Some(Some(own)) => own,
        Some(None) if tab.tool_state.by_keyboard => "Arrows stretch · Enter finishes · Esc cancels",
        Some(None) => "Release to finish · Esc cancels",
        None if tab.tool_state.selection.is_some() && toolbox.tool.kind == ToolKind::Selects => {
            "Drag the selection, or nudge it with the arrows · Esc deselects"
        }
        None if toolbox.tool.kind.paints() && toolbox.second_tile() == Tile::Wall => {
            "The left button digs floor · the right button paints wall · Alt+click picks a code"
        }
        None => toolbox.tool.hint,
    }
}
