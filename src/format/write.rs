//! Writes a `.maze` file in the one form that the game loads.

use super::{Extras, MazeFile, Note, lines::Line, lock_note, rows};
use crate::maze::Maze;

impl Extras {
    pub(crate) fn write(&self, maze: &Maze) -> Vec<u8> {
        let size = maze.grid.size();
        let end = self.line_end.as_str();
        let header = if self.lowercase_header { "[maze]" } else { "[Maze]" };
        let mut text = format!("{header}{end}{},{}{end}", size.width(), size.height());
        rows::write(&maze.grid, b',', end, &mut text);

        let mut lines = vec!["[Ghost]".to_owned(), maze.speeds.len().to_string()];
        lines.extend(maze.speeds.iter().map(ToString::to_string));
        if self.scatter_header
            || !maze.speeds.is_empty()
            || !maze.corners.is_empty()
            || !self.notes.is_empty()
            || !maze.locks.is_empty()
        {
            lines.push("[Scatter]".to_owned());
        }
        lines.extend(maze.corners.iter().map(ToString::to_string));
        let mut bytes = (text + &lines.join(end)).into_bytes();
        for note in safe_notes(&lock_note::with_locks(&self.notes, maze), maze) {
            bytes.extend([end.as_bytes(), note.bytes()].concat());
        }
        if self.final_newline {
            bytes.extend(end.as_bytes());
        }
        bytes
    }
}

/// The notes, with a `#` before any that would be read back as a corner.
fn safe_notes(notes: &[Note], maze: &Maze) -> impl Iterator<Item = Note> {
    let corner_wanted = maze.corners.len() < maze.speeds.len();
    let first = notes.iter().position(|note| !Line { number: 0, text: &note.text() }.is_blank());
    notes.iter().enumerate().map(move |(index, note)| {
        let line = Line { number: 0, text: &note.text() };
        let is_pair = line.pair().is_some();
        let misread = if corner_wanted {
            is_pair || line.is_figures()
        } else {
            is_pair && Some(index) == first
        };
        if misread { note.prefixed("# ") } else { note.clone() }
    })
}

impl MazeFile {
    /// The bytes of a file that the game loads. Notes keep the bytes that they were read from.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.extras.write(&self.maze)
    }

    /// The text of a file that the game loads. In a note, bytes that are not UTF-8 become U+FFFD,
    /// so use [`Self::to_bytes`] to save a file that was read.
    pub fn to_text(&self) -> String {
        String::from_utf8_lossy(&self.to_bytes()).into_owned()
    }
}
