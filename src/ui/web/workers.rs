//! Runs work in the browser's workers. Each gets the files that it needs, and reports those that it changes.

use std::{
    cell::RefCell,
    collections::HashMap,
    path::{Path, PathBuf},
    sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
    time::Duration,
};

use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use super::{
    disk::Disk,
    files::{self, files},
    host, wake,
};
use crate::{
    editor::{JobResult, Output, Runner, Running, UserDisk, Work, fault},
    progress::Progress,
    storage::FileSystem,
};

#[derive(Serialize, Deserialize)]
struct Message {
    work: Work,
    files: Vec<(PathBuf, Vec<u8>)>,
}

#[derive(Default)]
struct JobState {
    progress: f32,
    result: Option<JobResult<Output>>,
    /// If the job writes a set, these are the files written so far.
    set: Option<Vec<PathBuf>>,
}

thread_local! {
    static JOBS: RefCell<HashMap<u32, JobState>> = RefCell::default();
}

pub(super) struct Workers;

impl Runner for Workers {
    fn start(&self, work: Work) -> Box<dyn Running> {
        let files = files();
        if work.is_brief() {
            wake();
            return Box::new(Done(Some(work.run(&*files, Progress::NONE))));
        }
        let paths = work
            .inputs()
            .into_iter()
            .flat_map(|path| files.files_in(path).unwrap_or_else(|_| vec![path.to_owned()]));
        let needed =
            paths.filter_map(|path| files.read(&path).ok().map(|bytes| (path, bytes))).collect();
        let set = matches!(work, Work::WriteSet(_)).then(Vec::new);
        let id = host::start_job(
            rmp_serde::to_vec(&Message { work, files: needed }).expect("work is plain data"),
        );
        JOBS.with_borrow_mut(|jobs| jobs.insert(id, JobState { set, ..JobState::default() }));
        Box::new(InWorker(id))
    }
}

struct Done(Option<JobResult<Output>>);

impl Running for Done {
    fn take(&mut self, _: Duration) -> Option<JobResult<Output>> {
        self.0.take()
    }

    fn progress(&self) -> f32 {
        1.0
    }
}

struct InWorker(u32);

impl Running for InWorker {
    fn take(&mut self, _: Duration) -> Option<JobResult<Output>> {
        with_job(self.0, |job| job.result.take()).flatten()
    }

    fn progress(&self) -> f32 {
        with_job(self.0, |job| job.progress).unwrap_or_default()
    }
}

impl Drop for InWorker {
    fn drop(&mut self) {
        JOBS.with_borrow_mut(|jobs| jobs.remove(&self.0));
        host::cancel_job(self.0);
    }
}

fn with_job<T>(id: u32, act: impl FnOnce(&mut JobState) -> T) -> Option<T> {
    JOBS.with_borrow_mut(|jobs| jobs.get_mut(&id).map(act))
}

/// Runs in a worker, and turns a message into its answer. The page cancels work by ending the worker.
#[wasm_bindgen]
pub fn run_work(message: &[u8]) -> Result<Vec<u8>, JsError> {
    let Message { work, files } = rmp_serde::from_slice(message)?;
    let memory = files::memory(Duration::default);
    for (path, bytes) in files {
        memory.insert(&path, bytes, Duration::ZERO);
    }
    let percent = AtomicU32::new(0);
    let listener = |share: f32| {
        if percent.swap((100.0 * share) as u32, Relaxed) != (100.0 * share) as u32 {
            host::progress(share);
        }
    };
    Ok(rmp_serde::to_vec(&work.run(&memory, Progress::new(&AtomicBool::new(false), &listener)))?)
}

/// Reports how much of a job is done, from 0 to 1.
#[wasm_bindgen]
pub fn job_progressed(id: u32, share: f32) {
    with_job(id, |job| job.progress = share);
    wake();
}

/// Reports that a job has written a file, or removed it if there are no bytes.
#[wasm_bindgen]
pub fn job_wrote(id: u32, path: &str, bytes: Option<Vec<u8>>) {
    with_job(id, |job| job.set.as_mut().map(|written| written.push(path.into())));
    files::keep(Path::new(path), bytes);
}

/// Reports that a job has ended, with the answer that [`run_work`] gave.
#[wasm_bindgen]
pub fn job_ended(id: u32, answer: &[u8]) {
    let mut result =
        rmp_serde::from_slice(answer).unwrap_or_else(|why| Err(fault(&why.to_string())));
    if let Some(written) = with_job(id, |job| job.set.take()).flatten()
        && let Ok(Output::WriteSet(report)) = &mut result
        && let Ok(report) = &mut **report
    {
        match Disk.download(&written) {
            Ok(done) => report.summary = format!("{} {done}", report.summary),
            Err(why) => report.remarks.push(why),
        }
    }
    with_job(id, |job| job.result = Some(result));
    wake();
}

/// Reports that a job's worker has panicked or died.
#[wasm_bindgen]
pub fn job_failed(id: u32, cause: &str) {
    with_job(id, |job| job.result = Some(Err(fault(cause))));
    wake();
}
