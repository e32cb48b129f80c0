//! A progress bar that shows only once the work has taken a second, and only in a terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use crate::progress::Progress;

const DELAY: Duration = Duration::from_secs(1);
const STEPS: u64 = 1000;

pub(super) struct Bar(ProgressBar);

impl Bar {
    /// Shows a bar for as long as `work` runs.
    pub(super) fn during<T>(work: impl FnOnce(Progress<'_>, &Self) -> T) -> T {
        let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left");
        let bar = ProgressBar::with_draw_target(Some(STEPS), ProgressDrawTarget::hidden())
            .with_style(style.expect("our own template"))
            .with_finish(ProgressFinish::AndClear);
        let bar = Self(bar);
        work(Progress::NONE.reporting_to(&|share| bar.set(share)), &bar)
    }

    fn set(&self, share: f32) {
        let position = (share * STEPS as f32) as u64;
        if position != self.0.position() {
            if self.0.is_hidden() && self.0.elapsed() >= DELAY {
                self.0.set_draw_target(ProgressDrawTarget::stderr());
            }
            self.0.set_position(position);
        }
    }

    /// Prints without garbling the bar.
    pub(super) fn above<T>(&self, print: impl FnOnce() -> T) -> T {
        self.0.suspend(print)
    }
}
