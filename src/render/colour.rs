//! The maze's colours. They are the same in the light and the dark theme.

use serde::{Deserialize, Serialize};

use crate::maze::{Team, Tile};

/// Red, green and blue.
pub(crate) type Colour = [u8; 3];

pub(crate) const BACKDROP: Colour = [0, 0, 0];
pub(super) const WALL_LINE: Colour = [66, 104, 255];
pub(super) const WALL_FILL: Colour = [14, 18, 66];
/// The wall that lies far outside a level.
pub(super) const FAR_LINE: Colour = [28, 38, 96];
pub(super) const FAR_FILL: Colour = [9, 11, 34];
/// That wall when its cells are too small for sprites.
pub(crate) const FAR_FLAT: Colour = [18, 24, 66];
pub(super) const HOUSE_FILL: Colour = [70, 32, 82];
pub(super) const DOOR: Colour = [255, 170, 225];
pub(super) const PILL: Colour = [255, 208, 176];
pub(super) const PAC_MAN: Colour = [255, 226, 30];
pub(super) const BOW: Colour = [255, 60, 70];
pub(super) const FRIGHTENED: Colour = [52, 72, 240];
pub(super) const GREY: Colour = [140, 144, 160];
pub(super) const WHITE: Colour = [255, 255, 255];
pub(super) const TUNNEL: Colour = [96, 226, 170];
pub(crate) const LOCK: Colour = [150, 214, 224];
pub(crate) const CUT_OFF: Colour = [176, 168, 196];
pub(super) const ADDED: Colour = [255, 140, 60];
pub(crate) const ERROR: Colour = [255, 82, 82];
pub(crate) const WARNING: Colour = [255, 184, 48];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Look {
    #[default]
    Screen,
    /// Dark lines on white, with little ink.
    Print,
}

impl Look {
    /// The colour that this look uses in place of a colour of the screen.
    pub(super) fn ink(self, colour: Colour) -> Colour {
        match colour {
            _ if self == Self::Screen => colour,
            BACKDROP => WHITE,
            WALL_LINE => [28, 40, 110],
            WALL_FILL => [238, 241, 250],
            FAR_LINE => [196, 201, 222],
            FAR_FILL => [248, 249, 253],
            HOUSE_FILL => [250, 226, 243],
            DOOR => [176, 56, 140],
            PILL => [64, 64, 72],
            PAC_MAN => [236, 176, 0],
            TUNNEL => [0, 132, 88],
            LOCK => [20, 110, 130],
            _ => colour,
        }
    }
}

pub(crate) fn ghost_colour(ghost: usize) -> Colour {
    const COLOURS: [Colour; 8] = [
        [255, 64, 56],
        [255, 150, 220],
        [40, 220, 235],
        [255, 170, 64],
        [110, 220, 90],
        [176, 120, 255],
        [214, 214, 226],
        [190, 140, 96],
    ];
    COLOURS[ghost % COLOURS.len()]
}

pub(crate) fn team_colour(team: Team) -> Colour {
    match team {
        Team::Red => [255, 64, 56],
        Team::Blue => [40, 190, 255],
    }
}

/// A cell's colour when it is too small for its sprite.
pub(crate) fn flat_colour(tile: Tile) -> Colour {
    match tile {
        Tile::Floor => BACKDROP,
        Tile::Wall => [62, 96, 236],
        Tile::Pill => [30, 23, 20],
        Tile::PowerPill => PILL,
        Tile::PacMan => PAC_MAN,
        Tile::GhostSprite | Tile::FrightenedSprite => GREY,
        Tile::FirstStop => DOOR,
        Tile::House => [150, 84, 170],
        Tile::GhostSpawn => ghost_colour(0),
    }
}
