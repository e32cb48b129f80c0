//! What a maze is: tiles on a grid, ghosts, and where an agent can step.

#[cfg(test)]
pub(crate) mod arbitrary;
mod area;
mod cell_set;
mod corridors;
mod dir;
mod flood;
mod game;
mod grid;
mod house;
mod locks;
mod outside;
#[cfg(test)]
pub(crate) mod picture;
mod placement;
mod pos;
mod random;
mod size;
mod speed;
pub(crate) mod symbols;
mod symmetry;
mod team;
mod tile;
mod walk;

pub(crate) use area::Area;
pub(crate) use cell_set::CellSet;
pub(crate) use corridors::Corridors;
pub(crate) use dir::{Dir, Dirs};
pub(crate) use flood::flood;
pub(crate) use game::{Agents, GameKind};
pub use grid::Grid;
pub(crate) use house::GhostExit;
pub(crate) use placement::corner_target;
pub use pos::Pos;
pub(crate) use random::Random;
use serde::{Deserialize, Serialize};
pub use size::{Size, SizeError};
pub use speed::{Speed, SpeedError};
pub use symmetry::Symmetry;
pub(crate) use team::Team;
pub use tile::Tile;
pub(crate) use walk::{Reach, Walkways};

/// The most ghosts a maze may have.
pub(crate) const MAX_GHOSTS: usize = 256;

/// A level: its grid and its ghosts. It may be unplayable; [`check`](crate::check) says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Maze {
    /// The cells.
    pub grid: Grid,
    /// One speed for each ghost.
    pub speeds: Vec<Speed>,
    /// Scatter corners in ghost order. A file may hold more or fewer than it has ghosts.
    pub corners: Vec<Pos>,
    pub(crate) agents: Agents,
    pub(crate) locks: CellSet,
}

impl Maze {
    /// A maze with this grid and no ghosts.
    pub fn new(grid: Grid) -> Self {
        Self {
            grid,
            speeds: Vec::new(),
            corners: Vec::new(),
            agents: Agents::Ghosts,
            locks: CellSet::default(),
        }
    }

    pub(crate) fn game(&self) -> GameKind {
        self.agents.game()
    }

    /// Whether there are ghosts, and no spawn point for them.
    pub(crate) fn lacks_house(&self) -> bool {
        !self.speeds.is_empty() && self.grid.marker(Tile::GhostSpawn).is_none()
    }

    /// Whether Pac-Man is missing. A layout with several agents needs none.
    pub(crate) fn lacks_pac_man(&self) -> bool {
        self.grid.marker(Tile::PacMan).is_none() && self.ghost_starts().len() < 2
    }

    /// Zero with no ghosts. A speed counts as no more than the game makes of it.
    pub(crate) fn mean_speed(&self) -> f64 {
        self.speeds.iter().map(Speed::effective).sum::<f64>() / self.speeds.len().max(1) as f64
    }

    /// Scales all speeds together, to two decimals.
    pub(crate) fn set_mean_speed(&mut self, mean: f64) {
        let old = self.mean_speed();
        for speed in &mut self.speeds {
            let scaled = if old > 0.0 { speed.effective() * mean / old } else { mean };
            *speed = Speed::rounded(((scaled * 100.0).round() / 100.0).clamp(0.01, Speed::CAP));
        }
    }

    /// The corners that belong to a ghost, without the spare ones.
    pub(crate) fn ghost_corners(&self) -> &[Pos] {
        &self.corners[..self.corners.len().min(self.speeds.len())]
    }
}

/// "1 pill" or "3 pills", for nouns whose plural adds an s.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `text` with an ellipsis in place of all but its first `most` characters.
pub(crate) fn abridged(text: &str, most: usize) -> String {
    text.char_indices()
        .nth(most)
        .map_or_else(|| text.to_owned(), |(cut, _)| format!("{}…", &text[..cut]))
}
