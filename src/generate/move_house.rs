//! Puts the ghost house elsewhere in a level: the maze heals behind it and joins up round it.

use super::{
    grow::{Workspace, grow},
    reroll::{add_pieces, is_no_worse, staying, style_of},
};
use crate::{
    analysis::{Shape, Survey},
    generate::Settings,
    maze::{Area, Dir, Grid, Maze, Pos, Random, Symmetry, Tile},
    progress::Progress,
};

/// How far beyond the two rings corridors are laid anew, attempt by attempt.
const MARGINS: [i32; 6] = [2, 3, 3, 4, 4, 5];
/// The attempts together look at about this many cells.
const CELL_BUDGET: usize = 30_000;

/// `maze` with `house`, which has its ring, at `corner` in place of any other. `None` if that does not
/// fit, or adds a problem. The result depends only on the arguments.
pub(crate) fn move_house(maze: &Maze, house: &Grid, corner: Pos, mirror: Symmetry) -> Option<Maze> {
    let old = &maze.grid;
    let size = old.size();
    let ring = Area::at(corner, house.size());
    if old.area().grown(-1).intersection(ring) != Some(ring) {
        return None;
    }
    let old_ring = Area::around(old.find(Tile::is_house)).map(|room| room.grown(1));
    let is_centred = |area: Area| {
        Symmetry::mirroring(
            area.min.x + area.max.x == size.width() - 1,
            area.min.y + area.max.y == size.height() - 1,
        )
    };
    let mirror = mirror.shared_with(Symmetry::of(old)).shared_with(is_centred(ring));
    let mut base = maze.clone();
    base.grid.set_all(old.find(Tile::is_house), Tile::Wall);
    base.grid.set_all(old.find(|tile| matches!(tile, Tile::FirstStop | Tile::PacMan)), Tile::Floor);
    let start = old.marker(Tile::PacMan);
    base.grid.set_all(start.filter(|&pos| !ring.grown(3).contains(pos)), Tile::PacMan);
    let staying = staying(&base);
    for pos in house.area().cells() {
        base.grid.set(
            corner.offset(pos.x, pos.y),
            if house.at(pos).is_pill() || house.at(pos) == Tile::PacMan {
                Tile::Floor
            } else {
                house.at(pos)
            },
        );
    }
    let survey = Survey::of(maze);
    let settings = Settings { style: style_of(&Shape::of(&survey)), ..Settings::default() };
    let mut random = Random::new(size.index(corner) as u64);
    MARGINS.into_iter().take((CELL_BUDGET / size.cells()).max(1)).find_map(|margin| {
        let is_near = |pos: Pos| {
            ring.grown(margin).contains(pos)
                || old_ring.is_some_and(|ring| ring.grown(margin - 1).contains(pos))
        };
        let is_free = |pos: Pos| {
            !ring.contains(pos)
                && mirror.images(pos, size).any(is_near)
                && mirror.images(pos, size).all(|image| !staying[size.index(image)])
        };
        let workspace = Workspace::new(&base.grid, mirror, settings.style, is_free);
        let belongs = |pos: Pos| survey.reach.has(pos) || ring.contains(pos);
        let grid =
            grow(&base.grid, workspace, &settings, &belongs, &mut random, Progress::NONE).ok()?;
        let mut new = Maze { grid, ..base.clone() };
        if let Some(start) = start {
            put_pac_man_near(&mut new.grid, start);
        }
        let new = add_pieces(new, maze, &|pos| {
            size.contains(pos) && (is_free(pos) || ring.contains(pos))
        });
        is_no_worse(&new, maze).then_some(new)
    })
}

/// If she is missing: on the nearest corridor from which her first move, to the left, is open.
pub(crate) fn put_pac_man_near(grid: &mut Grid, start: Pos) {
    let is_good = |&pos: &Pos| {
        grid.at(pos).is_plain()
            && grid.at(pos.next(Dir::Left)).is_corridor()
            && !grid.size().is_edge_column(pos.x)
    };
    if grid.marker(Tile::PacMan).is_none() {
        grid.set_all(grid.area().cells_nearest(start).find(is_good), Tile::PacMan);
    }
}
