//! Rows of codes: the grid of a maze file, and all of the clipboard.

use super::{
    ReadError,
    lines::{Line, lines, whole},
};
use crate::maze::{Grid, Size, Tile, counted};

/// Gathers rows into a grid, refusing anything that is not a rectangle of codes.
#[derive(Default)]
pub(super) struct RowReader<'a> {
    tiles: Vec<Tile>,
    rows: Vec<(Line<'a>, usize)>,
}

impl<'a> RowReader<'a> {
    pub(super) fn len(&self) -> usize {
        self.rows.len()
    }

    pub(super) fn push(&mut self, line: Line<'a>) -> Result<(), ReadError> {
        let limit = Size::MAX_SIDE as usize;
        let past_limit = |part| {
            ReadError::at(line, part, format!("the maze is past the limit of {limit} cells a side"))
        };
        if self.rows.len() == limit {
            return Err(past_limit(line.content()));
        }
        let start = self.tiles.len();
        for field in line.fields() {
            if self.tiles.len() - start == limit {
                return Err(past_limit(field));
            }
            let Some(tile) = code(field).and_then(Tile::from_code) else {
                let fault =
                    if field.is_empty() { "this cell is empty" } else { "this is not a cell code" };
                return Err(ReadError::at(
                    line,
                    field,
                    format!("{fault}; a cell is one code from 0 to 9"),
                ));
            };
            self.tiles.push(tile);
        }
        self.rows.push((line, self.tiles.len() - start));
        Ok(())
    }

    /// The grid, or `None` if there was no row. `stated_width` decides which ragged row to blame.
    pub(super) fn finish(self, stated_width: Option<usize>) -> Result<Option<Grid>, ReadError> {
        let Some(&(_, first_width)) = self.rows.first() else { return Ok(None) };
        let width = stated_width
            .filter(|&stated| self.rows.iter().any(|row| row.1 == stated))
            .unwrap_or(first_width);
        if let Some(&(line, cells)) = self.rows.iter().find(|row| row.1 != width) {
            let part = line.fields().take(width + 1).last().unwrap_or(line.text);
            let message =
                format!("this row has {}, but other rows have {width}", counted(cells, "cell"));
            return Err(ReadError::at(line, part, message));
        }
        Ok(Some(Grid::from_tiles(Size::clamped(width as i32, self.rows.len() as i32), self.tiles)))
    }
}

fn code(field: &str) -> Option<u8> {
    field.parse().ok().or_else(|| whole(field)?.try_into().ok())
}

/// Reads rows of codes with no header, as a text editor or a spreadsheet copies them.
pub(crate) fn parse(text: &str) -> Result<Grid, ReadError> {
    let mut reader = RowReader::default();
    for line in lines(text).filter(|line| !line.content().is_empty()) {
        reader.push(line)?;
    }
    reader.finish(None)?.ok_or_else(|| ReadError::whole_file("there are no rows of codes"))
}

/// Writes each row with `separator`, an ASCII character, between its codes and `line_end` after.
pub(crate) fn write(grid: &Grid, separator: u8, line_end: &str, text: &mut String) {
    let mut line = vec![separator; 2 * grid.size().width() as usize - 1];
    text.reserve((line.len() + line_end.len()) * grid.size().height() as usize);
    for row in grid.rows() {
        for (digit, tile) in line.iter_mut().step_by(2).zip(row) {
            *digit = b'0' + tile.code();
        }
        text.push_str(str::from_utf8(&line).expect("digits and the separator are ASCII"));
        text.push_str(line_end);
    }
}
