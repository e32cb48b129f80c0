//! The ghost house as one thing: finding it, building it, moving it and taking it away.

use serde::{Deserialize, Serialize};

use super::{
    mapping::{Lifted, Mapping},
    run::{Run, is_precious},
};
use crate::maze::{Area, Dir, Grid, Maze, Pos, Size, Symmetry, Tile};

/// A block with more cells is not taken for a house.
const LARGEST: usize = 400;

/// A ghost house with its wall, and with a corridor all the way round that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct House {
    /// The corridor lies on the rim of this area.
    pub(crate) ring: Area,
}

impl House {
    /// The house that holds the ghosts' spawn point.
    pub(crate) fn of(grid: &Grid) -> Option<Self> {
        Self::at(grid, grid.marker(Tile::GhostSpawn)?)
    }

    /// The house that `pos` is a part of, or a part of whose wall it is.
    pub(super) fn at(grid: &Grid, pos: Pos) -> Option<Self> {
        let is_solid = |pos: Pos| grid.get(pos).is_some_and(|tile| !tile.is_corridor());
        let end = |dir: Dir| {
            (0..i32::MAX).map(|cells| pos.along(dir, cells)).take_while(|&pos| is_solid(pos)).last()
        };
        let block =
            Area::around([end(Dir::Left)?, end(Dir::Right)?, end(Dir::Up)?, end(Dir::Down)?])?;
        let ring = block.grown(1);
        let is_house = block.size().cells() <= LARGEST
            && ring.cells().all(|pos| grid.at(pos).is_corridor() == ring.on_rim(pos))
            && block.cells().any(|pos| grid.at(pos).is_house());
        is_house.then_some(Self { ring })
    }

    /// The cells of a working house: the corridor, then a wall with a door at the top, the spawn point
    /// inside and the first stop before the door.
    pub(crate) fn cells(self) -> impl Iterator<Item = (Pos, Tile)> {
        let ring = self.ring;
        let centre = ring.centre();
        let door = centre.x..=ring.min.x + ring.max.x - centre.x;
        ring.cells().map(move |pos| {
            let tile = if pos == Pos::new(centre.x, ring.min.y) {
                Tile::FirstStop
            } else if pos == centre {
                Tile::GhostSpawn
            } else if ring.on_rim(pos) {
                Tile::Floor
            } else if ring.grown(-2).contains(pos)
                || (pos.y == ring.min.y + 1 && door.contains(&pos.x))
            {
                Tile::House
            } else {
                Tile::Wall
            };
            (pos, tile)
        })
    }

    /// A house of the usual size, as near to `pos` as it can be inside the border and on the axes of `mirror`.
    pub(crate) fn near(pos: Pos, size: Size, mirror: Symmetry) -> Self {
        // The house's side is odd or even as the grid's is, so that the house can sit on an axis.
        let span = |cells: i32, usual: i32, centred: bool| {
            let span = if cells >= 2 * usual { usual } else { 5 };
            span + i32::from(centred && (cells - span) % 2 != 0)
        };
        let shape =
            Size::clamped(span(size.width(), 9, true), span(size.height(), 7, mirror.flips_y()));
        let start = |at: i32, span: i32, cells: i32, centred: bool| {
            if centred { (cells - span) / 2 } else { at - (span - 1) / 2 }
        };
        let x = start(pos.x, shape.width(), size.width(), mirror.flips_x());
        let y = start(pos.y, shape.height(), size.height(), mirror.flips_y());
        Self { ring: Area::at(Pos::new(x, y), shape) }.inside(size)
    }

    /// The nearest house like this one that lies inside the border of a grid of `size`.
    pub(crate) fn inside(self, size: Size) -> Self {
        let Self { ring } = self;
        let start = |at: i32, span: i32, cells: i32| at.min(cells - 1 - span).max(1);
        let min = Pos::new(
            start(ring.min.x, ring.width(), size.width()),
            start(ring.min.y, ring.height(), size.height()),
        );
        Self { ring: Area::at(min, ring.size()) }
    }

