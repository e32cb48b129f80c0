//! Text to maze and back. It reads what people write, and writes what the game loads.

pub(crate) mod berkeley;
mod error;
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

pub use error::ReadError;
pub(crate) use lines::check_limits;
pub(crate) use note::Note;
use serde::{Deserialize, Serialize};

use crate::maze::Maze;

/// The largest file that is read.
pub(crate) const MAX_FILE_BYTES: usize = 16 << 20;

/// A maze together with everything else that its file held.
///
/// ```
/// use mazewright::MazeFile;
///
/// let file = MazeFile::parse(b"[maze]\n3; 1\n4; 2; 1\n[ghost]\n0\n")?;
/// assert_eq!(file.to_text(), "[Maze]\n3,1\n4,2,1\n[Ghost]\n0\n");
/// # Ok::<(), mazewright::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MazeFile {
    /// The maze.
    pub maze: Maze,
    pub(crate) extras: Extras,
    /// Why the game cannot load the text that this was read from, a sentence for each reason.
    pub(crate) game_syntax: Vec<String>,
    /// What could not be carried over from that text, a sentence each.
    pub(crate) losses: Vec<String>,
}

impl MazeFile {
    /// Reads the bytes of a `.maze` file.
    ///
    /// # Errors
    /// If the maze could not be read without guessing, or is past a limit.
    pub fn parse(bytes: &[u8]) -> Result<Self, ReadError> {
        read::read(bytes, &lines::decode(bytes)?)
    }

    /// Reads what [`Self::to_bytes`] gave, however long it has grown.
    pub(crate) fn parse_own(bytes: &[u8]) -> Result<Self, ReadError> {
        read::read(bytes, &lines::decode_any_size(bytes))
    }

    /// The bytes of a file that the game loads. Notes keep the bytes that they were read from.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.extras.write(&self.maze)
    }

    /// The text of a file that the game loads. In a note, bytes that are not UTF-8 become U+FFFD,
    /// so use [`Self::to_bytes`] to save a file that was read.
    pub fn to_text(&self) -> String {
        String::from_utf8_lossy(&self.to_bytes()).into_owned()
    }

    /// Reads the bytes of a Berkeley `.lay` file as a maze of the Framework. What that has no code for
    /// rides in its notes, and comes back in [`Self::to_layout`].
    ///
    /// ```
    /// use mazewright::MazeFile;
    ///
    /// let file = MazeFile::parse_layout(b"%%%%%\n%P.G%\n%%%%%\n")?;
    /// assert_eq!(file.maze.speeds.len(), 1);
    /// assert_eq!(file.to_layout().0, "%%%%%\n%P.G%\n%%%%%\n");
    /// # Ok::<(), mazewright::ReadError>(())
    /// ```
    ///
    /// # Errors
    /// If the text is no layout, or is past a limit.
    pub fn parse_layout(bytes: &[u8]) -> Result<Self, ReadError> {
        berkeley::read(bytes).map(Self::into_framework)
    }

    /// The text of a Berkeley layout, and what a layout could not carry, a sentence each.
    pub fn to_layout(&self) -> (String, Vec<String>) {
        berkeley::write(self)
    }

    /// What reading had to make up or leave out, a sentence each.
    pub fn losses(&self) -> &[String] {
        &self.losses
    }
}

impl From<Maze> for MazeFile {
    fn from(maze: Maze) -> Self {
        Self { maze, extras: Extras::default(), game_syntax: Vec::new(), losses: Vec::new() }
    }
}

/// What a file holds besides its maze, kept so that saving changes only what was edited.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Extras {
    line_end: String,
    final_newline: bool,
    /// A file without ghosts may leave `[Scatter]` out.
    scatter_header: bool,
    /// Other text, line by line.
    pub(crate) notes: Vec<Note>,
    /// Write `[maze]`, as the wiki prints it, though the game crashes on that.
    pub(crate) lowercase_header: bool,
    /// The bytes that a Berkeley layout was read from.
    source: Option<std::sync::Arc<[u8]>>,
}

impl Extras {
    fn with_line_ends_of(text: &str) -> Self {
        let line_end = text
            .find(['\r', '\n'])
            .and_then(|at| ["\r\n", "\r"].into_iter().find(|end| text[at..].starts_with(end)));
        Self {
            line_end: line_end.unwrap_or("\n").into(),
            final_newline: text.ends_with(['\r', '\n']),
            ..Self::default()
        }
    }
}

impl Default for Extras {
    fn default() -> Self {
        Self {
            line_end: "\n".into(),
            final_newline: true,
            scatter_header: true,
            notes: Vec::new(),
            lowercase_header: false,
            source: None,
        }
    }
}
