//! The way of an export: from its dialog to a file or to the clipboard.

use crate::editor::{
    export::ExportDialog,
    files::Folder,
    preferences::Preferences,
    prompt::{Finished, PathEntry, Prompt, Reply, Writing},
    services::{Purpose, Services},
    tab::Tab,
    work::{Export, ExportChoices, ExportFormat},
};

/// Opens the dialog. While the folder view is open, the export is a contact sheet of the mazes on show.
pub(crate) fn begin(
    format: ExportFormat,
    tab: &Tab,
    folder: Option<&Folder>,
    preferences: &Preferences,
    services: &Services,
) -> Reply {
    let sheet = folder.filter(|folder| folder.is_view_open()).map(|folder| {
        let mazes = folder.shown().filter(|entry| !entry.is_unreadable());
        mazes.map(|entry| entry.path.clone()).collect()
    });
    let site = services.site.clone().or(preferences.site.clone()).unwrap_or_default();
    let choices = ExportChoices { format, style: preferences.figure, site };
    let export =
        Export { file: tab.document.to_file(), area: tab.selected_or_all(), sheet, choices };
    Prompt::Export(ExportDialog::new(export, services)).into()
}

/// Remembers the choices, and goes on to ask for a path or to make the text.
pub(crate) fn accept(
    dialog: ExportDialog,
    preferences: &mut Preferences,
    services: &Services,
) -> Reply {
    let choices = dialog.choices();
    preferences.figure = choices.style;
    let what = match choices.format {
        ExportFormat::File(kind) => {
            let writing = Writing::Export(Box::new(dialog.export));
            return Reply::AskPath(Purpose::Write(kind), PathEntry::BySystemDialog, writing);
        }
        ExportFormat::Array => format!("{} cells as an array", dialog.export.area.size()),
        ExportFormat::Link { .. } => {
            // The preview says what is wrong with the address.
            let Ok(site) = choices.checked_site() else { return Prompt::Export(dialog).into() };
            if dialog.asks_for_site {
                preferences.site = Some(site.to_owned());
            }
            "a link that holds the whole level".to_owned()
        }
    };
    Prompt::working("Exporting", services, dialog.export, |text| Finished::Copy(what, text)).into()
}
