//! Closing the corridor between two junctions, and opening one through a wall.

use crate::maze::{Dir, Grid, Maze, Pos, Symmetry, Tile};

/// Cells that are to become corridor, or wall.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Opening {
    pub(crate) cells: Vec<Pos>,
    pub(crate) tile: Tile,
}

impl Opening {
    /// What a click at `pos` does, there and at those images where it does the like.
    pub(crate) fn at(grid: &Grid, pos: Pos, mirror: Symmetry) -> Option<Self> {
        let alone = |pos: Pos| {
            if grid.at(pos) == Tile::Wall {
                Self::through_wall(grid, pos)
            } else {
                Self::closing(grid, pos)
            }
        };
        let mut opening = alone(pos)?;
        for image in mirror.images(pos, grid.size()).skip(1) {
            let is_clear =
                |other: &Self| opening.cells.iter().all(|own| own.distance(other.cells[0]) > 1);
            if let Some(other) = alone(image).filter(|other| {
                (other.tile == Tile::Wall) == (opening.tile == Tile::Wall) && is_clear(other)
            }) {
                opening.cells.extend(other.cells);
            }
        }
        Some(opening)
    }

    fn closing(grid: &Grid, pos: Pos) -> Option<Self> {
        let corridors = grid.corridors();
        let is_plain = |&pos: &Pos| {
            corridors.has(pos)
                && corridors.exits(pos).len() <= 2
                && !pos.in_block(|cell| corridors.has(cell))
        };
        let mut cells = vec![Some(pos).filter(is_plain)?];
        cells.extend(
            corridors
                .exits(pos)
                .iter()
                .flat_map(|dir| corridors.walk(pos, dir).take_while(is_plain)),
        );
        // A ring has no junctions to lie between.
        (!cells[1..].contains(&pos) && cells.iter().all(|&pos| !grid.at(pos).is_marker()))
            .then_some(Self { cells, tile: Tile::Wall })
    }

    /// The shorter straight way through the wall that touches corridors only at its two ends.
    fn through_wall(grid: &Grid, pos: Pos) -> Option<Self> {
        let inside = grid.area().grown(-1);
        let across = |dir: Dir| {
            let is_diggable = |pos: Pos| {
                inside.contains(pos)
                    && grid.at(pos) == Tile::Wall
                    && dir.sides().iter().all(|&side| grid.at(pos.next(side)) == Tile::Wall)
            };
            let reach = |way: Dir| {
                (0..=inside.width() + inside.height())
                    .find(|&cells| !is_diggable(pos.along(way, cells)))
            };
            let ahead = reach(dir)?;
            let behind = reach(dir.opposite())?;
            let ends = [(ahead, dir), (behind, dir.opposite())]
                .map(|(cells, way)| [0, 1].map(|more| grid.at(pos.along(way, cells + more))));
            // The corridor must not run straight at the house's door.
            let is_through = ahead > 0
                && ends.iter().all(|[end, beyond]| end.is_corridor() && !beyond.is_house());
            let tile =
                if ends.iter().any(|[end, _]| end.is_pill()) { Tile::Pill } else { Tile::Floor };
            is_through.then(|| Self {
                cells: (1 - behind..ahead).map(|cells| pos.along(dir, cells)).collect(),
                tile,
            })
        };
        [Dir::Right, Dir::Down]
            .into_iter()
            .filter_map(across)
            .min_by_key(|opening| opening.cells.len())
    }

    /// Power pills and corners in a corridor that closes go to the nearest that is left.
    pub(crate) fn apply(&self, maze: &mut Maze) {
        let power_pills: Vec<Pos> = self
            .cells
            .iter()
            .copied()
            .filter(|&pos| maze.grid.at(pos) == Tile::PowerPill)
            .collect();
        maze.grid.set_all(self.cells.iter().copied(), self.tile);
        if self.tile != Tile::Wall {
            return;
        }
        let nearest = |grid: &Grid, pos: Pos| {
            grid.area()
                .cells_nearest(pos)
                .find(|&near| grid.at(near).is_plain() && !grid.size().is_edge_column(near.x))
        };
        for corner in maze.corners.iter_mut().filter(|corner| self.cells.contains(corner)) {
            *corner = nearest(&maze.grid, *corner).unwrap_or(*corner);
        }
        for pill in power_pills {
            maze.grid.set_all(nearest(&maze.grid, pill), Tile::PowerPill);
        }
    }
}
