//! A page of mazes to pick from.

use std::sync::{Arc, atomic::AtomicBool};

use super::{
    job::Job,
    services::Services,
    tab::{Made, Refusal},
};
use crate::render::Thumbnail;

const PAGE: u64 = 12;
const PIXELS: usize = 340;

/// Makes one maze for each seed.
pub(crate) type Maker = Arc<dyn Fn(u64, &AtomicBool) -> Result<Made, Refusal> + Send + Sync>;

pub(crate) struct Candidate {
    pub(crate) seed: u64,
    pub(crate) thumbnail: Thumbnail,
    pub(crate) made: Made,
}

pub(crate) struct Gallery {
    pub(crate) title: &'static str,
    maker: Maker,
    first_seed: u64,
    pub(crate) candidates: Vec<Job<Candidate>>,
}

impl Gallery {
    /// Its seeds run up from `first_seed`.
    pub(crate) fn open(
        title: &'static str,
        maker: Maker,
        first_seed: u64,
        services: &Services,
    ) -> Self {
        let start = |index: u64| {
            let (maker, seed) = (maker.clone(), first_seed.wrapping_add(index));
            Job::start(services, move |cancelled| {
                let made = maker(seed, cancelled).map_err(|refusal| refusal.why)?;
                Ok(Candidate {
                    seed,
                    thumbnail: Thumbnail::tinted(&made.maze, PIXELS, &made.tinted),
                    made,
                })
            })
        };
        Self { candidates: (0..PAGE).map(start).collect(), title, maker, first_seed }
    }

    pub(crate) fn next_page(self, services: &Services) -> Self {
        Self::open(self.title, self.maker, self.first_seed.wrapping_add(PAGE), services)
    }

    pub(crate) fn poll(&mut self) {
        self.candidates.iter_mut().for_each(Job::poll);
    }
}
