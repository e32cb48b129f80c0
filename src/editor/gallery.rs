//! A page of mazes to pick from.

use crate::{
    editor::{
        job::Job,
        services::Services,
        work::{Candidate, CandidateOutput, PartialRating, RateMore},
    },
    generate::{Basis, Recipe},
    rating::Rating,
};

const PAGE: u64 = 12;

pub(crate) struct Gallery {
    pub(crate) title: &'static str,
    recipe: Recipe,
    /// The seeds run up from this one, page after page.
    first_seed: u64,
    pub(crate) page: u64,
    pub(crate) candidates: Vec<Job<CandidateOutput>>,
    /// One for each candidate so far. They are made one at a time, once every picture is there.
    ratings: Vec<Option<Job<PartialRating>>>,
}

impl Gallery {
    pub(crate) fn open(
        title: &'static str,
        recipe: Recipe,
        first_seed: u64,
        services: &Services,
    ) -> Self {
        Self { title, recipe, first_seed, page: 0, candidates: Vec::new(), ratings: Vec::new() }
            .turned(0, services)
    }

    pub(crate) fn turned(self, pages: i64, services: &Services) -> Self {
        let page = self.page.saturating_add_signed(pages);
        let start = |index: u64| {
            let seed = self.first_seed.wrapping_add(page * PAGE + index);
            let mut recipe = self.recipe.clone();
            recipe.settings.seed = seed;
            Job::start(services, Candidate(recipe))
        };
        Self { candidates: (0..PAGE).map(start).collect(), page, ratings: Vec::new(), ..self }
    }

    /// The candidates in the order to show them. Variations go by difficulty, and wait until all are
    /// rated, so that none moves under the pointer.
    pub(crate) fn order(&self) -> Option<Vec<usize>> {
        let mut order: Vec<usize> = (0..self.candidates.len()).collect();
        if let Basis::Part(..) = self.recipe.basis {
            let is_rated = self.ratings.len() == order.len()
                && self.ratings.iter().flatten().all(|job| job.result().is_some());
            is_rated.then_some(())?;
            let key = |index: usize| self.difficulty(index).unwrap_or(f64::MAX);
            order.sort_by(|&a, &b| key(a).total_cmp(&key(b)));
        }
        Some(order)
    }

    pub(crate) fn difficulty(&self, index: usize) -> Option<f64> {
        let (rating, _) =
            self.ratings.get(index)?.as_ref()?.result()?.as_ref().ok()?.as_ref().ok()?;
        Some(rating.difficulty())
    }

    pub(crate) fn poll(&mut self, services: &Services) {
        self.candidates.iter_mut().for_each(Job::poll);
        self.ratings.iter_mut().flatten().for_each(Job::poll);
        let is_idle = self.candidates.iter().all(|job| job.result().is_some())
            && self.ratings.iter().flatten().all(|job| job.result().is_some());
        if is_idle && let Some(next) = self.candidates.get(self.ratings.len()).and_then(Job::result)
        {
            self.ratings.push(next.as_ref().ok().map(|candidate| {
                let maze = candidate.level.maze.clone().into_maze();
                Job::start(services, RateMore { maze, so_far: Rating::default(), to_the_end: true })
            }));
        }
    }
}
