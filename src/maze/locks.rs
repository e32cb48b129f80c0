//! Locks: the cells that stay wall, floor or house when the program changes a maze.

use crate::maze::{Grid, Maze, Pos, Tile};

impl Maze {
    /// Whether repairs, sketches and tuning must leave this cell as the wall, floor or house that it is.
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

    /// Whether the locks allow an aid to put `tile` at `pos`.
    pub(crate) fn may_put(&self, pos: Pos, tile: Tile) -> bool {
        !self.is_locked(pos) || self.grid.at(pos).ground() == tile.ground()
    }

    /// The locked cells that `other`, a grid of the same size, has changed.
    pub(crate) fn locks_broken_by(&self, other: &Grid) -> Vec<Pos> {
        self.locks.cells().filter(|&pos| !self.may_put(pos, other.at(pos))).collect()
    }
}
