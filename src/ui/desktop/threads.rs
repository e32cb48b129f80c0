//! Runs each piece of work on a thread of its own.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
        mpsc::{Receiver, channel},
    },
    time::Duration,
};

use crate::{
    editor::{JobResult, Output, Runner, Running, Work, fault},
    progress::Progress,
    storage::{Disk, Waker},
};

pub(super) struct Threads(pub(super) Waker);

#[derive(Default)]
struct Shared {
    is_cancelled: AtomicBool,
    percent: AtomicU32,
}

struct Thread {
    result: Receiver<JobResult<Output>>,
    shared: Arc<Shared>,
}

impl Runner for Threads {
    fn start(&self, work: Work) -> Box<dyn Running> {
        Box::new(spawn(self.0.clone(), |progress| work.run(&Disk, progress)))
    }
}

fn spawn(
    wake: Waker,
    run: impl FnOnce(Progress<'_>) -> JobResult<Output> + Send + 'static,
) -> Thread {
    let (sender, result) = channel();
    let shared = Arc::<Shared>::default();
    let thread = Thread { result, shared: shared.clone() };
    std::thread::spawn(move || {
        let listener = |share: f32| {
            let percent = (100.0 * share) as u32;
            if shared.percent.swap(percent, Relaxed) != percent {
                wake();
            }
        };
        let result =
            catch_unwind(AssertUnwindSafe(|| run(Progress::new(&shared.is_cancelled, &listener))));
        let result = result.unwrap_or_else(|panic| {
            let owned = panic.downcast_ref::<String>().map(String::as_str);
            Err(fault(
                owned.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no cause is known"),
            ))
        });
        if sender.send(result).is_ok() {
            wake();
        }
    });
    thread
}

impl Running for Thread {
    fn take(&mut self, patience: Duration) -> Option<JobResult<Output>> {
        self.result.recv_timeout(patience).ok()
    }

    fn progress(&self) -> f32 {
        self.shared.percent.load(Relaxed) as f32 / 100.0
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.shared.is_cancelled.store(true, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_that_panics_ends_and_says_so() {
        let result = spawn(Arc::new(|| {}), |_| panic!("on purpose")).take(Duration::from_mins(1));
        assert!(result.unwrap().err().unwrap().contains("fault in Mazewright (on purpose)"));
    }

    #[test]
    fn dropping_cancels() {
        let (sender, ended) = channel();
        drop(spawn(Arc::new(|| {}), move |progress| {
            while !progress.is_cancelled() {
                std::thread::yield_now();
            }
            sender.send(()).unwrap();
            Err(String::new())
        }));
        assert!(ended.recv_timeout(Duration::from_mins(1)).is_ok());
    }
}
