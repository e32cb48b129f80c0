//! Small pictures of mazes. Their walls are solid and bright, so that the corridors read at a glance.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::{Deserialize, Serialize};

use super::{
    BACKDROP, FAR_FLAT, Picture,
    colour::{ADDED, PILL, TUNNEL},
    flat_colour,
    picture::opaque,
};
use crate::maze::{CellSet, Maze, Pos, Tile};

/// With fewer pixels to a cell than this, the dots of the pills would only blur the corridors.
const DOTTED_CELL: usize = 8;

/// A small picture of a maze, with a hash of it by which to cache it.
#[derive(Serialize, Deserialize)]
pub(crate) struct Thumbnail {
    pub(crate) id: u64,
    pub(crate) picture: Picture,
}

impl Thumbnail {
    /// At most `side` pixels each way.
    pub(crate) fn of(maze: &Maze, side: usize) -> Self {
        Self::tinted(maze, side, &CellSet::default())
    }

    pub(crate) fn tinted(maze: &Maze, side: usize, cells: &CellSet) -> Self {
        let picture = shrunk(maze, side, cells);
        let mut hasher = DefaultHasher::new();
        (picture.width, picture.pixels.as_flattened()).hash(&mut hasher);
        Self { id: hasher.finish(), picture }
    }
}

fn shrunk(maze: &Maze, side: usize, tinted: &CellSet) -> Picture {
    let cells = maze.grid.size();
    let [width, height] = [cells.width(), cells.height()].map(|count| count as usize);
    let longer = width.max(height);
    // Every cell gets the same number of pixels, if it gets any.
    let cell = side / longer;
    let side = if cell == 0 { side } else { cell * longer };
    let far_outside = maze.grid.far_outside();
    Picture::from_fn((width * side).div_ceil(longer), (height * side).div_ceil(longer), |x, y| {
        let pos = Pos::new((x * longer / side) as i32, (y * longer / side) as i32);
        let off_centre = |pixel: usize| (2 * (pixel % cell) + 1).abs_diff(cell).pow(2);
        let is_in_dot =
            |diameter: usize| cell < 4 || off_centre(x) + off_centre(y) <= diameter.pow(2);
        opaque(match maze.grid.at(pos) {
            tile if tinted.has(pos) => {
                if tile.is_open() {
                    TUNNEL
                } else {
                    ADDED
                }
            }
            Tile::Wall if far_outside.has(pos) => FAR_FLAT,
            Tile::Pill if cell >= DOTTED_CELL => {
                if is_in_dot(cell / 4) {
                    PILL
                } else {
                    BACKDROP
                }
            }
            Tile::PowerPill | Tile::PacMan if !is_in_dot(cell) => BACKDROP,
            tile => flat_colour(tile),
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_thumbnail_fits_its_side_at_any_size() {
        for (width, height) in [(1, 1), (28, 31), (1024, 3), (200, 1024)] {
            let grid = crate::Grid::filled(crate::Size::clamped(width, height), crate::Tile::Wall);
            let picture = Thumbnail::of(&Maze::new(grid), 120).picture;
            assert!((90..=120).contains(&picture.width.max(picture.height)), "{width}×{height}");
        }
    }
}
