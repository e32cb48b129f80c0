//! Work on another thread.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{Receiver, channel},
    },
    time::Duration,
};

pub(crate) type Waker = Arc<dyn Fn() + Send + Sync>;

/// A result on its way. Dropping it cancels the work.
pub(crate) struct Job<T> {
    receiver: Receiver<T>,
    result: Option<T>,
    cancelled: Arc<AtomicBool>,
}

impl<T: Send + 'static> Job<T> {
    pub(super) fn start(
        wake: &Waker,
        work: impl FnOnce(&AtomicBool) -> T + Send + 'static,
    ) -> Self {
        let (sender, receiver) = channel();
        let cancelled = Arc::new(AtomicBool::new(false));
        let (wake, flag) = (wake.clone(), cancelled.clone());
        std::thread::spawn(move || {
            if sender.send(work(&flag)).is_ok() {
                wake();
            }
        });
        Self { receiver, result: None, cancelled }
    }

    /// Gives quick work the time to finish within this frame.
    pub(super) fn wait(&mut self, patience: Duration) {
        if self.result.is_none() {
            self.result = self.receiver.recv_timeout(patience).ok();
        }
    }

    pub(crate) fn get(&mut self) -> Option<&T> {
        self.wait(Duration::ZERO);
        self.result.as_ref()
    }

    pub(super) fn take(&mut self) -> Option<T> {
        self.wait(Duration::ZERO);
        self.result.take()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

/// The result of the job in `slot` if it is done, which empties the slot.
pub(super) fn finished<T: Send + 'static>(slot: &mut Option<Job<T>>) -> Option<T> {
    let result = slot.as_mut()?.take()?;
    *slot = None;
    Some(result)
}
