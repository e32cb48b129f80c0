//! A gesture that is under way.

use std::time::Duration;

use super::tool::{Framing, Gesture, GestureContext};
use crate::{
    editor::{
        job::Job,
        work::{AidOutput, Refusal},
    },
    maze::Pos,
};

pub(crate) struct Drag {
    pub(crate) gesture: Box<dyn Gesture>,
    pub(crate) start: Pos,
    pub(crate) last: Pos,
    pub(crate) before: Framing,
    /// Since when the pointer has rested on its cell, once a poll has seen it there.
    pub(crate) rests_since: Option<Duration>,
    /// The job that heals the maze round a house that is being moved.
    pub(crate) healing: Option<Job<Result<AidOutput, Refusal>>>,
}

impl Drag {
    pub(crate) fn begin(
        mut gesture: Box<dyn Gesture>,
        context: &mut GestureContext<'_>,
        pos: Pos,
    ) -> Self {
        let before = context.tool_state.framing();
        gesture.preview(context, pos);
        Self { gesture, start: pos, last: pos, before, rests_since: None, healing: None }
    }

    pub(crate) fn move_to(&mut self, context: &mut GestureContext<'_>, pos: Pos) {
        if std::mem::replace(&mut self.last, pos) != pos || self.gesture.follows_the_hand() {
            *context.notice = None;
            self.rests_since = None;
            self.gesture.preview(context, pos);
        }
    }

    pub(crate) fn abort(self, context: &mut GestureContext<'_>) {
        context.tool_state.selection = self.before.selection;
        context.tool_state.settings.symmetry = self.before.symmetry;
        context.tool_state.house_move = None;
        *context.notice = None;
        context.draft.rewind();
    }
}
