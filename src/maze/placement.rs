//! The corners that ghosts get by default, and the passages of the tunnels.

use super::{Dirs, Grid, Maze, Pos, Reach, Size, Speed};

/// The corner of the grid that a ghost heads for by default.
pub(crate) fn corner_target(size: Size, ghost: usize) -> Pos {
    let x = if ghost.is_multiple_of(2) { 1 } else { size.width() - 2 };
    Pos::new(x, if ghost % 4 < 2 { 1 } else { size.height() - 2 })
}

impl Maze {
    /// The good corner cell nearest to `target`, or failing that the nearest cell of the grid.
    pub(crate) fn corner_near(&self, reach: &Reach, target: Pos) -> Pos {
        let good = reach.nearest(target).find(|&pos| self.grid.at(pos).is_corridor());
        good.unwrap_or_else(|| self.grid.area().clamp(target))
    }

    /// Adds ghosts with default speeds and good corners that no other ghost has, or removes the last ones.
    pub(crate) fn set_ghost_count(&mut self, count: usize, reach: &Reach) {
        let before = self.speeds.len();
        if count < before {
            let owned = self.ghost_corners().len();
            self.corners.drain(count.min(owned)..owned);
            self.speeds.truncate(count);
        }
        self.speeds.extend((before..count).map(Speed::default_for));
        for ghost in self.corners.len()..count {
            let target = corner_target(self.grid.size(), ghost);
            let usual = self.corner_near(reach, target);
            let is_free = |pos: &Pos| !self.corners.contains(pos);
            let is_turn =
                |pos: &Pos| Dirs::matching(|dir| self.grid.at(pos.next(dir)).is_corridor()).turns();
            let free_turn = || reach.nearest(target).filter(is_turn).find(is_free);
            let free_cell = || {
                reach
                    .nearest(target)
                    .chain(
                        self.grid
                            .area()
                            .cells_nearest(target)
                            .filter(|&pos| reach.count() == 0 && !self.grid.area().on_rim(pos)),
                    )
                    .find(is_free)
            };
            let corner = Some(usual).filter(is_free).or_else(free_turn).or_else(free_cell);
            self.corners.push(corner.unwrap_or(usual));
        }
    }
}

impl Grid {
    /// The cells of tunnel `y` from each mouth inwards, up to the first bend or junction.
    pub(crate) fn tunnel_passage(&self, y: i32) -> Vec<Pos> {
        let width = self.size().width();
        let in_passage = |pos: &Pos| {
            self.at(*pos).is_open()
                && [-1, 1].iter().all(|&dy| !self.at(pos.offset(0, dy)).is_open())
        };
        let left = (0..width).map(|x| Pos::new(x, y)).take_while(in_passage);
        left.chain((0..width).rev().map(|x| Pos::new(x, y)).take_while(in_passage)).collect()
    }
}

#[test]
fn new_ghosts_get_corners_that_are_not_taken() {
    let mut maze = super::picture::maze(super::picture::PLAYABLE);
    let reach = super::Walkways::of(&maze.grid).reach(maze.grid.marker(super::Tile::PacMan));
    maze.set_ghost_count(20, &reach);
    let corners: std::collections::HashSet<_> =
        maze.corners.iter().filter(|&&pos| reach.has(pos)).collect();
    assert_eq!(corners.len(), 20);
}
