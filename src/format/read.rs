//! The forgiving reader of `.maze` files.

use super::{
    Extras, MazeFile, Note, ReadError,
    decode::{Decoded, decode, decode_any_size},
    game_loader,
    lines::{Line, Section, lines, whole},
    rows::RowReader,
};
use crate::maze::{Grid, MAX_GHOSTS, Maze, Pos, Size, Speed, SpeedError, counted};

fn read(bytes: &[u8], decoded: &Decoded<'_>) -> Result<MazeFile, ReadError> {
    let text = &*decoded.text;
    let mut reader = Reader::default();
    let [maze_lines, ghost_lines, scatter_lines] = reader.split_sections(text)?;
    let Some(maze_lines) = maze_lines else {
        let fault = if text.trim().is_empty() {
            "the file is empty"
        } else {
            "the file has no [Maze] header"
        };
        return Err(ReadError::whole_file(format!("{fault}, so it is not a maze")));
    };

    let mut maze = Maze::new(reader.grid(&maze_lines)?);
    match &ghost_lines {
        Some(lines) => maze.speeds = reader.speeds(lines)?,
        None => reader.missing(Section::Ghost, &maze_lines),
    }
    match (&scatter_lines, &ghost_lines) {
        (Some(lines), _) => maze.corners = reader.corners(lines, maze.speeds.len())?,
        (None, Some(lines)) if !maze.speeds.is_empty() => reader.missing(Section::Scatter, lines),
        (None, _) => {}
    }

    // A wrong count derails the game's loader further down. That is the same fault, so drop it.
    let mut faults = reader.faults;
    let first_known = faults.iter().map(|fault| fault.0).min().unwrap_or(usize::MAX);
    faults
        .extend(game_loader::first_fault(bytes, text, &maze).filter(|fault| fault.0 < first_known));
    faults.sort_by_key(|fault| fault.0);
    let game_syntax = faults.iter().map(|(line, why)| {
        format!(
            "Line {line}: {why}, so the game cannot load this file as written; saving mends it."
        )
    });

    reader.notes.sort_by_key(|note| note.text.as_ptr());
    reader.notes.dedup_by_key(|note| note.text.as_ptr());
    let parts: Vec<&str> = reader.notes.iter().map(|note| note.text).collect();
    let notes = Note::copied(if decoded.is_utf_8 { bytes } else { text.as_bytes() }, text, &parts);
    let is_damaged =
        |note: &&Line<'_>| decoded.damaged && !decoded.is_utf_8 && note.text.contains('\u{fffd}');
    let losses = reader.notes.iter().find(is_damaged).map(|note| {
        format!(
            "Line {} is damaged UTF-16, so some letters of that note became \u{fffd}.",
            note.number
        )
    });
    let extras = Extras {
        scatter_header: scatter_lines.is_some(),
        notes,
        ..Extras::with_line_ends_of(text)
    };
    let mut file = MazeFile {
        maze,
        extras,
        game_syntax: game_syntax.collect(),
        losses: losses.into_iter().collect(),
    };
    super::lock_note::take(&mut file);
    Ok(file)
}

/// A header and the lines under it.
struct SectionLines<'a> {
    header: Line<'a>,
    body: Vec<Line<'a>>,
}

#[derive(Default)]
struct Reader<'a> {
    notes: Vec<Line<'a>>,
    /// Counts that disagree with the lines below them, and missing sections, by line number.
    faults: Vec<(usize, String)>,
}

impl<'a> Reader<'a> {
    fn note(&mut self, line: Line<'a>, text: &'a str) {
        if !text.is_empty() {
            self.notes.push(Line { text, ..line });
        }
    }

    /// Keeps a line that holds no figures, unless it is only padding.
    fn note_line(&mut self, line: Line<'a>) {
        if !line.is_blank() {
            self.notes.push(line);
        }
    }

    fn missing(&mut self, section: Section, after: &SectionLines<'_>) {
        let last = after.body.iter().rfind(|line| line.is_figures()).unwrap_or(&after.header);
        self.faults.push((last.number + 1, format!("the [{}] section is missing", section.name())));
    }

