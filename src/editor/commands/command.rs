//! Commands, grouped by the parts of the editor that they need.

use super::{
    edit::EditCommand, file::FileCommand, folder::FolderCommand, make::MakeCommand,
    play::PlayCommand, tool::ToolCommand, view::ViewCommand,
};
use crate::editor::commands::advice::AdviceCommand;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Command {
    File(FileCommand),
    Folder(FolderCommand),
    Edit(EditCommand),
    Tool(ToolCommand),
    Make(MakeCommand),
    Advice(AdviceCommand),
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
    Advice(AdviceCommand),
    Play(PlayCommand),
    View(ViewCommand)
);
