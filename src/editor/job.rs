//! Work that is under way: pending, done or failed.

use std::time::Duration;

use super::{
    services::{Running, Services},
    work::{JobResult, Output, WorkKind},
};

/// Work that ends within this time seems instant, and never shows as running.
pub(crate) const PATIENCE: Duration = Duration::from_millis(60);

/// Picks a job's own result out of what any work gives.
type Convert<T> = Box<dyn FnOnce(Output) -> Option<T>>;

/// A result on its way. Dropping it cancels the work.
pub(crate) struct Job<T> {
    running: Box<dyn Running>,
    convert: Option<Convert<T>>,
    result: Option<JobResult<T>>,
}

impl<T: 'static> Job<T> {
    pub(crate) fn start<W: WorkKind<Output = T>>(services: &Services, work: W) -> Self {
        Self::start_mapped(services, work, |output| output)
    }

    pub(crate) fn start_mapped<W: WorkKind>(
        services: &Services,
        work: W,
        map: impl FnOnce(W::Output) -> T + 'static,
    ) -> Self {
        let own: fn(Output) -> Option<W::Output> = W::own;
        Self {
            running: services.runner.start(work.into()),
            convert: Some(Box::new(move |output| own(output).map(map))),
            result: None,
        }
    }

    /// Takes in the result if it comes within `patience`, so that quick work ends in this frame.
    pub(crate) fn waited(mut self, patience: Duration) -> Self {
        self.wait(patience);
        self
    }

    fn wait(&mut self, patience: Duration) {
        if self.convert.is_some()
            && let Some(result) = self.running.take(patience)
        {
            let convert = self.convert.take().expect("it was there just now");
            self.result = Some(
                result.map(|output| convert(output).expect("work gives its own kind of output")),
            );
        }
    }

    pub(crate) fn poll(&mut self) {
        self.wait(Duration::ZERO);
    }

    /// How much of the work is done, from 0 to 1.
    pub(crate) fn progress(&self) -> f32 {
        self.running.progress()
    }

    /// The job's result, or `None` while the job is pending.
    pub(crate) fn result(&self) -> Option<&JobResult<T>> {
        self.result.as_ref()
    }

    pub(crate) fn take(&mut self) -> Option<JobResult<T>> {
        self.poll();
        self.result.take()
    }
}

/// A job whose result holds only for as long as the thing that it was started for stays the same.
pub(crate) struct Latest<K, T>(Option<(K, Job<T>)>);

impl<K, T> Default for Latest<K, T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<K, T: 'static> Latest<K, T> {
    pub(crate) fn new(subject: K, job: Job<T>) -> Self {
        Self(Some((subject, job)))
    }

    /// Cancels the job unless its subject `is_current`, and takes in its result if it has ended.
    pub(crate) fn poll(&mut self, is_current: impl FnOnce(&K) -> bool) {
        self.0.take_if(|(subject, _)| !is_current(subject));
        self.0.iter_mut().for_each(|(_, job)| job.poll());
    }

    pub(crate) fn get(&self) -> Option<(&K, &Job<T>)> {
        self.0.as_ref().map(|(subject, job)| (subject, job))
    }

    /// The result, if the job has ended and not failed.
    pub(crate) fn output(&self) -> Option<&T> {
        self.get()?.1.result()?.as_ref().ok()
    }
}

/// The result of the job in `slot` if it has ended, which empties the slot.
pub(crate) fn finished<T: 'static>(slot: &mut Option<Job<T>>) -> Option<JobResult<T>> {
    let result = slot.as_mut()?.take()?;
    *slot = None;
    Some(result)
}
