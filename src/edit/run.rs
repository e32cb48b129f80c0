//! A straight corridor, and moving it sideways by one cell.

use super::mapping::Mapping;
use crate::maze::{Area, Dir, Grid, Maze, Pos, Tile, symbols};

/// A straight stretch of corridor. It goes on through junctions for as long as the corridor does not turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    pub(super) area: Area,
}

impl Run {
    /// The run through `pos` along `dir`, if it has two cells or more.
    pub(super) fn through(grid: &Grid, pos: Pos, dir: Dir) -> Option<Self> {
        let end = |dir: Dir| {
            (0..i32::MAX)
                .map(|cells| pos.along(dir, cells))
                .take_while(|&pos| grid.at(pos).is_corridor())
                .last()
        };
        let area = Area::spanning(end(dir)?, end(dir.opposite())?);
        (area.min != area.max).then_some(Self { area })
    }

    /// This run and, if it leads into a tunnel, the run that comes out on the far side.
    pub(super) fn with_far_side(self, grid: &Grid) -> Vec<Self> {
        let Area { min, max } = self.area;
        let last = grid.area().max.x;
        let is_half =
            self.is_horizontal() && grid.is_tunnel(min.y) && (min.x == 0) != (max.x == last);
        let mouth = Pos::new(if min.x == 0 { last } else { 0 }, min.y);
        let far_side = if is_half { Self::through(grid, mouth, Dir::Right) } else { None };
        [self].into_iter().chain(far_side).collect()
    }

    pub(super) fn is_horizontal(self) -> bool {
        self.area.height() == 1
    }

    pub(super) fn moved(self, dir: Dir) -> Self {
        Self { area: Area::spanning(self.area.min.next(dir), self.area.max.next(dir)) }
    }

    /// Moves it one cell, and the corridors that meet it stretch or shrink to follow. It gives
    /// `None`, and changes nothing, where it would touch another corridor, the house or the border.
    pub(super) fn shift(self, maze: &mut Maze, dir: Dir) -> Option<()> {
        self.has_room(&maze.grid, dir).then_some(())?;
        let grid = &maze.grid;
        let back = dir.opposite();
        let is_open = |pos: Pos, way: Dir| grid.at(pos.next(way)).is_corridor();
        // A corridor that crosses the run stays as it is.
        let moves =
            |pos: Pos| self.area.contains(pos) && !(is_open(pos, dir) && is_open(pos, back));
        let is_pushed = |pos: Pos| moves(pos.next(back)) && is_precious(grid.at(pos));
        let destination = |pos: Pos| (moves(pos) || is_pushed(pos)).then(|| pos.next(dir));
        let lifted = Mapping::new(self.area.union(self.moved(dir).area), destination).lift(maze);
        // What lies behind the run grows into its place, whether that is a wall or a corridor.
        for pos in self.area.cells().filter(|&pos| moves(pos)).collect::<Vec<_>>() {
            let behind = match maze.grid.at(pos.next(back)) {
                tile if tile.is_pill() => Tile::Pill,
                tile if tile.is_corridor() => Tile::Floor,
                _ => Tile::Wall,
            };
            maze.grid.set(pos, behind);
            maze.set_locked(pos, maze.is_locked(pos.next(back)));
        }
        lifted.lay(maze);
        Some(())
    }

    fn has_room(self, grid: &Grid, dir: Dir) -> bool {
        let target = self.moved(dir).area;
        let last = grid.area().max;
        let is_inside = if dir.is_horizontal() {
            (1..last.x).contains(&target.min.x)
        } else {
            (1..last.y).contains(&target.min.y)
        };
        let is_open = |pos: Pos| grid.at(pos).is_corridor();
        let may_enter = |pos: Pos| {
            let beyond = pos.next(dir);
            let crosses = is_open(pos) && is_open(pos.along(dir, -2));
            let pushes_precious =
                is_precious(grid.at(pos)) && !crosses && is_precious(grid.at(beyond));
            // Only a corridor that meets the run may lie ahead, and it must be long enough to shrink.
            is_open(pos) == is_open(beyond)
                && dir.sides().iter().all(|&side| {
                    !is_open(pos.next(side)) || (!is_open(pos) && target.contains(pos.next(side)))
                })
                && !pushes_precious
                && !grid.at(pos).is_house()
                && pos.neighbours().iter().all(|&near| !grid.at(near).is_house())
        };
        let leaves_house_shut = self.area.cells().all(|pos| {
            grid.at(pos) != Tile::FirstStop && !grid.at(pos.next(dir.opposite())).is_house()
        });
        is_inside && leaves_house_shut && target.cells().all(may_enter)
    }
}

/// What a shrinking corridor pushes along rather than loses.
pub(super) fn is_precious(tile: Tile) -> bool {
    matches!(tile, Tile::PowerPill | symbols::GHOST | symbols::UNKNOWN) || tile.is_marker()
}
