//! Commands, grouped by the parts of the editor that they need.

use super::{
    edit::EditCommand, file::FileCommand, folder::FolderCommand, make::MakeCommand,
    play::PlayCommand, tool::ToolCommand, view::ViewCommand,
};
use crate::{
    editor::{
        services::Purpose,
        tools::{HOUSE, TUNNEL},
    },
    maze::{Maze, symbols},
    storage::Kind,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Command {
    File(FileCommand),
    Folder(FolderCommand),
    Edit(EditCommand),
    Tool(ToolCommand),
    Make(MakeCommand),
    Play(PlayCommand),
    View(ViewCommand),
}

macro_rules! commands_from {
    ($($variant:ident($group:ty)),*) => {
        $(impl From<$group> for Command {
            fn from(command: $group) -> Self {
                Self::$variant(command)
            }
        })*
    };
}

commands_from!(
    File(FileCommand),
    Folder(FolderCommand),
    Edit(EditCommand),
    Tool(ToolCommand),
    Make(MakeCommand),
    Play(PlayCommand),
    View(ViewCommand)
);

impl Command {
    /// Whether it means anything in the game that `maze` is for.
    pub(crate) fn suits(self, maze: &Maze) -> bool {
        let is_framework_s = match self {
            Self::Make(MakeCommand::ConvertLayout) => return maze.is_layout(),
            Self::Make(command) => !matches!(command, MakeCommand::FixAll(_)),
            Self::Tool(ToolCommand::Tool(tool)) => [&HOUSE, &TUNNEL].contains(&tool),
            Self::Tool(ToolCommand::Tile(tile)) => tile.code() > symbols::GHOST.code(),
            Self::File(FileCommand::Ask(Purpose::Write(Kind::Layout), _))
            | Self::Edit(EditCommand::ResetCorners)
            | Self::View(ViewCommand::ShowDeaths)
            | Self::Play(_) => true,
            _ => false,
        };
        !(is_framework_s && maze.is_layout())
    }
}
