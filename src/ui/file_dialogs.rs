//! The system's file dialogs, through rfd. The editor calls them off the UI thread.

use std::path::PathBuf;

use crate::{
    editor::{FileDialogs, PathQuestion, Purpose},
    storage::Kind,
};

pub(super) struct SystemDialogs;

impl FileDialogs for SystemDialogs {
    fn ask(&self, question: &PathQuestion) -> Option<PathBuf> {
        let dialog = rfd::FileDialog::new()
            .set_title(question.purpose.title())
            .set_directory(&question.folder);
        match question.purpose {
            Purpose::Open => dialog
                .add_filter("Mazes and layouts", &["maze", "lay"])
                .add_filter("All files", &["*"])
                .pick_file(),
            Purpose::Folder => dialog.pick_folder(),
            Purpose::Write(kind) => {
                let name = match kind {
                    Kind::Maze => "Mazes",
                    Kind::Layout => "Berkeley layouts",
                    Kind::Png => "PNG pictures",
                };
                dialog
                    .add_filter(name, &[kind.extension()])
                    .set_file_name(&question.name)
                    .save_file()
            }
        }
    }
}
