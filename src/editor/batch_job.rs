//! Work on many files, which shows its progress and can be cancelled.

use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering},
    },
};

use super::{
    job::{Job, JobResult},
    services::Services,
};

/// How a chore went.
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
    steps: usize,
    steps_done: Arc<AtomicUsize>,
}

impl BatchJob {
    /// `work` calls the function that it is given once for each of its `steps`.
    pub(crate) fn start(
        title: &'static str,
        folder: PathBuf,
        steps: usize,
        services: &Services,
        work: impl FnOnce(&AtomicBool, &(dyn Fn() + Sync)) -> JobResult<BatchReport> + Send + 'static,
    ) -> Self {
        let steps_done = Arc::new(AtomicUsize::new(0));
        let (counter, wake) = (steps_done.clone(), services.wake.clone());
        let on_step = move || {
            counter.fetch_add(1, Ordering::Relaxed);
            wake();
        };
        Self {
            title,
            job: Job::start(services, move |cancelled| work(cancelled, &on_step)),
            folder,
            steps,
            steps_done,
        }
    }

    /// From 0 to 1.
    pub(crate) fn progress(&self) -> f32 {
        self.steps_done.load(Ordering::Relaxed) as f32 / self.steps.max(1) as f32
    }
}