    fn split_sections(
        &mut self,
        text: &'a str,
    ) -> Result<[Option<SectionLines<'a>>; 3], ReadError> {
        let mut sections: [Option<SectionLines<'a>>; 3] = [None, None, None];
        let mut current = None;
        for line in lines(text) {
            // Once all three sections have begun, a line that looks like a header is part of the notes.
            if sections.iter().any(Option::is_none)
                && let Some((section, rest)) = line.header()
            {
                if sections[section as usize]
                    .replace(SectionLines { header: line, body: Vec::new() })
                    .is_some()
                {
                    return Err(ReadError::at(
                        line,
                        line.text,
                        format!("this is a second [{}] section", section.name()),
                    ));
                }
                self.note(line, rest);
                current = Some(section as usize);
            } else if let Some(section) = current.and_then(|index| sections[index].as_mut()) {
                section.body.push(line);
            } else {
                self.note_line(line);
            }
        }
        Ok(sections)
    }

    /// Keeps the comments of `section` and returns its lines that say something.
    fn content(&mut self, section: &SectionLines<'a>) -> std::vec::IntoIter<Line<'a>> {
        for &line in &section.body {
            self.note(line, line.comment());
        }
        let lines: Vec<Line<'a>> =
            section.body.iter().copied().filter(|line| !line.content().is_empty()).collect();
        lines.into_iter()
    }

    fn grid(&mut self, section: &SectionLines<'a>) -> Result<Grid, ReadError> {
        let mut lines = self.content(section);
        let size_line = lines.next().unwrap_or(section.header);
        let size_error = |message: &str| ReadError::at(size_line, size_line.content(), message);
        let is_huge =
            |field: &str| field.parse::<f64>().is_ok_and(|side| side > f64::from(Size::MAX_SIDE));
        if size_line.fields().take(2).any(is_huge) {
            return Err(size_error(&format!(
                "this size is past the limit of {} cells a side",
                Size::MAX_SIDE
            )));
        }
        let (stated, rest) = size_line
            .pair()
            .ok_or_else(|| size_error("[Maze] must be followed by width,height, such as 28,31"))?;
        self.note(size_line, rest);

        let mut rows = RowReader::default();
        for line in lines {
            if (rows.len() as i32) < stated.y || line.is_figures() {
                rows.push(line)?;
            } else {
                self.note(line, line.content());
            }
        }
        let grid = rows
            .finish(usize::try_from(stated.x).ok())?
            .ok_or_else(|| size_error("no rows of cells follow this size"))?;
        let found = Pos::new(grid.size().width(), grid.size().height());
        if found != stated {
            self.faults.push((
                size_line.number,
                format!("the size says {stated} but the rows make {found}"),
            ));
        }
        Ok(grid)
    }

    fn speeds(&mut self, section: &SectionLines<'a>) -> Result<Vec<Speed>, ReadError> {
        let past_limit = |line: Line<'_>| {
            ReadError::at(
                line,
                line.content(),
                format!("this is past the limit of {MAX_GHOSTS} ghosts"),
            )
        };
        let mut lines = self.content(section);
        let Some(count_line) = lines.next() else {
            self.faults.push((section.header.number + 1, "the ghost count is missing".to_owned()));
            return Ok(Vec::new());
        };
        let count = count_line.content();
        if count.parse::<f64>().is_ok_and(|count| count > MAX_GHOSTS as f64) {
            return Err(past_limit(count_line));
        }
        let not_a_count = || {
            ReadError::at(
                count_line,
                count,
                "[Ghost] must be followed by the number of ghosts, such as 4",
            )
        };
        let stated = whole(count).ok_or_else(not_a_count)?;

        let mut speeds = Vec::new();
        for line in lines {
            match line.content().parse() {
                Ok(_) if speeds.len() == MAX_GHOSTS => return Err(past_limit(line)),
                Ok(speed) => speeds.push(speed),
                Err(SpeedError) if (speeds.len() as i32) < stated || line.is_figures() => {
                    return Err(ReadError::at(
                        line,
                        line.content(),
                        format!("this is not a speed; {SpeedError}"),
                    ));
                }
                Err(SpeedError) => self.note(line, line.content()),
            }
        }
        if speeds.len() as i32 != stated {
            // A count such as `1.0` could also be the first speed, with the count left out.
            if count.contains(['.', ',']) {
                return Err(not_a_count());
            }
            let found = counted(speeds.len(), "speed");
            self.faults.push((
                count_line.number,
                format!("the ghost count says {stated} but the list has {found}"),
            ));
        }
        Ok(speeds)
    }

    fn corners(
        &mut self,
        section: &SectionLines<'a>,
        ghosts: usize,
    ) -> Result<Vec<Pos>, ReadError> {
        let mut corners = Vec::new();
        let last_figures =
            section.body.iter().rposition(|line| line.is_figures() || line.pair().is_some());
        let mut after_corners = 0;
        for (index, &line) in section.body.iter().enumerate() {
            let needed = corners.len() < ghosts && Some(index) <= last_figures;
            match line.pair() {
                Some((corner, rest)) => {
                    corners.push(corner);
                    self.note(line, rest);
                    self.note(line, line.comment());
                    after_corners = index + 1;
                }
                None if needed && line.content().is_empty() => self.note_line(line),
                None if needed => {
                    return Err(ReadError::at(
                        line,
                        line.content(),
                        "this is not a corner; a corner is two whole numbers, such as 1,29",
                    ));
                }
                None if line.is_blank() => {}
                None => break,
            }
        }
        // The rest stays as it is, blank lines too, so that an untouched file keeps its bytes.
        let rest = section.body[after_corners..]
            .iter()
            .filter(|line| line.text.is_empty() || !line.is_blank());
        self.notes.extend(rest);
        Ok(corners)
    }
}

impl MazeFile {
    /// Reads the bytes of a `.maze` file.
    ///
    /// # Errors
    /// If the maze could not be read without guessing, or is past a limit.
    pub fn parse(bytes: &[u8]) -> Result<Self, ReadError> {
        read(bytes, &decode(bytes)?)
    }

    /// Reads what [`Self::to_bytes`] gave, however long it has grown.
    pub(crate) fn parse_own(bytes: &[u8]) -> Result<Self, ReadError> {
        read(bytes, &decode_any_size(bytes))
    }
}
