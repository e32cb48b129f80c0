//! Says which game a maze is for, and what differs between the two games.

use serde::{Deserialize, Serialize};

use super::{Pos, Tile};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum GameKind {
    /// The Ms. Pac-Man Framework.
    #[default]
    Framework,
    /// The UC Berkeley Pac-Man AI projects, whose mazes are called layouts.
    Berkeley,
}

impl GameKind {
    /// Whether the game's palette has `tile`.
    pub(crate) fn has_tile(self, tile: Tile) -> bool {
        match self {
            Self::Framework => true,
            Self::Berkeley => tile.code() <= Tile::GhostSprite.code(),
        }
    }
}

/// Who plays in a maze besides Pac-Man.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Agents {
    /// The Framework's ghosts, which share a house. The maze's speeds and corners are theirs.
    Ghosts,
    /// The agents of a Berkeley layout, each with a start of its own. This list holds the letters of the
    /// starts and of unknown symbols. Of two letters on one cell, the later counts.
    Starts(Vec<(Pos, char)>),
}

impl Agents {
    pub(super) fn game(&self) -> GameKind {
        match self {
            Self::Ghosts => GameKind::Framework,
            Self::Starts(_) => GameKind::Berkeley,
        }
    }

    pub(crate) fn letters(&self) -> &[(Pos, char)] {
        match self {
            Self::Ghosts => &[],
            Self::Starts(letters) => letters,
        }
    }

    pub(crate) fn letters_mut(&mut self) -> &mut [(Pos, char)] {
        match self {
            Self::Ghosts => &mut [],
            Self::Starts(letters) => letters,
        }
    }
}
