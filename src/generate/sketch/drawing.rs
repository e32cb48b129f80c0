//! A drawing in walls becomes a sketch in corridors: each shape is locked, and ringed with corridor.

use serde::{Deserialize, Serialize};

use crate::{
    edit::is_in_notch,
    maze::{Area, CellSet, Grid, Maze, Pos, Tile, counted, flood},
};

/// What a sketch is drawn in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub(crate) enum Keep {
    /// Corridors in solid wall.
    #[default]
    Corridors,
    /// The drawing is walls on open floor.
    Walls,
}

impl Keep {
    /// Open floor is floor wider than a corridor, over a third of the maze or more.
    pub(crate) fn of(grid: &Grid) -> Self {
        let is_wide = |pos: &Pos| pos.in_block(|cell| grid.at(cell).is_corridor());
        if 3 * grid.find(Tile::is_corridor).filter(is_wide).count() >= grid.size().cells() {
            Self::Walls
        } else {
            Self::Corridors
        }
    }
}

/// The notches of `drawing` that `level` has filled, because they would have been dead ends.
pub(crate) fn filled_notches(drawing: &Maze, level: &Maze) -> Vec<Pos> {
    level
        .locks
        .cells()
        .filter(|&pos| drawing.grid.at(pos) != Tile::Wall && level.grid.at(pos) == Tile::Wall)
        .collect()
}

/// A sentence that describes the notches, if there are any.
pub(crate) fn describe_notches(cells: &[Pos]) -> Option<String> {
    let places: Vec<String> = cells.iter().take(4).map(Pos::to_string).collect();
    let more = if cells.len() > places.len() { " and others" } else { "" };
    (!cells.is_empty()).then(|| {
        format!(
            "Filled {} of notches that would be dead ends: {}{more}.",
            counted(cells.len(), "cell"),
            places.join(" ")
        )
    })
}

pub(super) fn ringed(drawing: &Maze) -> Maze {
    let mut shapes = drawing.clone();
    fill_notches(&mut shapes);
    let grid = &shapes.grid;
    let inside = grid.area().grown(-1);
    let ground = largest_floor(grid);
    let is_shape = |pos: Pos| inside.contains(pos) && !ground.has(pos);
    let is_needed =
        |pos: Pos| !grid.at(pos).is_plain() || drawing.is_locked(pos) || !inside.contains(pos);
    let is_ring = |pos: Pos| Area::of_cell(pos).grown(1).cells().any(is_shape);

    let free: CellSet = ground
        .cells()
        .filter(|&pos| !is_ring(pos) && !is_needed(pos) && !is_in_notch(pos, is_shape))
        .collect();
    // A sliver of wall between two rings would read as part of the drawing, so it is left as floor.
    let is_filler =
        |pos: Pos| free.has(pos) && pos.in_block(|cell| free.has(cell) || !inside.contains(cell));
    let mut sketch = shapes.clone();
    for pos in inside.cells() {
        if is_filler(pos) {
            sketch.grid.set(pos, Tile::Wall);
        } else if grid.at(pos) == Tile::Pill || (is_shape(pos) && grid.at(pos).is_corridor()) {
            sketch.grid.set(pos, Tile::Floor);
        }
        if is_shape(pos) && !grid.at(pos).is_house() {
            sketch.set_locked(pos, true);
        }
    }
    // Where a shape meets the border its ring stops, and needs room to turn.
    let is_tip = |pos: Pos, grid: &Grid| {
        grid.at(pos).is_corridor()
            && pos.neighbours().iter().filter(|&&near| grid.at(near).is_corridor()).count() < 2
    };
    for pos in ground.cells().filter(|&pos| is_ring(pos)) {
        if is_tip(pos, &sketch.grid) {
            sketch.grid.set_all(
                Area::of_cell(pos).grown(1).cells().filter(|&near| free.has(near)),
                Tile::Floor,
            );
        }
    }
    sketch
}

/// Walls up each floor cell that has wall on three sides, until none is left.
fn fill_notches(maze: &mut Maze) {
    let ground = largest_floor(&maze.grid);
    let locks = &maze.locks;
    let inside = maze.grid.area().grown(-1);
    for tip in ground.cells() {
        maze.grid.fill_dead_end(tip, |pos| inside.contains(pos) && !locks.has(pos));
    }
}

/// The floor that the shapes stand on. Any other floor is a hole in a shape.
fn largest_floor(grid: &Grid) -> CellSet {
    let mut seen = vec![false; grid.size().cells()];
    let mut largest = Vec::new();
    for start in grid.find(Tile::is_corridor) {
        let mut cells = Vec::new();
        flood(&mut cells, [start], Pos::neighbours, |pos| {
            grid.at(pos).is_corridor()
                && !std::mem::replace(&mut seen[grid.size().index(pos)], true)
        });
        largest = std::cmp::max_by_key(cells, largest, Vec::len);
    }
    largest.into_iter().collect()
}

/// The floor that is locked, and shut in by locked walls.
pub(super) fn holes(maze: &Maze) -> Vec<Pos> {
    if maze.locks.is_empty() {
        return Vec::new();
    }
    let grid = &maze.grid;
    let is_way_in = |&pos: &Pos| {
        grid.at(pos) != Tile::Floor
            || pos
                .neighbours()
                .iter()
                .any(|&near| !maze.is_locked(near) && grid.area().grown(-1).contains(near))
    };
    let open = maze.locks.cells().filter(|&pos| grid.at(pos).is_corridor());
    let joined: CellSet =
        grid.region(open.filter(is_way_in), Tile::is_corridor).into_iter().collect();
    maze.locks.cells().filter(|&pos| grid.at(pos) == Tile::Floor && !joined.has(pos)).collect()
}
