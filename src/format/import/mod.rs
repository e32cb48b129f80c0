//! Any other game's grid: one reader finds it in a text, and one legend gives its symbols codes.

mod legend;
mod runs;
mod source;
#[cfg(test)]
mod tests;
mod text;
mod tmx;

pub(crate) use legend::{to_array, to_csv};
use runs::Finds;
use serde::{Deserialize, Serialize};

use super::{
    ReadError,
    lines::{decode, lines},
};
use crate::maze::Size;

/// A grid in another game's symbols.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Foreign {
    pub(crate) size: Size,
    /// Indices into `symbols`, in reading order.
    cells: Vec<u8>,
    /// Each with its count, the commonest first.
    pub(crate) symbols: Vec<(String, usize)>,
    /// What had to be chosen in finding it, a sentence each.
    pub(crate) remarks: Vec<String>,
}

/// Whether these bytes are meant as a `.maze` file, however faulty.
pub(crate) fn has_maze_header(bytes: &[u8]) -> bool {
    decode(bytes).is_ok_and(|decoded| lines(&decoded.text).any(|line| line.header().is_some()))
}

/// The largest grid in a text, and of equal ones the first.
pub(crate) fn find(bytes: &[u8]) -> Result<Foreign, ReadError> {
    let text = decode(bytes)?.text;
    if text.trim_start().starts_with('<') && text.contains("<map") {
        return tmx::read(&text);
    }
    let mut in_source = Finds::default();
    let mut in_lines = Finds::default();
    source::search(&text, &mut in_source);
    text::search(&text, &mut in_lines);
    // The lines of an array can look like a grid of their own, but only its brackets know its end.
    let finds = if 2 * in_source.cells() >= in_lines.cells() { in_source } else { in_lines };
    finds.best().unwrap_or_else(|| Err(ReadError::whole_file("the text has no [Maze] header and no grid: three or more rows of one length, made of a few symbols")))
}
