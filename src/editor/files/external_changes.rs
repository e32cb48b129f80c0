//! Notices when an open file or the folder changes on disk. The cause may be another program, or one of our
//! own actions on the folder, so no message names it.

use std::path::Path;

use crate::{
    editor::{
        files::{Folder, OpenFiles},
        prompt::{Prompt, Reply},
        tab::{Activity, FileState, Tab},
        tabs::Tabs,
    },
    storage::FileSystem,
};

/// Watches the folders in use, and passes on word of their changes.
pub(crate) fn watch(open_files: &mut OpenFiles, tabs: &mut Tabs) {
    let origins = tabs.all().iter().filter_map(|tab| tab.document.origin.as_ref());
    // A linked file changes in the folder of its target.
    let folders =
        origins.flat_map(|origin| [&origin.path, &origin.real]).filter_map(|path| path.parent());
    let folders = folders.chain(open_files.folder.iter().map(Folder::path)).collect();
    for changed in open_files.watcher.changes(&folders) {
        if let Some(folder) = &mut open_files.folder {
            folder.note_change(&changed);
        }
        let is_meant = |path: &Path| path == changed || path.parent() == Some(&changed);
        for origin in tabs.all_mut().iter_mut().filter_map(|tab| tab.document.origin.as_mut()) {
            origin.may_have_changed |= is_meant(&origin.path) || is_meant(&origin.real);
        }
    }
}

/// Looks at the files of which there was word. A question waits until its tab is the current one
/// and `is_free` of other prompts.
pub(crate) fn check_files(tabs: &mut Tabs, files: &dyn FileSystem, is_free: bool) -> Reply {
    let current = tabs.index();
    for (index, tab) in
        tabs.all_mut().iter_mut().enumerate().filter(|&(index, _)| is_free || index != current)
    {
        if let question @ Reply::Ask(_) = check_file(tab, files, index == current) {
            return question;
        }
    }
    Reply::Done
}

/// Reloads the file if it has changed on disk. Waits while a drag or a job is under way.
fn check_file(tab: &mut Tab, files: &dyn FileSystem, may_ask: bool) -> Reply {
    let has_edits = tab.document.has_edits();
    let is_idle = matches!(tab.activity(), Activity::Idle);
    let Some(origin) = &mut tab.document.origin else { return Reply::Done };
    if !is_idle || (has_edits && !may_ask) || !std::mem::take(&mut origin.may_have_changed) {
        return Reply::Done;
    }
    let state = origin.look(files);
    if std::mem::replace(&mut origin.state, state) == state {
        return Reply::Done;
    }
    match state {
        FileState::AsKnown => tab.say("The file is back as it was."),
        FileState::Missing => {
            tab.say("This maze's file has been removed or renamed. Save to keep the maze.");
        }
        FileState::Replaced(_) if has_edits => return Prompt::ChangedOnDisk(tab.name()).into(),
        FileState::Replaced(_) | FileState::Unreadable if !has_edits => reload(tab, files),
        FileState::Replaced(_) | FileState::Unreadable => {
            tab.say("The file has changed on disk, and cannot be read.");
        }
    }
    Reply::Done
}

pub(crate) fn reload(tab: &mut Tab, files: &dyn FileSystem) {
    let Some(path) = tab.document.path().map(Path::to_owned) else { return };
    match files.load(&path) {
        Ok(loaded) => {
            let losses = loaded.file.losses.join(" ");
            tab.reload(loaded);
            tab.say(format!("Reloaded, because the file changed on disk. {losses}"));
        }
        Err(error) => {
            tab.say(format!("The file has changed on disk, and cannot be read: {error}."));
        }
    }
}
