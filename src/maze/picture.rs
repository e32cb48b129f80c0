//! Test mazes as pictures: `#` wall, `_` floor, `.` pill, `o` power pill, `P` Pac-Man,
//! `^` first stop, `=` house, `G` ghost spawn. White space separates the rows.

use super::{Grid, Maze, Pos, Size, Speed, Tile};

const SYMBOLS: &str = "_#.oP56^=G";

pub(crate) const PLAYABLE: &str = "
    ###########
    #o.......o#
    #.##.#.##.#
    #.##.#.##.#
    #....^....#
    #.###=###.#
    #.##=G=##.#
    #.#######.#
    #....P....#
    #.##.#.##.#
    #.........#
    ###########";

pub(crate) fn grid(picture: &str) -> Grid {
    let rows: Vec<&str> = picture.split_whitespace().collect();
    let tiles =
        rows.concat().chars().map(|symbol| Tile::ALL[SYMBOLS.find(symbol).unwrap()]).collect();
    Grid::from_tiles(Size::new(rows[0].len() as i32, rows.len() as i32).unwrap(), tiles)
}

/// A maze with one ghost, whose corner is 1,1, if the picture has a ghost spawn point.
pub(crate) fn maze(picture: &str) -> Maze {
    let mut maze = Maze::new(grid(picture));
    if maze.grid.marker(Tile::GhostSpawn).is_some() {
        maze.speeds.push(Speed::default_for(0));
        maze.corners.push(Pos::new(1, 1));
    }
    maze
}

/// The playable maze with some cells changed.
pub(crate) fn playable_with(changes: &[(i32, i32, Tile)]) -> Maze {
    let mut maze = maze(PLAYABLE);
    for &(x, y, tile) in changes {
        maze.grid.set(Pos::new(x, y), tile);
    }
    maze
}

pub(crate) fn picture(grid: &Grid) -> String {
    let symbol = |tile: &Tile| char::from(SYMBOLS.as_bytes()[*tile as usize]);
    grid.rows().map(|row| row.iter().map(symbol).collect::<String>()).collect::<Vec<_>>().join(" ")
}
