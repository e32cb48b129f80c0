//! A word that follows the pointer until it is put down.

use super::tool::{Footprint, Gesture, GestureContext};
use crate::{
    edit::word,
    maze::{Grid, Pos},
};

/// `letters` is the word in walls, with a corridor round each letter.
pub(crate) fn float(letters: Grid) -> Box<dyn Gesture> {
    Box::new(FloatingWord(letters))
}

struct FloatingWord(Grid);

impl Gesture for FloatingWord {
    fn preview(&mut self, context: &mut GestureContext<'_>, pos: Pos) {
        let maze = context.draft.restart();
        if let Some(area) = word::place(maze, self.0.size(), pos) {
            word::write(maze, &self.0, area);
        }
    }

    fn commit(self: Box<Self>, _: &mut GestureContext<'_>) -> String {
        "Write a word".into()
    }

    fn hint(&self) -> Option<&'static str> {
        Some("Click or Enter puts the word down and locks it · Esc cancels")
    }

    fn footprint(&self) -> Option<Vec<Footprint>> {
        Some(Vec::new())
    }
}
