//! Save, Export and Close: chains of questions about the current tab that end at the disk.

use std::path::Path;

use crate::{
    analysis::Verdict,
    editor::{
        prompt::{
            Closing, Finished, PathEntry, Prompt, Reply, Request, SaveTarget, Saving, Writing,
        },
        services::{Delivery, Purpose, Services},
        tab::{FileState, SourceFile, Tab},
        tabs::Tabs,
        work::Aid,
    },
    maze::Maze,
    render::FigureStyle,
    repair::Thoroughness,
    storage::{Encoded, FileSystem, Fingerprint, Kind, encode, is_stray, name_of},
};

/// Asks about errors first, because a browser empties the file that is chosen in its dialog.
pub(crate) fn save(target: SaveTarget, tabs: &mut Tabs, services: &Services) -> Reply {
    let errors = Verdict::of(tabs.current().maze()).errors().to_vec();
    if errors.is_empty() {
        save_unchecked(target, tabs, services)
    } else {
        Prompt::SaveWithErrors { errors, target }.into()
    }
}

pub(crate) fn save_unchecked(
    SaveTarget { path_entry, then }: SaveTarget,
    tabs: &mut Tabs,
    services: &Services,
) -> Reply {
    let kind = tabs.current().document.kind();
    let writing = Writing::Maze(then);
    if let (Some(path), None) = (tabs.current().document.save_path(), path_entry) {
        let saving = Saving { path: path.to_owned(), kind, writing };
        return save_unless_changed(saving, tabs, services);
    }
    Reply::AskPath(Purpose::Write(kind), path_entry.unwrap_or(PathEntry::BySystemDialog), writing)
}

/// Whether the ending of `path` promises other contents than a file of `kind`, as `.png` and `.tmx` do.
fn names_another_format(path: &Path, kind: Kind) -> bool {
    let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    (2..=4).contains(&ending.len())
        && ending.chars().all(|letter| letter.is_ascii_alphabetic())
        && ![kind.extension(), "txt"].contains(&&*ending)
}

/// Goes on with a path that the user has given.
pub(crate) fn save_as(
    mut saving: Saving,
    path_entry: PathEntry,
    tabs: &mut Tabs,
    services: &Services,
) -> Reply {
    let files = &*services.files;
    let kind = saving.kind;
    let chosen = services.absolute(&saving.path);
    if !services.is_outside(&chosen) {
        if let Err(why) = services.check_listed(chosen.parent().unwrap_or(&chosen)) {
            return Prompt::message("Cannot save there", why).into();
        }
    } else if path_entry == PathEntry::BySystemDialog {
        // The browser's dialog has emptied the file, so no question or refusal may come now.
        return encode_and_write(saving, tabs, services);
    }
    let refuse = |why: &str| {
        Prompt::message("Cannot save there", format!("{} {why}", services.shown(&chosen))).into()
    };
    if files.is_folder(&chosen) {
        return refuse("is a folder. Add a file name.");
    }
    let is_save = matches!(saving.writing, Writing::Maze(_));
    if is_save
        && names_another_format(&chosen, kind)
        && !tabs.current().document.is_at(&chosen, files)
    {
        return refuse(&format!(
            "names another format. Choose a name that ends in .{}, or use Export or Convert.",
            kind.extension()
        ));
    }
    // The game loads a maze under any name.
    let has_extension =
        kind.is_ending_of(&chosen) || (kind == Kind::Maze && chosen.extension().is_some());
    saving.path =
        if has_extension { chosen } else { chosen.with_added_extension(kind.extension()) };
    // The system's dialog has asked already, but only about the name as it was given.
    let was_asked = path_entry == PathEntry::BySystemDialog && has_extension;
    let is_own = is_save && tabs.current().document.is_at(&saving.path, files);
    if files.exists(&saving.path) && !is_own && !was_asked {
        return Prompt::Overwrite { changed: false, saving }.into();
    }
    save_unless_changed(saving, tabs, services)
}

