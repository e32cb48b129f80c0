//! Work on another thread: pending, done or failed.

use std::{
    any::Any,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU32, Ordering},
        mpsc::{Receiver, channel},
    },
    time::Duration,
};

use super::services::Services;
use crate::progress::Progress;

/// What a job made, or a sentence for the user on why it failed.
pub(crate) type JobResult<T> = Result<T, String>;

/// A result on its way. Dropping it cancels the work.
pub(crate) struct Job<T> {
    receiver: Receiver<JobResult<T>>,
    result: Option<JobResult<T>>,
    cancelled: Arc<AtomicBool>,
    share: Arc<AtomicU32>,
}

impl<T: Send + 'static> Job<T> {
    pub(crate) fn start(
        services: &Services,
        work: impl FnOnce(Progress<'_>) -> JobResult<T> + Send + 'static,
    ) -> Self {
        let (sender, receiver) = channel();
        let cancelled = Arc::new(AtomicBool::new(false));
        let (wake, flag) = (services.wake.clone(), cancelled.clone());
        let share = Arc::new(AtomicU32::new(0));
        let reported = share.clone();
        (services.spawn)(Box::new(move || {
            let listener = |share: f32| {
                let percent = (100.0 * share) as u32;
                if reported.swap(percent, Ordering::Relaxed) != percent {
                    wake();
                }
            };
            let result = catch_unwind(AssertUnwindSafe(|| work(Progress::new(&flag, &listener))))
                .unwrap_or_else(|panic| Err(explain(&*panic)));
            if sender.send(result).is_ok() {
                wake();
            }
        }));
        Self { receiver, result: None, cancelled, share }
    }

    /// From 0 to 1.
    pub(crate) fn progress(&self) -> f32 {
        self.share.load(Ordering::Relaxed) as f32 / 100.0
    }

    /// Takes in the result if it comes within `patience`, so that quick work ends in this frame.
    pub(crate) fn wait(&mut self, patience: Duration) {
        if self.result.is_none() {
            self.result = self.receiver.recv_timeout(patience).ok();
        }
    }

    pub(crate) fn poll(&mut self) {
        self.wait(Duration::ZERO);
    }

    /// `None` while it is pending.
    pub(crate) fn result(&self) -> Option<&JobResult<T>> {
        self.result.as_ref()
    }

    pub(crate) fn take(&mut self) -> Option<JobResult<T>> {
        self.poll();
        self.result.take()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

fn explain(panic: &(dyn Any + Send)) -> String {
    let owned = panic.downcast_ref::<String>().map(String::as_str);
    let cause = owned.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no cause is known");
    format!("That failed through a fault in Mazewright ({cause}). The maze is as it was.")
}

/// The result of the job in `slot` if it has ended, which empties the slot.
pub(crate) fn finished<T: Send + 'static>(slot: &mut Option<Job<T>>) -> Option<JobResult<T>> {
    let result = slot.as_mut()?.take()?;
    *slot = None;
    Some(result)
}
