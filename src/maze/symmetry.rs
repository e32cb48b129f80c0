//! Symmetry: one cell becomes several.

use serde::{Deserialize, Serialize};

use super::{Area, Grid, Pos, Size};

/// The ways of flipping a maze that leave its corridors the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Symmetry {
    /// No symmetry.
    #[default]
    None,
    /// The right half mirrors the left.
    LeftRight,
    /// The bottom half mirrors the top.
    TopBottom,
    /// The maze is mirrored both ways.
    Both,
    /// The maze is the same upside down, like a pinwheel.
    HalfTurn,
}

impl Symmetry {
    pub(crate) const ALL: [Self; 5] =
        [Self::None, Self::LeftRight, Self::TopBottom, Self::Both, Self::HalfTurn];

    pub(crate) fn mirroring(x: bool, y: bool) -> Self {
        Self::ALL[usize::from(x) + 2 * usize::from(y)]
    }

    /// The symmetry that a maze with this one has after a quarter turn.
    pub(crate) fn turned(self) -> Self {
        match self {
            Self::LeftRight => Self::TopBottom,
            Self::TopBottom => Self::LeftRight,
            other => other,
        }
    }

    /// The most symmetry that both have.
    pub(crate) fn shared_with(self, other: Self) -> Self {
        match (self, other) {
            (Self::Both, shared) | (shared, Self::Both) => shared,
            _ if self == other => self,
            _ => Self::None,
        }
    }

    /// Whether some image exchanges left and right, by a mirror or by a half-turn.
    pub(crate) fn flips_x(self) -> bool {
        self.mirrors_x() || self == Self::HalfTurn
    }

    /// Whether some image exchanges top and bottom, by a mirror or by a half-turn.
    pub(crate) fn flips_y(self) -> bool {
        self.mirrors_y() || self == Self::HalfTurn
    }

    pub(crate) fn mirrors_x(self) -> bool {
        matches!(self, Self::LeftRight | Self::Both)
    }

    pub(crate) fn mirrors_y(self) -> bool {
        matches!(self, Self::TopBottom | Self::Both)
    }

    /// Whether each image flips x and flips y. The first is the identity.
    pub(crate) fn flips(self) -> &'static [(bool, bool)] {
        match self {
            Self::None => &[(false, false)],
            Self::LeftRight => &[(false, false), (true, false)],
            Self::TopBottom => &[(false, false), (false, true)],
            Self::Both => &[(false, false), (true, false), (false, true), (true, true)],
            Self::HalfTurn => &[(false, false), (true, true)],
        }
    }

    /// `pos` and then its mirror images. A cell on an axis comes more than once.
    pub(crate) fn images(self, pos: Pos, size: Size) -> impl Iterator<Item = Pos> {
        self.flips().iter().map(move |&(flip_x, flip_y)| {
            let x = if flip_x { size.width() - 1 - pos.x } else { pos.x };
            Pos::new(x, if flip_y { size.height() - 1 - pos.y } else { pos.y })
        })
    }

    /// Whether `pos` comes before its other images in reading order, and so can stand for them all.
    pub(crate) fn is_first_image(self, pos: Pos, size: Size) -> bool {
        self.images(pos, size).all(|image| (pos.y, pos.x) <= (image.y, image.x))
    }

    /// `area` and then its mirror images.
    pub(crate) fn area_images(self, area: Area, size: Size) -> impl Iterator<Item = Area> {
        self.images(area.min, size)
            .zip(self.images(area.max, size))
            .map(|(a, b)| Area::spanning(a, b))
    }

    /// The symmetry of the corridors of `grid`, ignoring the pills and markers in them.
    pub(crate) fn of(grid: &Grid) -> Self {
        let holds = |mirror: Self| {
            grid.area().cells().all(|pos| {
                mirror.images(pos, grid.size()).all(|image| grid.at(image).mirrors(grid.at(pos)))
            })
        };
        match Self::mirroring(holds(Self::LeftRight), holds(Self::TopBottom)) {
            Self::None if holds(Self::HalfTurn) => Self::HalfTurn,
            mirrors => mirrors,
        }
    }
}
