//! Writes a `.maze` file in the one form that the game loads.

use super::{Extras, lines::Line, rows};
use crate::maze::Maze;

impl Extras {
    pub(crate) fn write(&self, maze: &Maze) -> String {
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
        lines.extend(self.safe_notes(maze));
        lines.extend(super::lock_note::write(maze));
        text.push_str(&lines.join(end));
        if self.final_newline {
            text.push_str(end);
        }
        text
    }

    /// The notes, with a `#` before any that would be read back as a corner.
    fn safe_notes(&self, maze: &Maze) -> impl Iterator<Item = String> {
        let corner_wanted = maze.corners.len() < maze.speeds.len();
        let first = self.notes.iter().position(|text| !Line { number: 0, text }.is_blank());
        self.notes.iter().enumerate().map(move |(index, text)| {
            let line = Line { number: 0, text };
            let is_pair = line.pair().is_some();
            let misread = if corner_wanted {
                is_pair || line.is_figures()
            } else {
                is_pair && Some(index) == first
            };
            if misread { format!("# {text}") } else { text.clone() }
        })
    }
}
