//! Imports another game's grid, either whole or not at all.
//!
//! `tiled`, `json`, `source` and `text` find rows. `candidates` makes grids of them and ranks those by
//! their `likeness` to a maze. A `legend`, which starts as a `guess`, gives their symbols codes.

mod blocks;
mod candidates;
mod cells;
mod grids;
mod guess;
mod json;
mod legend;
mod likeness;
mod lists;
mod source;
#[cfg(test)]
mod tests;
mod text;
mod tiled;

pub(crate) use grids::{Foreign, Grids};
pub(crate) use legend::{to_array, to_csv};
use serde_json::value::RawValue;

use super::{
    ReadError,
    decode::{check_lines, decode, decode_any_lines},
    lines::lines,
};

/// Whether these bytes are meant as a `.maze` file, however faulty.
pub(crate) fn has_maze_header(bytes: &[u8]) -> bool {
    decode(bytes).is_ok_and(|decoded| lines(&decoded.text).any(|line| line.header().is_some()))
}

/// Fails if there is no grid, or if the one that is most like a maze cannot be read whole.
pub(crate) fn find(bytes: &[u8]) -> Result<Grids, ReadError> {
    let text = decode_any_lines(bytes)?.text;
    let only = |grid| Grids { all: vec![grid], chosen: 0 };
    if text.trim_start().starts_with('<') && text.contains("<map") {
        check_lines(&text)?;
        return tiled::read_xml(&text).map(only);
    }
    let mut candidates = candidates::Candidates::default();
    // JSON alone may have any number of lines, since indenting it gives each cell its own.
    match serde_json::from_str::<&RawValue>(&text) {
        Ok(map) if tiled::is_map(map) => return tiled::read_json(map).map(only),
        Ok(value) if value.get().starts_with(['[', '{']) => json::search(value, &mut candidates),
        _ => {
            check_lines(&text)?;
            source::search(&text, &mut candidates);
            text::search(&text, &mut candidates);
        }
    }
    candidates.ranked()
}
