//! Choosing a tool, a code and a mirror, and using them from the keyboard.

use super::pointer::{self, Button};
use crate::{
    editor::{
        commands::cursor::CursorMove,
        tab::Advice,
        tabs::Tabs,
        tools::{Tool, ToolKind, Toolbox},
    },
    maze::{GameKind, Symmetry, Tile},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ToolCommand {
    Tool(&'static Tool),
    Tile(Tile),
    Mirror(Symmetry),
    NextMirror,
    SelectAll,
    Cursor(CursorMove),
    /// Does at the cursor what this button of the mouse does.
    AtCursor(Button),
    /// Backs out of one thing: the activity if there is one, and else what is marked.
    Cancel,
}

pub(crate) fn run(command: ToolCommand, tabs: &mut Tabs, toolbox: &mut Toolbox) {
    let tab = tabs.current_mut();
    let bounds = tab.maze().grid.area();
    let tool_state = &mut tab.tool_state;
    match command {
        ToolCommand::Tool(tool) => toolbox.use_tool(tool, tool_state),
        ToolCommand::Tile(tile) => toolbox.choose_tile(tile, tool_state),
        ToolCommand::Mirror(mirror) => tabs.choose_symmetry(mirror),
        ToolCommand::NextMirror => {
            let next = (tool_state.mirror() as usize + 1) % Symmetry::ALL.len();
            tabs.choose_symmetry(Symmetry::ALL[next]);
        }
        ToolCommand::SelectAll => {
            toolbox.tool = ToolKind::Selects.tool();
            tool_state.selection = Some(bounds);
        }
        ToolCommand::Cursor(how) => super::cursor::run(how, tab, toolbox),
        ToolCommand::AtCursor(button) => {
            tool_state.by_keyboard = true;
            if tab.drag().is_none() {
                pointer::begin(tab.tool_state.target(), button, tab, toolbox);
                let closes = button == Button::Erase && toolbox.tool.kind == ToolKind::Digs;
                if toolbox.tool.spans && !closes {
                    return;
                }
            }
            pointer::release(tab, toolbox);
        }
        ToolCommand::Cancel => {
            if !tab.abort() {
                tab.advice = Advice::default();

                tab.tool_state.selection = None;
                tab.tool_state.moved = None;
                tab.highlighted_area = None;
                tab.notice = None;
            }
        }
    }
}

/// Goes back to the default tool and code if either of those in use means nothing in this game.
pub(crate) fn reset_unless_suited(toolbox: &mut Toolbox, game: GameKind) {
    let held = [ToolCommand::Tool(toolbox.tool), ToolCommand::Tile(toolbox.tile)];
    if !held.into_iter().all(|held| super::Command::from(held).suits(game)) {
        *toolbox = Toolbox::default();
    }
}

/// Whether the command's choice is the one in use, if the command is one of several choices.
pub(crate) fn is_on(command: ToolCommand, symmetry: Symmetry, toolbox: &Toolbox) -> bool {
    [
        ToolCommand::Tool(toolbox.tool),
        ToolCommand::Tile(toolbox.tile),
        ToolCommand::Mirror(symmetry),
    ]
    .contains(&command)
}
