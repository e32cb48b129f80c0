//! Renaming, duplicating, trashing and fixing the folder's files.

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

/// Asks what needs asking about the selected files.
pub(crate) fn begin(
    action: FileAction,
    paths: Vec<PathBuf>,
    tabs: &mut Tabs,
    services: &Services,
) -> Reply {
    match (action, &paths[..]) {
        (_, []) => tabs.current_mut().say("Select a file first."),
        (FileAction::Rename, [path]) => {
            return Form::Rename { path: path.clone(), name: name_of(path) }.into();
        }
        (FileAction::Rename, _) => tabs.current_mut().say("Select only one file to rename."),
        (FileAction::Duplicate, _) => return carry_out(action, paths, tabs, services),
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
    let mut new = path.with_file_name(name);
    if let Some(ending) = path.extension()
        && name.extension().is_none_or(|typed| typed != ending && typed != "maze")
    {
        new.add_extension(ending);
    }
    let open = tabs.with_file(path, files);
    files.rename(path, &new).map_err(|why| format!("It was not renamed: {why}."))?;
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
        FileAction::Fix => "Fixing",
        FileAction::Rename | FileAction::Duplicate => "Duplicating",
    };
    Prompt::working(title, services, ActOnFiles { action, paths, edited }, Finished::Batch).into()
}
