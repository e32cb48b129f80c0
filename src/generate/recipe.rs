//! Settings, and what else a front end may ask of a level.

use std::sync::atomic::AtomicBool;

use super::{Settings, SketchError, generate_until, sketch::generate_around_until};
use crate::maze::{Maze, Speed};

/// Makes one level for each seed.
#[derive(Clone, Debug)]
pub(crate) struct Recipe {
    pub(crate) settings: Settings,
    /// In place of the default speeds, repeated if there are more ghosts.
    pub(crate) speeds: Vec<Speed>,
    /// What to grow the level round.
    pub(crate) sketch: Option<Maze>,
}

impl Recipe {
    pub(crate) fn level(&self, seed: u64, cancelled: &AtomicBool) -> Result<Maze, SketchError> {
        let settings = Settings { seed, ..self.settings.clone() };
        let mut maze = match &self.sketch {
            Some(sketch) => generate_around_until(sketch, &settings, cancelled)?,
            None => generate_until(&settings, cancelled)?,
        };
        for (speed, given) in maze
            .speeds
            .iter_mut()
            .zip(self.speeds.iter().cycle())
            .filter(|(_, given)| given.moves())
        {
            speed.clone_from(given);
        }
        Ok(maze)
    }
}
