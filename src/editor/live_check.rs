//! Keeps the problems and the figures up to date while the maze changes.

use super::{
    Document, Waker,
    document::Revision,
    job::{Job, finished},
};
use crate::{
    analysis::{Problem, Rule, Severity, Shape, Survey, Verdict},
    maze::{Maze, Pos, Size, Tile},
};

/// Up to this many cells a check takes a small part of a frame. Larger mazes go to another thread.
const CHECKED_AT_ONCE: usize = 64 * 64;

pub(crate) struct Findings {
    pub(crate) revision: Revision,
    pub(crate) problems: Vec<Problem>,
    pub(crate) errors: usize,
    pub(crate) shape: Shape,
    /// All the pills, reachable or not.
    pub(crate) pills: usize,
    size: Size,
    marks: Vec<Option<Severity>>,
}

impl Findings {
    fn of(maze: &Maze, game_syntax: &[String], revision: Revision) -> Self {
        let (survey, size) = (Survey::of(maze), maze.grid.size());
        let problems = Verdict::of_survey(&survey, game_syntax).problems().to_vec();
        let mut marks = vec![None; size.cells()];
        // Backwards, so that errors cover warnings.
        for problem in problems.iter().rev() {
            for &pos in problem.cells.iter().filter(|&&pos| size.contains(pos)) {
                marks[size.index(pos)] = Some(problem.rule.severity());
            }
        }
        let errors = problems.iter().filter(|problem| problem.is_error()).count();
        Self {
            revision,
            problems,
            errors,
            shape: Shape::of(&survey),
            pills: maze.grid.count(Tile::is_pill),
            size,
            marks,
        }
    }

    /// The worst problem on each cell of a grid of `size`, unless the findings are for another size.
    pub(crate) fn marks(&self, size: Size) -> Option<&[Option<Severity>]> {
        (size == self.size).then_some(&self.marks)
    }

    pub(crate) fn mark(&self, pos: Pos) -> Option<Severity> {
        self.size.contains(pos).then(|| self.marks[self.size.index(pos)]).flatten()
    }

    /// Whether the maze plays, but its file as written does not load.
    pub(crate) fn needs_saving(&self) -> bool {
        self.problems.iter().any(|problem| problem.rule == Rule::GameSyntax)
    }
}

pub(super) struct LiveCheck {
    findings: Findings,
    job: Option<Job<Findings>>,
}

impl LiveCheck {
    pub(super) fn of(document: &Document) -> Self {
        Self {
            findings: Findings::of(document.maze(), &document.game_syntax, document.revision()),
            job: None,
        }
    }

    pub(super) fn findings(&self) -> &Findings {
        &self.findings
    }

    pub(super) fn follow(&mut self, document: &Document, wake: &Waker) {
        if let Some(findings) = finished(&mut self.job) {
            self.findings = findings;
        }
        let revision = document.revision();
        if self.findings.revision == revision {
            return;
        }
        if document.maze().grid.size().cells() <= CHECKED_AT_ONCE {
            *self = Self::of(document);
        } else if self.job.is_none() {
            let (maze, game_syntax) = (document.maze().clone(), document.game_syntax.clone());
            self.job = Some(Job::start(wake, move |_| Findings::of(&maze, &game_syntax, revision)));
        }
    }
}
