//! The commands of the File menu.

use crate::{
    edit::Blank,
    editor::{
        files::{Folder, exporting, saving},
        preferences::Preferences,
        prompt::{Closing, Form, PathEntry, Reply, SaveTarget, Writing},
        services::{Purpose, Services},
        tabs::Tabs,
        work::ExportFormat,
    },
    storage::Kind,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FileCommand {
    New,
    Ask(Purpose, PathEntry),
    Save,
    SaveAs(PathEntry),
    Export,
    /// Opens the Export dialog at this format.
    ExportAs(ExportFormat),
    DuplicateTab,
    CloseTab,
    Quit,
}

impl FileCommand {
    pub(crate) const OPEN_FOLDER: Self = Self::Ask(Purpose::Folder, PathEntry::BySystemDialog);
}

pub(crate) fn run(
    command: FileCommand,
    folder: Option<&Folder>,
    preferences: &Preferences,
    tabs: &mut Tabs,
    services: &Services,
) -> Reply {
    let document = &tabs.current().document;
    let export = |format| exporting::begin(format, tabs.current(), folder, preferences, services);
    match command {
        FileCommand::New => Form::New {
            size: document.maze().grid.size(),
            blank: Blank::House,
            game: document.maze().game(),
        }
        .into(),
        FileCommand::SaveAs(path_entry) => {
            saving::save(SaveTarget { path_entry: Some(path_entry), then: None }, tabs, services)
        }
        FileCommand::Ask(purpose, path_entry) => {
            Reply::AskPath(purpose, path_entry, Writing::Maze(None))
        }
        FileCommand::Export => export(ExportFormat::File(Kind::Png)),
        FileCommand::ExportAs(format) => export(format),
        FileCommand::Save => {
            saving::save(SaveTarget { path_entry: None, then: None }, tabs, services)
        }
        FileCommand::DuplicateTab => {
            let id = tabs.current_mut().document.keep_version();
            tabs.open_version(id);
            Reply::Done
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
