//! The ten cell codes.

use serde::{Deserialize, Serialize};

/// What a cell holds. The discriminant is the code in a maze file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[repr(u8)]
pub enum Tile {
    /// Empty floor.
    Floor = 0,
    /// A wall.
    Wall = 1,
    /// A pill.
    Pill = 2,
    /// A power pill.
    PowerPill = 3,
    /// Pac-Man's spawn point.
    PacMan = 4,
    /// The game's sprite number for a ghost. In a grid it is plain floor.
    GhostSprite = 5,
    /// The game's sprite number for a frightened ghost. In a grid it is plain floor.
    FrightenedSprite = 6,
    /// Where ghosts walk first.
    FirstStop = 7,
    /// The ghost house and its door, closed to Pac-Man.
    House = 8,
    /// The ghosts' spawn point.
    GhostSpawn = 9,
}

/// What a lock keeps of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    Wall,
    Floor,
    House,
}

impl Tile {
    pub(crate) const ALL: [Self; 10] = [
        Self::Floor,
        Self::Wall,
        Self::Pill,
        Self::PowerPill,
        Self::PacMan,
        Self::GhostSprite,
        Self::FrightenedSprite,
        Self::FirstStop,
        Self::House,
        Self::GhostSpawn,
    ];

    /// The tiles of which a maze should have one each.
    pub(crate) const MARKERS: [Self; 3] = [Self::PacMan, Self::FirstStop, Self::GhostSpawn];

    /// The tile with this code, from 0 to 9.
    pub fn from_code(code: u8) -> Option<Self> {
        Self::ALL.get(usize::from(code)).copied()
    }

    /// The code in a maze file.
    pub fn code(self) -> u8 {
        self as u8
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Floor => "Floor",
            Self::Wall => "Wall",
            Self::Pill => "Pill",
            Self::PowerPill => "Power pill",
            Self::PacMan => "Pac-Man",
            Self::GhostSprite => "Ghost sprite",
            Self::FrightenedSprite => "Scared sprite",
            Self::FirstStop => "First stop",
            Self::House => "Ghost house",
            Self::GhostSpawn => "Ghost spawn",
        }
    }

    /// Whether the game lets Pac-Man step here. That includes the ghosts' spawn point.
    pub(crate) fn is_open(self) -> bool {
        self != Self::Wall && self != Self::House
    }

    /// Whether this is meant for Pac-Man: open, and no part of the house.
    pub(crate) fn is_corridor(self) -> bool {
        self != Self::Wall && !self.is_house()
    }

    /// Whether the two can be each other's image. The house can stand for wall or for floor, since a
    /// door and a spawn point are often on one side only.
    pub(crate) fn mirrors(self, other: Self) -> bool {
        self.is_house() || other.is_house() || (self == Self::Wall) == (other == Self::Wall)
    }

    pub(crate) fn ground(self) -> Ground {
        match self {
            Self::Wall => Ground::Wall,
            Self::House | Self::GhostSpawn => Ground::House,
            _ => Ground::Floor,
        }
    }

    pub(crate) fn is_house(self) -> bool {
        matches!(self, Self::House | Self::GhostSpawn)
    }

    pub(crate) fn is_pill(self) -> bool {
        matches!(self, Self::Pill | Self::PowerPill)
    }

    /// Corridor that holds nothing worth keeping, so that something else may go there.
    pub(crate) fn is_plain(self) -> bool {
        matches!(self, Self::Floor | Self::Pill)
    }

    pub(crate) fn is_sprite_code(self) -> bool {
        matches!(self, Self::GhostSprite | Self::FrightenedSprite)
    }

    pub(crate) fn is_marker(self) -> bool {
        matches!(self, Self::PacMan | Self::FirstStop | Self::GhostSpawn)
    }
}
