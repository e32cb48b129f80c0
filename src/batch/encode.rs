//! A maze as the bytes of a file, in any format.

use super::figures::figure;
use crate::{
    format::{MazeFile, berkeley, check_limits, import},
    render::FigureStyle,
    storage::Kind,
};

/// A file's bytes, and what its format could not carry, a sentence each.
pub(crate) type Encoded = (Vec<u8>, Vec<String>);

/// Fails if the result would be past a limit.
pub(crate) fn encode(file: &MazeFile, kind: Kind, style: FigureStyle) -> Result<Encoded, String> {
    let mut losses = Vec::new();
    if !file.maze.locks.is_empty() {
        match kind {
            Kind::Layout => losses.push(berkeley::NO_LOCKS.into()),
            Kind::Csv => losses.push("A bare grid has no room for locks.".into()),
            Kind::Maze | Kind::Png | Kind::Svg => {}
        }
    }
    let (bytes, more) = encode_cells(file, kind, style)?;
    Ok((bytes, [more, losses].concat()))
}

fn encode_cells(file: &MazeFile, kind: Kind, style: FigureStyle) -> Result<Encoded, String> {
    let (bytes, losses) = match kind {
        Kind::Maze if Kind::of_game(file.maze.game()) != kind => {
            let converted = MazeFile { losses: Vec::new(), ..file.clone() }.into_framework();
            (converted.to_bytes(), converted.losses)
        }
        Kind::Maze => (file.to_bytes(), Vec::new()),
        Kind::Layout if let Some(bytes) = berkeley::untouched_bytes(file) => {
            return Ok((bytes.to_vec(), Vec::new()));
        }
        Kind::Layout => {
            let (text, losses) = berkeley::write(file);
            (text.into_bytes(), losses)
        }
        Kind::Csv => return import::to_csv(file).map_err(|why| why.to_string()),
        Kind::Png | Kind::Svg => return figure(&file.maze, kind, style),
    };
    let readable =
        if kind == Kind::Layout { berkeley::read(&bytes).map(drop) } else { check_limits(&bytes) };
    readable.map_err(|why| format!("it could not be read back: {why}"))?;
    Ok((bytes, losses))
}
