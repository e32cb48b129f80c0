//! Keeps a difficulty for the maze: a first figure soon, sharper ones after, and then rest.

use crate::{
    editor::{
        draft::Revision,
        job::{Job, finished},
        services::Services,
        tab::Document,
        work::{PartialRating, RateMore},
    },
    maze::Maze,
    rating::{Effect, Rating, RatingError},
};

#[derive(Default)]
pub(crate) struct LiveRating {
    /// While a maze that has just changed awaits its first figure, this is the last one.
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
}

impl LiveRating {
    /// The rating, if it is for the maze as it was last handed in.
    pub(crate) fn rating(&self) -> Option<&Rating> {
        if self.is_current { self.reading.as_ref()?.as_ref().ok() } else { None }
    }

    pub(crate) fn is_settled(&self) -> bool {
        self.subject.is_some() && self.job.is_none()
    }

    /// What has happened to the difficulty since then, if that is more than chance would do.
    pub(crate) fn change(&self) -> Option<f64> {
        let effect = Effect::between(self.before.as_ref()?, self.rating()?);
        effect.direction().map(|_| effect.change)
    }

    /// From now on it compares with the maze on show.
    pub(crate) fn rebase(&mut self) {
        self.before = None;
    }

    pub(super) fn update(
        &mut self,
        document: &Document,
        services: &Services,
    ) -> Result<(), String> {
        let maze = document.maze();
        let revision = document.revision();

        match &mut self.subject {
            Some(subject) if subject.revision == revision || subject.maze == *maze => {
                subject.revision = revision;
            }
            _ => {
                self.subject = Some(RatedMaze { maze: maze.clone(), revision });
                self.is_at_start = false;
                self.is_current = false;
                self.job = Some(rate_more(maze.clone(), Rating::default(), services));
            }
        }
        if let Some(partial) = finished(&mut self.job).transpose()? {
            if let Ok((rating, games)) = &partial
                && rating.games() < *games
            {
                self.job = Some(rate_more(maze.clone(), rating.clone(), services));
            }
            self.reading = Some(partial.map(|(rating, _)| rating));
            self.is_current = true;
        }
        if (self.before.is_none() || self.is_at_start) && self.rating() != self.before.as_ref() {
            self.before = self.rating().cloned();
            self.is_at_start = true;
        }
        Ok(())
    }
}

fn rate_more(maze: Maze, so_far: Rating, services: &Services) -> Job<PartialRating> {
    Job::start(services, RateMore { maze, so_far, to_the_end: false })
}
