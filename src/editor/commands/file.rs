//! The File menu.

use crate::editor::{
    files::{
        Filing,
        asking::{self, Asking},
        saving,
    },
    prompt::{Form, Reply},
    services::Purpose,
    tab::Closing,
};
use crate::storage::Kind;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FileCommand {
    New,
    Ask(Purpose, Asking),
    Save,
    SaveAs(Asking),
    ExportPicture,
    CloseTab,
    Quit,
}

impl FileCommand {
    pub(crate) const OPEN_FOLDER: Self = Self::Ask(Purpose::Folder, Asking::BySystemDialog);
}

pub(crate) fn run(command: FileCommand, filing: &mut Filing<'_>) -> Reply {
    match command {
        FileCommand::New => {
            let maze = filing.tabs.current().maze();
            Form::New { size: maze.grid.size(), solid: true, is_layout: maze.is_layout() }.into()
        }
        FileCommand::SaveAs(asking) => {
            asking::ask(filing, Purpose::Write(filing.tabs.current().document.kind()), asking, None)
        }
        FileCommand::Ask(purpose, asking) => asking::ask(filing, purpose, asking, None),
        FileCommand::ExportPicture => {
            Form::Figure { kind: Kind::Png, style: filing.preferences.figure }.into()
        }
        FileCommand::Save => saving::save(filing, None),
        FileCommand::CloseTab => saving::close(filing, Closing::Tab),
        FileCommand::Quit => saving::close(filing, Closing::Editor),
    }
}

/// Closes any tab. It becomes the current one only if there is something to ask.
pub(crate) fn close_tab(index: usize, filing: &mut Filing<'_>) -> Reply {
    match filing.tabs.all().get(index) {
        Some(tab) if tab.document.is_modified() => {
            filing.tabs.show(index);
            filing.tabs.current_mut().settle();
            return saving::close(filing, Closing::Tab);
        }
        Some(_) => filing.tabs.close(index),
        None => {}
    }
    Reply::Done
}
