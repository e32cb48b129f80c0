//! The steps that can be undone, limited in number and in memory.
//!
//! `undo::Record` cannot drop its oldest steps on request, so a step that is past the limit on
//! memory is emptied instead. Emptied steps always come first, and nothing outside sees them.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use super::patch::Patch;
use crate::{
    format::MazeFile,
    generate::Recipe,
    maze::{Area, Maze, Pos},
};

const MAX_STEPS: usize = 5000;
const MAX_BYTES: usize = 32 << 20;

/// The level that a maze has been edited from: the file as it was opened, or the level as it was generated.
#[derive(Clone)]
pub(crate) struct Start {
    pub(crate) maze: Rc<Maze>,
    /// What the level was generated from. It is `None` if no recipe gives the corridors on show.
    pub(crate) recipe: Option<Rc<Recipe>>,
}

struct Step {
    label: String,
    patch: RefCell<Option<Patch>>,
    /// Whether it gave the whole maze a quarter turn.
    is_turn: Cell<bool>,
    /// Where the cursor was before a stroke and after it.
    cursors: Cell<Option<[Pos; 2]>>,
    /// The selection before a step that moved it, and after that step.
    selections: Cell<Option<[Option<Area>; 2]>>,
    /// The maze's start before this step, so that Undo can bring it back. It is emptied with the patch.
    start_before: RefCell<Option<Start>>,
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
    /// The maze's start after the last step.
    latest_start: Start,
}

impl History {
    pub(super) fn new(maze: Maze) -> Self {
        Self {
            record: undo::Record::builder().limit(MAX_STEPS).build(),
            emptied: 0,
            latest_start: Start { maze: Rc::new(maze), recipe: None },
        }
    }

    pub(super) fn push(&mut self, file: &mut MazeFile, label: String, patch: Patch) {
        self.latest_start = self.start();
        self.record.edit(
            file,
            Step {
                label,
                patch: RefCell::new(Some(patch)),
                is_turn: Cell::new(false),
                cursors: Cell::new(None),
                selections: Cell::new(None),
                start_before: RefCell::new(Some(self.latest_start.clone())),
            },
        );
        let mut bytes = 0;
        let mut kept = 0;
        for step in (0..self.record.len()).rev().filter_map(|index| self.record.get_entry(index)) {
            let mut patch = step.as_ref().patch.borrow_mut();
            let Some(held) = patch.as_ref().map(Patch::bytes) else { break };
            bytes += held;
            // The newest step stays, however large.
            if bytes > MAX_BYTES && kept > 0 {
                *patch = None;
                step.as_ref().start_before.take();
            } else {
                kept += 1;
            }
        }
        self.emptied = self.record.len() - kept;
    }

    /// Undoes or redoes until this many steps are applied.
    pub(super) fn go_to(&mut self, file: &mut MazeFile, steps_done: usize) {
        self.record.go_to(file, self.emptied + steps_done.min(self.steps()));
    }

    pub(crate) fn steps(&self) -> usize {
        self.record.len() - self.emptied
    }

    pub(crate) fn steps_done(&self) -> usize {
        self.record.head() - self.emptied
    }

    /// The name of a step, counted from the oldest.
    pub(crate) fn step_name(&self, step: usize) -> Option<&str> {
        self.step(step).map(|step| step.label.as_str())
    }

    fn step(&self, step: usize) -> Option<&Step> {
        self.record.get_entry(self.emptied + step).map(AsRef::as_ref)
    }

    /// The level that the maze on show is, or was edited from.
    pub(super) fn start(&self) -> Start {
        let noted =
            self.step(self.steps_done()).and_then(|next| next.start_before.borrow().clone());
        noted.unwrap_or_else(|| self.latest_start.clone())
    }

    pub(super) fn note_start(&mut self, start: Start) {
        match self.step(self.steps_done()) {
            Some(next) => drop(next.start_before.replace(Some(start))),
            None => self.latest_start = start,
        }
    }

    /// Notes that the latest step gave the whole maze a quarter turn.
    pub(super) fn note_turn(&self) {
        if let Some(step) = self.step(self.steps_done() - 1) {
            step.is_turn.set(true);
        }
    }

    /// Notes where the latest step took the cursor from and to.
    pub(crate) fn note_cursors(&self, cursors: [Pos; 2]) {
        if let Some(step) = self.step(self.steps_done() - 1) {
            step.cursors.set(Some(cursors));
        }
    }

    /// Notes the selection before the latest step and after it.
    pub(super) fn note_selections(&self, selections: [Option<Area>; 2]) {
        if let Some(step) = self.step(self.steps_done() - 1) {
            step.selections.set(Some(selections));
        }
    }

    /// Where going to this many applied steps puts the cursor, if they moved it.
    pub(super) fn cursor_at(&self, steps_done: usize) -> Option<Pos> {
        self.noted_at(steps_done, |step| step.cursors.get())
    }

    /// The selection after going to this many applied steps. It stays `now` unless they moved it.
    pub(super) fn selection_at(&self, steps_done: usize, now: Area) -> Option<Area> {
        self.noted_at(steps_done, |step| step.selections.get()).unwrap_or(Some(now))
    }

    /// What the last step on the way to `steps_done` that has a note says of that side of it.
    fn noted_at<T>(&self, steps_done: usize, note: impl Fn(&Step) -> Option<[T; 2]>) -> Option<T> {
        let now = self.steps_done();
        let note = |step: usize| note(self.step(step)?);
        let undone = (steps_done..now).find_map(note).map(|[before, _]| before);
        undone.or_else(|| {
            (now..steps_done.min(self.steps())).rev().find_map(note).map(|[_, after]| after)
        })
    }

    /// Whether going to this many applied steps would put the maze on show on its side.
    pub(super) fn is_turned_at(&self, steps_done: usize) -> bool {
        let now = self.steps_done();
        let then = steps_done.min(self.steps());
        let between = (now.min(then)..now.max(then)).filter_map(|step| self.step(step));
        between.filter(|step| step.is_turn.get()).count() % 2 == 1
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