/// The user waits for the repair, so that the save goes on with the tab that it was asked for.
pub(crate) fn repair_and_save(target: SaveTarget, maze: Maze, services: &Services) -> Reply {
    let work = Aid::FixAll(maze, Thoroughness::UntilReady);
    Prompt::working("Repairing", services, work, move |result| {
        Finished::RepairToSave(target, result)
    })
    .into()
}

fn save_unless_changed(saving: Saving, tabs: &mut Tabs, services: &Services) -> Reply {
    if let Some(origin) = &tabs.current().document.origin
        && origin.is_at(&saving.path, &*services.files)
        && let FileState::Replaced(_) | FileState::Unreadable = origin.look(&*services.files)
    {
        return Prompt::Overwrite { changed: true, saving }.into();
    }
    save_unless_stray(saving, tabs, services)
}

pub(crate) fn save_unless_stray(saving: Saving, tabs: &mut Tabs, services: &Services) -> Reply {
    let folder = services.files.real_path(saving.path.parent().unwrap_or(&saving.path));
    let real = folder.join(name_of(&saving.path));
    // The status bar already warns of a tab's own file, and saving that again does no new harm.
    let is_own = tabs.current().document.is_at(&saving.path, &*services.files)
        && services.files.exists(&saving.path);
    if !is_own && (is_stray(&saving.path, saving.kind) || is_stray(&real, saving.kind)) {
        return Prompt::Stray(saving).into();
    }
    encode_and_write(saving, tabs, services)
}

pub(crate) fn encode_and_write(saving: Saving, tabs: &mut Tabs, services: &Services) -> Reply {
    if let Writing::Export(export) = saving.writing.clone() {
        let finish = |encoded| Finished::Export(saving, encoded);
        return Prompt::working("Exporting", services, *export, finish).into();
    }
    let encoded = encode(&tabs.current().document.to_file(), saving.kind, FigureStyle::default());
    write(saving, encoded, tabs, services)
}

pub(crate) fn write(
    saving: Saving,
    encoded: Result<Encoded, String>,
    tabs: &mut Tabs,
    services: &Services,
) -> Reply {
    let encoded = match encoded {
        Ok(encoded) => encoded,
        Err(why) => {
            return not_saved(
                &saving.path,
                &format!("Mazewright did not write it, because {why}."),
            );
        }
    };
    if let Some(disk) = services.disk_of(&saving.path) {
        disk.deliver(&saving.path, &encoded.0);
        return Prompt::Delivering(saving, encoded).into();
    }
    let name = name_of(&saving.path);
    let done = match saving.writing {
        _ if services.user_disk.is_some() => {
            format!("Saved {name} in this browser. Right click it in the list to download it.")
        }
        Writing::Maze(_) => format!("Saved {name}."),
        Writing::Export(_) => format!("Exported {name}."),
    };
    store(saving, encoded, &done, tabs, services)
}

/// A tab counts as saved only once the browser has written its bytes.
pub(crate) fn await_delivery(
    saving: Saving,
    encoded: Encoded,
    tabs: &mut Tabs,
    services: &Services,
) -> Reply {
    let name = name_of(&saving.path);
    let done =
        match services.disk_of(&saving.path).and_then(|disk| disk.take_delivery(&saving.path)) {
            None => return Prompt::Delivering(saving, encoded).into(),
            Some(Delivery::Changed) => return Prompt::Overwrite { changed: true, saving }.into(),
            Some(Delivery::Failed(why)) => {
                return not_saved(
                    &saving.path,
                    &format!("{why} Save as… lets you choose another file."),
                );
            }
            Some(Delivery::InPlace) => format!("Saved {name} on your disk."),
            Some(Delivery::Downloaded) => format!("Downloaded {name}."),
        };
    store(saving, encoded, &done, tabs, services)
}

fn not_saved(path: &Path, why: &str) -> Reply {
    Prompt::message(
        format!("{} was not saved", name_of(path)),
        format!("{why} Your maze is still open, and any old file is as it was."),
    )
    .into()
}

