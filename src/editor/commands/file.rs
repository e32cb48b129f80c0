//! The File menu.

use crate::{
    editor::{
        files::{
            FileContext,
            path_entry::{self, PathEntry},
            saving,
        },
        prompt::{Form, Reply},
        services::Purpose,
        tab::Closing,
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
    CloseTab,
    Quit,
}

impl FileCommand {
    pub(crate) const OPEN_FOLDER: Self = Self::Ask(Purpose::Folder, PathEntry::BySystemDialog);
}

pub(crate) fn run(command: FileCommand, context: &mut FileContext<'_>) -> Reply {
    match command {
        FileCommand::New => {
            let maze = context.tabs.current().maze();
            Form::New { size: maze.grid.size(), solid: true, game: maze.game() }.into()
        }
        FileCommand::SaveAs(path_entry) => path_entry::ask(
            context,
            Purpose::Write(context.tabs.current().document.kind()),
            path_entry,
            None,
        ),
        FileCommand::Ask(purpose, path_entry) => {
            path_entry::ask(context, purpose, path_entry, None)
        }
        FileCommand::ExportPicture => {
            Form::Figure { kind: Kind::Png, style: context.preferences.figure }.into()
        }
        FileCommand::Save => saving::save(context, None),
        FileCommand::CloseTab => saving::close(context, Closing::Tab),
        FileCommand::Quit => saving::close(context, Closing::Editor),
    }
}

/// Closes any tab. It becomes the current one only if there is something to ask.
pub(crate) fn close_tab(index: usize, context: &mut FileContext<'_>) -> Reply {
    match context.tabs.all().get(index) {
        Some(tab) if tab.document.is_modified() => {
            context.tabs.show(index);
            context.tabs.current_mut().commit_gesture();
            return saving::close(context, Closing::Tab);
        }
        Some(_) => context.tabs.close(index),
        None => {}
    }
    Reply::Done
}
