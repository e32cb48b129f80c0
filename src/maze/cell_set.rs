//! A set of cells.

use serde::{Deserialize, Serialize};

use crate::maze::{Pos, Size};

const ROW_BITS: usize = Size::MAX_SIDE as usize;

/// A set of cells, as one bit for each. Its rows are as wide as the widest grid, so the set needs no size
/// of its own. The last word is never empty, which makes equal sets compare equal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct CellSet(Vec<u64>);

/// The word and the bit for a cell that a grid can have.
fn place(pos: Pos) -> Option<(usize, u64)> {
    let range = 0..Size::MAX_SIDE;
    (range.contains(&pos.x) && range.contains(&pos.y)).then(|| {
        let index = pos.y as usize * ROW_BITS + pos.x as usize;
        (index / 64, 1 << (index % 64))
    })
}

impl CellSet {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn has(&self, pos: Pos) -> bool {
        place(pos).is_some_and(|(word, bit)| self.0.get(word).is_some_and(|bits| bits & bit != 0))
    }

    pub(crate) fn set(&mut self, pos: Pos, is_member: bool) {
        let Some((word, bit)) = place(pos) else { return };
        if is_member {
            self.0.resize(self.0.len().max(word + 1), 0);
            self.0[word] |= bit;
        } else if let Some(bits) = self.0.get_mut(word) {
            *bits &= !bit;
            while self.0.pop_if(|bits| *bits == 0).is_some() {}
        }
    }

    /// Adds a cell. Returns whether the cell is new to the set.
    pub(crate) fn insert(&mut self, pos: Pos) -> bool {
        let was_member = self.has(pos);
        self.set(pos, true);
        !was_member && self.has(pos)
    }

    /// The cells in reading order.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Pos> {
        let words = self.0.iter().enumerate().filter(|&(_, &bits)| bits != 0);
        let indices = words.flat_map(|(word, bits)| {
            (0..64).filter(move |bit| bits >> bit & 1 == 1).map(move |bit| 64 * word + bit)
        });
        indices.map(|index| Pos::new((index % ROW_BITS) as i32, (index / ROW_BITS) as i32))
    }

    /// How much memory the set holds.
    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }
}

impl Extend<Pos> for CellSet {
    fn extend<I: IntoIterator<Item = Pos>>(&mut self, cells: I) {
        cells.into_iter().for_each(|pos| self.set(pos, true));
    }
}

impl FromIterator<Pos> for CellSet {
    fn from_iter<I: IntoIterator<Item = Pos>>(cells: I) -> Self {
        let mut set = Self::default();
        set.extend(cells);
        set
    }
}
