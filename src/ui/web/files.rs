//! The page's files: in memory, and kept by the browser's storage.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use super::{clock, host};
use crate::{
    editor::{Editor, Event},
    generate::Settings,
    storage::{Durability, FileSystem, Memory, name_of},
};

pub(super) const MAZES: &str = "/Mazes";
pub(super) const OWN: &str = "/Mazewright";
const OPEN_TABS: &str = "/Mazewright/tabs.json";

macro_rules! bundled {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../../data/maze/", $name)))),*] };
}

thread_local! {
    static FILES: Arc<Memory> = Arc::new(memory(clock));
}

/// A file system in memory that tells the page's script of every change.
pub(super) fn memory(clock: fn() -> Duration) -> Memory {
    Memory::new(
        clock,
        Box::new(|path, bytes| {
            host::store(&path.to_string_lossy(), bytes.map(<[u8]>::to_vec));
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
        for (name, text) in bundled!(
            "Arcade.maze",
            "Drawn.maze",
            "Heart.maze",
            "Hedges.maze",
            "Small.maze",
            "Wide.maze"
        ) {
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

/// The tabs that have files, for the next visit. Recovery copies bring back the others.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct OpenTabs {
    files: Vec<PathBuf>,
    current: String,
    /// The generator's settings of every tab, by the tab's label.
    settings: BTreeMap<String, Settings>,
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

    /// Gives the tabs that have come back their settings, and shows the one that was current.
    pub(super) fn restore(&self, editor: &mut Editor) {
        let labels: Vec<String> = editor.tabs().iter().map(|tab| editor.label_of(tab)).collect();
        for (index, label) in labels.iter().enumerate() {
            if let Some(settings) = self.settings.get(label) {
                editor.send(Event::ShowTab(index));
                editor.send(Event::SetGenerator(settings.clone()));
            }
        }
        editor.send(Event::ShowTab(
            labels.iter().position(|label| *label == self.current).unwrap_or(0),
        ));
    }

    pub(super) fn store(&mut self, editor: &Editor) {
        let files =
            editor.tabs().iter().filter_map(|tab| Some(tab.document.path()?.to_owned())).collect();
        let settings = editor
            .tabs()
            .iter()
            .map(|tab| (editor.label_of(tab), tab.tool_state.settings.lasting()));
        let now =
            Self { files, current: editor.label_of(editor.tab()), settings: settings.collect() };
        if now != *self
            && let Ok(json) = serde_json::to_vec(&now)
        {
            keep(Path::new(OPEN_TABS), Some(json));
            *self = now;
        }
    }
}
