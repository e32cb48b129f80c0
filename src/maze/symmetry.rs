//! Mirror symmetry: one cell becomes several.

use serde::{Deserialize, Serialize};

use super::{Area, Grid, Pos, Size};

/// The mirrors that map a maze onto itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Symmetry {
    /// No mirror.
    #[default]
    None,
    /// The right half mirrors the left.
    LeftRight,
    /// The bottom half mirrors the top.
    TopBottom,
    /// Both mirrors.
    Both,
}

impl Symmetry {
    pub(crate) const ALL: [Self; 4] = [Self::None, Self::LeftRight, Self::TopBottom, Self::Both];

    pub(crate) fn mirroring(x: bool, y: bool) -> Self {
        Self::ALL[usize::from(x) + 2 * usize::from(y)]
    }

    /// The same mirrors after a quarter turn.
    pub(crate) fn turned(self) -> Self {
        Self::mirroring(self.mirrors_y(), self.mirrors_x())
    }

    /// The mirrors that both have.
    pub(crate) fn shared_with(self, other: Self) -> Self {
        Self::mirroring(
            self.mirrors_x() && other.mirrors_x(),
            self.mirrors_y() && other.mirrors_y(),
        )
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
        }
    }

    /// `pos` and then its mirror images. A cell on an axis comes more than once.
    pub(crate) fn images(self, pos: Pos, size: Size) -> impl Iterator<Item = Pos> {
        self.flips().iter().map(move |&(flip_x, flip_y)| {
            let x = if flip_x { size.width() - 1 - pos.x } else { pos.x };
            Pos::new(x, if flip_y { size.height() - 1 - pos.y } else { pos.y })
        })
    }

    /// `area` and then its mirror images.
    pub(crate) fn area_images(self, area: Area, size: Size) -> impl Iterator<Item = Area> {
        self.images(area.min, size)
            .zip(self.images(area.max, size))
            .map(|(a, b)| Area::spanning(a, b))
    }

    /// The symmetry of the corridors of `grid`, whatever lies in them.
    pub(crate) fn of(grid: &Grid) -> Self {
        let holds = |mirror: Self| {
            grid.area().cells().all(|pos| {
                mirror.images(pos, grid.size()).all(|image| grid.at(image).mirrors(grid.at(pos)))
            })
        };
        Self::mirroring(holds(Self::LeftRight), holds(Self::TopBottom))
    }
}
