//! The `.lay` layouts of the UC Berkeley Pac-Man AI projects.

mod convert;

use super::{
    Extras, MazeFile, ReadError,
    decode::{Decoded, decode},
    lines::{Line, lines},
};
use crate::maze::{
    CellSet, GameKind, Grid, Maze, Size, Tile, counted,
    symbols::{self, GHOST, UNKNOWN},
};

pub(crate) const NO_LOCKS: &str = "A layout has no room for locks, so the file holds none.";
/// Floor in an edge column, where that game would trim a space away.
const EDGE_FLOOR: char = '_';

/// Whether the capture game accepts a layout of this name, which must contain "capture" in any letter case.
pub(crate) fn is_capture_name(path: &std::path::Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().to_lowercase().contains("capture"))
}

/// Reads a layout as a layout. Its `losses` say what its own game leaves out too.
pub(crate) fn read(bytes: &[u8]) -> Result<MazeFile, ReadError> {
    let file = read_own(bytes)?;
    let grid = &file.maze.grid;
    if grid.marker(Tile::Wall).is_none()
        && 2 * grid.count(|tile| tile == UNKNOWN) > grid.size().cells()
    {
        return Err(ReadError::whole_file(
            "the file has no wall, written %, and few of a layout's other symbols, so it is not a layout",
        ));
    }
    Ok(file)
}

/// Reads what [`write`] gave, however little it looks like a layout.
pub(crate) fn read_own(bytes: &[u8]) -> Result<MazeFile, ReadError> {
    let decoded = decode(bytes)?;
    let text = &*decoded.text;
    let rows = lines(text).filter(|line| !line.text.trim().is_empty());
    let rows: Vec<Line<'_>> = rows.take(Size::MAX_SIDE as usize + 1).collect();
    let first = *rows
        .first()
        .ok_or_else(|| ReadError::whole_file("the file is empty, so it is not a layout"))?;
    let width = first.text.trim().chars().count();
    let size = Size::new(width as i32, rows.len() as i32).map_err(|_| {
        ReadError::whole_file(format!(
            "the layout is past the limit of {} cells a side",
            Size::MAX_SIDE
        ))
    })?;

    let mut tiles = Vec::with_capacity(size.cells());
    let mut letters = Vec::new();
    let mut cut_rows = 0;
    for &line in &rows {
        let row = line.text.trim();
        let cells = row.chars().count();
        if cells < width {
            return Err(ReadError::at(
                line,
                row,
                format!("this row has {}, but the first has {width}", counted(cells, "cell")),
            ));
        }
        cut_rows += usize::from(cells > width);
        for letter in row.chars().take(width) {
            let pos = size.pos(tiles.len());
            let tile = if letter == EDGE_FLOOR && size.is_edge_column(pos.x) {
                Tile::Floor
            } else {
                symbols::tile_of(letter)
            };
            if matches!(tile, GHOST | UNKNOWN) && letter != 'G' {
                letters.push((pos, letter));
            }

            tiles.push(tile);
        }
    }
    let cut = (cut_rows > 0).then(|| {
        format!("Cut {} to the width of the first row.", counted(cut_rows, "over-long row"))
    });
    Ok(MazeFile {
        extras: Extras { source: Some(bytes.into()), ..Extras::with_line_ends_of(text) },
        game_syntax: syntax_fault(bytes, &decoded).into_iter().collect(),
        losses: cut.into_iter().collect(),
        ..Maze::layout(Grid::from_tiles(size, tiles), letters).into()
    })
}

/// Why that game cannot load the file as it is written.
fn syntax_fault(bytes: &[u8], decoded: &Decoded<'_>) -> Option<String> {
    let (line, why) = match encoding_rs::Encoding::for_bom(bytes) {
        Some((encoding, _)) if encoding == encoding_rs::UTF_8 => {
            (1, "the file starts with a byte-order mark")
        }
        Some(_) => (1, "the file is in UTF-16"),
        None if decoded.damaged => (
            lines(&decoded.text).find(|line| line.text.contains('\u{fffd}'))?.number,
            "a symbol is not UTF-8",
        ),
        None => (
            lines(&decoded.text).find(|line| line.text.trim().is_empty())?.number,
            "the line is blank",
        ),
    };
    Some(format!(
        "Line {line}: {why}, so the game cannot load this file as written; saving mends it."
    ))
}

/// The bytes that `file` was read from, if it is still that layout and the game loads them.
pub(crate) fn untouched_bytes(file: &MazeFile) -> Option<&[u8]> {
    file.extras.source.as_deref().filter(|bytes| {
        read(bytes).is_ok_and(|old| {
            old.game_syntax.is_empty()
                && old.maze == Maze { locks: CellSet::default(), ..file.maze.clone() }
        })
    })
}

/// The layout's text, and what it could not carry, a sentence each.
pub(crate) fn write(file: &MazeFile) -> (String, Vec<String>) {
    if file.maze.game() != GameKind::Berkeley {
        let (layout, losses) = convert::to_layout(file);
        return (write(&layout.into()).0, losses);
    }
    let grid = &file.maze.grid;
    let size = file.maze.grid.size();
    let mut letters: Vec<char> = grid
        .area()
        .cells()
        .map(|pos| match letter_of(grid.at(pos)) {
            ' ' if size.is_edge_column(pos.x) => EDGE_FLOOR,
            letter => letter,
        })
        .collect();
    for (pos, letter) in file.maze.symbols() {
        letters[size.index(pos)] = letter;
    }
    let rows: Vec<String> = letters.chunks(size.width() as usize).map(String::from_iter).collect();
    let end = file.extras.line_end.as_str();
    (rows.join(end) + if file.extras.final_newline { end } else { "" }, Vec::new())
}

fn letter_of(tile: Tile) -> char {
    match tile {
        Tile::Wall => '%',
        Tile::Pill => '.',
        Tile::PowerPill => 'o',
        Tile::PacMan => 'P',
        _ => ' ',
    }
}

impl MazeFile {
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
        read(bytes).map(Self::into_framework)
    }

    /// The text of a Berkeley layout, and what a layout could not carry, a sentence each.
    pub fn to_layout(&self) -> (String, Vec<String>) {
        write(self)
    }
}
