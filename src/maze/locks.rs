//! The cells that no aid turns from wall to floor or back.

use serde::{Deserialize, Serialize};

use crate::maze::{Area, Grid, Maze, Pos, Size, Tile};

const ROW_BITS: usize = Size::MAX_SIDE as usize;

/// One bit a cell, in rows as wide as the widest grid, so that it needs no size of its own. It never
/// ends in an empty word, which makes equal sets compare equal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Locks(Vec<u64>);

/// The word and the bit for a cell that a grid can have.
fn place(pos: Pos) -> Option<(usize, u64)> {
    let range = 0..Size::MAX_SIDE;
    (range.contains(&pos.x) && range.contains(&pos.y)).then(|| {
        let index = pos.y as usize * ROW_BITS + pos.x as usize;
        (index / 64, 1 << (index % 64))
    })
}

impl Locks {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn has(&self, pos: Pos) -> bool {
        place(pos).is_some_and(|(word, bit)| self.0.get(word).is_some_and(|bits| bits & bit != 0))
    }

    pub(crate) fn set(&mut self, pos: Pos, is_locked: bool) {
        let Some((word, bit)) = place(pos) else { return };
        if is_locked {
            self.0.resize(self.0.len().max(word + 1), 0);
            self.0[word] |= bit;
        } else if let Some(bits) = self.0.get_mut(word) {
            *bits &= !bit;
            while self.0.pop_if(|bits| *bits == 0).is_some() {}
        }
    }

    /// In reading order.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Pos> {
        let words = self.0.iter().enumerate().filter(|&(_, &bits)| bits != 0);
        let indices = words.flat_map(|(word, bits)| {
            (0..64).filter(move |bit| bits >> bit & 1 == 1).map(move |bit| 64 * word + bit)
        });
        indices.map(|index| Pos::new((index % ROW_BITS) as i32, (index / ROW_BITS) as i32))
    }

    /// How much memory it holds.
    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }
}

impl FromIterator<Pos> for Locks {
    fn from_iter<I: IntoIterator<Item = Pos>>(cells: I) -> Self {
        let mut locks = Self::default();
        for pos in cells {
            locks.set(pos, true);
        }
        locks
    }
}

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
