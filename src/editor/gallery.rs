//! A page of mazes to pick from.

use std::sync::{Arc, atomic::AtomicBool};

use super::{
    job::{Job, JobResult},
    services::Services,
    tab::Made,
};
use crate::render::Thumbnail;

const PAGE: u64 = 12;
const PIXELS: usize = 340;

/// Makes one maze for each seed.
pub(crate) type Maker = Arc<dyn Fn(u64, &AtomicBool) -> JobResult<Made> + Send + Sync>;

pub(crate) struct Candidate {
    pub(crate) seed: u64,
    pub(crate) thumbnail: Thumbnail,
    pub(crate) made: Made,
}

pub(crate) struct Gallery {
    maker: Maker,
    first_seed: u64,
    pub(crate) candidates: Vec<Job<Candidate>>,
}

impl Gallery {
    /// Its seeds run up from `first_seed`.
    pub(crate) fn open(maker: Maker, first_seed: u64, services: &Services) -> Self {
        let start = |index: u64| {
            let (maker, seed) = (maker.clone(), first_seed.wrapping_add(index));
            Job::start(services, move |cancelled| {
                let made = maker(seed, cancelled)?;
                Ok(Candidate { seed, thumbnail: Thumbnail::of(&made.maze, PIXELS), made })
            })
        };
        Self { candidates: (0..PAGE).map(start).collect(), maker, first_seed }
    }

    pub(crate) fn next_page(self, services: &Services) -> Self {
        Self::open(self.maker, self.first_seed.wrapping_add(PAGE), services)
    }

    pub(crate) fn poll(&mut self) {
        self.candidates.iter_mut().for_each(Job::poll);
    }
}
