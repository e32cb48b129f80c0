//! What a file format is. The formats themselves are in `formats`.

use crate::{
    format::{MazeFile, ReadError},
    render::{FigureStyle, Page},
};

/// A file's bytes, and what its format could not carry, a sentence each.
pub(crate) type Encoded = (Vec<u8>, Vec<String>);

type Reader = fn(&[u8]) -> Result<MazeFile, ReadError>;

pub(crate) struct Format {
    pub(crate) extension: &'static str,
    /// What a file dialog calls such files.
    pub(crate) plural: &'static str,
    /// The title of the dialog that asks where to write one.
    pub(crate) dialog_title: &'static str,
    /// It is `None` for a format that cannot be opened again.
    pub(super) read: Option<Reader>,
    /// Fails if the file would be past a limit.
    pub(crate) write: fn(&MazeFile, FigureStyle) -> Result<Encoded, String>,
    /// Turns a page of mazes into a file. Only a picture format has this.
    pub(crate) draw: Option<fn(&Page) -> Vec<u8>>,
}

/// The reason to refuse bytes that could not be opened again.
pub(super) fn unreadable(why: &ReadError) -> String {
    format!("it could not be read back: {why}")
}
