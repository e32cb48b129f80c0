//! Keeps the problems and the figures up to date while the maze changes.

use super::document::Document;
use crate::{
    analysis::{Severity, Shape, Survey, Verdict},
    editor::{
        draft::Revision,
        job::{Job, JobResult, finished},
        services::Services,
    },
    maze::{Maze, Pos, Size, Tile},
};

/// Up to this many cells a check takes a small part of a frame. Larger mazes go to another thread.
const CHECKED_AT_ONCE: usize = 64 * 64;

pub(crate) struct Findings {
    pub(crate) revision: Revision,
    pub(crate) verdict: Verdict,
    pub(crate) shape: Shape,
    /// All the pills, reachable or not.
    pub(crate) pills: usize,
    /// What a level that still lacks a marker needs next. Until then its problems are not shown.
    pub(crate) to_add: Vec<&'static str>,
    size: Size,
    marks: Vec<Option<Severity>>,
}

impl Findings {
    fn of(maze: &Maze, game_syntax: &[String], revision: Revision) -> Self {
        let (survey, size) = (Survey::of(maze), maze.grid.size());
        let verdict = Verdict::of_survey(&survey, game_syntax);
        let mut marks = vec![None; size.cells()];
        let to_add = to_add(&survey);
        // Backwards, so that errors cover warnings.
        for problem in verdict.problems().iter().rev().filter(|_| to_add.is_empty()) {
            for &pos in problem.cells.iter().filter(|&&pos| size.contains(pos)) {
                marks[size.index(pos)] = Some(problem.rule.severity());
            }
        }
        Self {
            revision,
            verdict,
            shape: Shape::of(&survey),
            pills: maze.grid.count(Tile::is_pill),
            to_add,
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
}

fn to_add(survey: &Survey<'_>) -> Vec<&'static str> {
    let lacks = |test: fn(Tile) -> bool| survey.grid.find(test).next().is_none();
    let (no_house, no_pac_man) = (
        survey.spawn.is_none() && !survey.maze.speeds.is_empty(),
        survey.pac_man.is_none() && survey.maze.ghost_starts().len() < 2,
    );
    let steps = [
        (lacks(Tile::is_corridor), "Draw some corridors (0)"),
        (
            no_house,
            if lacks(Tile::is_house) {
                "Stamp a ghost house (H)"
            } else {
                "Place the ghost spawn in the house (9)"
            },
        ),
        (no_pac_man, "Place Pac-Man (4)"),
        (lacks(Tile::is_pill), "Fill the corridors with pills (P)"),
    ];
    steps
        .into_iter()
        .filter(|&(is_due, _)| is_due && (no_house || no_pac_man))
        .map(|(_, step)| step)
        .collect()
}

pub(super) struct LiveCheck {
    pub(super) findings: Findings,
    job: Option<Job<Findings>>,
    /// What the last job was started for. If that failed, it is not tried again.
    asked: Option<Revision>,
}

impl LiveCheck {
    pub(super) fn of(document: &Document) -> Self {
        let findings = Findings::of(document.maze(), document.game_syntax(), document.revision());
        Self { findings, job: None, asked: None }
    }

    pub(super) fn update(&mut self, document: &Document, services: &Services) -> JobResult<()> {
        if let Some(findings) = finished(&mut self.job) {
            self.findings = findings?;
        }
        let revision = document.revision();
        if self.findings.revision == revision {
            return Ok(());
        }
        if document.maze().grid.size().cells() <= CHECKED_AT_ONCE {
            *self = Self::of(document);
        } else if self.job.is_none() && self.asked.replace(revision) != Some(revision) {
            let (maze, game_syntax) = (document.maze().clone(), document.game_syntax().to_vec());
            self.job = Some(Job::start(services, move |_| {
                Ok(Findings::of(&maze, &game_syntax, revision))
            }));
        }
        Ok(())
    }
}
