//! Choosing a tool, a code and a mirror, and using them from the keyboard.

use super::pointer::{self, Button};
use crate::{
    editor::{
        tab::{Tab, ViewChange},
        tools::{SELECT, Tool, Toolbox},
    },
    maze::{Dir, Symmetry, Tile},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ToolCommand {
    Tool(&'static Tool),
    Tile(Tile),
    Mirror(Symmetry),
    NextMirror,
    SelectAll,
    Arrow(Dir),
    AtCursor,
    /// Backs out of one thing: the activity if there is one, and else what is marked.
    Cancel,
}

pub(crate) fn run(command: ToolCommand, tab: &mut Tab, toolbox: &mut Toolbox) {
    let (bounds, hand) = (tab.maze().grid.area(), &mut tab.hand);
    match command {
        ToolCommand::Tool(tool) => toolbox.use_tool(tool, hand),
        ToolCommand::Tile(tile) => toolbox.choose_tile(tile, hand),
        ToolCommand::Mirror(mirror) => hand.choose_mirror(mirror),
        ToolCommand::NextMirror => {
            hand.choose_mirror(Symmetry::ALL[(hand.mirror as usize + 1) % Symmetry::ALL.len()]);
        }
        ToolCommand::SelectAll => (toolbox.tool, hand.selection) = (&SELECT, Some(bounds)),
        ToolCommand::Arrow(dir) => {
            hand.by_keyboard = true;
            if pointer::nudge(dir, tab, toolbox) {
                return;
            }
            let (cursor, hand) = (bounds.clamp(tab.hand.target().next(dir)), &mut tab.hand);
            (hand.cursor, hand.hover) = (cursor, None);
            tab.move_gesture(cursor);
            tab.change_view(ViewChange::KeepInView(cursor));
        }
        ToolCommand::AtCursor => {
            hand.by_keyboard = true;
            if tab.drag().is_none() {
                pointer::press(tab.hand.target(), Button::Primary, tab, toolbox);
                if toolbox.tool.spans {
                    return;
                }
            }
            pointer::release(tab, toolbox);
        }
        ToolCommand::Cancel => {
            if !tab.abort() {
                (tab.hand.selection, tab.hand.moved, tab.spotlight, tab.notice) =
                    (None, None, None, None);
            }
        }
    }
}

/// For a command that is one of several choices, whether it is the one in use.
pub(crate) fn is_on(command: ToolCommand, tab: &Tab, toolbox: &Toolbox) -> bool {
    [
        ToolCommand::Tool(toolbox.tool),
        ToolCommand::Tile(toolbox.tile),
        ToolCommand::Mirror(tab.hand.mirror),
    ]
    .contains(&command)
}
