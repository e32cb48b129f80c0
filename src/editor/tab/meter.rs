//! Keeps a difficulty for the maze: a first figure soon, sharper ones after, and then rest.

use std::time::Duration;

use crate::{
    editor::{
        draft::Revision,
        job::{Job, finished},
        services::Services,
        tab::Document,
        work::{PartialRating, RateMore, can_be_refined},
    },
    maze::Maze,
    rating::{Effect, Rating, RatingError},
};

/// The maze must rest this long before the figure is refined past the usual number of games.
const REST: Duration = Duration::from_secs(2);

#[derive(Default)]
pub(crate) struct LiveRating {
    /// The maze's rating. While a maze that has just changed waits for its first figure, this is the previous rating.
    pub(crate) reading: Option<Result<Rating, RatingError>>,
    pub(crate) is_current: bool,
    /// The rating at the last save or tuning, so that small steps add up.
    before: Option<Rating>,
    /// Whether that is of the maze on show, and so still gets sharper.
    is_at_start: bool,
    subject: Option<RatedMaze>,
    job: Option<Job<PartialRating>>,
}

struct RatedMaze {
    maze: Maze,
    revision: Revision,
    /// When the figure is next to be refined, if it is to be.
    refines_at: Option<Duration>,
    since: Duration,
}

impl LiveRating {
    /// The rating, if it is for the maze as it was last handed in.
    pub(crate) fn rating(&self) -> Option<&Rating> {
        if self.is_current { self.reading.as_ref()?.as_ref().ok() } else { None }
    }

    /// Whether the usual number of games has been played. The figure may still get sharper.
    pub(crate) fn is_settled(&self) -> bool {
        self.subject
            .as_ref()
            .is_some_and(|subject| self.job.is_none() || subject.refines_at.is_some())
    }

    pub(super) fn is_at_work(&self) -> bool {
        self.job.is_some()
    }

    /// What has happened to the difficulty since then, if that is more than chance would do.
    pub(crate) fn change(&self) -> Option<f64> {
        let effect = Effect::between(self.before.as_ref()?, self.rating()?);
        effect.direction().map(|_| effect.change)
    }

    /// Makes the maze that is shown now the one that later ratings are compared with.
    pub(crate) fn rebase(&mut self) {
        self.before = None;
    }

    /// Returns how soon it must be called again, if it waits for the maze to rest.
    pub(super) fn update(
        &mut self,
        document: &Document,
        services: &Services,
    ) -> Result<Option<Duration>, String> {
        let now = (services.clock)();
        let maze = document.maze();
        let revision = document.revision();

        match &mut self.subject {
            Some(subject) if subject.revision == revision || subject.maze == *maze => {
                subject.revision = revision;
            }
            _ => {
                self.subject =
                    Some(RatedMaze { maze: maze.clone(), revision, refines_at: None, since: now });
                self.is_at_start = false;
                self.is_current = false;
                self.job = Some(rate_more(maze.clone(), Rating::default(), services));
            }
        }
        let Some(subject) = &mut self.subject else { return Ok(None) };
        if let Some(partial) = finished(&mut self.job).transpose()? {
            subject.refines_at = None;
            match &partial {
                Ok((rating, usual)) if rating.games() < *usual => {
                    self.job = Some(rate_more(maze.clone(), rating.clone(), services));
                }
                Ok((rating, usual)) if can_be_refined(rating, *usual) => {
                    subject.refines_at = Some(subject.since + REST);
                }
                _ => {}
            }
            self.reading = Some(partial.map(|(rating, _)| rating));
            self.is_current = true;
        }
        let wait =
            subject.refines_at.filter(|_| self.job.is_none()).map(|due| due.saturating_sub(now));
        if wait == Some(Duration::ZERO) {
            self.job =
                self.rating().map(|rating| rate_more(maze.clone(), rating.clone(), services));
        }
        if (self.before.is_none() || self.is_at_start) && self.rating() != self.before.as_ref() {
            self.before = self.rating().cloned();
            self.is_at_start = true;
        }
        Ok(wait)
    }
}

fn rate_more(maze: Maze, so_far: Rating, services: &Services) -> Job<PartialRating> {
    Job::start(services, RateMore { maze, so_far, to_the_end: false })
}
