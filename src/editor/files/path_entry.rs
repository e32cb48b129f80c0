//! Asking for a path, by the system's dialog or by typing.

use std::path::{Path, PathBuf};

use crate::{
    editor::{
        files::Folder,
        prompt::{PathEntry, PathPrompt, Prompt, Reply, Writing},
        services::{DialogAnswer, FileDialogs, PathQuestion, Purpose, Services},
        tabs::Tabs,
    },
    storage::{Kind, is_game_folder, name_of},
};

const TYPE_A_PATH: &str = "Type a path.";

/// Where a dialog starts, and the name that it proposes. `listed` is the folder on show.
pub(crate) fn question(
    purpose: Purpose,
    listed: Option<&Folder>,
    tabs: &Tabs,
    services: &Services,
) -> PathQuestion {
    let tab = tabs.current();
    let mut folder = listed.map_or(services.working_folder.as_path(), Folder::path);
    let Purpose::Write(kind) = purpose else {
        return PathQuestion { purpose, folder: folder.to_owned(), name: String::new() };
    };
    if let Some(viewed) = listed.filter(|listed| listed.is_view_open()) {
        // A contact sheet goes beside its folder, where no game would load it.
        let name = format!("{}.{}", name_of(viewed.path()), kind.extension());
        return PathQuestion {
            purpose,
            folder: folder.parent().unwrap_or(folder).to_owned(),
            name,
        };
    }
    folder = tab.document.listed_folder(services).unwrap_or(folder);
    if kind != Kind::Maze && is_game_folder(folder) {
        folder = &services.working_folder;
    }
    let mut path = folder.join(tab.name()).with_extension(kind.extension());
    // The Berkeley projects play a capture layout only if its name says that it is one.
    let stem = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    if kind == Kind::Layout && tab.maze().is_capture() && !stem.to_lowercase().contains("capture") {
        path.set_file_name(format!("{stem}_capture.{}", kind.extension()));
    }
    if kind != tab.document.kind() && tabs.with_file(&path, &*services.files).is_some() {
        path = services.files.numbered(&path);
    }
    PathQuestion { purpose, folder: folder.to_owned(), name: name_of(&path) }
}

pub(crate) fn ask(
    question: PathQuestion,
    path_entry: PathEntry,
    writing: Writing,
    dialogs: &dyn FileDialogs,
) -> Prompt {
    let guidance = match path_entry {
        PathEntry::BySystemDialog => {
            dialogs.open(question.clone());
            "Choose in the system's dialog, or type a path here."
        }
        PathEntry::ByTyping => TYPE_A_PATH,
    };
    let typed = question.folder.join(&question.name).display().to_string();
    Prompt::Path(PathPrompt { question, typed, error: None, guidance, writing })
}

/// Goes on without the system's dialog. A file that is given a name in `downloads` is downloaded.
pub(crate) fn without_dialog(mut prompt: PathPrompt, downloads: Option<PathBuf>) -> Reply {
    prompt.guidance = TYPE_A_PATH;
    if let Some(folder) = downloads {
        prompt.guidance = "Type a name. The browser downloads the file.";
        prompt.typed.clone_from(&prompt.question.name);
        prompt.question.folder = folder;
    }
    Prompt::Path(prompt).into()
}

/// What the field holds once `typed` is in it: an absolute path takes the place of the offered folder and ending.
pub(crate) fn field_text(typed: String, question: &PathQuestion) -> String {
    let Some(rest) = typed.strip_prefix(&question.folder.join("").display().to_string()) else {
        return typed;
    };
    if !Path::new(rest.trim_start_matches('"')).has_root() && !rest.starts_with("~/") {
        return typed;
    }
    let ending = question.name.rfind('.').map_or("", |dot| &question.name[dot..]);
    rest.strip_suffix(ending).unwrap_or(rest).to_owned()
}

/// Turns `a.maze.maze` into `a.maze`. A field keeps the ending that it offers, and users type the ending too.
pub(super) fn with_one_ending(path: PathBuf) -> PathBuf {
    let shorter = path.with_extension("");
    if shorter.extension() == path.extension() { shorter } else { path }
}

/// A path as people type or paste it: in quotes, from `~`, or from `folder`.
pub(super) fn resolve(typed: &str, folder: &Path) -> PathBuf {
    let typed = Path::new(typed.trim().trim_matches('"'));
    match (typed.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => folder.join(typed),
    }
}

/// The path that was typed, or a message that says what is wrong with the path.
pub(crate) fn typed_path(prompt: &PathPrompt, services: &Services) -> Result<PathBuf, String> {
    let files = &services.files;
    let mut path = resolve(&prompt.typed, &prompt.question.folder);
    if !files.exists(&path) {
        path = with_one_ending(path);
    }
    let needed = match prompt.question.purpose {
        Purpose::Write(_) => path.parent().unwrap_or(&path),
        Purpose::Open | Purpose::Folder => &path,
    };
    if files.exists(needed) {
        Ok(path)
    } else {
        Err(format!("{} does not exist.", services.shown(needed)))
    }
}

/// Speaks up if a system dialog that could not be closed with its prompt has taken a name since.
pub(crate) fn late_answer(question: &PathQuestion, answer: DialogAnswer) -> Reply {
    let (Purpose::Write(_), DialogAnswer::Chosen(path)) = (question.purpose, answer) else {
        return Reply::Done;
    };
    let text =
        "That name was chosen after the save had been cancelled here. Save again to write it.";
    Prompt::message(format!("{} was not saved", name_of(&path)), text).into()
}
