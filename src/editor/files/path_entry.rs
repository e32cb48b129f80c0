//! Asking for a path, by the system's dialog or by typing.

use std::path::{Path, PathBuf};

use super::{
    folder::Folder,
    open_files::{FileContext, OpenFiles},
    typed::resolve,
};
use crate::{
    editor::{
        job::Job,
        prompt::{PathPrompt, Prompt, Reply},
        services::{DialogAnswer, PathQuestion, Purpose},
        tab::{Closing, name_of},
    },
    progress::Progress,
    storage::Kind,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PathEntry {
    BySystemDialog,
    ByTyping,
}

pub(super) fn is_game_folder(folder: &Path) -> bool {
    folder.ends_with("data/maze")
}

pub(crate) fn ask(
    context: &FileContext<'_>,
    purpose: Purpose,
    path_entry: PathEntry,
    then: Option<Closing>,
) -> Reply {
    let (services, tab) = (context.services, context.tabs.current());
    let mut folder =
        context.open_files.folder.as_ref().map_or(services.working_folder.as_path(), Folder::path);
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
    let (late, wake) = (context.open_files.late_choices.0.clone(), services.wake.clone());
    let show_dialog = move |progress: Progress<'_>| {
        let answer = dialogs.ask(&asked, progress);
        if let (DialogAnswer::Chosen(path), Purpose::Write(_)) = (&answer, purpose)
            && progress.is_cancelled()
            && late.send(path.clone()).is_ok()
        {
            wake();
        }
        Ok(answer)
    };
    let dialog =
        (path_entry == PathEntry::BySystemDialog).then(|| Job::start(services, show_dialog));
    let typed = question.folder.join(&question.name).display().to_string();
    Prompt::Path(PathPrompt { question, typed, error: None, dialog, then }).into()
}

/// The path that was typed, or what is wrong with it.
pub(crate) fn typed_path(prompt: &PathPrompt) -> Result<PathBuf, String> {
    let path = resolve(&prompt.typed, &prompt.question.folder);
    let needed = match prompt.question.purpose {
        Purpose::Write(_) => path.parent().unwrap_or(&path),
        Purpose::Open | Purpose::Folder => &path,
    };
    if needed.exists() { Ok(path) } else { Err(format!("{} does not exist.", needed.display())) }
}

/// Speaks up if a system dialog that could not be closed with its prompt has taken a name since.
pub(crate) fn late_choice(open_files: &OpenFiles) -> Reply {
    let Ok(path) = open_files.late_choices.1.try_recv() else { return Reply::Done };
    let text =
        "That name was chosen after the save had been cancelled here. Save again to write it.";
    Prompt::message(format!("{} was not saved", name_of(&path)), text).into()
}
