//! A maze with its history and its file.

use std::{
    path::{Path, PathBuf},
    rc::Rc,
};

use crate::{
    editor::{
        draft::{Draft, Revision},
        services::Services,
        tab::{
            history::{History, StepNotes},
            lineage::Lineage,
            origin::{FileState, SourceFile},
            patch::Patch,
            versions::Versions,
        },
    },
    format::{Extras, MazeFile},
    generate::Recipe,
    maze::Maze,
    storage::{FileSystem, Kind, Loaded, is_stray, recovery::Snapshot},
};

pub(crate) struct Document {
    pub(super) draft: Draft,
    pub(super) history: History,

    /// The file that the maze came from, or `None` while the maze is untitled.
    pub(crate) origin: Option<SourceFile>,
}

impl Document {
    /// A maze that costs nothing to make again, so that it needs no saving until it is edited.
    pub(crate) fn untitled(file: MazeFile) -> Self {
        Self::made_by("New maze", file)
    }

    /// `source` says in a few words where the maze came from.
    pub(crate) fn made_by(source: &str, file: MazeFile) -> Self {
        let history = History::new(Lineage::starting_at(file.maze.clone(), source));
        Self { history, draft: Draft::of(file), origin: None }
    }

    pub(crate) fn unsaved(source: &str, file: MazeFile) -> Self {
        let mut document = Self::made_by(source, file);
        document.history.set_saved(false);
        document
    }

    pub(crate) fn opened(path: PathBuf, loaded: Loaded, files: &dyn FileSystem) -> Self {
        let origin = SourceFile::new(path, Some(loaded.fingerprint), files);
        Self { origin: Some(origin), ..Self::made_by("As opened", loaded.file) }
    }

    pub(crate) fn recovered(snapshot: Snapshot, files: &dyn FileSystem) -> Self {
        let origin = snapshot.path.map(|path| SourceFile::new(path, snapshot.on_disk, files));
        Self { origin, ..Self::unsaved("As restored", snapshot.file) }
    }

    pub(crate) fn maze(&self) -> &Maze {
        self.draft.shown()
    }

    /// The maze without the gesture that is under way.
    pub(crate) fn committed_maze(&self) -> &Maze {
        &self.draft.committed().maze
    }

    pub(crate) fn revision(&self) -> Revision {
        self.draft.revision()
    }

    pub(crate) fn committed_revision(&self) -> Revision {
        self.draft.committed_revision()
    }

    pub(crate) fn history(&self) -> &History {
        &self.history
    }

    pub(crate) fn versions(&self) -> &Versions {
        &self.history.versions
    }

    /// Makes a version of the maze, unless it is one already. Returns that version's id.
    pub(crate) fn keep_version(&mut self) -> Revision {
        self.history.keep_version(&self.draft.committed().maze)
    }

    /// Gives the maze on show the lineage of a version that it is a copy of.
    pub(crate) fn inherit(&mut self, lineage: Lineage) {
        self.history.amend(|own| *own = lineage);
    }

    /// The seed of the level that the maze on show is, or was edited from.
    pub(crate) fn seed(&self) -> Option<u64> {
        self.lineage().recipe.map(|recipe| recipe.settings.seed)
    }

    pub(crate) fn lineage(&self) -> Lineage {
        self.history.lineage()
    }

    /// The recipe that gives the maze on show, if the maze has not been edited since it was generated.
    pub(crate) fn exact_recipe(&self) -> Option<Rc<Recipe>> {
        let Lineage { start, recipe, .. } = self.lineage();
        recipe.filter(|_| *start == *self.maze())
    }

    /// Notes that the maze on show is a new level, and which recipe gives it if any does.
    pub(crate) fn note_start(&mut self, recipe: Option<Recipe>) {
        let start = self.maze().clone().into();
        self.history
            .amend(|lineage| (lineage.start, lineage.recipe) = (start, recipe.map(Rc::new)));
    }

    /// Why the game cannot load the file as it stands on disk.
    pub(super) fn game_syntax(&self) -> &[String] {
        &self.draft.committed().game_syntax
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        self.origin.as_ref().map(|origin| origin.path.as_path())
    }

