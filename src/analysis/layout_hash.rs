//! Telling when one maze repeats another.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::{Deserialize, Serialize};

use crate::maze::{Grid, Symmetry, Tile};

/// Equal for two grids whose walls are the same or mirror images. It is never stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct LayoutHash(u64);

impl LayoutHash {
    pub(crate) fn of(grid: &Grid) -> Self {
        let image = |&(flip_x, flip_y): &(bool, bool)| {
            let mut rows: Vec<&[Tile]> = grid.rows().collect();
            if flip_y {
                rows.reverse();
            }
            let mut walls: Vec<u8> =
                rows.concat().iter().map(|&tile| u8::from(tile == Tile::Wall)).collect();
            if flip_x {
                walls.chunks_exact_mut(grid.size().width() as usize).for_each(<[u8]>::reverse);
            }
            walls
        };
        let mut hasher = DefaultHasher::new();
        (grid.size(), Symmetry::Both.flips().iter().map(image).min()).hash(&mut hasher);
        Self(hasher.finish())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::picture::grid;

    #[test]
    fn mirror_images_are_alike_whatever_lies_in_their_corridors() {
        let like_first =
            |picture| LayoutHash::of(&grid(picture)) == LayoutHash::of(&grid("##. #.."));
        assert_eq!(
            [".## ..#", "#P_ ##o", "..# .##", "##. .#.", "## #. .."].map(like_first),
            [true, true, true, false, false]
        );
    }
}
