//! The steps that can be undone and the versions, which share one limit on memory.
//!
//! `undo::Record` cannot drop its oldest steps on request, so a step that is past the limit on
//! memory is emptied instead. Emptied steps always come first, and nothing outside sees them.

use std::cell::{Cell, RefCell};

use super::{lineage::Lineage, patch::Patch, versions::Versions};
use crate::{
    editor::draft::Revision,
    format::MazeFile,
    maze::{Area, Maze, Pos, Symmetry},
};

const MAX_STEPS: usize = 5000;
const MAX_BYTES: usize = 32 << 20;

/// What a step changed besides the maze. Each pair holds the value before the step and the value after it.
#[derive(Clone, Copy, Default)]
pub(crate) struct StepNotes {
    pub(crate) cursors: Option<[Pos; 2]>,
    pub(crate) selections: Option<[Option<Area>; 2]>,
    pub(crate) symmetries: Option<[Symmetry; 2]>,
    /// Whether the maze came with settings of its own.
    pub(crate) brings_settings: bool,
}

struct Step {
    label: String,
    patch: RefCell<Option<Patch>>,
    notes: Cell<StepNotes>,
    /// The maze's lineage before this step, so that Undo can bring it back. It is emptied with the patch.
    lineage_before: RefCell<Option<Lineage>>,
}

impl undo::Edit for Step {
    type Target = MazeFile;
    type Output = ();

    fn edit(&mut self, file: &mut MazeFile) {
        if let Some(patch) = self.patch.get_mut() {
            patch.swap(file);
        }
    }

    fn undo(&mut self, file: &mut MazeFile) {
        self.edit(file);
    }
}

pub(crate) struct History {
    record: undo::Record<Step>,
    emptied: usize,
    /// The maze's lineage after the last step.
    latest: Lineage,
    pub(crate) versions: Versions,
}

impl History {
    pub(super) fn new(lineage: Lineage) -> Self {
        let mut versions = Versions::default();
        versions.keep(&lineage.start, lineage.clone());
        Self {
            record: undo::Record::builder().limit(MAX_STEPS).build(),
            emptied: 0,
            latest: lineage,
            versions,
        }
    }

    pub(super) fn push(&mut self, file: &mut MazeFile, label: String, patch: Patch) {
        // The new step discards those that could be redone, so the maze that they lead to becomes a version.
        let head = self.record.head();
        if head < self.record.len() {
            self.record.go_to(file, self.record.len());
            self.versions.keep(&file.maze, self.latest.clone());
            self.record.go_to(file, head);
        }
        self.latest = self.lineage();
        self.record.edit(
            file,
            Step {
                label,
                patch: RefCell::new(Some(patch)),
                notes: Cell::default(),
                lineage_before: RefCell::new(Some(self.latest.clone())),
            },
        );
        self.latest.edits += 1;
        self.versions.follow(&file.maze);
        self.trim();
    }

    /// Makes a version of `maze`, which the document holds.
    pub(super) fn keep_version(&mut self, maze: &Maze) -> Revision {
        let id = self.versions.keep(maze, self.lineage());
        if self.steps_done() == self.steps() {
            self.trim();
        }
        id
    }

    /// Keeps to the limit on memory. The steps and the versions can each claim half, and use what the other leaves.
    fn trim(&mut self) {
        let held = |step: &Step| step.patch.borrow().as_ref().map_or(0, Patch::bytes);
        let in_steps: usize = self.record.entries().map(|entry| held(entry.as_ref())).sum();
        let mut bytes = self.versions.trim(MAX_BYTES - in_steps.min(MAX_BYTES / 2));
        let mut kept = 0;
        for step in (0..self.record.len()).rev().filter_map(|index| self.record.get_entry(index)) {
            let mut patch = step.as_ref().patch.borrow_mut();
            let Some(held) = patch.as_ref().map(Patch::bytes) else { break };
            bytes += held;
            // The newest step stays, however large.
            if bytes > MAX_BYTES && kept > 0 {
                *patch = None;
                step.as_ref().lineage_before.take();
            } else {
                kept += 1;
            }
        }
        self.emptied = self.record.len() - kept;
    }

    /// Redoes or undoes one step, if there is one. Returns its name and its notes.
    pub(super) fn travel(
        &mut self,
        file: &mut MazeFile,
        is_forward: bool,
    ) -> Option<(String, StepNotes)> {
        let step = self.step(self.steps_done().checked_sub(usize::from(!is_forward))?)?;
        let passed = (step.label.clone(), step.notes.get());
        if is_forward {
            self.record.redo(file)
        } else {
            self.record.undo(file)
        };
        self.versions.follow(&file.maze);
        Some(passed)
    }

    pub(crate) fn steps(&self) -> usize {
        self.record.len() - self.emptied
    }

    pub(crate) fn steps_done(&self) -> usize {
        self.record.head() - self.emptied
    }

    fn step(&self, step: usize) -> Option<&Step> {
        self.record.get_entry(self.emptied + step).map(AsRef::as_ref)
    }

    pub(super) fn lineage(&self) -> Lineage {
        let noted =
            self.step(self.steps_done()).and_then(|next| next.lineage_before.borrow().clone());
        noted.unwrap_or_else(|| self.latest.clone())
    }

    /// Changes the lineage of the maze on show.
    pub(super) fn amend(&mut self, change: impl FnOnce(&mut Lineage)) {
        let mut lineage = self.lineage();
        change(&mut lineage);
        if self.record.is_empty() {
            self.versions.all[0].lineage = lineage.clone();
        }
        match self.step(self.steps_done()) {
            Some(next) => drop(next.lineage_before.replace(Some(lineage))),
            None => self.latest = lineage,
        }
    }

    /// Changes the notes of the step that has just been made.
    pub(crate) fn note(&self, change: impl FnOnce(StepNotes) -> StepNotes) {
        if let Some(step) = self.step(self.steps_done() - 1) {
            step.notes.update(change);
        }
    }

    pub(super) fn is_saved(&self) -> bool {
        self.record.is_saved()
    }

    pub(super) fn set_saved(&mut self, saved: bool) {
        if saved {
            self.record.set_saved();
        } else {
            self.record.clear_saved();
        }
    }
}
