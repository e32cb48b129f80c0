//! Save and Export: a chain of questions that ends at the disk.

use std::path::{Path, PathBuf};

use super::{Editor, Prompt, Purpose, document::name_of, opening::Intent};
use crate::{
    analysis::{Problem, check},
    storage::{self, Fingerprint, Kind},
};

/// A save or an export on its way through the questions.
#[derive(Clone, Debug)]
pub(crate) struct Saving {
    pub(super) path: PathBuf,
    pub(super) then: Option<Intent>,
}

impl Editor {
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

pub(super) fn is_game_folder(folder: &Path) -> bool {
    folder.ends_with("data/maze")
}
