//! Opening files and folders, and bringing back work after a crash.

use std::path::{Path, PathBuf};

use super::copies::recovery_folder;
use crate::{
    editor::{
        files::OpenFiles,
        import::Import,
        prompt::{Finished, Prompt, Reply},
        services::Services,
        tab::{Document, Tab},
        tabs::{Tabs, welcome},
        work::FindGrid,
    },
    format::import::{Foreign, Grids},
    maze::Tile,
    storage,
    storage::{Kind, LoadError, name_of, recovery::Orphan},
};

/// Opens `paths`, and returns the questions to begin with.
pub(crate) fn start_with(
    paths: &[PathBuf],
    tabs: &mut Tabs,
    open_files: &mut OpenFiles,
    services: &Services,
) -> Vec<Prompt> {
    let default_folder = services.working_folder.join("data").join("maze");
    if services.files.is_folder(&default_folder) {
        open_files.show_folder(&default_folder);
    }
    let mut prompts = Vec::new();
    for path in paths {
        if let Reply::Ask(prompt) = open(path, tabs, open_files, services) {
            prompts.push(*prompt);
        }
    }
    if tabs.is_placeholder() {
        tabs.replace(welcome(tabs.last_settings.symmetry));
    }
    tabs.show(0);
    let (orphans, damaged) =
        Orphan::find_all(&recovery_folder(services), &*services.files, (services.clock)());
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
pub(crate) fn open(
    path: &Path,
    tabs: &mut Tabs,
    open_files: &mut OpenFiles,
    services: &Services,
) -> Reply {
    load(path, Tabs::open, tabs, open_files, services)
}

/// Opens a file like [`open`], but in place of an untouched tab, so that browsing does not pile up tabs.
pub(crate) fn browse(
    path: &Path,
    tabs: &mut Tabs,
    open_files: &mut OpenFiles,
    services: &Services,
) -> Reply {
    // The list could not bring back a file that is outside the browser.
    let is_outside = tabs.current().document.path().is_some_and(|path| services.is_outside(path));
    let place =
        if tabs.current().is_untouched() && !is_outside { Tabs::replace } else { Tabs::open };
    load(path, place, tabs, open_files, services)
}

fn load(
    path: &Path,
    place: fn(&mut Tabs, Document) -> &mut Tab,
    tabs: &mut Tabs,
    open_files: &mut OpenFiles,
    services: &Services,
) -> Reply {
    let files = &*services.files;
    let path = services.absolute(path);
    if files.is_folder(&path) {
        open_files.show_folder(&path);
        return Reply::Done;
    }
    if let Some(index) = tabs.with_file(&path, files) {
        open_files.set_view_open(false);
        tabs.show(index);
        return Reply::Done;
    }
    let kind = Kind::of(&path);
    let read = match files.read(&path) {
        Ok(bytes) if storage::is_foreign(&bytes, kind) => {
            return Prompt::working("Looking for a grid", services, FindGrid(bytes), |found| {
                Finished::Import(path, found)
            })
            .into();
        }
        Ok(bytes) => storage::decode(&bytes, kind),
        Err(error) => Err(error.into()),
    };
    let loaded = match read {
        Ok(loaded) => loaded,
        Err(error) => return refuse(&path, &error, services),
    };
    open_files.set_view_open(false);
    tabs.used_paths.push(path.clone());
    let losses = loaded.file.losses.join(" ");
    let has_unread_locks = loaded.file.has_unread_locks();
    let tab = place(tabs, Document::opened(path, loaded, files));
    match kind {
        _ if has_unread_locks => return Prompt::UnreadLocks.into(),
        _ if losses.is_empty() => {}
        // What a layout loses, its own game leaves out too.
        Kind::Layout => tab.say(losses),
        _ => return Prompt::message(format!("Opened {}", tab.name()), losses).into(),
    }
    Reply::Done
}

pub(crate) fn refuse(path: &Path, error: &LoadError, services: &Services) -> Reply {
    let name = name_of(path);
    let text = format!("{}: {error}.", services.shown(path));
    Prompt::Message { title: format!("Cannot open {name}"), text, excerpt: error.excerpt(&name) }
        .into()
}

/// Asks, unless there is one grid and its legend is plain.
pub(crate) fn import(grids: Grids, tabs: &mut Tabs) -> Reply {
    if let [grid] = &grids.all[..]
        && let Some(legend) = grid.plain_legend()
    {
        take_import(grid, &legend, tabs);
        return Reply::Done;
    }
    Prompt::Import(Import::guessed(grids)).into()
}

/// Opens an imported grid in an untitled tab, so that Save never writes over the file that it came from.
pub(crate) fn take_import(grid: &Foreign, legend: &[Tile], tabs: &mut Tabs) {
    let file = grid.to_file(legend);
    let notice = format!("Imported {} cells. {}", grid.size, file.losses.join(" "));
    tabs.open(Document::unsaved("As imported", file)).say(notice);
}

/// Opens each recovery copy: in the tab of its file if that is open, and otherwise in a new tab.
pub(crate) fn restore(
    mut orphans: Vec<Orphan>,
    tabs: &mut Tabs,
    open_files: &mut OpenFiles,
    services: &Services,
) {
    let files = &*services.files;
    let mut restored = Vec::new();
    // A copy with no position goes by its name, where Untitled 2 comes before Untitled 10.
    orphans.sort_by_key(|orphan| {
        (orphan.snapshot.position, orphan.snapshot.name.clone().map(|name| (name.len(), name)))
    });
    for Orphan { mut snapshot, claim, .. } in orphans {
        let is_free = |name: &String| tabs.all().iter().all(|tab| tab.name() != *name);
        let name = snapshot.name.take().filter(is_free);
        let position = snapshot.position;
        let open = snapshot.path.as_deref().and_then(|path| tabs.with_file(path, files));
        tabs.used_paths.extend(snapshot.path.clone());
        let tab = match open {
            Some(index) if tabs.all()[index].is_untouched() => {
                tabs.show(index);
                tabs.replace(Document::recovered(snapshot, files))
            }
            // An older copy of a file that has just been restored.
            Some(_) => {
                snapshot.path = None;
                tabs.open(Document::recovered(snapshot, files))
            }
            None => tabs.open(Document::recovered(snapshot, files)),
        };
        if let Some(name) = name {
            tab.untitled_name = name;
        }
        tab.say("This maze was restored, and is not saved yet.");

        tabs.move_current(
            position
                .filter(|&position| restored.last().is_none_or(|&last| position > last))
                .unwrap_or(tabs.index()),
        );

        open_files.copies.adopt(tabs.current(), position, claim, (services.clock)());
        restored.push(tabs.index());
    }
    if let Some(&first) = restored.iter().min() {
        tabs.show(first);
    }
}
