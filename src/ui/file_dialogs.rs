//! The system's file dialogs, through rfd. The editor calls them off the UI thread.

use std::{
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use crate::{
    editor::{DialogAnswer, FileDialogs, PathQuestion, Purpose},
    storage::Kind,
};

/// A dialog that gives nothing sooner than a person could cancel it never opened.
const QUICKEST_CANCEL: Duration = Duration::from_millis(700);

pub(super) struct SystemDialogs;

impl FileDialogs for SystemDialogs {
    fn ask(&self, question: &PathQuestion, _: &AtomicBool) -> DialogAnswer {
        let opened = Instant::now();
        let dialog = rfd::FileDialog::new()
            .set_title(question.purpose.title())
            .set_directory(&question.folder);
        let chosen = match question.purpose {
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
        };
        match chosen {
            Some(path) => DialogAnswer::Chosen(path),
            None if opened.elapsed() > QUICKEST_CANCEL => DialogAnswer::Cancelled,
            None => DialogAnswer::Unavailable,
        }
    }
}
