//! Edits that may take a while, and the preview of one.

use std::{path::PathBuf, time::Duration};

use crate::{
    analysis::Problem,
    editor::{
        draft::Revision,
        job::{Job, JobResult},
        services::Services,
    },
    maze::{Maze, Pos, Symmetry},
    progress::Progress,
    repair::{Repair, fix_one},
    storage::Kind,
};

/// Work that ends within this time seems instant, and never shows as running.
const PATIENCE: Duration = Duration::from_millis(60);

/// A new maze, and how it is to be taken in.
#[derive(Clone)]
pub(crate) struct TaskOutput {
    pub(crate) maze: Maze,
    /// The name of its step in the history.
    pub(crate) label: &'static str,
    pub(crate) notice: String,
    /// Whether it is another level altogether, which must not take the place of one with a file.
    pub(crate) is_new_level: bool,
    /// The seed that gives it, if the whole level came from one.
    pub(crate) seed: Option<u64>,
    /// The mirror that it was generated with.
    pub(crate) mirror: Option<Symmetry>,
    /// For the file of a level that gets a tab of its own.
    pub(crate) notes: Vec<String>,
    /// Cells to tint until the next edit.
    pub(crate) tinted: Vec<Pos>,
    /// What it was grown round, so that it can be finished again.
    pub(crate) sketch: Option<Maze>,
}

impl TaskOutput {
    pub(crate) fn edit(maze: Maze, label: &'static str, notice: impl Into<String>) -> Self {
        Self {
            maze,
            label,
            notice: notice.into(),
            is_new_level: false,
            seed: None,
            mirror: None,
            notes: Vec::new(),
            tinted: Vec::new(),
            sketch: None,
        }
    }
}

/// Why nothing was made, and where the trouble is.
pub(crate) struct Refusal {
    pub(crate) why: String,
    pub(crate) cells: Vec<Pos>,
}

impl From<String> for Refusal {
    fn from(why: String) -> Self {
        Self { why, cells: Vec::new() }
    }
}

/// What is to be closed once its work is saved or given up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Closing {
    Tab,
    Editor,
}

/// A save or an export on its way through the questions.
#[derive(Clone, Debug)]
pub(crate) struct Saving {
    pub(crate) path: PathBuf,
    pub(crate) kind: Kind,
    pub(crate) then: Option<Closing>,
}

pub(crate) struct Task {
    /// Such as "Generating".
    pub(crate) doing: &'static str,
    pub(crate) then_save: Option<Saving>,
    pub(super) job: Job<Result<TaskOutput, Refusal>>,
}

impl Task {
    pub(crate) fn start(
        doing: &'static str,
        services: &Services,
        work: impl FnOnce(Progress<'_>) -> Result<TaskOutput, Refusal> + Send + 'static,
    ) -> Self {
        let mut job = Job::start(services, |progress| Ok(work(progress)));
        job.wait(PATIENCE);
        Self { doing, then_save: None, job }
    }
}

pub(crate) fn repair_of(
    maze: &Maze,
    problem: &Problem,
    progress: Progress<'_>,
) -> JobResult<Repair> {
    fix_one(maze, problem, progress)
        .ok_or_else(|| "Found no repair for this that does not cause another error.".into())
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
        let (maze, target) = (maze.clone(), problem.clone());
        let mut job = Job::start(services, move |progress| repair_of(&maze, &target, progress));
        job.wait(PATIENCE / 6);
        Self { problem, job, revision }
    }
}
