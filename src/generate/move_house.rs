//! Puts the ghost house elsewhere in a level. The maze heals behind the house and joins up round it.

use super::{
    regrow::{Regrowth, staying},
    settings::Settings,
};
use crate::{
    edit::{Approved, House, Standard, markers::place_pac_man},
    maze::{Area, Grid, Maze, Pos, Random, Symmetry, Tile},
    progress::Progress,
};

/// How far beyond the two rings corridors are laid anew, attempt by attempt.
const MARGINS: [i32; 8] = [3, 3, 4, 4, 5, 5, 6, 7];
/// The attempts together look at about this many cells.
const CELL_BUDGET: usize = 30_000;

/// `maze` with `house` in place of any other. `cells` are what fills the house's ring.
///
/// Returns `None` if the house does not fit there, or if the judge objects. The result depends only on
/// the arguments.
pub(crate) fn move_house(
    maze: &Maze,
    house: House,
    cells: &Grid,
    mirror: Symmetry,
) -> Option<Approved> {
    let old = &maze.grid;
    let size = old.size();
    let ring = house.ring;
    (old.area().grown(-1).intersection(ring) == Some(ring)).then_some(())?;
    let old_ring = Area::around(old.find(Tile::is_house)).map(|room| room.grown(1));
    let mirror = mirror.shared_with(Symmetry::of(old)).shared_with(house.symmetry(size));

    let mut base = maze.clone();
    base.grid.set_all(old.find(Tile::is_house), Tile::Wall);
    base.grid.set_all(old.find(|tile| matches!(tile, Tile::FirstStop | Tile::PacMan)), Tile::Floor);
    let start = old.marker(Tile::PacMan);
    base.grid.set_all(start.filter(|&pos| !ring.grown(3).contains(pos)), Tile::PacMan);
    let staying = staying(&base);
    for (pos, &tile) in ring.cells().zip(cells.tiles()) {
        base.grid.set(pos, if tile.is_pill() || tile == Tile::PacMan { Tile::Floor } else { tile });
    }
    maze.locks_broken_by(&base.grid).is_empty().then_some(())?;

    let regrowth = Regrowth::of(maze, &Settings::like(maze));
    let mut random = Random::new(size.index(ring.min) as u64);
    MARGINS.into_iter().take((CELL_BUDGET / size.cells()).max(1)).find_map(|margin| {
        let is_near = |pos: Pos| {
            ring.grown(margin).contains(pos)
                || old_ring.is_some_and(|ring| ring.grown(margin - 1).contains(pos))
        };
        let is_free = |pos: Pos| {
            !ring.contains(pos)
                && mirror.images(pos, size).any(is_near)
                && mirror.images(pos, size).all(|image| !staying.has(image))
        };
        let mut new = regrowth.attempt(&base, mirror, &is_free, &mut random, Progress::NONE)?;
        if let Some(start) = start {
            place_pac_man(&mut new, start);
        }
        regrowth.judge.approve(new, Standard::Look).ok()
    })
}
