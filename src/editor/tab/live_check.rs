//! Keeps the problems and the figures up to date while the maze changes.

use crate::editor::{
    draft::Revision,
    job::{Job, finished},
    services::Services,
    tab::Document,
    work::{Check, Findings, JobResult},
};

/// Up to this many cells a check takes a small part of a frame. Larger mazes go to another thread.
const CHECKED_AT_ONCE: usize = 64 * 64;

pub(super) struct LiveCheck {
    pub(super) findings: Findings,
    job: Option<Job<Findings>>,
    /// What the last job was started for. If that failed, it is not tried again.
    asked: Option<Revision>,
}

impl LiveCheck {
    pub(super) fn of(document: &Document) -> Self {
        let findings = Findings::of(document.maze(), document.game_syntax(), document.revision());
        Self { findings, job: None, asked: None }
    }

    pub(super) fn update(&mut self, document: &Document, services: &Services) -> JobResult<()> {
        if let Some(findings) = finished(&mut self.job) {
            self.findings = findings?;
        }
        let revision = document.revision();
        if self.findings.revision == revision {
            return Ok(());
        }
        if document.maze().grid.size().cells() <= CHECKED_AT_ONCE {
            *self = Self::of(document);
        } else if self.job.is_none() && self.asked.replace(revision) != Some(revision) {
            let work = Check(document.maze().clone(), document.game_syntax().to_vec(), revision);
            self.job = Some(Job::start(services, work));
        }
        Ok(())
    }
}
