//! The system's file dialogs, each on a thread of its own.

use std::{
    cell::RefCell,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{Receiver, Sender, channel},
    },
};

use crate::{
    editor::{DialogAnswer, FileDialogs, PathQuestion, Purpose},
    progress::Progress,
    storage::Waker,
};

type Answered = (PathQuestion, DialogAnswer);

pub(super) struct SystemDialogs {
    /// A dialog to copy from. It has our window as its parent, which makes it modal and ends it with the editor.
    blank: rfd::FileDialog,
    answers: (Sender<Answered>, Receiver<Answered>),
    /// Set to close the dialog that was opened last.
    is_unwanted: RefCell<Arc<AtomicBool>>,
    wake: Waker,
}

impl SystemDialogs {
    pub(super) fn over(window: &eframe::CreationContext<'_>, wake: Waker) -> Self {
        Self {
            blank: rfd::FileDialog::new().set_parent(window),
            answers: channel(),
            is_unwanted: RefCell::default(),
            wake,
        }
    }
}

/// The file types to offer, each as a name and its extensions.
fn filters(purpose: Purpose) -> Vec<(&'static str, Vec<&'static str>)> {
    match purpose {
        // macOS merges the filters, and would grey out a maze with any other ending.
        Purpose::Open if cfg!(target_os = "macos") => Vec::new(),
        Purpose::Open => vec![
            ("Mazes and layouts", vec!["maze", "lay", "txt", "csv", "json", "tmx", "tmj"]),
            ("All files", vec!["*"]),
        ],
        Purpose::Folder => Vec::new(),
        Purpose::Write(kind) => vec![(kind.format().plural, vec![kind.extension()])],
    }
}

impl FileDialogs for SystemDialogs {
    fn open(&self, question: PathQuestion) {
        self.close();
        self.is_unwanted.take();
        let is_unwanted = self.is_unwanted.borrow().clone();
        let blank = self.blank.clone();
        let sender = self.answers.0.clone();
        let wake = self.wake.clone();
        std::thread::spawn(move || {
            let answer = ask(blank, &question, Progress::new(&is_unwanted, &|_| {}));
            let matters =
                matches!(answer, DialogAnswer::Chosen(_)) || !is_unwanted.load(Ordering::Relaxed);
            if matters && sender.send((question, answer)).is_ok() {
                wake();
            }
        });
    }

    fn close(&self) {
        self.is_unwanted.borrow().store(true, Ordering::Relaxed);
    }

    fn take_answer(&self) -> Option<Answered> {
        self.answers.1.try_recv().ok()
    }
}

#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
fn ask(blank: rfd::FileDialog, question: &PathQuestion, progress: Progress<'_>) -> DialogAnswer {
    let filters = filters(question.purpose);
    #[cfg(target_os = "linux")]
    if !super::zenity::desktop_has_portal() {
        return super::zenity::ask(question, &filters, progress);
    }
    let mut dialog = blank.set_title(question.purpose.title()).set_directory(&question.folder);
    for (name, extensions) in filters {
        dialog = dialog.add_filter(name, &extensions);
    }
    let chosen = match question.purpose {
        Purpose::Open => dialog.pick_file(),
        Purpose::Folder => dialog.pick_folder(),
        Purpose::Write(_) => dialog.set_file_name(&question.name).save_file(),
    };
    chosen.map_or(DialogAnswer::Unanswered, DialogAnswer::Chosen)
}
