//! A maze together with everything else that its file held.

use serde::{Deserialize, Serialize};

use super::note::Note;
use crate::maze::Maze;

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
    pub(super) line_end: String,
    pub(super) final_newline: bool,
    /// A file without ghosts may leave `[Scatter]` out.
    pub(super) scatter_header: bool,
    /// Other text, line by line.
    pub(crate) notes: Vec<Note>,
    /// Write `[maze]`, as the wiki prints it, though the game crashes on that.
    pub(crate) lowercase_header: bool,
    /// The bytes that a Berkeley layout was read from.
    pub(super) source: Option<std::sync::Arc<[u8]>>,
}

impl Extras {
    pub(super) fn with_line_ends_of(text: &str) -> Self {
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
