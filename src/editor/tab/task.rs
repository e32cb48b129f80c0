//! Edits that may take a while, and the preview of one.

use crate::{
    Repair,
    analysis::Problem,
    editor::{
        draft::Revision,
        job::{Job, PATIENCE},
        services::Services,
        work::{Aid, AidResult, FindRepair, RunAid},
    },
    maze::Maze,
};

pub(crate) struct Task {
    /// Such as "Generating".
    pub(crate) doing: &'static str,
    pub(crate) job: Job<AidResult>,
}

impl Task {
    pub(crate) fn start(aid: Aid, seed: u64, services: &Services) -> Self {
        Self { doing: aid.doing(), job: Job::start(services, RunAid(aid, seed)).waited(PATIENCE) }
    }
}

/// The repair of the problem whose Fix button is under the pointer.
pub(crate) struct FixPreview {
    pub(crate) problem: Problem,
    pub(crate) job: Job<Repair>,
    pub(super) revision: Revision,
}

impl FixPreview {
    pub(super) fn start(
        maze: &Maze,
        revision: Revision,
        problem: Problem,
        services: &Services,
    ) -> Self {
        let job =
            Job::start(services, FindRepair(maze.clone(), problem.clone())).waited(PATIENCE / 6);
        Self { problem, job, revision }
    }
}