    /// The cell of the ring that is furthest from the door.
    pub(crate) fn back(self) -> Pos {
        Pos::new(self.ring.centre().x, self.ring.max.y)
    }

    /// Builds this house in place of any other.
    pub(crate) fn build(self, grid: &mut Grid) {
        Self::clear(grid);
        self.cells().for_each(|(pos, tile)| grid.place(pos, tile));
    }

    pub(crate) fn moved(self, offset: Pos) -> Self {
        Self { ring: Area::at(self.ring.min.offset(offset.x, offset.y), self.ring.size()) }
    }

    /// The house and its ring with all that stands on them, on their way to `offset` from here.
    pub(crate) fn lift(self, maze: &Maze, offset: Pos) -> Lifted {
        Mapping::new(self.ring, |pos: Pos| Some(pos.offset(offset.x, offset.y))).lift(maze)
    }

    /// The symmetry that the house has in a grid of `size`, by lying on its axes.
    pub(crate) fn symmetry(self, size: Size) -> Symmetry {
        let Area { min, max } = self.ring;
        Symmetry::mirroring(min.x + max.x == size.width() - 1, min.y + max.y == size.height() - 1)
    }

    /// Moves the house by one cell with its ring. On `None` the maze is left half changed.
    pub(super) fn shift(self, maze: &mut Maze, dir: Dir, mirror: Symmetry) -> Option<()> {
        let ring = self.ring;
        let block = ring.grown(-1);
        let contents = maze.grid.crop(block);
        let step = Pos::default().next(dir);
        let lifted = self.lift(maze, step);
        maze.grid.set_all(ring.cells(), Tile::Floor);
        maze.grid.set_all(block.cells(), Tile::Wall);

        let middle = |way: Dir| ring.clamp(ring.centre().along(way, LARGEST as i32));
        for way in [dir, dir.opposite()] {
            for run in
                Run::through(&maze.grid, middle(way), way.sides()[0])?.with_far_side(&maze.grid)
            {
                run.shift(maze, dir)?;
            }
        }
        // A corridor that would run straight at the door is taken along, and so is its image.
        let size = maze.grid.size();
        let origin = block.min.next(dir);
        let doors = contents
            .find(Tile::is_house)
            .flat_map(|pos| mirror.images(origin.offset(pos.x, pos.y), size));
        let moved = Area::at(origin, block.size());
        for (door, outward) in doors.flat_map(|door| Dir::ALL.map(|outward| (door, outward))) {
            let facing = door.along(outward, 2);
            if !moved.contains(door.next(outward)) && maze.grid.at(facing).is_corridor() {
                Run::through(&maze.grid, facing, outward)?.shift(maze, dir)?;
            }
        }
        let is_clear = !self.moved(step).ring.cells().any(|pos| is_precious(maze.grid.at(pos)));
        is_clear.then(|| lifted.lay(maze))
    }

    /// Takes away every house, and leaves what lies round it: open floor, or wall.
    pub(crate) fn clear(grid: &mut Grid) {
        let cells: Vec<Pos> = grid.find(Tile::is_house).collect();
        let house = cells.first().and_then(|&pos| Self::at(grid, pos));
        grid.set_all(cells, Tile::Wall);
        let Some(Self { ring }) = house else { return };
        let block = ring.grown(-1);
        let outside = block.grown(2);
        let beyond: Vec<Pos> = outside.cells().filter(|&pos| outside.on_rim(pos)).collect();
        match beyond.iter().filter(|&&pos| grid.at(pos).is_corridor()).count() {
            0 => grid.set_all(
                ring.cells().filter(|&pos| !is_kept(grid.at(pos))).collect::<Vec<_>>(),
                Tile::Wall,
            ),
            open if 2 * open > beyond.len() => grid.set_all(block.cells(), Tile::Floor),
            _ => {}
        }
    }
}

fn is_kept(tile: Tile) -> bool {
    matches!(tile, Tile::PacMan | Tile::PowerPill)
}
