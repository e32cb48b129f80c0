//! Every way in which a tab's maze changes: by a gesture, a field, a command, or Undo and Redo.

use std::rc::Rc;

use super::{Activity, Field, StepNotes, Tab};
use crate::{
    edit::markers::follow_corridors,
    editor::{
        tools::{Drag, Framing, Gesture, GestureContext, floating_cells::Transform},
        work::Aid,
    },
    maze::{Maze, Pos},
    storage::Loaded,
};

impl Tab {
    fn context(&mut self) -> GestureContext<'_> {
        GestureContext {
            draft: &mut self.document.draft,
            tool_state: &mut self.tool_state,
            notice: &mut self.notice,
        }
    }

    /// Lets `act` go on with the gesture that is under way, if there is one.
    pub(super) fn with_drag(&mut self, act: impl FnOnce(&mut Drag, &mut GestureContext<'_>)) {
        let mut activity = std::mem::take(&mut self.activity);
        if let Activity::Gesture(drag) = &mut activity {
            act(drag, &mut self.context());
        }
        self.activity = activity;
    }

    pub(crate) fn begin_gesture(&mut self, gesture: Box<dyn Gesture>, pos: Pos) {
        self.notice = None;
        self.end_activity();
        self.activity = Activity::Gesture(Drag::begin(gesture, &mut self.context(), pos));
        self.follow_size();
    }

    pub(crate) fn move_gesture(&mut self, pos: Pos) {
        self.with_drag(|drag, context| drag.move_to(context, pos));
    }

    /// Turns or flips the paste that is under way.
    pub(crate) fn transform_paste(&mut self, transform: Transform) {
        self.with_drag(|drag, context| {
            drag.gesture.transform(transform);
            drag.gesture.preview(context, drag.last);
        });
    }

    /// Shows a new value at once. Each replaces the last, so typing 12 does not pass through 1 ghost.
    pub(crate) fn set_field(&mut self, field: Field, value: f64) {
        if !matches!(self.activity, Activity::Typing(typed) if typed == field) {
            self.notice = None;
            self.end_activity();
            self.activity = Activity::Typing(field);
        }
        field.set(self.document.draft.restart(), value);
    }

    /// Commits a gesture or a field that is half done. An aid or a play-test goes on.
    pub(crate) fn commit_gesture(&mut self) {
        match std::mem::take(&mut self.activity) {
            Activity::Gesture(drag) => {
                // The corners move first, because a tool may remember the maze that it leaves.
                self.follow_corridors();
                let revision = self.document.revision();
                let label = drag.gesture.commit(&mut self.context());
                // A click changes the maze only as it ends.
                if self.document.revision() != revision {
                    self.follow_corridors();
                }
                match drag.healing {
                    // The house lands only once its latest job has ended, or the one that is yet to start.
                    _ if self.tool_state.house_move.is_some() => self.document.draft.rewind(),
                    Some(job) => {
                        self.document.draft.rewind();
                        self.activity = Activity::Waiting(Aid::MOVING_HOUSE, job);
                    }
                    None => _ = self.commit(label, drag.before),
                }
            }
            Activity::Typing(field) => {
                self.follow_corridors();
                self.commit(field.name(), self.tool_state.framing());
            }
            other => self.activity = other,
        }
    }

    /// Ends any activity, to make way for another or for an edit.
    pub(super) fn end_activity(&mut self) {
        self.commit_gesture();
        self.tool_state.house_move = None;
        self.highlighted_area = None;
        if let Activity::Waiting(doing, _) = std::mem::take(&mut self.activity) {
            self.say(format!("{doing} was cancelled, because you went on with something else."));
        }
    }

    /// Cancels the activity, and returns whether there was one.
    pub(crate) fn abort(&mut self) -> bool {
        match std::mem::take(&mut self.activity) {
            Activity::Idle => return false,
            Activity::Gesture(drag) => drag.abort(&mut self.context()),
            Activity::Typing(_) => self.document.draft.rewind(),
            Activity::Waiting(doing, _) => self.say(format!("{doing} was cancelled.")),
            Activity::Playing(_) => {}
        }
        self.follow_size();
        true
    }

    /// Makes one step of the history from whatever `change` does. Returns whether it did anything.
    pub(crate) fn edit(&mut self, label: &str, change: impl FnOnce(&mut Maze)) -> bool {
        self.edit_with(label, |context| change(context.draft.extend()))
    }

    /// Works like [`Self::edit`], for a change that also moves the selection or turns the symmetry.
    pub(crate) fn edit_with(
        &mut self,
        label: &str,
        change: impl FnOnce(&mut GestureContext<'_>),
    ) -> bool {
        self.end_activity();
        let before = self.tool_state.framing();
        change(&mut self.context());
        self.follow_corridors();
        self.commit(label.to_owned(), before)
    }

    /// Makes one step to exactly `maze`. Returns whether that differs from the maze on show.
    pub(super) fn replace(&mut self, label: &str, maze: Maze) -> bool {
        self.end_activity();
        *self.document.draft.extend() = maze;
        self.commit(label.to_owned(), self.tool_state.framing())
    }

    /// Makes one step to exactly `maze`, and keeps a version before and after it. `describe` adds to the new maze's
    /// lineage. Returns whether the maze differs from the one on show.
    pub(crate) fn keep_change(
        &mut self,
        label: &str,
        maze: Maze,
        describe: impl FnOnce(&mut Self),
    ) -> bool {
        self.end_activity();
        self.document.keep_version();
        let is_step = self.replace(label, maze);
        if is_step {
            self.document.history.amend(|lineage| lineage.credit(label));
        }
        describe(self);
        self.document.keep_version();
        is_step
    }

    fn follow_corridors(&mut self) {
        if self.has_loose_corners && self.has_open_draft() {
            let before = self.document.committed_maze().clone();
            follow_corridors(self.document.draft.extend(), &before);
        }
    }

    /// Makes one step of the draft, unless it changes nothing. Returns whether it made one.
    fn commit(&mut self, label: String, before: Framing) -> bool {
        if !self.document.commit(label) {
            self.tool_state.settings.symmetry = before.symmetry;
            return false;
        }
        self.follow_size();
        let after = self.tool_state.framing();
        self.document.history.note(|notes| StepNotes {
            selections: before
                .selection
                .or(after.selection)
                .map(|_| [before.selection, after.selection]),
            symmetries: (before.symmetry != after.symmetry)
                .then_some([before.symmetry, after.symmetry]),
            ..notes
        });
        self.document.history.amend(|lineage| lineage.settings = self.tool_state.settings.clone());
        true
    }

    /// Redoes or undoes one step, and with it whatever that step changed besides the maze.
    pub(crate) fn travel(&mut self, is_forward: bool) {
        self.end_activity();
        let start = self.document.lineage().start;
        let Some((label, notes)) = self.document.travel(is_forward) else { return };
        let (lineage, side) = (self.document.lineage(), usize::from(is_forward));
        // The difficulty is not compared with that of another level.
        if !Rc::ptr_eq(&lineage.start, &start) {
            self.meter.rebase();
        }
        let state = &mut self.tool_state;
        if notes.brings_settings {
            state.settings = lineage.settings;
        }
        state.settings.symmetry = notes.symmetries.map_or(state.mirror(), |sides| sides[side]);
        state.cursor = notes.cursors.map_or(state.cursor, |sides| sides[side]);
        if state.selection.is_some() {
            state.selection = notes.selections.map_or(state.selection, |sides| sides[side]);
            state.is_floating = true;
        }
        self.follow_size();
        self.say(format!("{}: {label}.", if is_forward { "Redone" } else { "Undone" }));
    }

    pub(crate) fn reload(&mut self, loaded: Loaded) {
        self.end_activity();
        self.document.reload(loaded);
        self.follow_size();
    }

    /// Keeps all else in step with the maze, if its size has changed.
    fn follow_size(&mut self) {
        let size = self.maze().grid.size();
        if size != self.view.size() {
            let state = &mut self.tool_state;
            state.selection.take_if(|area| *area != size.area());
            state.hover = None;
            state.cursor = size.area().clamp(state.cursor);
            state.settings.size = size;
            self.view = self.view.fitted(size);
        }
    }
}
