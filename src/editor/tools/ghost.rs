//! Dragging a layout's ghost, which works with any tool but Select.

use super::tool::{Footprint, Gesture, GestureContext};
use crate::maze::{Pos, Tile};

pub(crate) fn drag(start: Pos) -> Box<dyn Gesture> {
    Box::new(GhostDrag { start, has_moved: false })
}

struct GhostDrag {
    start: Pos,
    has_moved: bool,
}

impl Gesture for GhostDrag {
    fn preview(&mut self, context: &mut GestureContext<'_>, pos: Pos) {
        self.has_moved |= pos != self.start;
        let before = &context.draft.committed().maze;
        // Over a wall or another agent it stays where it last stood.
        if pos == self.start
            || matches!(before.grid.at(pos), Tile::Floor | Tile::Pill | Tile::PowerPill)
        {
            let ghost = before.ghost_starts().into_iter().find(|&(start, _)| start == self.start);
            let maze = context.draft.restart();
            maze.grid.set(self.start, Tile::Floor);
            maze.set_letter(pos, ghost.map_or('G', |(_, letter)| letter));
        }
    }

    fn commit(self: Box<Self>, _: &mut GestureContext<'_>) -> String {
        "Move a ghost".into()
    }

    fn footprint(&self) -> Option<Vec<Footprint>> {
        Some(Vec::new())
    }

    fn passes_click_on(&self) -> bool {
        !self.has_moved
    }
}
