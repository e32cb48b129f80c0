//! Opening files and folders, and bringing back work after a crash.

use std::path::{Path, PathBuf};

use super::{copies::recovery_folder, open_files::FileContext};
use crate::{
    editor::{
        import::Import,
        prompt::{Prompt, Reply},
        tab::{Document, name_of},
        tabs::welcome,
    },
    format::import::Foreign,
    maze::Tile,
    storage::{self, Contents, Kind, LoadError, recovery::Orphan},
};

/// Opens `paths`, and returns the questions to begin with.
pub(crate) fn start_with(context: &mut FileContext<'_>, paths: &[PathBuf]) -> Vec<Prompt> {
    let default_folder = context.services.working_folder.join("data").join("maze");
    if default_folder.is_dir() {
        context.open_files.show_folder(&default_folder);
    }
    let mut prompts = Vec::new();
    for path in paths {
        if let Reply::Ask(prompt) = open(context, path) {
            prompts.push(*prompt);
        }
    }
    if context.tabs.is_placeholder() {
        context.tabs.replace(welcome(context.preferences.generator.symmetry));
    }
    context.tabs.show(0);
    let (orphans, damaged) = Orphan::find_all(&recovery_folder(context.services));
    if !orphans.is_empty() {
        prompts.push(Prompt::Recover(orphans));
    }
    if !damaged.is_empty() {
        let places: Vec<String> = damaged.iter().map(|path| path.display().to_string()).collect();
        let text = "Some unsaved work could not be read back. It may be damaged, or from a newer Mazewright. A text editor may still show its maze:";
        prompts.push(Prompt::message(
            "A recovery copy cannot be opened",
            format!("{text}\n\n{}", places.join("\n")),
        ));
    }
    prompts
}

/// Opens a file in a tab of its own, or lists a folder.
pub(crate) fn open(context: &mut FileContext<'_>, path: &Path) -> Reply {
    load(context, path, false)
}

/// Like [`open`], but it takes the place of an untouched tab, so that browsing leaves no trail.
pub(crate) fn browse(context: &mut FileContext<'_>, path: &Path) -> Reply {
    let reuses_tab = context.tabs.current().is_untouched();
    load(context, path, reuses_tab)
}

fn load(context: &mut FileContext<'_>, path: &Path, reuses_tab: bool) -> Reply {
    let path = context.services.absolute(path);
    if path.is_dir() {
        context.open_files.show_folder(&path);
        return Reply::Done;
    }
    if let Some(index) = context.tabs.with_file(&path) {
        context.open_files.set_view_open(false);
        context.tabs.show(index);
        return Reply::Done;
    }
    let name = name_of(&path);
    let refuse = |error: LoadError| {
        let (title, text) =
            (format!("Cannot open {name}"), format!("{}: {error}.", path.display()));
        Prompt::Message { title, text, excerpt: error.excerpt(&name) }.into()
    };
    let bytes = context.services.disk.read(&path).map_err(LoadError::from);
    let loaded = match bytes.and_then(|bytes| storage::decode_any(&bytes, Kind::of(&path))) {
        Ok(Contents::Own(loaded)) => *loaded,
        Ok(Contents::Foreign(grid)) => return import(context, grid),
        Err(error) => return refuse(error),
    };
    context.open_files.set_view_open(false);
    context.note_path(&path);
    // What a layout loses, its own game leaves out too.
    let losses =
        if Kind::of(&path) == Kind::Layout { String::new() } else { loaded.file.losses.join("\n") };
    let document = Document::opened(path, loaded);
    if reuses_tab {
        context.tabs.replace(document);
    } else {
        context.tabs.open(document);
    }
    if losses.is_empty() {
        Reply::Done
    } else {
        Prompt::message(format!("Opened {name}"), losses).into()
    }
}

/// Asks for the legend, unless it is plain.
pub(crate) fn import(context: &mut FileContext<'_>, grid: Foreign) -> Reply {
    if let Some(legend) = grid.plain_legend() {
        take_import(context, &grid, &legend);
        return Reply::Done;
    }
    let legend = grid.suggested_legend();
    Prompt::Import(Import::new(grid, legend)).into()
}

/// It is untitled, so that Save never writes over its source.
pub(crate) fn take_import(context: &mut FileContext<'_>, grid: &Foreign, legend: &[Tile]) {
    let file = grid.to_file(legend);
    let notice = format!("Imported {} cells. {}", grid.size, file.losses.join(" "));
    context.open_files.set_view_open(false);
    context.tabs.open(Document::unsaved(file)).say(notice);
}

/// Gives each copy a tab: that of its file, if that is open.
pub(crate) fn restore(context: &mut FileContext<'_>, orphans: Vec<Orphan>) {
    let mut restored = Vec::new();
    for Orphan { mut snapshot, claim, .. } in orphans {
        let open = snapshot.path.as_deref().and_then(|path| context.tabs.with_file(path));
        if let Some(path) = &snapshot.path {
            context.note_path(path);
        }
        let tab = match open {
            Some(index) if context.tabs.all()[index].is_untouched() => {
                context.tabs.show(index);
                context.tabs.replace(Document::recovered(snapshot))
            }
            // An older copy of a file that has just been restored.
            Some(_) => {
                snapshot.path = None;
                context.tabs.open(Document::recovered(snapshot))
            }
            None => context.tabs.open(Document::recovered(snapshot)),
        };
        tab.say("Restored. It is not saved yet.");
        context.open_files.copies.adopt(tab, claim, (context.services.clock)());
        restored.push(context.tabs.index());
    }
    if let Some(&first) = restored.iter().min() {
        context.tabs.show(first);
    }
}
