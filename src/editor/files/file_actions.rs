//! Renaming, duplicating, trashing, fixing and replacing the folder's files.

use std::path::{Path, PathBuf};

use crate::{
    editor::{
        prompt::{Finished, Form, Prompt, Reply},
        services::Services,
        tab::SourceFile,
        tabs::Tabs,
        work::{ActOnFiles, FileAction, Replacement},
    },
    maze::counted,
    storage::{FileSystem, Fingerprint, name_of},
};

/// Asks what needs asking about the selected files.
pub(crate) fn begin(
    action: FileAction,
    paths: Vec<PathBuf>,
    tabs: &mut Tabs,
    services: &Services,
) -> Reply {
    let is_in_trash =
        paths.first().and_then(|path| path.parent()) == services.files.trash_folder().as_deref();
    match (action, &paths[..]) {
        (_, []) => tabs.current_mut().say("Select a file first."),
        (FileAction::Rename, [path]) => {
            return Form::Rename { path: path.clone(), name: name_of(path) }.into();
        }
        (FileAction::Rename, _) => tabs.current_mut().say("Select only one file to rename."),
        (FileAction::PutBack, _) if !is_in_trash => {
            tabs.current_mut().say("That file is not in the trash.");
        }
        (FileAction::Trash | FileAction::Delete, _) if is_in_trash => {
            return Prompt::Files(FileAction::Delete, paths).into();
        }
        (FileAction::Delete, _) => return Prompt::Files(FileAction::Trash, paths).into(),
        (FileAction::Duplicate | FileAction::Replace | FileAction::PutBack, _) => {
            return carry_out(action, paths, tabs, services);
        }
        (FileAction::Trash | FileAction::Fix, _) => return Prompt::Files(action, paths).into(),
    }
    Reply::Done
}

/// A name without an ending keeps the old one. An open tab follows its file. Returns the new path.
pub(crate) fn rename(
    path: &Path,
    typed: &str,
    tabs: &mut Tabs,
    files: &dyn FileSystem,
) -> Result<PathBuf, String> {
    let name = Path::new(typed.trim());
    if name.file_name() != Some(name.as_os_str()) {
        return Err("Type a name, with no folder in it.".into());
    }
    let mut new = super::path_entry::with_one_ending(path.with_file_name(name));
    if let Some(ending) = path.extension()
        && name.extension().is_none_or(|typed| typed != ending && typed != "maze")
    {
        new.add_extension(ending);
    }
    let open = tabs.with_file(path, files);
    files.rename(path, &new).map_err(|why| format!("The file was not renamed: {why}."))?;
    if let Some(index) = open
        && let Some(origin) = &mut tabs.all_mut()[index].document.origin
    {
        *origin = SourceFile::new(new.clone(), origin.known, files);
    }
    Ok(new)
}

pub(crate) fn carry_out(
    action: FileAction,
    paths: Vec<PathBuf>,
    tabs: &Tabs,
    services: &Services,
) -> Reply {
    let edited = tabs.all().iter().filter(|tab| tab.document.has_edits());
    let edited = edited.filter_map(|tab| Some(tab.document.path()?.to_owned())).collect();
    let title = match action {
        FileAction::Trash => "Moving to the trash",
        FileAction::PutBack => "Putting back",
        FileAction::Delete => "Deleting",
        FileAction::Fix => "Fixing",
        FileAction::Replace => "Replacing",
        FileAction::Rename | FileAction::Duplicate => "Duplicating",
    };
    let seed = if action == FileAction::Replace { (services.seed)() } else { 0 };
    let work = ActOnFiles {
        action,
        paths,
        edited,
        seed,
        backups: services.data_folder.join("replaced"),
        home: services.working_folder.clone(),
    };
    Prompt::working(title, services, work, Finished::Batch).into()
}

/// Brings back the files of the last replacement, unless they have changed since. Says how that went.
pub(crate) fn take_back(replaced: &mut Vec<Vec<Replacement>>, files: &dyn FileSystem) -> String {
    let Some(last) = replaced.pop() else { return "There is no Fix or Replace to undo.".into() };
    let restore = |done: &Replacement| {
        (Fingerprint::of(&files.read(&done.path).ok()?) == done.written).then_some(())?;
        files.save(&done.path, &files.read(&done.backup).ok()?).ok()?;
        let _ = files.remove(&done.backup);
        Some(())
    };
    let failed: Vec<String> = last
        .iter()
        .filter(|done| restore(done).is_none())
        .map(|done| {
            format!(
                "{} has changed or cannot be written. Its old level is in {}.",
                name_of(&done.path),
                done.backup.display()
            )
        })
        .collect();
    format!("Brought back {}. {}", counted(last.len() - failed.len(), "file"), failed.join(" "))
}
