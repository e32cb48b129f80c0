//! New, Open, Save and Export: each a chain of questions that ends at the disk.

use std::{
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use super::{
    Command, Document, Editor, Folder, Prompt, Request, document::name_of, job::Job,
    live_check::LiveCheck,
};
use crate::{
    analysis::{Problem, check},
    generate::{Settings, generate},
    storage::{self, Fingerprint, Kind},
};

/// A system dialog that gives nothing sooner than a person could cancel it never opened.
const QUICKEST_CANCEL: Duration = Duration::from_millis(700);

/// The system's file dialogs.
pub(crate) trait FileDialogs: Send + Sync {
    /// Blocks until there is an answer. `None` is Cancel, or that there is no dialog to show.
    fn ask(&self, question: &PathQuestion) -> Option<PathBuf>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PathQuestion {
    pub(crate) purpose: Purpose,
    pub(crate) folder: PathBuf,
    /// The suggested name of a file to write.
    pub(crate) name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Open,
    Folder,
    Write(Kind),
}

impl Purpose {
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Open => "Open a maze",
            Self::Folder => "Open a folder",
            Self::Write(Kind::Maze) => "Save the maze as",
            Self::Write(Kind::Layout) => "Export a Berkeley layout",
            Self::Write(Kind::Png) => "Export a PNG picture",
        }
    }

    pub(super) fn verb(self) -> &'static str {
        match self {
            Self::Open | Self::Folder => "Open",
            Self::Write(Kind::Maze) => "Save",
            Self::Write(_) => "Export",
        }
    }
}

/// Asks for a path by the system's dialog, and all the while offers a field to type one in.
pub(crate) struct PathPrompt {
    pub(crate) question: PathQuestion,
    pub(crate) typed: String,
    dialog: Option<Job<(Option<PathBuf>, Duration)>>,
    then: Option<Intent>,
}

impl PathPrompt {
    pub(crate) fn is_waiting_for_dialog(&self) -> bool {
        self.dialog.is_some()
    }
}

/// What the user set out to do, when that leaves the open document.
#[derive(Clone, Debug)]
pub(crate) enum Intent {
    New,
    Browse { typed: bool },
    Open(PathBuf),
    Quit,
}

