//! Asking for a path, by the system's dialog or by typing.

use std::{
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use super::{
    Editor, Folder, Prompt,
    document::name_of,
    job::{Job, finished},
    opening::Intent,
    saving::{Saving, is_game_folder},
};
use crate::storage::Kind;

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
    /// What was wrong with the path that was typed last.
    pub(super) complaint: Option<String>,
    dialog: Option<Job<(Option<PathBuf>, Duration)>>,
    then: Option<Intent>,
}

impl PathPrompt {
    pub(crate) fn is_waiting_for_dialog(&self) -> bool {
        self.dialog.is_some()
    }
}

impl Editor {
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
        self.prompt =
            Some(Prompt::Path(PathPrompt { question, typed, complaint: None, dialog, then }));
    }

    pub(super) fn poll_path_dialog(&mut self) {
        let Some(Prompt::Path(prompt)) = &mut self.prompt else { return };
        let (purpose, then) = (prompt.question.purpose, prompt.then.clone());
        match finished(&mut prompt.dialog) {
            Some((Some(path), _)) => {
                self.prompt = None;
                self.use_path(purpose, &path, then);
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
        let needed = match prompt.question.purpose {
            Purpose::Write(_) => path.parent().unwrap_or(&path),
            Purpose::Open | Purpose::Folder => &path,
        };
        if needed.exists() {
            self.use_path(prompt.question.purpose, &path, prompt.then);
        } else {
            let complaint = Some(format!("{} does not exist.", needed.display()));
            self.prompt = Some(Prompt::Path(PathPrompt { complaint, ..prompt }));
        }
    }

    fn use_path(&mut self, purpose: Purpose, chosen: &Path, then: Option<Intent>) {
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
        // Even after a system dialog, since zenity does not ask.
        if is_other_file {
            self.prompt = Some(Prompt::Overwrite { changed: false, saving });
        } else {
            self.save_checked(saving);
        }
    }
}
