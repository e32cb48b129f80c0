//! The grids that were found in a text.

use serde::{Deserialize, Serialize};

use crate::maze::Size;

/// A grid in another game's symbols.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Foreign {
    pub(crate) size: Size,
    /// The cells in reading order, as indices into `symbols`.
    pub(super) cells: Vec<u8>,
    /// Each symbol with its count, the commonest first.
    pub(crate) symbols: Vec<(String, usize)>,
    /// One sentence for each thing that had to be chosen or left out to find the grid.
    pub(crate) remarks: Vec<String>,
}

/// The grids that a text holds, in the text's order. There is at least one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Grids {
    pub(crate) all: Vec<Foreign>,
    /// The index of the one in use: at first, the one that is most like a maze.
    pub(crate) chosen: usize,
}

impl Grids {
    pub(crate) fn chosen(&self) -> &Foreign {
        &self.all[self.chosen]
    }
}
