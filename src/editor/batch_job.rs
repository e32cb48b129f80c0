//! Work on many files, which shows its progress and can be cancelled.

use std::path::PathBuf;

use super::{
    job::{Job, JobResult},
    services::Services,
};
use crate::progress::Progress;

/// How a batch went.
pub(crate) struct BatchReport {
    pub(crate) summary: String,
    /// What the user must know besides, a sentence each.
    pub(crate) remarks: Vec<String>,
}

pub(crate) struct BatchJob {
    pub(crate) title: &'static str,
    pub(crate) job: Job<BatchReport>,
    /// The folder that it works in.
    pub(crate) folder: PathBuf,
}

impl BatchJob {
    pub(crate) fn start(
        title: &'static str,
        folder: PathBuf,
        services: &Services,
        work: impl FnOnce(Progress<'_>) -> JobResult<BatchReport> + Send + 'static,
    ) -> Self {
        Self { title, job: Job::start(services, work), folder }
    }
}
