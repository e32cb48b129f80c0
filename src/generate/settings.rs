//! What to generate.

use serde::{Deserialize, Serialize};

use crate::{
    analysis::Shape,
    maze::{Size, Symmetry},
};

/// How the spanning tree is carved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Algorithm {
    /// Depth-first search: long, winding corridors.
    Dfs,
    /// Prim's algorithm: short, branching corridors.
    Prim,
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
    /// Arcade by default.
    pub style: Style,
    /// DFS by default.
    pub algorithm: Algorithm,
    /// Left-right by default.
    pub symmetry: Symmetry,
    /// 28×31 by default.
    pub size: Size,
    /// Decides every random choice.
    pub seed: u64,
    /// Thin style only: the percentage of the remaining walls to open. `None` is 10, or 0 if dead
    /// ends are kept.
    pub loops: Option<u8>,
    /// Thin style only: a textbook maze, on which the game usually crashes.
    pub keep_dead_ends: bool,
    /// `None` lets the seed choose one or two.
    pub tunnels: Option<usize>,
    /// Four by default.
    pub ghosts: usize,
    /// The seed also chooses the corridor lines, the house, the start and the power pills' places,
    /// and the algorithm shows more. The arcade's ranges are then only aims.
    pub varied: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            style: Style::Arcade,
            algorithm: Algorithm::Dfs,
            symmetry: Symmetry::LeftRight,
            size: Size::ARCADE,
            seed: 0,
            loops: None,
            keep_dead_ends: false,
            tunnels: None,
            ghosts: 4,
            varied: false,
        }
    }
}

impl Settings {
    pub(crate) fn loop_percent(&self) -> u8 {
        self.loops.unwrap_or(if self.keep_dead_ends { 0 } else { 10 })
    }
}
