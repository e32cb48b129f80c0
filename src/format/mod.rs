//! Text to maze and back. It reads what people write, and writes what the game loads.

pub(crate) mod berkeley;
mod decode;
mod error;
mod file;
mod game_loader;
pub(crate) mod import;
mod lines;
pub(crate) mod link;
mod lock_note;
mod note;
mod read;
pub(crate) mod rows;
#[cfg(test)]
mod tests;
mod write;

pub(crate) use decode::{MAX_FILE_BYTES, check_limits};
pub use error::ReadError;
pub(crate) use file::Extras;
pub use file::MazeFile;
pub(crate) use note::Note;
