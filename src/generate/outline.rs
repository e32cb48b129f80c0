//! The outline that a level fills.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::maze::{Grid, Maze, Pos, Size, Tile};

/// The shape that a level fills. It is stretched to the level's size.
///
/// ```
/// use mazewright::{Outline, Pos, Settings, Size, Tile, generate};
///
/// let mut settings = Settings::default();
/// (settings.outline, settings.size) = (Outline::Heart, Size::new(40, 37)?);
/// let heart = generate(&settings)?;
/// assert_eq!(heart.grid.get(Pos::new(1, 35)), Some(Tile::Wall));
///
/// settings.outline = Outline::of(&heart);
/// assert!(mazewright::check(&generate(&settings)?).is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Outline {
    /// The whole grid inside its border.
    #[default]
    Rectangle,
    /// A circle or an oval.
    Round,
    /// A square that stands on a corner.
    Diamond,
    /// A plus sign.
    Cross,
    /// A heart.
    Heart,
    /// The outline of a maze, which [`Outline::of`] gives.
    #[non_exhaustive]
    Drawn(Arc<Grid>),
}

impl Outline {
    /// The outlines that need no maze.
    pub(crate) const NAMED: [Self; 5] =
        [Self::Rectangle, Self::Round, Self::Diamond, Self::Cross, Self::Heart];

    /// Everything that the outermost floor of `maze` encloses, tunnels aside. So a patch of floor, a loop of
    /// corridor and a finished level all serve.
    pub fn of(maze: &Maze) -> Self {
        let outside = maze.grid.outside();
        Self::Drawn(stencil(maze.grid.size(), |pos| !outside.has(pos)).into())
    }

    /// The word for it on the command line. A drawn outline has none.
    pub(crate) fn name(&self) -> Option<&'static str> {
        Some(match self {
            Self::Rectangle => "rectangle",
            Self::Round => "round",
            Self::Diamond => "diamond",
            Self::Cross => "cross",
            Self::Heart => "heart",
            Self::Drawn(_) => return None,
        })
    }

    /// The size of the maze that it was taken from, if it was.
    pub(crate) fn own_size(&self) -> Option<Size> {
        if let Self::Drawn(drawn) = self { Some(drawn.size()) } else { None }
    }

    /// A grid of `size` with floor inside the outline and wall outside it.
    pub(super) fn stencil(&self, size: Size) -> Grid {
        stencil(size, |pos| size.area().grown(-1).contains(pos) && self.holds(pos, size))
    }

    fn holds(&self, pos: Pos, size: Size) -> bool {
        // Both run from about -100 to 100 inside the border. Whole numbers give every platform the same level.
        let scaled = |at: i32, cells: i32| 100 * (2 * at + 1 - cells) / (cells - 2).max(1);
        let (x, y) = (scaled(pos.x, size.width()).abs(), scaled(pos.y, size.height()));
        match self {
            Self::Rectangle => true,
            Self::Round => x * x + y * y <= 105 * 105,
            Self::Diamond => x + y.abs() <= 115,
            Self::Cross => x.min(y.abs()) <= 45,
            // A heart is two round lobes above a point.
            Self::Heart if y < -25 => {
                (x - 52).pow(2) + (y + 48).pow(2) <= 55 * 55 || (x < 52 && y > -68)
            }
            Self::Heart => 10 * x + 9 * y <= 1000,
            Self::Drawn(drawn) => {
                // Each half is measured from its own edge, so that a symmetric outline stays symmetric.
                let source = |at: i32, cells: i32, own: i32| {
                    let from_edge = (2 * at.min(cells - 1 - at) + 1) * own / (2 * cells);
                    if 2 * at < cells { from_edge } else { own - 1 - from_edge }
                };
                let own = drawn.size();
                let pos = Pos::new(
                    source(pos.x, size.width(), own.width()),
                    source(pos.y, size.height(), own.height()),
                );
                drawn.at(pos).is_open()
            }
        }
    }
}

fn stencil(size: Size, is_inside: impl Fn(Pos) -> bool) -> Grid {
    Grid::from_fn(size, |pos| if is_inside(pos) { Tile::Floor } else { Tile::Wall })
}
