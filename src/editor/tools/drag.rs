//! A gesture that is under way.

use super::tool::{Gesture, GestureContext};
use crate::maze::{Area, Pos};

pub(crate) struct Drag {
    pub(crate) gesture: Box<dyn Gesture>,
    pub(crate) start: Pos,
    pub(crate) last: Pos,
    /// The selection before the gesture, to go back to on Escape or Undo.
    pub(crate) selection: Option<Area>,
}

impl Drag {
    pub(crate) fn begin(
        mut gesture: Box<dyn Gesture>,
        context: &mut GestureContext<'_>,
        pos: Pos,
    ) -> Self {
        let selection = context.tool_state.selection;
        gesture.preview(context, pos);
        Self { gesture, start: pos, last: pos, selection }
    }

    pub(crate) fn move_to(&mut self, context: &mut GestureContext<'_>, pos: Pos) {
        if std::mem::replace(&mut self.last, pos) != pos {
            *context.notice = None;
            self.gesture.preview(context, pos);
        }
    }

    pub(crate) fn abort(self, context: &mut GestureContext<'_>) {
        context.tool_state.selection = self.selection;
        *context.notice = None;
        context.draft.rewind();
    }
}
