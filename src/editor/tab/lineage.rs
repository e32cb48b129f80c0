//! How a maze came about.

use std::rc::Rc;

use crate::{
    generate::{Recipe, Settings},
    maze::{Maze, counted},
};

#[derive(Clone)]
pub(crate) struct Lineage {
    /// The level that the maze has been edited from: the file as it was opened, or the level as it was generated.
    pub(crate) start: Rc<Maze>,
    /// What that level was generated from. It is `None` if no recipe gives the corridors on show.
    pub(crate) recipe: Option<Rc<Recipe>>,
    /// The generator's settings when the maze was last changed.
    pub(crate) settings: Settings,
    /// The last command that generated, repaired or tuned the maze, or else where the maze came from.
    made_by: Rc<str>,
    /// The number of steps since then.
    pub(super) edits: usize,
}

impl Lineage {
    pub(super) fn starting_at(maze: Maze, made_by: &str) -> Self {
        Self {
            start: Rc::new(maze),
            recipe: None,
            settings: Settings::default(),
            made_by: made_by.into(),
            edits: 0,
        }
    }

    pub(super) fn credit(&mut self, made_by: &str) {
        (self.made_by, self.edits) = (made_by.into(), 0);
    }

    /// A few words, such as "New top, then 3 edits".
    pub(crate) fn words(&self) -> String {
        match self.edits {
            0 => self.made_by.to_string(),
            edits => format!("{}, then {}", self.made_by, counted(edits, "edit")),
        }
    }
}
