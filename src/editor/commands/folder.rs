//! The folder view, and the list of mazes.

use std::{ops::Range, path::PathBuf};

use crate::editor::{
    files::{
        Arrangement, Filing, Pick,
        asking::{self, Asking},
        opening, tidying,
    },
    prompt::{FileAction, Reply},
    services::Purpose,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FolderCommand {
    Spread,
    Leave,
    /// Opens the file that is this many places on from the open one.
    OpenNeighbour(isize),
    SelectNeighbour(isize),
    OpenSelected,
    SelectAll,
    Act(FileAction),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum FolderEvent {
    InView(Range<usize>),
    Arrange(Arrangement),
    Pick(PathBuf, Pick),
    Act(FileAction),
}

pub(crate) fn run(command: FolderCommand, filing: &mut Filing<'_>) -> Reply {
    let Some(folder) = &mut filing.shelf.folder else {
        return if command == FolderCommand::Spread {
            asking::ask(filing, Purpose::Folder, Asking::BySystemDialog, None)
        } else {
            Reply::Done
        };
    };
    let open = filing.tabs.current().document.path();
    let neighbour = |of: Option<&std::path::Path>, step: isize| {
        let place = of
            .and_then(|path| folder.place_of(path))
            .map_or(Some(0), |place| place.checked_add_signed(step))?;
        let all = folder
            .shown()
            .enumerate()
            .filter(|(_, entry)| folder.is_spread() || !entry.is_unreadable());
        let found = if step < 0 {
            all.take_while(|&(at, _)| at <= place).last()
        } else {
            all.into_iter().find(|&(at, _)| at >= place)
        };
        found.map(|(_, entry)| entry.path.clone())
    };
    match command {
        FolderCommand::Spread => folder.spread(!folder.is_spread()),
        FolderCommand::Leave => folder.spread(false),
        FolderCommand::SelectAll => folder.select_all(),
        FolderCommand::SelectNeighbour(step) => {
            if let Some(path) = neighbour(folder.anchor(), step) {
                folder.pick(&path, Pick::Only);
            }
        }
        FolderCommand::OpenNeighbour(step) => {
            if let Some(path) = neighbour(open, step) {
                return opening::browse(filing, &path);
            }
        }
        FolderCommand::OpenSelected => {
            if let Some(path) = folder.selection().first() {
                return opening::browse(filing, path);
            }
        }
        FolderCommand::Act(action) => return tidying::begin(action, filing),
    }
    Reply::Done
}

pub(crate) fn handle(event: FolderEvent, filing: &mut Filing<'_>) -> Reply {
    let Some(folder) = &mut filing.shelf.folder else { return Reply::Done };
    match event {
        FolderEvent::InView(places) => folder.in_view = places,
        FolderEvent::Arrange(arrangement) => folder.arrange(arrangement),
        FolderEvent::Pick(path, how) => folder.pick(&path, how),
        FolderEvent::Act(action) => return tidying::begin(action, filing),
    }
    Reply::Done
}
