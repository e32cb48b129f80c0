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
    rating::{Rating, RatingError},
};

#[derive(Default)]
pub(crate) struct LiveRating {
    /// While a maze that has just changed awaits its first figure, this is the last one.
    pub(crate) reading: Option<Result<Rating, RatingError>>,
    pub(crate) is_current: bool,
    /// The rating from before the last edit.
    before: Option<Rating>,
    subject: Option<RatedMaze>,
    job: Option<Job<PartialRating>>,
}

struct RatedMaze {
    maze: Maze,
    revision: Revision,
    is_draft: bool,
}

impl LiveRating {
    /// The rating, if it is for the maze as it was last handed in.
    pub(crate) fn rating(&self) -> Option<&Rating> {
        if self.is_current { self.reading.as_ref()?.as_ref().ok() } else { None }
    }

    pub(crate) fn is_settled(&self) -> bool {
        self.subject.is_some() && self.job.is_none()
    }

    /// What the last edit did to the difficulty, if that is more than chance would.
    pub(crate) fn change(&self) -> Option<f64> {
        let now = self.rating()?;
        let before = self.before.as_ref()?;
        let change = now.difficulty() - before.difficulty();
        (change.abs() > now.margin().hypot(before.margin()).max(1.0)).then_some(change)
    }

    pub(super) fn update(
        &mut self,
        document: &Document,
        services: &Services,
    ) -> Result<(), String> {
        let maze = document.maze();
        let revision = document.revision();
        let is_draft = document.draft.is_open();
        match &mut self.subject {
            Some(subject) if subject.revision == revision || subject.maze == *maze => {
                subject.revision = revision;
                subject.is_draft = is_draft && subject.is_draft;
            }
            _ => {
                let old =
                    self.subject.replace(RatedMaze { maze: maze.clone(), revision, is_draft });
                if old.is_some_and(|old| !old.is_draft) && self.rating().is_some() {
                    self.before = self.rating().cloned();
                }
                self.is_current = false;
                self.job = Some(rate_more(maze.clone(), Rating::default(), services));
            }
        }
        let Some(partial) = finished(&mut self.job).transpose()? else { return Ok(()) };
        if let Ok((rating, games)) = &partial
            && rating.games() < *games
        {
            self.job = Some(rate_more(maze.clone(), rating.clone(), services));
        }
        self.reading = Some(partial.map(|(rating, _)| rating));
        self.is_current = true;
        Ok(())
    }
}

fn rate_more(maze: Maze, so_far: Rating, services: &Services) -> Job<PartialRating> {
    Job::start(services, RateMore { maze, so_far, to_the_end: false })
}
