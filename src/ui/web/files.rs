//! The page's files: in memory, kept by the browser's storage, and handed in and out by dialogs.

use std::{
    cell::RefCell,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use super::{clock, host, send, wake};
use crate::{
    editor::{DialogAnswer, Editor, Event, FileDialogs, PathQuestion, Purpose},
    format::MAX_FILE_BYTES,
    storage::{self, Durability, FileSystem, Kind, Memory, name_of},
};

pub(super) const MAZES: &str = "/Mazes";
pub(super) const OWN: &str = "/Mazewright";
const OPEN_TABS: &str = "/Mazewright/tabs.json";
/// For files on their way in or out, which are not kept.
const PASSING: &str = "/Downloads";

macro_rules! bundled {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../../data/maze/", $name)))),*] };
}

thread_local! {
    static FILES: Arc<Memory> = Arc::new(memory(clock));
    static DIALOG: RefCell<Option<(PathQuestion, Option<DialogAnswer>)>> = RefCell::default();
}

/// Tells the script of every change.
pub(super) fn memory(clock: fn() -> Duration) -> Memory {
    Memory::new(
        clock,
        Box::new(|path, bytes| {
            if !path.starts_with(PASSING) {
                host::store(&path.to_string_lossy(), bytes.map(<[u8]>::to_vec));
            }
            Ok(())
        }),
    )
}

pub(super) fn files() -> Arc<Memory> {
    FILES.with(Arc::clone)
}

pub(super) fn with_bundled_levels() -> Arc<Memory> {
    let files = files();
    let _ = files.create_folder(Path::new(MAZES));
    // Only on the first visit, so that one which is trashed stays away.
    if !files.exists(Path::new(OPEN_TABS)) {
        for (name, text) in
            bundled!("Arcade.maze", "Drawn.maze", "Hedges.maze", "Small.maze", "Wide.maze")
        {
            keep(&Path::new(MAZES).join(name), Some(text.into()));
        }
    }
    files
}

/// A file from the browser's storage.
#[wasm_bindgen]
pub fn restore_file(path: &str, bytes: Vec<u8>, seconds: f64) {
    files().insert(
        Path::new(path),
        bytes,
        Duration::try_from_secs_f64(seconds).unwrap_or_default(),
    );
}

/// Opens a file of the user's, and returns its path here. It replaces only the one that it was before.
#[wasm_bindgen]
pub fn open_file(name: &str, bytes: Vec<u8>, earlier_path: Option<String>) -> String {
    let files = files();
    let kind = Kind::of(Path::new(name));
    let is_level =
        !kind.is_picture() && !storage::is_foreign(&bytes, kind) && bytes.len() <= MAX_FILE_BYTES;
    let named = Path::new(if is_level { MAZES } else { PASSING }).join(name_of(Path::new(name)));
    let is_taken = is_level && files.read(&named).is_ok_and(|known| known != bytes);
    let path = earlier_path
        .map_or_else(|| if is_taken { files.numbered(&named) } else { named }, PathBuf::from);
    keep(&path, Some(bytes));
    send(Event::Open(path.clone()));
    path.to_string_lossy().into_owned()
}

/// Writes a file with its folder, or with no bytes removes it.
pub(super) fn keep(path: &Path, bytes: Option<Vec<u8>>) {
    let files = files();
    let outcome = match bytes {
        Some(bytes) => files
            .create_folder(path.parent().unwrap_or(path))
            .and_then(|()| files.write(path, &bytes, Durability::Synced)),
        None => files.remove(path),
    };
    if let Err(why) = outcome {
        super::report(format!("Cannot change {}", name_of(path)), format!("{why}."));
    }
}

pub(super) struct Dialogs;

impl FileDialogs for Dialogs {
    fn open(&self, question: PathQuestion) {
        let answer = match question.purpose {
            // What is picked comes in as a dropped file does.
            Purpose::Open => {
                host::pick_files();
                Some(DialogAnswer::Cancelled)
            }
            Purpose::Folder => Some(DialogAnswer::Unavailable),
            Purpose::Write(Kind::Maze | Kind::Layout) => {
                (!host::pick_place(MAZES, &question.name)).then_some(DialogAnswer::Unavailable)
            }
            Purpose::Write(_) => {
                let _ = files().create_folder(Path::new(PASSING));
                Some(DialogAnswer::Chosen(Path::new(PASSING).join(&question.name)))
            }
        };
        DIALOG.set(Some((question, answer)));
        wake();
    }

    fn close(&self) {}

    fn take_answer(&self) -> Option<(PathQuestion, DialogAnswer)> {
        let (question, answer) =
            DIALOG.with_borrow_mut(|dialog| dialog.take_if(|dialog| dialog.1.is_some()))?;
        Some((question, answer?))
    }

    fn deliver(&self, path: &Path) -> Option<String> {
        let files = files();
        let is_in_place =
            host::deliver(&path.to_string_lossy(), files.read_start(path, usize::MAX).ok()?);
        if path.starts_with(PASSING) {
            let _ = files.remove(path);
        }
        let name = name_of(path);
        Some(if is_in_place {
            format!("Saved {name} in place.")
        } else {
            format!("Downloaded {name}.")
        })
    }
}

/// The answer of the dialog for saving. With no path it was cancelled, unless it `failed`.
#[wasm_bindgen]
pub fn place_picked(path: Option<String>, failed: bool) {
    let otherwise = if failed { DialogAnswer::Unavailable } else { DialogAnswer::Cancelled };
    DIALOG.with_borrow_mut(|dialog| {
        if let Some((_, answer)) = dialog {
            *answer = Some(path.map_or(otherwise, |path| DialogAnswer::Chosen(path.into())));
        }
    });
    wake();
}

/// The tabs that have files, for the next visit. Recovery copies bring back the others.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct OpenTabs {
    files: Vec<PathBuf>,
    current: String,
}

impl OpenTabs {
    pub(super) fn stored() -> Self {
        serde_json::from_slice(&files().read(Path::new(OPEN_TABS)).unwrap_or_default())
            .unwrap_or_default()
    }

    pub(super) fn paths(&self) -> Vec<PathBuf> {
        let readable = self
            .files
            .iter()
            .filter(|path| files().load(path).is_ok_and(|loaded| loaded.file.losses().is_empty()));
        [MAZES.into()].into_iter().chain(readable.cloned()).collect()
    }

    pub(super) fn show_current(&self, editor: &mut Editor) {
        if let Some(index) = editor.tabs().iter().position(|tab| tab.name() == self.current) {
            editor.send(Event::ShowTab(index));
        }
    }

    pub(super) fn store(&mut self, editor: &Editor) {
        let files =
            editor.tabs().iter().filter_map(|tab| Some(tab.document.path()?.to_owned())).collect();
        let now = Self { files, current: editor.tab().name() };
        if now != *self
            && let Ok(json) = serde_json::to_vec(&now)
        {
            keep(Path::new(OPEN_TABS), Some(json));
            *self = now;
        }
    }
}