    /// The folder whose list shows the file. A file outside the browser is in no list.
    pub(crate) fn listed_folder(&self, services: &Services) -> Option<&Path> {
        self.path().filter(|path| !services.is_outside(path))?.parent()
    }

    pub(crate) fn is_at(&self, path: &Path, files: &dyn FileSystem) -> bool {
        self.origin.as_ref().is_some_and(|origin| origin.is_at(path, files))
    }

    /// The format that Save writes.
    pub(crate) fn kind(&self) -> Kind {
        Kind::of_game(self.maze().game())
    }

    /// Whether this is a layout whose file lies where the Ms. Pac-Man Framework crashes on it.
    pub(crate) fn is_stray(&self) -> bool {
        self.path().is_some_and(|path| is_stray(path, self.kind()))
    }

    /// Where Save writes, unless the file is of another format and so only a source.
    pub(crate) fn save_path(&self) -> Option<&Path> {
        self.path().filter(|path| Kind::of(path) == self.kind())
    }

    /// Whether it differs from what was last opened or saved.
    pub(crate) fn has_edits(&self) -> bool {
        !self.history.is_saved() || self.draft.is_open()
    }

    /// Whether closing it would lose the only copy of this maze.
    pub(crate) fn is_modified(&self) -> bool {
        self.has_edits()
            || self.origin.as_ref().is_some_and(|origin| origin.state != FileState::AsKnown)
    }

    /// Whether it has locks that its file has no room for.
    pub(crate) fn has_unsaved_locks(&self) -> bool {
        self.kind() == Kind::Layout && !self.maze().locks.is_empty()
    }

    pub(crate) fn to_file(&self) -> MazeFile {
        MazeFile { extras: self.draft.committed().extras.clone(), ..self.maze().clone().into() }
    }

    pub(crate) fn snapshot(&self, untitled_name: &str, position: usize) -> Snapshot {
        Snapshot {
            position: Some(position),
            name: self.origin.is_none().then(|| untitled_name.to_owned()),
            file: self.to_file(),
            path: self.path().map(Path::to_owned),
            on_disk: self.origin.as_ref().and_then(|origin| origin.known),
        }
    }

    pub(crate) fn mark_saved(&mut self, origin: SourceFile) {
        self.origin = Some(origin);
        self.history.set_saved(true);
        self.draft.change_committed(|file, _| file.game_syntax.clear());
    }

    /// Makes it untitled, because its file now holds another maze.
    pub(crate) fn lose_file(&mut self) {
        self.origin = None;
        self.history.set_saved(false);
        self.draft.change_committed(|file, _| file.game_syntax.clear());
    }

    /// Takes in another program's version as a step of the history, so that Undo brings ours back.
    pub(super) fn reload(&mut self, loaded: Loaded) {
        let MazeFile { maze, extras, game_syntax, .. } = loaded.file;
        self.keep_version();
        *self.draft.restart() = maze;
        self.commit_with("Reload".into(), Some(extras));
        self.note_start(None);
        self.history.amend(|lineage| lineage.credit("As reloaded"));
        self.keep_version();
        self.history.set_saved(true);
        if let Some(origin) = &mut self.origin {
            origin.known = Some(loaded.fingerprint);
            origin.state = FileState::AsKnown;
        }
        self.draft.change_committed(|file, _| file.game_syntax = game_syntax);
    }

    /// Makes one step of the draft, unless it changes nothing. Returns whether it made one.
    pub(super) fn commit(&mut self, label: String) -> bool {
        if !self.draft.is_open() {
            return false;
        }
        self.draft.extend().tidy_layout();
        self.commit_with(label, None)
    }

    fn commit_with(&mut self, label: String, extras: Option<Extras>) -> bool {
        self.draft.change_committed(|file, shown| {
            let Some(patch) = Patch::between(file, shown, extras) else { return false };

            self.history.push(file, label, patch);
            true
        })
    }

    pub(super) fn travel(&mut self, is_forward: bool) -> Option<(String, StepNotes)> {
        self.draft.change_committed(|file, _| self.history.travel(file, is_forward))
    }
}
