//! New, Open and Quit: everything that leaves the open document.

use std::path::{Path, PathBuf};

use super::{
    Command, Document, Editor, Folder, Prompt, Purpose, Request, document::name_of,
    live_check::LiveCheck,
};
use crate::{
    generate::{Settings, generate},
    storage::{self, Kind},
};

/// What the user set out to do, when that leaves the open document.
#[derive(Clone, Debug)]
pub(crate) enum Intent {
    New,
    Browse { typed: bool },
    Open(PathBuf),
    Quit,
}

impl Editor {
    pub(super) fn start_with(&mut self, path: Option<&Path>) {
        let default_folder = self.services.working_folder.join("data").join("maze");
        if default_folder.is_dir() {
            self.show_folder(&default_folder);
        }
        if let Some(path) = path {
            self.load(&self.absolute(path));
        }
        if self.document.path().is_none() {
            let welcome = generate(&Settings::default()).expect("the default settings are valid");
            self.replace_document(Document::untitled(welcome.into()));
        }
        self.offer_recovery();
    }

    pub(super) fn absolute(&self, path: &Path) -> PathBuf {
        self.services.working_folder.join(path).components().collect()
    }

    /// Opens a dropped, recent or listed file, or lists a folder.
    pub(crate) fn open(&mut self, path: &Path) {
        let path = self.absolute(path);
        match self.prompt {
            Some(_) => {}
            None if path.is_dir() => self.show_folder(&path),
            None => self.leave_document(Intent::Open(path)),
        }
    }

    /// For the window's close button. If the editor may close, a [`Request::Quit`] follows.
    pub(crate) fn request_close(&mut self) {
        self.run(Command::Quit);
    }

    pub(super) fn leave_document(&mut self, intent: Intent) {
        self.settle();
        if self.document.is_modified() {
            self.prompt = Some(Prompt::Unsaved(intent));
        } else {
            self.pursue(intent);
        }
    }

    /// Discarded work stays, with its recovery copy, until something really takes its place.
    pub(super) fn pursue(&mut self, intent: Intent) {
        match intent {
            Intent::New => {
                self.prompt = Some(Prompt::New { size: self.maze().grid.size(), solid: false });
            }
            Intent::Browse { typed } => self.ask_for_path(Purpose::Open, typed, None),
            Intent::Open(path) => self.load(&path),
            Intent::Quit => {
                self.safety.stand_down();
                self.requests.push(Request::Quit);
            }
        }
    }

    pub(super) fn load(&mut self, path: &Path) {
        if path.is_dir() {
            return self.show_folder(path);
        }
        match storage::load(path, Kind::of(path)) {
            Ok(loaded) => {
                let losses = loaded.file.losses.join("\n");
                self.replace_document(Document::opened(path.to_owned(), loaded));
                self.note_path(path);
                if !losses.is_empty() {
                    self.prompt =
                        Some(Prompt::message(format!("Opened {}", self.document.name()), losses));
                }
            }
            Err(error) => {
                let name = name_of(Some(path));
                let text = format!("{}: {error}.", path.display());
                self.prompt = Some(Prompt::Message {
                    title: format!("Cannot open {name}"),
                    text,
                    excerpt: error.excerpt(&name),
                });
            }
        }
    }

    pub(super) fn replace_document(&mut self, document: Document) {
        self.live = LiveCheck::of(&document);
        self.document = document;
        (self.task, self.play, self.field, self.notice, self.spotlight) =
            (None, None, None, None, None);
        self.adapt_to_size();
    }

    pub(super) fn note_path(&mut self, path: &Path) {
        self.preferences.remember(path);
        path.parent().into_iter().for_each(|folder| self.show_folder(folder));
    }

    fn show_folder(&mut self, path: &Path) {
        if self.folder.as_ref().is_none_or(|folder| folder.path() != path) {
            self.folder = Some(Folder::open(path, &self.services.wake));
        }
    }
}
