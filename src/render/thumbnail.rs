//! Small pictures of mazes.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::{Deserialize, Serialize};

use super::{Picture, Sprite, Subject, flat_colour, picture::opaque};
use crate::maze::{Maze, Pos};

/// A small picture of a maze, with a hash of it by which to cache it.
#[derive(Serialize, Deserialize)]
pub(crate) struct Thumbnail {
    pub(crate) id: u64,
    pub(crate) picture: Picture,
}

impl Thumbnail {
    /// At most `side` pixels each way.
    pub(crate) fn of(maze: &Maze, side: usize) -> Self {
        Self::tinted(maze, side, &[])
    }

    pub(crate) fn tinted(maze: &Maze, side: usize, cells: &[Pos]) -> Self {
        let picture = shrunk(maze, side, cells);
        let mut hasher = DefaultHasher::new();
        (picture.width, picture.pixels.as_flattened()).hash(&mut hasher);
        Self { id: hasher.finish(), picture }
    }
}

fn shrunk(maze: &Maze, side: usize, tinted: &[Pos]) -> Picture {
    let width = maze.grid.size().width() as usize;
    let height = maze.grid.size().height() as usize;
    let longer = width.max(height);
    match side / (longer + 2) {
        cell @ 3.. => {
            let overlay = tinted
                .iter()
                .map(|&pos| (pos, Sprite::Tint))
                .chain(maze.locks.cells().map(|pos| (pos, Sprite::Lock)))
                .collect();
            Picture::of_subject(Subject { overlay, ..maze.into() }, Some(cell))
        }
        _ => Picture::from_fn(
            (width * side).div_ceil(longer),
            (height * side).div_ceil(longer),
            |x, y| {
                opaque(flat_colour(
                    maze.grid.at(Pos::new((x * longer / side) as i32, (y * longer / side) as i32)),
                ))
            },
        ),
    }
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
