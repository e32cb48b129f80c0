//! What imported levels often have round their corridors: no border, or a margin of floor outside it.

use crate::{
    edit::reshape::bordered,
    maze::{Area, CellSet, Dir, Dirs, Grid, Maze, Pos, Tile},
};

fn side_of(area: Area, side: Dir) -> Area {
    let far = area.width() + area.height();
    Area::spanning(area.clamp(area.min.along(side, far)), area.clamp(area.max.along(side, far)))
}

/// The sides of the grid along a quarter or more of which `cells` run.
fn sides_along(grid: &Grid, has: impl Fn(Pos) -> bool) -> Dirs {
    Dirs::matching(|side| {
        let line = side_of(grid.area(), side);
        let running =
            line.cells().filter(|&pos| has(pos) && has(pos.next(side.sides()[1]))).count();
        running >= 3 && 4 * running >= line.size().cells()
    })
}

/// Bare floor that runs along the edge of the grid, and is walled off from the pills.
pub(super) fn margin(grid: &Grid) -> CellSet {
    let rim = grid.area().cells().filter(|&pos| grid.area().on_rim(pos));
    let inner: CellSet = grid
        .region(grid.find(|tile| tile.is_pill() || tile.is_marker()), Tile::is_open)
        .into_iter()
        .collect();
    let margin: CellSet =
        grid.region(rim.filter(|&pos| !inner.has(pos)), Tile::is_open).into_iter().collect();
    if inner.is_empty() || sides_along(grid, |pos| margin.has(pos)).is_empty() {
        CellSet::default()
    } else {
        margin
    }
}

/// `maze` with a line of wall on each side where its own corridors run along the edge, if there is any.
pub(super) fn with_border(maze: &Maze) -> Option<Maze> {
    let margin = margin(&maze.grid);
    let sides = sides_along(&maze.grid, |pos| maze.grid.at(pos).is_corridor() && !margin.has(pos));
    // One open side is more likely a stroke that slipped than a level with no border.
    (sides.len() > 1).then(|| bordered(maze, sides))?
}

/// `maze` with its margin, and the wall beside that, locked so that no repair digs there.
pub(super) fn guarded(maze: &Maze) -> Option<Maze> {
    let margin = margin(&maze.grid);
    let mut guarded = (!margin.is_empty()).then(|| maze.clone())?;
    for pos in margin.cells().flat_map(|pos| Area::of_cell(pos).grown(1).cells()) {
        guarded.set_locked(pos, true);
    }
    Some(guarded)
}
