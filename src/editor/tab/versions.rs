//! The versions of a tab: whole mazes that would otherwise have gone out of reach, in the order of time.

use std::{cell::OnceCell, collections::VecDeque, rc::Rc};

use super::lineage::Lineage;
use crate::{
    editor::{draft::Revision, work::Appraisal},
    maze::{CellSet, Maze},
};

pub(crate) struct Version {
    pub(crate) id: Revision,
    pub(crate) maze: Rc<Maze>,
    pub(crate) lineage: Lineage,
    /// It is `None` until the maze has been checked and rated.
    pub(crate) appraisal: Option<Appraisal>,
    far_outside: OnceCell<CellSet>,
}

impl Version {
    /// The wall that is drawn dimly.
    pub(crate) fn far_outside(&self) -> &CellSet {
        self.far_outside.get_or_init(|| self.maze.grid.far_outside())
    }

    /// About how much memory the version holds, with the mazes that it came from.
    fn bytes(&self) -> usize {
        let Lineage { start, recipe, .. } = &self.lineage;
        let start = (!Rc::ptr_eq(start, &self.maze)).then_some(&**start);
        let mazes = [Some(&*self.maze), start, recipe.as_ref().and_then(|recipe| recipe.sketch())];
        let bytes = |maze: &Maze| maze.grid.size().cells() + maze.locks.bytes();
        size_of::<Self>() + mazes.into_iter().flatten().map(bytes).sum::<usize>()
    }
}

#[derive(Default)]
pub(crate) struct Versions {
    pub(crate) all: VecDeque<Version>,
    /// The version that the document holds, unless the document has been edited since.
    current: Option<Revision>,
}

impl Versions {
    pub(crate) fn get(&self, id: Revision) -> Option<&Version> {
        self.all.iter().find(|version| version.id == id)
    }

    /// The place of the version that the document holds, if it holds one.
    pub(crate) fn current(&self) -> Option<usize> {
        self.all.iter().position(|version| Some(version.id) == self.current)
    }

    fn find(&self, maze: &Maze) -> Option<Revision> {
        self.all.iter().find(|version| *version.maze == *maze).map(|version| version.id)
    }

    /// Notes that the document now holds `maze`.
    pub(super) fn follow(&mut self, maze: &Maze) {
        self.current = self.find(maze);
    }

    /// Adds `maze` as the newest version, unless it is listed already, and makes it the current one.
    pub(super) fn keep(&mut self, maze: &Maze, lineage: Lineage) -> Revision {
        let id = self.find(maze).unwrap_or_else(|| {
            let maze =
                if *lineage.start == *maze { lineage.start.clone() } else { Rc::new(maze.clone()) };
            let id = Revision::next();
            self.all.push_back(Version {
                id,
                maze,
                lineage,
                appraisal: None,
                far_outside: OnceCell::new(),
            });
            id
        });
        *self.current.insert(id)
    }

    /// Drops the oldest versions until the rest fit in `room`, but never the first or the newest. Returns the
    /// memory that they then hold.
    pub(super) fn trim(&mut self, room: usize) -> usize {
        let mut bytes: usize = self.all.iter().map(Version::bytes).sum();
        while bytes > room && self.all.len() > 2 {
            bytes -= self.all.remove(1).as_ref().map_or(0, Version::bytes);
        }
        bytes
    }
}
