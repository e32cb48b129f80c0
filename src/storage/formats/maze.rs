//! The `.maze` file of the Ms. Pac-Man Framework.

use crate::{
    format::{MazeFile, check_limits},
    maze::GameKind,
    storage::format::{Encoded, Format, unreadable},
};

pub(super) const MAZE: Format = Format {
    extension: "maze",
    plural: "Mazes",
    dialog_title: "Save the maze as",
    read: Some(MazeFile::parse),
    write: |file, _| write(file),
    draw: None,
};

fn write(file: &MazeFile) -> Result<Encoded, String> {
    let (bytes, losses) = match file.maze.game() {
        GameKind::Framework => (file.to_bytes(), Vec::new()),
        GameKind::Berkeley => {
            let converted = MazeFile { losses: Vec::new(), ..file.clone() }.into_framework();
            (converted.to_bytes(), converted.losses)
        }
    };
    check_limits(&bytes).map_err(|why| unreadable(&why))?;
    Ok((bytes, losses))
}
