//! The open maze, its history and its file.
//!
//! The history only ever sees `committed`. Tools and fields change `shown`, which is what the user
//! looks at, and then either commit it as one non-empty patch or rewind it. Between gestures the
//! two are equal.

use std::{
    path::{Path, PathBuf},
    sync::atomic::{AtomicU64, Ordering},
};

use super::patch::Patch;
use crate::{
    format::{Layout, MazeFile},
    maze::Maze,
    storage::{Fingerprint, Kind, Loaded, recovery::Snapshot},
};

/// The most steps that the history keeps.
const HISTORY_LIMIT: usize = 5000;

/// Changes whenever the maze on show may have, and never repeats, even in another document.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Revision(u64);

impl Revision {
    fn next() -> Self {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        Self(COUNT.fetch_add(1, Ordering::Relaxed))
    }
}

pub(crate) struct Document {
    shown: Maze,
    committed: Maze,
    is_drafting: bool,
    history: undo::Record<Patch>,
    revision: Revision,
    layout: Layout,
    /// Why the game cannot load the file as it stands on disk.
    pub(super) game_syntax: Vec<String>,
    path: Option<PathBuf>,
    /// What the file held when it was last opened or saved.
    pub(super) on_disk: Option<Fingerprint>,
}

impl Document {
    pub(super) fn untitled(file: MazeFile) -> Self {
        Self {
            shown: file.maze.clone(),
            committed: file.maze,
            is_drafting: false,
            history: undo::Record::builder().limit(HISTORY_LIMIT).build(),
            revision: Revision::next(),
            layout: file.layout,
            game_syntax: file.game_syntax,
            path: None,
            on_disk: None,
        }
    }

    pub(super) fn opened(path: PathBuf, loaded: Loaded) -> Self {
        Self { path: Some(path), on_disk: Some(loaded.fingerprint), ..Self::untitled(loaded.file) }
    }

    pub(super) fn recovered(snapshot: Snapshot) -> Self {
        let mut document = Self {
            path: snapshot.path,
            on_disk: snapshot.on_disk,
            ..Self::untitled(snapshot.file)
        };
        document.history.clear_saved();
        document
    }

    pub(crate) fn maze(&self) -> &Maze {
        &self.shown
    }

    pub(crate) fn revision(&self) -> Revision {
        self.revision
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// Where Save writes. A layout that was opened is only a source.
    pub(super) fn save_path(&self) -> Option<&Path> {
        self.path().filter(|path| Kind::of(path) == Kind::Maze)
    }

    pub(crate) fn name(&self) -> String {
        name_of(self.path())
    }

    pub(crate) fn is_modified(&self) -> bool {
        !self.history.is_saved() || self.is_drafting
    }

    pub(super) fn to_file(&self) -> MazeFile {
        MazeFile { layout: self.layout.clone(), ..MazeFile::from(self.shown.clone()) }
    }

    pub(super) fn snapshot(&self) -> Snapshot {
        Snapshot { file: self.to_file(), path: self.path.clone(), on_disk: self.on_disk }
    }

    pub(super) fn mark_saved(&mut self, path: PathBuf, fingerprint: Fingerprint) {
        (self.path, self.on_disk) = (Some(path), Some(fingerprint));
        self.game_syntax.clear();
        self.history.set_saved();
        self.revision = Revision::next();
    }

    /// The file on disk no longer holds any step of the history.
    pub(super) fn mark_unsaved(&mut self) {
        self.history.clear_saved();
        self.revision = Revision::next();
    }

    /// Takes in another program's version as a step of the history, so that Undo brings ours back.
    pub(super) fn reload(&mut self, path: PathBuf, loaded: Loaded) {
        *self.draft() = loaded.file.maze;
        self.commit("Reload".into());
        self.mark_saved(path, loaded.fingerprint);
        (self.layout, self.game_syntax) = (loaded.file.layout, loaded.file.game_syntax);
    }

    /// The maze on show, to be changed and then committed or rewound.
    pub(super) fn draft(&mut self) -> &mut Maze {
        (self.is_drafting, self.revision) = (true, Revision::next());
        &mut self.shown
    }

    /// Starts the draft again from the last commit.
    pub(super) fn redraft(&mut self) -> &mut Maze {
        if self.is_drafting {
            self.rewind();
        }
        self.draft()
    }

    pub(super) fn rewind(&mut self) {
        self.shown.clone_from(&self.committed);
        (self.is_drafting, self.revision) = (false, Revision::next());
    }

    pub(super) fn commit(&mut self, label: String) {
        if let Some(patch) = Patch::between(label, &self.committed, &self.shown) {
            self.history.edit(&mut self.committed, patch);
        }
        self.is_drafting = false;
    }

    /// The name of each step, oldest first.
    pub(crate) fn step_name(&self, step: usize) -> Option<&str> {
        self.history.get_entry(step).map(|entry| entry.as_ref().label.as_str())
    }

    pub(crate) fn steps(&self) -> usize {
        self.history.len()
    }

    /// How many steps are applied.
    pub(crate) fn steps_done(&self) -> usize {
        self.history.head()
    }

    pub(super) fn go_to(&mut self, steps_done: usize) {
        self.history.go_to(&mut self.committed, steps_done);
        self.rewind();
    }
}

pub(crate) fn name_of(path: Option<&Path>) -> String {
    path.and_then(Path::file_name)
        .map_or_else(|| "Untitled".into(), |name| name.to_string_lossy().into_owned())
}
