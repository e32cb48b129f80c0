//! The commands of the File menu.

use crate::{
    editor::{
        files::{links, saving},
        preferences::Preferences,
        prompt::{Closing, Form, PathEntry, Reply, SaveTarget},
        services::{Purpose, Services},
        tabs::Tabs,
    },
    storage::Kind,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FileCommand {
    New,
    Ask(Purpose, PathEntry),
    Save,
    SaveAs(PathEntry),
    ExportPicture,
    CopyLink { plays: bool },
    ChooseSite,
    CloseTab,
    Quit,
}

impl FileCommand {
    pub(crate) const OPEN_FOLDER: Self = Self::Ask(Purpose::Folder, PathEntry::BySystemDialog);
}

pub(crate) fn run(
    command: FileCommand,
    preferences: &Preferences,
    tabs: &mut Tabs,
    services: &Services,
) -> Reply {
    let document = &tabs.current().document;
    match command {
        FileCommand::New => Form::New {
            size: document.maze().grid.size(),
            solid: true,
            game: document.maze().game(),
        }
        .into(),
        FileCommand::SaveAs(path_entry) => {
            saving::save(SaveTarget { path_entry: Some(path_entry), then: None }, tabs, services)
        }
        FileCommand::Ask(purpose, path_entry) => Reply::AskPath(purpose, path_entry, None),
        FileCommand::ExportPicture => {
            Form::Figure { kind: Kind::Png, style: preferences.figure }.into()
        }
        FileCommand::CopyLink { plays } => {
            links::copy_checked(plays, tabs.current(), preferences, services)
        }
        FileCommand::ChooseSite => {
            Form::Site { address: preferences.site.clone().unwrap_or_default(), then_copies: None }
                .into()
        }
        FileCommand::Save => {
            saving::save(SaveTarget { path_entry: None, then: None }, tabs, services)
        }
        FileCommand::CloseTab => saving::close(Closing::Tab, tabs),
        FileCommand::Quit => saving::close(Closing::Editor, tabs),
    }
}

/// Closes any tab. It becomes the current one only if there is something to ask.
pub(crate) fn close_tab(index: usize, tabs: &mut Tabs) -> Reply {
    match tabs.all().get(index) {
        Some(tab) if tab.document.is_modified() || tab.document.has_unsaved_locks() => {
            tabs.show(index);
            tabs.current_mut().commit_gesture();
            return saving::close(Closing::Tab, tabs);
        }
        Some(_) => tabs.close(index),
        None => {}
    }
    Reply::Done
}
