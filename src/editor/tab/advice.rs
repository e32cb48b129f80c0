//! What the tab says about changing the difficulty: suggested edits, and what a click would do.

use std::time::Duration;

use crate::{
    editor::{
        draft::Revision,
        job::Job,
        services::Services,
        work::{Advise, Compare},
    },
    maze::{Maze, Pos, Symmetry},
    rating::{Direction, Effect, RatingError, Suggestion},
};

/// How long the pointer must rest before the bot is set to work.
const REST: Duration = Duration::from_millis(250);

/// It lasts for as long as the maze and the mirror that it was asked for.
pub(crate) struct Advice {
    pub(crate) direction: Direction,
    pub(crate) job: Job<Vec<Suggestion>>,
    asked: (Maze, Symmetry),
}

impl Advice {
    pub(crate) fn start(
        maze: &Maze,
        mirror: Symmetry,
        direction: Direction,
        services: &Services,
    ) -> Self {
        Self {
            direction,
            job: Job::start(services, Advise(maze.clone(), mirror, direction)),
            asked: (maze.clone(), mirror),
        }
    }

    pub(super) fn is_for(&self, maze: &Maze, mirror: Symmetry) -> bool {
        self.asked.1 == mirror && self.asked.0 == *maze
    }

    /// None until they are known.
    pub(crate) fn suggestions(&self) -> &[Suggestion] {
        self.job.result().and_then(|found| found.as_deref().ok()).unwrap_or_default()
    }
}

/// What a click where the pointer rests would do to the difficulty.
#[derive(Default)]
pub(crate) struct ClickEffect {
    subject: Option<(Pos, Revision, Symmetry)>,
    /// Until the bot has been asked.
    resting_since: Option<Duration>,
    job: Option<Job<Result<Effect, RatingError>>>,
}

impl ClickEffect {
    /// `clicked` gives the maze before the click and after it. Returns how soon to call again.
    pub(super) fn update(
        &mut self,
        subject: Option<(Pos, Revision, Symmetry)>,
        clicked: impl FnOnce() -> Option<Compare>,
        services: &Services,
    ) -> Option<Duration> {
        let now = (services.clock)();
        if subject != self.subject {
            *self = Self { subject, resting_since: subject.map(|_| now), job: None };
        }
        self.job.iter_mut().for_each(Job::poll);
        let left = (self.resting_since? + REST).saturating_sub(now);
        if left.is_zero() {
            self.resting_since = None;
            self.job = clicked().map(|work| Job::start(services, work));
        }
        Some(left)
    }

    /// The place and a few words, once they are known.
    pub(crate) fn caption(&self) -> Option<(Pos, String)> {
        let words = match self.job.as_ref()?.result()?.as_ref().ok()? {
            Ok(effect) if effect.direction().is_some() => format!("Difficulty {}", effect.figure()),
            Ok(_) => "No clear change".into(),
            Err(RatingError::HasErrors) => "Causes an error".into(),
            Err(_) => return None,
        };
        Some((self.subject?.0, words))
    }
}
