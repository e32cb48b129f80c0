//! What the tools do to a grid. Mirroring happens here, below all of them.

use crate::maze::{Area, Dir, Grid, Maze, Pos, Symmetry, Tile};

/// Paints cells and their mirror images. A marker moves rather than multiplies, and an image never
/// covers one.
pub(crate) fn cells(grid: &mut Grid, cells: impl Iterator<Item = (Pos, Tile)>, mirror: Symmetry) {
    let size = grid.size();
    let cells: Vec<(Pos, Tile)> = cells.filter(|&(pos, _)| size.contains(pos)).collect();
    // Images first, so that what was drawn wins where it crosses an axis.
    for &(pos, tile) in &cells {
        for image in mirror.images(pos, size).skip(1) {
            copy_image(grid, image, tile);
        }
    }
    let mut markers = [None; 10];
    for &(pos, tile) in &cells {
        grid.set(pos, tile);
        markers[tile as usize] = tile.is_marker().then_some((pos, tile));
    }
    // Where the cells cross an axis, the side that holds more of them decides between wall and floor.
    if let Some(bounds) =
        Area::around(cells.iter().map(|cell| cell.0)).filter(|_| mirror != Symmetry::None)
    {
        let rank = |pos: Pos| {
            (
                (2 * pos.x - bounds.min.x - bounds.max.x).abs()
                    + (2 * pos.y - bounds.min.y - bounds.max.y).abs(),
                pos.y,
                pos.x,
            )
        };
        for &(pos, _) in &cells {
            let source = mirror.images(pos, size).min_by_key(|&image| rank(image)).unwrap_or(pos);
            for image in mirror.images(pos, size) {
                if !grid.at(image).mirrors(grid.at(source)) {
                    copy_image(grid, image, grid.at(source));
                }
            }
        }
    }
    for (pos, marker) in markers.into_iter().flatten() {
        grid.place(pos, marker);
    }
}

/// Locks or unlocks cells and their mirror images.
pub(crate) fn lock(
    maze: &mut Maze,
    cells: impl IntoIterator<Item = Pos>,
    is_locked: bool,
    mirror: Symmetry,
) {
    let size = maze.grid.size();
    for image in cells.into_iter().flat_map(|pos| mirror.images(pos, size)) {
        maze.set_locked(image, is_locked);
    }
}

/// Makes `image` the mirror image of a cell that holds `tile`.
pub(super) fn copy_image(grid: &mut Grid, image: Pos, tile: Tile) {
    let copy = match tile {
        _ if grid.at(image).is_marker() => return,
        Tile::GhostSpawn => Tile::House,
        Tile::PacMan | Tile::FirstStop => Tile::Floor,
        _ => tile,
    };
    grid.set(image, copy);
}

/// The cells from one to another, each beside the last, so that even a slanted line can be walked.
pub(super) fn line(from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
    let across = i64::from(to.x - from.x);
    let down = i64::from(to.y - from.y);
    std::iter::successors(Some(from), move |&pos| {
        let gone_x = i64::from(pos.x - from.x).abs();
        let gone_y = i64::from(pos.y - from.y).abs();
        let sideways = (2 * gone_x + 1) * down.abs() < (2 * gone_y + 1) * across.abs();
        (pos != to).then(|| {
            if sideways {
                pos.offset(across.signum() as i32, 0)
            } else {
                pos.offset(0, down.signum() as i32)
            }
        })
    })
}

/// Copies the half on `side` onto the other, with its locks. A marker on the far side stays if its cell stays open.
pub(crate) fn mirror_half(maze: &mut Maze, side: Dir) {
    let Maze { grid, locks, .. } = maze;
    let mirror = if side.is_horizontal() { Symmetry::LeftRight } else { Symmetry::TopBottom };
    let (dx, dy) = side.delta();
    for pos in grid.area().cells() {
        let further_that_way = |image: &Pos| (pos.x - image.x) * dx + (pos.y - image.y) * dy > 0;
        if let Some(image) = mirror.images(pos, grid.size()).find(further_that_way) {
            if grid.at(pos) == Tile::Wall {
                grid.set(image, Tile::Wall);
            }
            copy_image(grid, image, grid.at(pos));
            locks.set(image, locks.has(pos));
        }
    }
}
