//! Dragging a ghost's corner by its flag, which works with any tool.

use super::tool::{Footprint, Gesture, GestureContext};
use crate::{analysis::ghost_name, maze::Pos};

pub(crate) fn drag(ghost: usize, start: Pos) -> Box<dyn Gesture> {
    Box::new(FlagDrag { ghost, start, has_moved: false })
}

struct FlagDrag {
    ghost: usize,
    start: Pos,
    has_moved: bool,
}

impl Gesture for FlagDrag {
    fn preview(&mut self, context: &mut GestureContext<'_>, pos: Pos) {
        self.has_moved |= pos != self.start;
        let bounds = context.draft.shown().grid.area();
        if self.has_moved
            && let Some(corner) = context.draft.restart().corners.get_mut(self.ghost)
        {
            let shown = bounds.grown(1).clamp(*corner);
            *corner = bounds.clamp(shown.offset(pos.x - self.start.x, pos.y - self.start.y));
        }
    }

    fn commit(self: Box<Self>, _: &mut GestureContext<'_>) -> String {
        format!("{} corner", ghost_name(self.ghost))
    }

    fn footprint(&self) -> Option<Vec<Footprint>> {
        Some(Vec::new())
    }

    fn passes_click_on(&self) -> bool {
        !self.has_moved
    }
}
