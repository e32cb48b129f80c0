//! Whether a version is ready, and how hard it is.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{Findings, JobResult, Run};
use crate::{
    analysis::Readiness,
    editor::draft::Revision,
    maze::Maze,
    progress::Progress,
    rating::{Rating, usual_games},
    storage::FileSystem,
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Appraisal {
    /// It is `None` while the maze is unfinished.
    pub(crate) readiness: Option<Readiness>,
    pub(crate) difficulty: Option<f64>,
    /// The number of games that the difficulty rests on.
    pub(crate) games: u32,
}

impl Appraisal {
    /// Stands for a job that has failed, so that the job is not tried again.
    pub(crate) const UNKNOWN: Self =
        Self { readiness: Some(Readiness::Unreadable), difficulty: None, games: 0 };

    pub(crate) fn of(findings: &Findings, rating: Option<&Rating>) -> Self {
        Self {
            readiness: (!findings.is_unfinished()).then(|| findings.verdict.readiness()),
            difficulty: rating.map(Rating::difficulty),
            games: rating.map_or(0, Rating::games),
        }
    }
}

/// Checks and rates a maze, on one thread so that the window always has a core.
#[derive(Serialize, Deserialize)]
pub(crate) struct Appraise(pub(crate) Maze, pub(crate) Revision);

impl Run for Appraise {
    type Output = Appraisal;

    fn inputs(&self) -> Vec<&Path> {
        Vec::new()
    }

    fn run(self, _: &dyn FileSystem, progress: Progress<'_>) -> JobResult<Appraisal> {
        let Self(maze, id) = self;
        let rating = usual_games(&maze).map(|games| Rating::of_games(&maze, 0, 0..games, progress));
        Ok(Appraisal::of(&Findings::of(&maze, &[], id), rating.as_ref().ok()))
    }
}
