//! A progress bar that shows only once the work has taken a second, and only in a terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const DELAY: Duration = Duration::from_secs(1);

pub(super) struct Progress(ProgressBar);

impl Progress {
    /// `words` is an indicatif template for what stands beside the bar.
    pub(super) fn new(length: u64, words: &str) -> Self {
        let style = ProgressStyle::with_template(&format!("{{wide_bar}} {words}"))
            .expect("our own template");
        Self(
            ProgressBar::with_draw_target(Some(length), ProgressDrawTarget::hidden())
                .with_style(style),
        )
    }

    pub(super) fn set(&self, position: u64) {
        if position != self.0.position() {
            self.show_if_due();
            self.0.set_position(position);
        }
    }

    pub(super) fn add_one(&self) {
        self.show_if_due();
        self.0.inc(1);
    }

    /// Prints without garbling the bar.
    pub(super) fn above<T>(&self, print: impl FnOnce() -> T) -> T {
        self.0.suspend(print)
    }

    fn show_if_due(&self) {
        if self.0.is_hidden() && self.0.elapsed() >= DELAY {
            self.0.set_draw_target(ProgressDrawTarget::stderr());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
