//! The door of the ghost house, and the ghosts' way out of it.

use std::collections::HashSet;

use super::{Dir, Grid, Pos, Tile};

/// The ghosts' blind walk from their spawn point: sideways to the first stop's column, then up or
/// down, until they are out of the house.
#[derive(Clone, Debug)]
pub(crate) struct GhostExit {
    /// The cells inside the house from the spawn point on, each with the way taken from it.
    pub(crate) inside: Vec<(Pos, Dir)>,
    /// The first cell outside. It may be a wall or off the grid, or inside if they go in circles.
    pub(crate) end: Pos,
}

impl GhostExit {
    pub(crate) fn trace(grid: &Grid, spawn: Pos, first_stop: Option<Pos>) -> Self {
        let goal = first_stop.unwrap_or_default();
        let width = grid.size().width();
        let mut inside = Vec::new();
        let mut seen = HashSet::new();
        let mut end = spawn;
        while grid.at(end).is_house() && seen.insert(end) {
            let dir = Self::heading(end, goal);
            inside.push((end, dir));
            end = end.next(dir);
            if grid.at(end) != Tile::Wall && grid.size().is_edge_column(end.x) {
                end.x = if end.x == 0 { width - 2 } else { 1 };
            }
        }
        Self { inside, end }
    }

    pub(crate) fn heading(from: Pos, goal: Pos) -> Dir {
        match (goal.x - from.x, goal.y - from.y) {
            (1.., _) => Dir::Right,
            (..0, _) => Dir::Left,
            (0, 1..) => Dir::Down,
            (0, _) => Dir::Up,
        }
    }
}

impl Grid {
    /// Whether this cell of the house is a door, which it is if a corridor passes it.
    pub(crate) fn is_door(&self, pos: Pos) -> bool {
        pos.neighbours().iter().any(|&near| self.at(near).is_corridor())
    }
}
