//! A gesture that is under way.

use super::tool::{Gesture, Sheet};
use crate::maze::{Area, Pos};

pub(crate) struct Drag {
    pub(crate) gesture: Box<dyn Gesture>,
    pub(crate) start: Pos,
    pub(crate) last: Pos,
    /// The selection to go back to on Escape.
    selection: Option<Area>,
}

impl Drag {
    pub(crate) fn begin(mut gesture: Box<dyn Gesture>, sheet: &mut Sheet<'_>, pos: Pos) -> Self {
        let selection = sheet.hand.selection;
        gesture.preview(sheet, pos);
        Self { gesture, start: pos, last: pos, selection }
    }

    pub(crate) fn move_to(&mut self, sheet: &mut Sheet<'_>, pos: Pos) {
        if std::mem::replace(&mut self.last, pos) != pos {
            self.gesture.preview(sheet, pos);
        }
    }

    pub(crate) fn abort(self, sheet: &mut Sheet<'_>) {
        sheet.hand.selection = self.selection;
        sheet.draft.rewind();
    }
}
