//! A bare grid of codes, for a spreadsheet or another game.

use crate::{
    format::{MazeFile, import},
    storage::format::{Encoded, Format},
};

pub(super) const CSV: Format = Format {
    extension: "csv",
    plural: "Comma-separated grids",
    dialog_title: "Export a bare grid",
    read: Some(MazeFile::parse),
    write: |file, _| write(file),
    draw: None,
};

fn write(file: &MazeFile) -> Result<Encoded, String> {
    let (bytes, mut losses) = import::to_csv(file).map_err(|why| why.to_string())?;
    if !file.maze.locks.is_empty() {
        losses.push("A bare grid has no room for locks.".into());
    }
    Ok((bytes, losses))
}
