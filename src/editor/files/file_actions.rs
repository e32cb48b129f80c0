//! Renaming, duplicating, trashing and fixing the folder's files.

use crate::storage::FileSystem;
use std::path::{Path, PathBuf};

use super::open_files::FileContext;
use crate::{
    analysis::{Readiness, Verdict},
    batch,
    editor::{
        batch_job::{BatchJob, BatchReport},
        prompt::{FileAction, Form, Prompt, Reply},
        services::Disk,
        tab::{SourceFile, name_of},
    },
    maze::counted,
    progress::Progress,
    render::FigureStyle,
    repair::{Thoroughness, fix_with},
    storage::{self, Kind},
};

/// The most files that a message names.
const MOST_REMARKS: usize = 12;

/// Asks what needs asking about the selected files.
pub(crate) fn begin(action: FileAction, context: &mut FileContext<'_>) -> Reply {
    let paths =
        context.open_files.folder.as_ref().map(super::Folder::selection).unwrap_or_default();
    match (action, &paths[..]) {
        (_, []) => context.tabs.current_mut().say("Select a file first."),
        (FileAction::Rename, [path]) => {
            return Form::Rename { path: path.clone(), name: name_of(path) }.into();
        }
        (FileAction::Rename, _) => {
            context.tabs.current_mut().say("Select only one file to rename.");
        }
        (FileAction::Duplicate, _) => return carry_out(action, paths, context),
        (FileAction::Trash | FileAction::Fix, _) => return Prompt::Files(action, paths).into(),
    }
    Reply::Done
}

/// A name without an ending keeps the old one. An open tab follows its file.
pub(crate) fn rename(
    path: &Path,
    typed: &str,
    context: &mut FileContext<'_>,
) -> Result<(), String> {
    let name = Path::new(typed.trim());
    if name.file_name() != Some(name.as_os_str()) {
        return Err("Type a name, with no folder in it.".into());
    }
    let mut new = path.with_file_name(name);
    if let Some(ending) = path.extension().filter(|&ending| {
        Some(ending) != name.extension() && name.extension().is_none_or(|typed| typed != "maze")
    }) {
        new.add_extension(ending);
    }
    let open = context.tabs.with_file(path);
    storage::Disk.rename(path, &new).map_err(|why| format!("It was not renamed: {why}."))?;
    if let Some(index) = open
        && let Some(origin) = &mut context.tabs.all_mut()[index].document.origin
    {
        *origin = SourceFile::new(new.clone(), origin.known);
    }
    for recent in context.preferences.recent.iter_mut().filter(|recent| *recent == path) {
        recent.clone_from(&new);
    }
    context.open_files.folder.iter_mut().for_each(|folder| folder.note_change(&new));
    Ok(())
}

pub(crate) fn carry_out(
    action: FileAction,
    paths: Vec<PathBuf>,
    context: &FileContext<'_>,
) -> Reply {
    let Some(folder) = paths.first().and_then(|path| path.parent()).map(Path::to_owned) else {
        return Reply::Done;
    };
    let edited = context.tabs.all().iter().filter(|tab| tab.document.has_edits());
    let edited: Vec<PathBuf> =
        edited.filter_map(|tab| Some(tab.document.path()?.to_owned())).collect();
    let (title, done) = match action {
        FileAction::Trash => ("Moving to the trash", "Moved to the trash"),
        FileAction::Fix => ("Fixing", "Fixed"),
        FileAction::Rename | FileAction::Duplicate => ("Duplicating", "Duplicated"),
    };
    let disk = context.services.disk.clone();
    Prompt::Working(BatchJob::start(title, folder, context.services, move |progress| {
        let on_step = progress.counter(paths.len());
        let (mut changed, mut remarks) = (0, Vec::new());
        for path in paths.iter().take_while(|_| !progress.is_cancelled()) {
            let outcome = match action {
                FileAction::Trash => disk.trash(path).map(|()| true),
                FileAction::Fix if edited.contains(path) => {
                    Err("it is open with edits that are not saved".into())
                }
                FileAction::Fix => fix(path, &*disk, progress.silent()),
                FileAction::Rename | FileAction::Duplicate => {
                    duplicate(path, &*disk).map(|()| true)
                }
            };
            match outcome {
                Ok(is_changed) => changed += usize::from(is_changed),
                Err(why) => {
                    remarks.push(format!("{} was left as it is: {why}.", name_of(path)));
                }
            }
            on_step();
        }
        if let more @ 1.. = remarks.len().saturating_sub(MOST_REMARKS) {
            remarks.splice(MOST_REMARKS.., [format!("And {more} more.")]);
        }
        Ok(BatchReport { summary: format!("{done}: {}.", counted(changed, "file")), remarks })
    }))
    .into()
}

fn duplicate(path: &Path, disk: &dyn Disk) -> Result<(), String> {
    let bytes = disk.read(path).map_err(|why| why.to_string())?;
    if bytes.len() > crate::format::MAX_FILE_BYTES {
        return Err("it is too large for a maze".into());
    }
    let copy = |number: u32| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        // An underscore sorts after the dot, so the copy is the one that is marked as a repeat.
        name.push(format!("_{number}"));
        path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
    };
    let free = (2..u32::MAX)
        .map(copy)
        .find(|copy| copy.symlink_metadata().is_err())
        .ok_or("no name is free")?;
    disk.write(&free, &bytes).map_err(|why| why.to_string())
}

/// Returns whether it needed anything.
fn fix(path: &Path, disk: &dyn Disk, progress: Progress<'_>) -> Result<bool, String> {
    let mut file = disk.load(path).map_err(|why| why.to_string())?.file;
    if file.verdict().readiness() == Readiness::Ready {
        return Ok(false);
    }
    file.maze = fix_with(&file.maze, Thoroughness::UntilReady, progress).maze;
    if progress.is_cancelled() || !Verdict::of(&file.maze).errors().is_empty() {
        return Err("no repair was found for all its errors".into());
    }
    let (bytes, _) = batch::encode(&file, Kind::of(path), FigureStyle::default())?;
    disk.write(path, &bytes).map(|()| true).map_err(|why| why.to_string())
}
