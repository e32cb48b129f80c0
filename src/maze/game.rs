//! Which game a maze is for, and what differs between the two.

use serde::{Deserialize, Serialize};

use crate::maze::{Maze, Tile};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum GameKind {
    /// The Ms. Pac-Man Framework.
    #[default]
    Framework,
    /// The UC Berkeley Pac-Man AI projects, whose mazes are called layouts.
    Berkeley,
}

impl GameKind {
    /// Whether ghosts share a house and have speeds and corners. Otherwise each has its own start.
    pub(crate) fn has_house(self) -> bool {
        self == Self::Framework
    }

    pub(crate) fn has_tunnels(self) -> bool {
        self == Self::Framework
    }

    /// Whether we can play it, and so rate it.
    pub(crate) fn is_simulated(self) -> bool {
        self == Self::Framework
    }

    /// Whether its palette has `tile`.
    pub(crate) fn has_tile(self, tile: Tile) -> bool {
        self == Self::Framework || tile.code() <= super::symbols::GHOST.code()
    }
}

impl Maze {
    pub(crate) fn game(&self) -> GameKind {
        if self.letters.is_some() { GameKind::Berkeley } else { GameKind::Framework }
    }
}
