//! The system's file dialogs. The editor calls them off the UI thread.

#[cfg(target_os = "linux")]
mod zenity;

use std::time::{Duration, Instant};

use crate::{
    editor::{DialogAnswer, FileDialogs, PathQuestion, Purpose},
    progress::Progress,
    storage::Kind,
};

/// rfd reports a failure as Cancel. One that comes sooner than a person could cancel is a failure.
const QUICKEST_CANCEL: Duration = Duration::from_millis(700);

pub(super) struct SystemDialogs {
    /// It has our window as its parent, which makes it modal and ends it with the editor.
    blank: rfd::FileDialog,
}

impl SystemDialogs {
    pub(super) fn over(window: &eframe::CreationContext<'_>) -> Self {
        Self { blank: rfd::FileDialog::new().set_parent(window) }
    }
}

/// Each a name and some extensions.
fn filters(purpose: Purpose) -> Vec<(&'static str, Vec<&'static str>)> {
    match purpose {
        // macOS merges the filters, and would grey out a maze with any other ending.
        Purpose::Open if cfg!(target_os = "macos") => Vec::new(),
        Purpose::Open => vec![
            ("Mazes and layouts", vec!["maze", "lay", "txt", "csv", "json", "tmx"]),
            ("All files", vec!["*"]),
        ],
        Purpose::Folder => Vec::new(),
        Purpose::Write(kind) => {
            let name = match kind {
                Kind::Maze => "Mazes",
                Kind::Layout => "Berkeley layouts",
                Kind::Png => "PNG pictures",
                Kind::Csv => "Comma-separated grids",
                Kind::Svg => "SVG pictures",
            };
            vec![(name, vec![kind.extension()])]
        }
    }
}

impl FileDialogs for SystemDialogs {
    #[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
    fn ask(&self, question: &PathQuestion, progress: Progress<'_>) -> DialogAnswer {
        let filters = filters(question.purpose);
        #[cfg(target_os = "linux")]
        if !zenity::desktop_has_portal() {
            return zenity::ask(question, &filters, progress);
        }
        let mut dialog =
            self.blank.clone().set_title(question.purpose.title()).set_directory(&question.folder);
        for (name, extensions) in filters {
            dialog = dialog.add_filter(name, &extensions);
        }
        let opened = Instant::now();
        let chosen = match question.purpose {
            Purpose::Open => dialog.pick_file(),
            Purpose::Folder => dialog.pick_folder(),
            Purpose::Write(_) => dialog.set_file_name(&question.name).save_file(),
        };
        match chosen {
            Some(path) => DialogAnswer::Chosen(path),
            None if opened.elapsed() > QUICKEST_CANCEL => DialogAnswer::Unanswered,
            None => DialogAnswer::Unavailable,
        }
    }
}
