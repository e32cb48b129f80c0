//! The settings that say what to generate.

use serde::{Deserialize, Serialize};

use super::{aim::Aim, outline::Outline};
use crate::{
    analysis::Shape,
    maze::{Size, Symmetry},
};

/// How the first tree of corridors is carved, and which aims a level has unless others are given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Algorithm {
    /// Depth-first search: winding corridors, as in the arcade's mazes.
    Dfs,
    /// Prim's algorithm: straighter corridors with more junctions.
    Prim,
}

impl Algorithm {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Dfs => "DFS",
            Self::Prim => "Prim",
        }
    }

    /// The junctions and the bends that its levels have in the arcade style.
    pub(crate) fn aims(self) -> [Aim; 2] {
        match self {
            Self::Dfs => [11.8, 11.0],
            Self::Prim => [14.5, 6.0],
        }
        .map(Aim::nearest)
    }
}

/// What the walls look like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Style {
    /// Thick walls in L, T and + shaped islands, from 19×19 up.
    Arcade,
    /// Walls one cell thick, from 11×11 up.
    Thin,
}

impl Style {
    /// The style whose walls are as thick as those of a maze with this shape.
    pub(super) fn of(shape: &Shape) -> Self {
        if shape.is_thin() { Self::Thin } else { Self::Arcade }
    }

    pub(crate) fn min_side(self) -> i32 {
        match self {
            Self::Arcade => 19,
            Self::Thin => 11,
        }
    }

    /// The usual distance between corridor lines.
    pub(super) fn pitch(self) -> i32 {
        match self {
            Self::Arcade => 3,
            Self::Thin => 2,
        }
    }
}

/// Everything that decides a generated level. Start from the default and set fields.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    /// The look of the level. The default is the arcade style.
    pub style: Style,
    /// How the corridors are carved. The default is DFS.
    pub algorithm: Algorithm,
    /// The level's symmetry. The default is left-right.
    pub symmetry: Symmetry,
    /// The level's size. The default is 28×31.
    pub size: Size,
    /// The seed that decides every random choice.
    pub seed: u64,
    /// How many junctions to aim at. From about 8 to 16 are in reach in the arcade style. `None` leaves
    /// it to the algorithm.
    pub junctions: Option<Aim>,
    /// How many bends to aim at. From about 5 to 17 are in reach in the arcade style, but not many bends
    /// together with many junctions. `None` leaves it to the algorithm.
    pub bends: Option<Aim>,
    /// Thin style only: the percentage of the remaining walls to open. `None` is 10, or 0 if dead
    /// ends are kept. An aim takes the place of this setting.
    pub loops: Option<u8>,
    /// Thin style only: a textbook maze, on which the game usually crashes.
    pub keep_dead_ends: bool,
    /// The number of tunnels. `None` lets the seed choose one or two.
    pub tunnels: Option<usize>,
    /// The number of ghosts. The default is four.
    pub ghosts: usize,
    /// The seed also chooses the corridor lines, the house, the start and the power pills' places.
    pub varied: bool,
    /// The shape that the level fills. An outline that lacks the symmetry gives its own. The default is
    /// the rectangle. A level that is grown round a sketch takes no outline.
    pub outline: Outline,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            style: Style::Arcade,
            algorithm: Algorithm::Dfs,
            symmetry: Symmetry::LeftRight,
            size: Size::ARCADE,
            seed: 0,
            junctions: None,
            bends: None,
            loops: None,
            keep_dead_ends: false,
            tunnels: None,
            ghosts: 4,
            varied: false,
            outline: Outline::Rectangle,
        }
    }
}

impl Settings {
    pub(crate) fn is_outlined(&self) -> bool {
        self.outline != Outline::Rectangle
    }

    /// If the outline is a named shape that is too coarse at this size, the nearest size at which it reads.
    pub(crate) fn readable_size(&self) -> Option<Size> {
        // A curve needs about so many blocks from side to side.
        let blocks = match self.outline {
            Outline::Rectangle | Outline::Drawn(_) => return None,
            Outline::Cross | Outline::Diamond => 10,
            Outline::Round | Outline::Heart => 12,
        };
        let span = blocks * self.style.pitch();
        let size = Size::clamped(self.size.width().max(span + 4), self.size.height().max(span + 1));
        (size != self.size).then_some(size)
    }

    /// The settings without a drawn outline, which means nothing apart from its own maze.
    pub(crate) fn lasting(&self) -> Self {
        let outline = Some(&self.outline).filter(|outline| outline.name().is_some());
        Self { outline: outline.cloned().unwrap_or_default(), ..self.clone() }
    }

    /// The algorithm and the seed, such as "Prim, seed 4242".
    pub(crate) fn seeded_name(&self) -> String {
        format!("{}, seed {}", self.algorithm.name(), self.seed)
    }

    /// Whether an aim is given.
    pub(crate) fn is_steered(&self) -> bool {
        self.junctions.or(self.bends).is_some()
    }

    pub(crate) fn with_aims(self, [junctions, bends]: [Option<Aim>; 2]) -> Self {
        let loops = self.loops.filter(|_| junctions.or(bends).is_none());
        Self { junctions, bends, loops, ..self }
    }

    pub(crate) fn loop_percent(&self) -> u8 {
        self.loops.unwrap_or(if self.keep_dead_ends { 0 } else { 10 })
    }
}
