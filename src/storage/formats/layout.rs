//! The `.lay` file of the Berkeley projects.

use crate::{
    format::{MazeFile, berkeley},
    storage::format::{Encoded, Format, unreadable},
};

pub(super) const LAYOUT: Format = Format {
    extension: "lay",
    plural: "Berkeley layouts",
    dialog_title: "Save a Berkeley layout",
    read: Some(berkeley::read),
    write: |file, _| write(file),
    draw: None,
};

fn write(file: &MazeFile) -> Result<Encoded, String> {
    let (bytes, mut losses) = if let Some(bytes) = berkeley::untouched_bytes(file) {
        (bytes.to_vec(), Vec::new())
    } else {
        let (text, losses) = berkeley::write(file);
        berkeley::read(text.as_bytes()).map_err(|why| unreadable(&why))?;
        (text.into_bytes(), losses)
    };
    if !file.maze.locks.is_empty() {
        losses.push(berkeley::NO_LOCKS.into());
    }
    Ok((bytes, losses))
}
