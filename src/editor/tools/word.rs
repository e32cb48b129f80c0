//! A word that follows the pointer until it is put down.

use super::tool::{Footprint, Gesture, GestureContext};
use crate::{
    edit::word,
    maze::{Grid, Maze, Pos, Symmetry},
};

/// `letters` is the word in walls, with a corridor round each letter. It is written on `larger` if the maze
/// had to be stretched for it.
pub(crate) fn float(letters: Grid, larger: Option<Maze>) -> Box<dyn Gesture> {
    Box::new(FloatingWord { letters, larger })
}

struct FloatingWord {
    letters: Grid,
    larger: Option<Maze>,
}

impl Gesture for FloatingWord {
    fn preview(&mut self, context: &mut GestureContext<'_>, pos: Pos) {
        // The word's image would be mirror writing.
        context.tool_state.settings.symmetry = Symmetry::None;
        context.tool_state.selection = None;
        let maze = context.draft.restart();
        self.larger.iter().for_each(|larger| maze.clone_from(larger));
        let size = self.letters.size();
        let obstacle = word::obstacle(maze, size, pos);
        if let Some(area) = word::place(maze, size, pos) {
            word::write(maze, &self.letters, area);
        }
        if let Some(obstacle) = obstacle {
            context.say(format!(
                "The word cannot go under the pointer, because it would cover {obstacle}."
            ));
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
