//! A page of mazes to pick from.

use std::sync::Arc;

use super::{
    job::Job,
    services::Services,
    tab::{Refusal, TaskOutput},
};
use crate::{progress::Progress, rating::rate_with, render::Thumbnail};

const PAGE: u64 = 12;
const PIXELS: usize = 340;

/// Makes one maze for each seed.
pub(crate) type Maker = Arc<dyn Fn(u64, Progress<'_>) -> Result<TaskOutput, Refusal> + Send + Sync>;

pub(crate) struct Candidate {
    pub(crate) seed: u64,
    pub(crate) thumbnail: Thumbnail,
    pub(crate) output: TaskOutput,
}

pub(crate) struct Gallery {
    pub(crate) title: &'static str,
    maker: Maker,
    /// The seeds run up from this one, page after page.
    first_seed: u64,
    pub(crate) page: u64,
    pub(crate) candidates: Vec<Job<Candidate>>,
    /// One for each candidate so far. They are made one at a time, once every picture is there.
    ratings: Vec<Job<Option<f64>>>,
}

impl Gallery {
    pub(crate) fn open(
        title: &'static str,
        maker: Maker,
        first_seed: u64,
        services: &Services,
    ) -> Self {
        Self { title, maker, first_seed, page: 0, candidates: Vec::new(), ratings: Vec::new() }
            .turned(0, services)
    }

    pub(crate) fn turned(self, pages: i64, services: &Services) -> Self {
        let page = self.page.saturating_add_signed(pages);
        let start = |index: u64| {
            let (maker, seed) =
                (self.maker.clone(), self.first_seed.wrapping_add(page * PAGE + index));
            Job::start(services, move |progress| {
                let output = maker(seed, progress).map_err(|refusal| refusal.why)?;
                Ok(Candidate {
                    seed,
                    thumbnail: Thumbnail::tinted(&output.maze, PIXELS, &output.tinted),
                    output,
                })
            })
        };
        Self { candidates: (0..PAGE).map(start).collect(), page, ratings: Vec::new(), ..self }
    }

    pub(crate) fn difficulty(&self, index: usize) -> Option<f64> {
        *self.ratings.get(index)?.result()?.as_ref().ok()?
    }

    pub(crate) fn poll(&mut self, services: &Services) {
        self.candidates.iter_mut().for_each(Job::poll);
        self.ratings.iter_mut().for_each(Job::poll);
        let is_idle = self.candidates.iter().all(|job| job.result().is_some())
            && self.ratings.iter().all(|job| job.result().is_some());
        if is_idle && let Some(next) = self.candidates.get(self.ratings.len()).and_then(Job::result)
        {
            let maze = next.as_ref().ok().map(|candidate| candidate.output.maze.clone());
            self.ratings.push(Job::start(services, move |progress| {
                Ok(maze.and_then(|maze| Some(rate_with(&maze, progress).ok()?.difficulty())))
            }));
        }
    }
}