/// Writes the editor's own file. `done` is what the user is then told.
fn store(
    saving: Saving,
    (bytes, mut remarks): Encoded,
    done: &str,
    tabs: &mut Tabs,
    services: &Services,
) -> Reply {
    let Saving { path, writing, .. } = saving;
    let files = &*services.files;
    if let Err(why) = files.save(&path, &bytes) {
        return not_saved(&path, &format!("Mazewright {why}."));
    }

    if let Writing::Maze(then) = writing {
        tabs.used_paths.push(path.clone());
        release_other_tab(&path, tabs, files);
        let tab = tabs.current_mut();
        tab.meter.rebase();
        tab.document.mark_saved(SourceFile::new(path, Some(Fingerprint::of(&bytes)), files));
        tab.say(format!("{done} {}", remarks.join(" ")).trim_end());
        return then.map_or(Reply::Done, |closing| save_and_close(closing, tabs, services));
    }
    if let Some(replaced) = tabs.with_file(&path, files) {
        let tab = &mut tabs.all_mut()[replaced];
        tab.document.lose_file();
        remarks.push(format!(
            "It replaced the file of an open maze, which is now {} and not saved.",
            tab.name()
        ));
    }
    tabs.current_mut().say(format!("{done} {}", remarks.join(" ")).trim_end());
    Reply::Done
}

/// A file has one tab. Another that had it stays as an untitled one if it holds any work.
fn release_other_tab(path: &Path, tabs: &mut Tabs, files: &dyn FileSystem) {
    let Some(other) = tabs.with_file(path, files).filter(|&index| index != tabs.index()) else {
        return;
    };
    if tabs.all()[other].is_untouched() {
        tabs.close(other);
    } else {
        tabs.all_mut()[other].document.lose_file();
    }
}

/// The tabs that `closing` would close.
fn closed(closing: Closing, tabs: &Tabs) -> impl Iterator<Item = (usize, &Tab)> {
    tabs.all()
        .iter()
        .enumerate()
        .filter(move |&(index, _)| closing == Closing::Editor || index == tabs.index())
}

fn unsaved(closing: Closing, tabs: &Tabs) -> impl Iterator<Item = (usize, &Tab)> {
    closed(closing, tabs).filter(|(_, tab)| tab.document.is_modified())
}

/// Closes tabs that are all saved. It asks first if that would lose a layout's locks.
fn close_saved(closing: Closing, tabs: &mut Tabs) -> Reply {
    let locked = closed(closing, tabs).filter(|(_, tab)| tab.document.has_unsaved_locks());
    let names: Vec<String> = locked.map(|(_, tab)| tab.name()).collect();
    if names.is_empty() {
        close_unasked(closing, tabs)
    } else {
        Prompt::UnsavedLocks { closing, names }.into()
    }
}

/// Asks once about all the work that would be lost.
pub(crate) fn close(closing: Closing, tabs: &mut Tabs) -> Reply {
    let names: Vec<String> = unsaved(closing, tabs).map(|(_, tab)| tab.name()).collect();
    if names.is_empty() {
        close_saved(closing, tabs)
    } else {
        Prompt::Unsaved { closing, names }.into()
    }
}

/// Saves the next tab that needs it, which leads back here, and closes when there is none.
pub(crate) fn save_and_close(closing: Closing, tabs: &mut Tabs, services: &Services) -> Reply {
    let Some((index, _)) = unsaved(closing, tabs).next() else {
        return close_saved(closing, tabs);
    };
    tabs.show(index);
    save(SaveTarget { path_entry: None, then: Some(closing) }, tabs, services)
}

pub(crate) fn close_unasked(closing: Closing, tabs: &mut Tabs) -> Reply {
    if closing == Closing::Editor {
        return Reply::Request(Request::Quit);
    }
    tabs.close(tabs.index());
    Reply::Done
}
