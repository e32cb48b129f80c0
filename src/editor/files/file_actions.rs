//! Renaming, duplicating, downloading and trashing the folder's files.

use std::path::{Path, PathBuf};

use crate::{
    editor::{
        prompt::{Finished, Form, Prompt, Reply},
        services::Services,
        tab::SourceFile,
        tabs::Tabs,
        work::{ActOnFiles, FileAction},
    },
    storage::{FileSystem, name_of},
};

const SELECT_FIRST: &str = "Select a file first.";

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
        (_, []) => tabs.current_mut().say(SELECT_FIRST),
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
        (FileAction::Trash | FileAction::Delete, _) => {
            return Prompt::Files(FileAction::Trash, paths).into();
        }
        (FileAction::Duplicate | FileAction::PutBack, _) => {
            return carry_out(action, paths, services);
        }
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

pub(crate) fn carry_out(action: FileAction, paths: Vec<PathBuf>, services: &Services) -> Reply {
    let title = match action {
        FileAction::Trash => "Moving to the trash",
        FileAction::PutBack => "Putting back",
        FileAction::Delete => "Deleting",
        FileAction::Rename | FileAction::Duplicate => "Duplicating",
    };
    let work = ActOnFiles { action, paths, home: services.working_folder.clone() };
    Prompt::working(title, services, work, Finished::Batch).into()
}

/// Downloads files of the browser's storage, and says how that went.
pub(crate) fn download(paths: &[PathBuf], services: &Services) -> String {
    match services.user_disk.as_ref().filter(|_| !paths.is_empty()) {
        Some(disk) => disk.download(paths).unwrap_or_else(|why| why),
        None => SELECT_FIRST.into(),
    }
}
