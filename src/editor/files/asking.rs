//! Asking for a path, by the system's dialog or by typing.

use std::path::{Path, PathBuf};

use super::{folder::Folder, shelf::Filing};
use crate::{
    editor::{
        job::Job,
        prompt::{PathPrompt, Prompt, Reply},
        services::{PathQuestion, Purpose},
        tab::{Closing, name_of},
    },
    storage::Kind,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Asking {
    BySystemDialog,
    ByTyping,
}

pub(super) fn is_game_folder(folder: &Path) -> bool {
    folder.ends_with("data/maze")
}

pub(crate) fn ask(
    filing: &Filing<'_>,
    purpose: Purpose,
    asking: Asking,
    then: Option<Closing>,
) -> Reply {
    let (services, tab) = (filing.services, filing.tabs.current());
    let mut folder =
        filing.shelf.folder.as_ref().map_or(services.working_folder.as_path(), Folder::path);
    let mut name = String::new();
    if let Purpose::Write(kind) = purpose {
        name = name_of(&Path::new(&tab.name()).with_extension(kind.extension()));
        folder = tab.document.path().and_then(Path::parent).unwrap_or(folder);
        if kind != Kind::Maze && is_game_folder(folder) {
            folder = &services.working_folder;
        }
    }
    let question = PathQuestion { purpose, folder: folder.to_owned(), name };
    let (dialogs, asked) = (services.dialogs.clone(), question.clone());
    let dialog = (asking == Asking::BySystemDialog)
        .then(|| Job::start(services, move |cancelled| Ok(dialogs.ask(&asked, cancelled))));
    let typed = question.folder.join(&question.name).display().to_string();
    Prompt::Path(PathPrompt { question, typed, complaint: None, dialog, then }).into()
}

/// The path that was typed, or what is wrong with it.
pub(crate) fn typed_path(prompt: &PathPrompt) -> Result<PathBuf, String> {
    let typed = Path::new(prompt.typed.trim().trim_matches('"'));
    let path = match (typed.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => prompt.question.folder.join(typed),
    };
    let needed = match prompt.question.purpose {
        Purpose::Write(_) => path.parent().unwrap_or(&path),
        Purpose::Open | Purpose::Folder => &path,
    };
    if needed.exists() { Ok(path) } else { Err(format!("{} does not exist.", needed.display())) }
}
