//! Save, Export and Close: chains of questions about the current tab that end at the disk.

use std::path::Path;

use super::{
    open_files::FileContext,
    path_entry::{PathEntry, ask, is_game_folder},
};
use crate::{
    analysis::Verdict,
    batch,
    editor::{
        prompt::{Prompt, Reply, Request},
        services::Purpose,
        tab::{Closing, FileState, Saving, Tab, name_of},
    },
    storage::{Fingerprint, Kind},
};

const STRAY: &str = "Move it out of data/maze: the Ms. Pac-Man Framework crashes on any file there that is not a maze.";

pub(crate) fn save(context: &mut FileContext<'_>, then: Option<Closing>) -> Reply {
    let kind = context.tabs.current().document.kind();
    match context.tabs.current().document.save_path().map(Path::to_owned) {
        Some(path) => save_checked(context, Saving { path, kind, then }),
        None => ask(context, Purpose::Write(kind), PathEntry::BySystemDialog, then),
    }
}

/// Goes on with a path that the user has given.
pub(crate) fn save_as(
    context: &mut FileContext<'_>,
    kind: Kind,
    chosen: &Path,
    path_entry: PathEntry,
    then: Option<Closing>,
) -> Reply {
    let chosen = context.services.absolute(chosen);
    let refuse = |why: &str| {
        Prompt::message("Cannot save there", format!("{} {why}", chosen.display())).into()
    };
    if chosen.is_dir() {
        return refuse("is a folder. Add a file name.");
    }
    let is_save = kind == context.tabs.current().document.kind();
    if is_save && Kind::of(&chosen) != kind && Kind::of(&chosen).is_ending_of(&chosen) {
        return refuse(&format!(
            "names another format. Choose a name that ends in .{}, or use Export or Convert.",
            kind.extension()
        ));
    }
    // The game loads a maze under any name.
    let has_extension =
        kind.is_ending_of(&chosen) || (kind == Kind::Maze && chosen.extension().is_some());
    let path = if has_extension { chosen } else { chosen.with_added_extension(kind.extension()) };
    // The system's dialog has asked already, but only about the name as it was given.
    let was_asked = path_entry == PathEntry::BySystemDialog && has_extension;
    let is_own = is_save && context.tabs.current().document.is_at(&path);
    if path.exists() && !is_own && !was_asked {
        return Prompt::Overwrite { changed: false, saving: Saving { path, kind, then } }.into();
    }
    save_checked(context, Saving { path, kind, then })
}

pub(crate) fn save_checked(context: &mut FileContext<'_>, saving: Saving) -> Reply {
    let errors = Verdict::of(context.tabs.current().maze()).errors().to_vec();
    if errors.is_empty() || saving.kind != context.tabs.current().document.kind() {
        save_unless_changed(context, saving)
    } else {
        Prompt::SaveWithErrors { errors, saving }.into()
    }
}

pub(crate) fn save_unless_changed(context: &mut FileContext<'_>, saving: Saving) -> Reply {
    if let Some(origin) = &context.tabs.current().document.origin
        && origin.is_at(&saving.path)
        && let FileState::Replaced(_) | FileState::Unreadable = origin.look(&*context.services.disk)
    {
        return Prompt::Overwrite { changed: true, saving }.into();
    }
    write(context, saving)
}

pub(crate) fn write(context: &mut FileContext<'_>, Saving { path, kind, then }: Saving) -> Reply {
    let (name, is_stray) =
        (name_of(&path), kind != Kind::Maze && path.parent().is_some_and(is_game_folder));
    let written = match batch::encode(
        &context.tabs.current().document.to_file(),
        kind,
        context.preferences.figure,
    ) {
        Err(why) => Err(format!("did not write it, because {why}")),
        Ok(encoded) => context
            .services
            .disk
            .write(&path, &encoded.0)
            .map(|()| encoded)
            .map_err(|why| why.to_string()),
    };
    let (bytes, mut remarks) = match written {
        Ok(encoded) => encoded,
        Err(why) => {
            let text = format!(
                "Mazewright {why}. Your maze is still open, and any old file is as it was."
            );
            return Prompt::message(format!("{name} was not saved"), text).into();
        }
    };
    if kind == context.tabs.current().document.kind() {
        context.note_path(&path);
        release_other_tab(context, &path);
        let tab = context.tabs.current_mut();
        tab.document.mark_saved(path, Fingerprint::of(&bytes));
        tab.say(if is_stray { format!("Saved {name}. {STRAY}") } else { format!("Saved {name}.") });
        return then.map_or(Reply::Done, |closing| save_and_close(context, closing));
    }
    let tab = context.tabs.current_mut();
    if let Some(origin) = tab.document.origin.as_mut().filter(|origin| origin.is_at(&path)) {
        origin.known = Some(Fingerprint::of(&bytes));
    }
    remarks.extend(is_stray.then(|| STRAY.into()));
    tab.say(format!("Exported {name}."));
    if remarks.is_empty() {
        return Reply::Done;
    }
    Prompt::message(format!("Exported {name}"), remarks.join("\n")).into()
}

/// A file has one tab. Another that had it stays as an untitled one if it holds any work.
fn release_other_tab(context: &mut FileContext<'_>, path: &Path) {
    let tabs = &mut *context.tabs;
    let Some(other) = tabs.with_file(path).filter(|&index| index != tabs.index()) else { return };
    if tabs.all()[other].is_untouched() {
        tabs.close(other);
    } else {
        tabs.all_mut()[other].document.lose_file();
    }
}

/// The tabs whose work `closing` would lose.
fn unsaved<'a>(
    context: &'a FileContext<'_>,
    closing: Closing,
) -> impl Iterator<Item = (usize, &'a Tab)> {
    let is_closed = move |index: usize| closing == Closing::Editor || index == context.tabs.index();
    let tabs = context.tabs.all().iter().enumerate();
    tabs.filter(move |&(index, tab)| is_closed(index) && tab.document.is_modified())
}

/// Asks once about all the work that would be lost.
pub(crate) fn close(context: &mut FileContext<'_>, closing: Closing) -> Reply {
    let names: Vec<String> = unsaved(context, closing).map(|(_, tab)| tab.name()).collect();
    if names.is_empty() {
        close_unasked(context, closing)
    } else {
        Prompt::Unsaved { closing, names }.into()
    }
}

/// Saves the next tab that needs it, which leads back here, and closes when there is none.
pub(crate) fn save_and_close(context: &mut FileContext<'_>, closing: Closing) -> Reply {
    let Some((index, _)) = unsaved(context, closing).next() else {
        return close_unasked(context, closing);
    };
    context.tabs.show(index);
    save(context, Some(closing))
}

pub(crate) fn close_unasked(context: &mut FileContext<'_>, closing: Closing) -> Reply {
    match closing {
        Closing::Tab => {
            context.tabs.close(context.tabs.index());
            Reply::Done
        }
        Closing::Editor => {
            context.open_files.copies.discard_all();
            Reply::Request(Request::Quit)
        }
    }
}
