//! What the tab says about changing the difficulty: suggested edits, and what a click would do.

use std::time::Duration;

use crate::{
    editor::{
        draft::Revision,
        job::{Job, Latest},
        services::Services,
        work::Compare,
    },
    maze::{Maze, Pos, Symmetry},
    rating::{Direction, Effect, RatingError, Suggestion},
};

/// How long the pointer must rest before the bot is set to work.
const REST: Duration = Duration::from_millis(250);

/// The suggestions for a maze, a symmetry and a direction.
pub(crate) type Advice = Latest<(Maze, Symmetry, Direction), Vec<Suggestion>>;

/// What a click where the pointer rests would do to the difficulty.
#[derive(Default)]
pub(crate) struct ClickEffect {
    subject: Option<(Pos, Revision, Symmetry)>,
    /// When the pointer came to rest on the cell. This is cleared once the bot has been asked.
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
