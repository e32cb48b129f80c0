//! What a new maze starts with.

use super::{House, markers::usual_corners};
use crate::maze::{GameKind, Grid, Maze, Pos, Size, Speed, Symmetry, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Blank {
    /// Solid wall with the ghosts' house, the corridor round it and Pac-Man. A layout has no house.
    House,
    Solid,
    /// Open floor inside a border.
    Room,
}

impl Blank {
    /// The maze, with four ghosts unless it is a layout. Its house suits `symmetry`.
    pub(crate) fn maze(self, size: Size, game: GameKind, symmetry: Symmetry) -> Maze {
        let inside = size.area().grown(-1);
        let is_floor = |pos| self == Self::Room && inside.contains(pos);
        let mut maze =
            Maze::new(Grid::from_fn(
                size,
                |pos| if is_floor(pos) { Tile::Floor } else { Tile::Wall },
            ));
        if game == GameKind::Berkeley {
            return Maze::layout(maze.grid, Vec::new());
        }
        // As in the arcade, the house sits a little above the middle.
        let middle = Pos::new(0, size.area().centre().y - 1);
        let house = House::near(middle, size, Symmetry::mirroring(true, symmetry.flips_y()));
        if self == Self::House && inside.contains(house.ring.max) {
            house.build(&mut maze.grid);
            maze.grid.set(house.back(), Tile::PacMan);
        }
        maze.speeds = (0..4).map(Speed::default_for).collect();
        maze.corners = usual_corners(&maze);
        maze
    }
}
