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
    storage::{self, Durability, FileSystem, Kind, Memory, name_of},
};

pub(super) const MAZES: &str = "/Mazes";
pub(super) const OWN: &str = "/Mazewright";
const OPEN_TABS: &str = "/Mazewright/tabs.json";
/// The folder for files on their way in or out, which are not kept.
const PASSING: &str = "/Downloads";

macro_rules! bundled {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../../data/maze/", $name)))),*] };
}

thread_local! {
    static FILES: Arc<Memory> = Arc::new(memory(clock));
    static DIALOG: RefCell<Option<(PathQuestion, Option<DialogAnswer>)>> = RefCell::default();
    static DELIVERY: RefCell<Option<Result<String, String>>> = RefCell::default();
}

/// A file system in memory that tells the page's script of every change.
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
    // The bundled levels are added only on the first visit, so that a level which the user trashes stays away.
    if !files.exists(Path::new(OPEN_TABS)) {
        for (name, text) in
            bundled!("Arcade.maze", "Drawn.maze", "Hedges.maze", "Small.maze", "Wide.maze")
        {
            keep(&Path::new(MAZES).join(name), Some(text.into()));
        }
    }
    files
}

/// A file from the browser's storage, or one that another browser tab has written.
#[wasm_bindgen]
pub fn restore_file(path: &str, bytes: Vec<u8>, seconds: f64) {
    files().insert(
        Path::new(path),
        bytes,
        Duration::try_from_secs_f64(seconds).unwrap_or_default(),
    );
}

/// Another browser tab has renamed or removed this file.
#[wasm_bindgen]
pub fn forget_file(path: &str) {
    files().forget(Path::new(path));
}

/// A path in the list of mazes for a file called `name`. No other file has it.
#[wasm_bindgen]
pub fn new_path(name: &str) -> String {
    files().unused(&Path::new(MAZES).join(name_of(Path::new(name)))).to_string_lossy().into_owned()
}

/// Whether a file belongs in the list of mazes. Anything else is only imported, or is refused.
#[wasm_bindgen]
pub fn is_level(name: &str, bytes: &[u8]) -> bool {
    storage::decode(bytes, Kind::of(Path::new(name))).is_ok()
}

/// Opens a file of the user's, and keeps it at `path` if one is given.
#[wasm_bindgen]
pub fn open_file(name: &str, bytes: Vec<u8>, path: Option<String>) {
    let passing = || files().unused(&Path::new(PASSING).join(name_of(Path::new(name))));
    let path = path.map_or_else(passing, PathBuf::from);
    keep(&path, Some(bytes));
    send(Event::Open(path));
}

/// Frees the memory of the files that have been imported or exported.
pub(super) fn drop_passing() {
    let files = files();
    for path in files.files_in(Path::new(PASSING)).unwrap_or_default() {
        files.forget(&path);
    }
}

/// Writes a file and creates its folder, or removes the file if there are no bytes.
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
            Purpose::Write(kind @ (Kind::Maze | Kind::Layout)) => {
                (!host::pick_place(&question.name, kind.extension()))
                    .then_some(DialogAnswer::Unavailable)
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

    fn deliver(&self, path: &Path, bytes: &[u8], is_own: bool) -> bool {
        DELIVERY.take();
        host::deliver(&path.to_string_lossy(), bytes.to_vec(), is_own);
        true
    }

    fn take_delivery(&self) -> Option<Result<String, String>> {
        DELIVERY.take()
    }
}

/// The end of a delivery, with a sentence for the user.
#[wasm_bindgen]
pub fn delivered(is_written: bool, sentence: String) {
    DELIVERY.set(Some(if is_written { Ok(sentence) } else { Err(sentence) }));
    wake();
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
