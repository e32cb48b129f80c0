//! The one way that slow work reports how far it is, and learns that it is cancelled.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

static NEVER: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy)]
pub(crate) struct Progress<'a> {
    cancelled: &'a AtomicBool,
    /// Is told the share that is done, from 0 to 1.
    listener: &'a (dyn Fn(f32) + Sync),
}

impl<'a> Progress<'a> {
    /// For work that nobody follows or cancels.
    pub(crate) const NONE: Self = Self { cancelled: &NEVER, listener: &|_| {} };

    pub(crate) fn new(cancelled: &'a AtomicBool, listener: &'a (dyn Fn(f32) + Sync)) -> Self {
        Self { cancelled, listener }
    }

    /// The same cancelling, with reports going elsewhere.
    pub(crate) fn reporting_to(self, listener: &'a (dyn Fn(f32) + Sync)) -> Self {
        Self { listener, ..self }
    }

    /// For a part of the work, whose own reports would not be those of the whole.
    pub(crate) fn silent(self) -> Self {
        self.reporting_to(&|_| {})
    }

    pub(crate) fn is_cancelled(self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    pub(crate) fn report(self, done: usize, total: usize) {
        (self.listener)((done as f32 / total.max(1) as f32).min(1.0));
    }

    /// A function for any thread to call after each of `total` steps.
    pub(crate) fn counter(self, total: usize) -> impl Fn() + Sync {
        let done = AtomicUsize::new(0);
        move || self.report(done.fetch_add(1, Ordering::Relaxed) + 1, total)
    }
}
