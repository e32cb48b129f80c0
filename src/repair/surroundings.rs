//! What a level may have round its corridors: no border, a margin of floor, or the outside of an outline.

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

/// `maze` with locks on what lies round the level, so that no repair digs there: a margin with the wall
/// beside it, and the outside of an outline.
pub(super) fn guarded(maze: &Maze) -> Option<Maze> {
    let grid = &maze.grid;
    let is_dead_end =
        |pos: Pos| grid.at(pos).is_corridor() && grid.corridors().exits(pos).len() < 2;
    let has_mouth =
        |y: i32| [0, grid.area().max.x].iter().any(|&x| grid.at(Pos::new(x, y)).is_open());
    // A tunnel may be finished, and so may the outer corridor where a slip has walled it up.
    let is_spared = |pos: &Pos| !has_mouth(pos.y) && !pos.neighbours().into_iter().any(is_dead_end);
    let mut cells: CellSet =
        grid.outside_outline().unwrap_or_default().cells().filter(is_spared).collect();
    cells.extend(margin(grid).cells().flat_map(|pos| Area::of_cell(pos).grown(1).cells()));
    let mut guarded = (!cells.is_empty()).then(|| maze.clone())?;
    cells.cells().for_each(|pos| guarded.set_locked(pos, true));
    Some(guarded)
}
