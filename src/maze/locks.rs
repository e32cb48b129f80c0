//! Locks: the cells that stay wall, floor or house when the program changes a maze.

use crate::maze::{Area, Grid, Maze, Pos, Tile};

impl Maze {
    /// Whether repairs, sketches and tuning must leave this cell a wall, or not a wall, as it is.
    pub fn is_locked(&self, pos: Pos) -> bool {
        self.locks.has(pos)
    }

    /// Locks or unlocks a cell. Off the grid it does nothing.
    ///
    /// ```
    /// use mazewright::{MazeFile, Pos, Settings, generate};
    ///
    /// let mut maze = generate(&Settings::default())?;
    /// maze.set_locked(Pos::new(2, 2), true);
    /// let saved = MazeFile::from(maze).to_text();
    /// assert!(MazeFile::parse(saved.as_bytes())?.maze.is_locked(Pos::new(2, 2)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_locked(&mut self, pos: Pos, is_locked: bool) {
        if self.grid.size().contains(pos) {
            self.locks.set(pos, is_locked);
        }
    }

    /// The one rule for every aid: whether it may put `tile` at `pos`.
    pub(crate) fn may_put(&self, pos: Pos, tile: Tile) -> bool {
        !self.is_locked(pos) || (self.grid.at(pos) == Tile::Wall) == (tile == Tile::Wall)
    }

    /// The locked cells that `other`, a grid of the same size, has changed.
    pub(crate) fn locks_broken_by(&self, other: &Grid) -> Vec<Pos> {
        self.locks.cells().filter(|&pos| !self.may_put(pos, other.at(pos))).collect()
    }

    /// Whether it is locked, or is corridor round a locked wall. An aid that has a free choice leaves
    /// both, so that nothing grows onto a drawing.
    pub(crate) fn is_spared(&self, pos: Pos) -> bool {
        let is_locked_wall = |near: Pos| self.is_locked(near) && self.grid.at(near) == Tile::Wall;
        !self.locks.is_empty()
            && (self.is_locked(pos)
                || (self.grid.at(pos).is_corridor()
                    && Area::of_cell(pos).grown(1).cells().any(is_locked_wall)))
    }
}