/// A save or an export on its way through the questions.
#[derive(Clone, Debug)]
pub(crate) struct Saving {
    pub(super) path: PathBuf,
    then: Option<Intent>,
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
        if self.prompt.is_none() {
            self.offer_recovery();
        }
    }

    fn absolute(&self, path: &Path) -> PathBuf {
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

    fn load(&mut self, path: &Path) {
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

    pub(super) fn ask_for_path(
        &mut self,
        purpose: Purpose,
        typed_only: bool,
        then: Option<Intent>,
    ) {
        let working = &self.services.working_folder;
        let mut folder = self.folder.as_ref().map_or(working.as_path(), Folder::path);
        let mut name = String::new();
        if let Purpose::Write(kind) = purpose {
            name =
                name_of(Some(&Path::new(&self.document.name()).with_extension(kind.extension())));
            if kind != Kind::Maze && is_game_folder(folder) {
                folder = working;
            }
        }
        let question = PathQuestion { purpose, folder: folder.to_owned(), name };
        let (dialogs, asked) = (self.services.dialogs.clone(), question.clone());
        let ask = move |_: &_| {
            let opened = Instant::now();
            (dialogs.ask(&asked), opened.elapsed())
        };
        let dialog = (!typed_only).then(|| Job::start(&self.services.wake, ask));
        let typed = question.folder.join(&question.name).display().to_string();
        self.prompt = Some(Prompt::Path(PathPrompt { question, typed, dialog, then }));
    }

    pub(super) fn poll_path_dialog(&mut self) {
        let Some(Prompt::Path(prompt)) = &mut self.prompt else { return };
        let (purpose, then) = (prompt.question.purpose, prompt.then.clone());
        match super::job::finished(&mut prompt.dialog) {
            Some((Some(path), _)) => {
                self.prompt = None;
                self.use_path(purpose, &path, true, then);
            }
            Some((None, took)) if took > QUICKEST_CANCEL => self.prompt = None,
            _ => {}
        }
    }

    pub(super) fn use_typed_path(&mut self, prompt: PathPrompt) {
        let typed = Path::new(prompt.typed.trim().trim_matches('"'));
        let at_home = typed
            .strip_prefix("~")
            .ok()
            .zip(std::env::home_dir())
            .map(|(rest, home)| home.join(rest));
        let path = at_home.unwrap_or_else(|| prompt.question.folder.join(typed));
        self.use_path(prompt.question.purpose, &path, false, prompt.then);
    }

    /// `confirmed` says that a system dialog has already asked about replacing this path.
    fn use_path(&mut self, purpose: Purpose, chosen: &Path, confirmed: bool, then: Option<Intent>) {
        let chosen = self.absolute(chosen);
        let kind = match purpose {
            Purpose::Write(kind) => kind,
            Purpose::Folder if !chosen.is_dir() => {
                return self.prompt = Some(Prompt::message(
                    "Cannot open the folder",
                    format!("{} is not a folder.", chosen.display()),
                ));
            }
            Purpose::Open | Purpose::Folder => return self.load(&chosen),
        };
        if chosen.is_dir() || (kind == Kind::Maze && Kind::of(&chosen) != kind) {
            let why = if chosen.is_dir() {
                "is a folder. Add a file name."
            } else {
                "names another format. Choose a name that ends in .maze, or use Export."
            };
            return self.prompt =
                Some(Prompt::message("Cannot save there", format!("{} {why}", chosen.display())));
        }
        let has_extension = chosen.extension().is_some() && Kind::of(&chosen) == kind;
        let path =
            if has_extension { chosen } else { chosen.with_added_extension(kind.extension()) };
        let is_other_file = path.exists() && self.document.save_path() != Some(&path);
        let saving = Saving { path, then };
        if is_other_file && !(confirmed && has_extension) {
            self.prompt = Some(Prompt::Overwrite { changed: false, saving });
        } else {
            self.save_checked(saving);
        }
    }

    pub(super) fn save(&mut self, then: Option<Intent>) {
        match self.document.save_path() {
            Some(path) => self.save_checked(Saving { path: path.to_owned(), then }),
            None => self.ask_for_path(Purpose::Write(Kind::Maze), false, then),
        }
    }

    pub(super) fn errors(&self) -> Vec<Problem> {
        check(self.maze()).into_iter().filter(Problem::is_error).collect()
    }

    pub(super) fn save_checked(&mut self, saving: Saving) {
        let errors = if Kind::of(&saving.path) == Kind::Maze { self.errors() } else { Vec::new() };
        if errors.is_empty() {
            self.save_unless_changed(saving);
        } else {
            self.prompt = Some(Prompt::SaveWithErrors { errors, saving });
        }
    }

    pub(super) fn save_unless_changed(&mut self, saving: Saving) {
        let is_ours = self.document.save_path() == Some(&saving.path);
        if is_ours
            && Fingerprint::on_disk(&saving.path)
                .is_some_and(|now| Some(now) != self.document.on_disk)
        {
            self.prompt = Some(Prompt::Overwrite { changed: true, saving });
        } else {
            self.write(saving);
        }
    }

    pub(super) fn write(&mut self, Saving { path, then }: Saving) {
        let (kind, name) = (Kind::of(&path), name_of(Some(&path)));
        let (bytes, mut remarks) = storage::encode(&self.document.to_file(), kind);
        if let Err(error) = storage::save(&path, &bytes) {
            return self.prompt = Some(Prompt::message(
                format!("{name} was not saved"),
                format!(
                    "Mazewright {error}. Your maze is still open, and any old file is as it was."
                ),
            ));
        }
        if kind == Kind::Maze {
            self.note_path(&path);
            self.document.mark_saved(path, Fingerprint::of(&bytes));
            self.say(format!("Saved {name}."));
            return then.into_iter().for_each(|intent| self.pursue(intent));
        }
        if self.document.path() == Some(&path) {
            self.document.on_disk = Some(Fingerprint::of(&bytes));
        }
        if path.parent().is_some_and(is_game_folder) {
            remarks.push(
                "Move it out of data/maze: the game crashes on any file there that is not a maze."
                    .into(),
            );
        }
        self.say(format!("Exported {name}."));
        self.prompt = (!remarks.is_empty())
            .then(|| Prompt::message(format!("Exported {name}"), remarks.join("\n")));
    }
}

fn is_game_folder(folder: &Path) -> bool {
    folder.ends_with("data/maze")
}
