//! What to generate.

use serde::{Deserialize, Serialize};

use super::plan;
use crate::maze::{MAX_GHOSTS, Size, Symmetry};

/// How the spanning tree is carved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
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
pub enum Style {
    /// Thick walls in L, T and + shaped islands, from 19×19 up.
    Arcade,
    /// Walls one cell thick, from 11×11 up.
    Thin,
}

impl Style {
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

/// Why no level can be generated from some settings.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SettingsError(String);

impl Settings {
    pub(crate) fn loop_percent(&self) -> u8 {
        self.loops.unwrap_or(if self.keep_dead_ends { 0 } else { 10 })
    }

    pub(crate) fn validate(&self) -> Result<(), SettingsError> {
        let refuse = |message: String| Err(SettingsError(message));
        let size = self.size;
        let min = self.style.min_side();
        if size.width().min(size.height()) < min {
            let style = if self.style == Style::Arcade { "arcade" } else { "thin" };
            return refuse(format!(
                "{size} is too small: the {style} style needs at least {min}×{min}"
            ));
        }
        if self.style == Style::Arcade && (self.loops.is_some() || self.keep_dead_ends) {
            let setting =
                if self.keep_dead_ends { "keeping dead ends" } else { "the share of loops" };
            return refuse(format!("{setting} applies only to the thin style"));
        }
        if self.loop_percent() > 100 {
            return refuse("the share of loops runs from 0 to 100".into());
        }
        if self.ghosts > MAX_GHOSTS {
            return refuse(format!("the limit is {MAX_GHOSTS} ghosts"));
        }
        let tunnels = self.tunnels.unwrap_or(0);
        let room = plan::tunnel_room(self);
        if tunnels > room {
            return refuse(format!("{size} has room for at most {room} tunnels"));
        }
        if tunnels % 2 == 1 && self.symmetry.mirrors_y() && size.height() % 2 == 0 {
            return refuse(
                "mirrored top to bottom at an even height, tunnels come in pairs".into(),
            );
        }
        Ok(())
    }
}
