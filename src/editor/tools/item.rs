//! Moving Pac-Man or a power pill by itself, with the Move tool.

use crate::maze::{Grid, Pos, Symmetry, Tile};

pub(super) fn is_item(tile: Tile) -> bool {
    matches!(tile, Tile::PacMan | Tile::PowerPill)
}

/// `grid` with the item at `from` moved to `to`, unless something is in the way there.
pub(super) fn moved(grid: &Grid, from: Pos, to: Pos, mirror: Symmetry) -> Option<Grid> {
    let size = grid.size();
    let item = grid.at(from);
    let mut new = grid.clone();
    if item == Tile::PacMan {
        let has_pills_round = from.neighbours().iter().any(|&near| grid.at(near).is_pill());
        new.set(from, if has_pills_round { Tile::Pill } else { Tile::Floor });
        let is_free = new.at(to).is_plain() && !size.is_edge_column(to.x);
        new.set(to, item);
        return is_free.then_some(new);
    }
    let mut pairs: Vec<(Pos, Pos)> = Vec::new();
    for (old, image) in mirror.images(from, size).zip(mirror.images(to, size)) {
        if grid.at(old) == item && pairs.iter().all(|pair| pair.0 != old) {
            pairs.push((old, image));
        }
    }
    new.set_all(pairs.iter().map(|pair| pair.0), Tile::Pill);
    for (_, image) in pairs {
        new.at(image).is_plain().then_some(())?;
        new.set(image, item);
    }
    Some(new)
}
