//! The folder view, and the list of mazes.

use std::{ops::Range, path::PathBuf};

use crate::editor::{
    files::{Arrangement, OpenFiles, Pick, file_actions, opening},
    prompt::{PathEntry, Reply, Writing},
    services::{Purpose, Services},
    tabs::Tabs,
    work::FileAction,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FolderCommand {
    ToggleView,
    Leave,
    /// Opens the file that is this many places on from the open one.
    OpenNeighbour(isize),
    SelectNeighbour(isize),
    OpenSelected,
    SelectAll,
    Download,
    Act(FileAction),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum FolderEvent {
    InView(Range<usize>),
    Arrange(Arrangement),
    Pick(PathBuf, Pick),
    /// A command on the selected files. From their right-click menu it works outside the folder view too.
    Run(FolderCommand),
}

pub(crate) fn run(
    command: FolderCommand,
    tabs: &mut Tabs,
    open_files: &mut OpenFiles,
    services: &Services,
) -> Reply {
    let Some(folder) = &mut open_files.folder else {
        return if command == FolderCommand::ToggleView {
            Reply::AskPath(Purpose::Folder, PathEntry::BySystemDialog, Writing::Maze(None))
        } else {
            Reply::Done
        };
    };
    let open = tabs.current().document.path();
    let neighbour = |of: Option<&std::path::Path>, step: isize| {
        let place = of
            .and_then(|path| folder.place_of(path))
            .map_or(Some(0), |place| place.checked_add_signed(step))?;
        let all = folder
            .shown()
            .enumerate()
            .filter(|(_, entry)| folder.is_view_open() || !entry.is_unreadable());
        let found = if step < 0 {
            all.take_while(|&(at, _)| at <= place).last()
        } else {
            all.into_iter().find(|&(at, _)| at >= place)
        };
        found.map(|(_, entry)| entry.path.clone())
    };
    match command {
        FolderCommand::ToggleView => folder.set_view_open(!folder.is_view_open()),
        FolderCommand::Leave => folder.set_view_open(false),
        FolderCommand::SelectAll => folder.select_all(),
        FolderCommand::SelectNeighbour(step) => {
            if let Some(path) = neighbour(folder.anchor(), step) {
                folder.pick(&path, Pick::Only);
            }
        }
        FolderCommand::OpenNeighbour(step) => {
            if let Some(path) = neighbour(open, step) {
                return opening::browse(&path, tabs, open_files, services);
            }
        }
        FolderCommand::OpenSelected => {
            if let Some(path) = folder.selection().first() {
                return opening::browse(path, tabs, open_files, services);
            }
        }
        FolderCommand::Download => {
            tabs.current_mut().say(file_actions::download(&folder.selection(), services));
        }
        FolderCommand::Act(action) => {
            return file_actions::begin(action, folder.selection(), tabs, services);
        }
    }
    Reply::Done
}

pub(crate) fn handle(
    event: FolderEvent,
    tabs: &mut Tabs,
    open_files: &mut OpenFiles,
    services: &Services,
) -> Reply {
    let Some(folder) = &mut open_files.folder else { return Reply::Done };
    match event {
        FolderEvent::InView(places) => folder.in_view = places,
        FolderEvent::Arrange(arrangement) => folder.arrange(arrangement),
        FolderEvent::Pick(path, how) => folder.pick(&path, how),
        FolderEvent::Run(command) => return run(command, tabs, open_files, services),
    }
    Reply::Done
}
