//! Dragging a layout's ghost with the Move tool.

use super::tool::{Footprint, Gesture, GestureContext};
use crate::maze::{Pos, Team, Tile};

pub(super) fn drag(start: Pos) -> Box<dyn Gesture> {
    Box::new(GhostDrag { start })
}

struct GhostDrag {
    start: Pos,
}

impl Gesture for GhostDrag {
    fn preview(&mut self, context: &mut GestureContext<'_>, pos: Pos) {
        let before = &context.draft.committed().maze;
        let starts = before.ghost_starts();
        let letter_at = |pos: Pos| starts.iter().find(|start| start.0 == pos).map(|start| start.1);
        let letter = letter_at(self.start).unwrap_or('G');
        let mut moves = vec![(self.start, pos, letter)];

        // The opponent that stands on the agent's image follows, which keeps the teams even.
        let images = |pos: Pos| context.tool_state.mirror().images(pos, before.grid.size()).skip(1);
        for (from, to) in images(self.start).zip(images(pos)) {
            moves.extend(
                Team::opponent(letter)
                    .filter(|&twin| letter_at(from) == Some(twin))
                    .map(|twin| (from, to, twin)),
            );
        }
        // While the pointer is over a wall or another agent, the dragged agent stays where it last stood.
        let is_free = |&(from, to, _): &(Pos, Pos, char)| {
            to == from || matches!(before.grid.at(to), Tile::Floor | Tile::Pill | Tile::PowerPill)
        };
        if moves.iter().all(is_free) && moves[1..].iter().all(|twin| twin.1 != pos) {
            let maze = context.draft.restart();
            for (from, to, letter) in moves {
                maze.grid.set(from, Tile::Floor);
                maze.set_letter(to, letter);
            }
        }
    }

    fn commit(self: Box<Self>, _: &mut GestureContext<'_>) -> String {
        "Move a ghost".into()
    }

    fn footprint(&self) -> Option<Vec<Footprint>> {
        Some(Vec::new())
    }
}
