//! Decides which lines of a text belong to one grid.
//!
//! Lines of one width do, across blank lines and comments, until one border is followed by another. A
//! line between a grid's first row and its last is a row, a comment or empty. Any other line there is kept as a
//! faulty row, so that the grid is refused and the line is named.

use std::collections::HashSet;

use super::{
    candidates::{BLANK, Candidate, Candidates, Cell, MOST_CELLS, Reading, Row, commonest},
    cells::cells,
};
use crate::format::lines::Line;

/// How many lines that are not blank may stand between two rows.
const LONGEST_GAP: usize = 12;

/// Judges every block of rows in one reading, one at a time so that a long text takes little memory.
pub(super) fn search(lines: &[Line<'_>], reading: Reading, candidates: &mut Candidates) {
    if !candidates.spend(0) {
        return;
    }
    let lines: Vec<Line<'_>> =
        lines.iter().copied().filter(|line| !is_blank(line.text, reading)).collect();
    let mut widths: Vec<usize> = lines.iter().map(|line| width(line.text, reading)).collect();

    for first in 0..lines.len() {
        let width = widths[first];
        let mut members = vec![first];
        while width >= 3
            && let Some(&last) = members.last()
            && let Some(next) =
                (last + 1..lines.len()).take(LONGEST_GAP + 1).find(|&next| widths[next] == width)
        {
            widths[next] = 0;
            members.push(next);
        }
        // The rows at each gap are compared with their neighbours.
        let gaps =
            members.windows(2).take(16 * MOST_CELLS).filter(|pair| pair[1] > pair[0] + 1).count();
        let work =
            10 + width * members.len().min(16 * MOST_CELLS) / 4 + 20 * gaps * (10 + width.min(100));
        if members.len() >= 2 && candidates.spend(work) {
            members.truncate(if width * members.len() > 2 * MOST_CELLS * MOST_CELLS {
                MOST_CELLS
            } else {
                16 * MOST_CELLS
            });
            let block = Block { lines: &lines, reading, width };
            for rows in block.grids(&members) {
                let mut found = candidates.judge(&rows, reading);
                if let Some(Candidate { grid: Ok(grid), .. }) = &mut found
                    && grid.symbols.iter().any(|(symbol, _)| symbol == BLANK)
                    && let Some(line) = block.first_empty_line(&rows)
                {
                    grid.remarks.push(format!("Line {line} is empty and was skipped. If it was a row of floor, insert that row again."));
                }
                candidates.add(found);
            }
        }
    }
}

/// Whether a line is blank. In a map of characters, a line of spaces may be a row.
fn is_blank(text: &str, reading: Reading) -> bool {
    match reading {
        Reading::Characters | Reading::List => text.len() < 3 && text.trim().is_empty(),
        Reading::Separated(separator) => {
            text.bytes().all(|byte| byte.is_ascii_whitespace() || byte == separator)
        }
    }
}

fn has_comment_mark(text: &str) -> bool {
    ["#", "//", "; ", "--", "% ", "/*"].iter().any(|mark| text.trim_start().starts_with(mark))
}

/// A comment's mark can also be a symbol or a separator of the grid. Then only prose is a comment.
fn is_comment(text: &str, row: &Row<'_>, known: &Alphabet<'_>) -> bool {
    let first = row.cells.iter().find(|cell| *cell != BLANK);
    let is_sheet_row = text.trim_start().starts_with(';') && text.matches(';').count() > 1;
    has_comment_mark(text)
        && !is_sheet_row
        && (is_prose(row, known) || first.is_some_and(|cell| !known.contains(&**cell)))
}

fn width(text: &str, reading: Reading) -> usize {
    match reading {
        Reading::Characters | Reading::List => text.trim_end().chars().take(MOST_CELLS).count(),
        Reading::Separated(separator) if text.as_bytes().contains(&separator) => {
            cells(text, reading).take(MOST_CELLS).count()
        }
        Reading::Separated(_) => 0,
    }
}

struct Block<'b, 'a> {
    lines: &'b [Line<'a>],
    reading: Reading,
    width: usize,
}

type Alphabet<'r> = HashSet<&'r str>;

fn alphabet<'r>(rows: impl Iterator<Item = &'r Row<'r>>) -> Alphabet<'r> {
    rows.take(100).flat_map(|row| row.cells.iter().take(100).map(|cell| &**cell)).collect()
}

/// Whether it has enough symbols of its own to be a title, a comment or a header of columns.
fn is_prose(row: &Row<'_>, known: &Alphabet<'_>) -> bool {
    let filled = || row.cells.iter().filter(|cell| *cell != BLANK);
    let new: Alphabet<'_> =
        filled().map(|cell| &**cell).filter(|cell| !known.contains(cell)).collect();
    let unknown = filled().filter(|cell| new.contains(&***cell)).count();
    2 * unknown > filled().count() && (new.len() > 3 || 2 * new.len() >= unknown)
}

impl<'a> Block<'_, 'a> {
    fn row(&self, index: usize) -> Row<'a> {
        let Line { number, text } = self.lines[index];
        let text = if self.reading == Reading::Characters { text.trim_end() } else { text };
        Row { line: number, cells: cells(text, self.reading).take(MOST_CELLS).collect() }
    }

    /// The number of the first empty line among `rows`.
    fn first_empty_line(&self, rows: &[Row<'_>]) -> Option<usize> {
        let (first, last) = (rows.first()?.line, rows.last()?.line);
        let lines = &self.lines[self.lines.partition_point(|line| line.number < first)..];
        (first..last)
            .zip(lines)
            .find(|(number, line)| *number != line.number)
            .map(|(number, _)| number)
    }

    /// `members` are the lines that have the block's width.
    fn grids(&self, members: &[usize]) -> Vec<Vec<Row<'a>>> {
        let rows: Vec<(usize, Row<'a>)> =
            members.iter().map(|&index| (index, self.row(index))).collect();
        // Only a line at the edge of a run, or one with a comment's mark, can be as long as a row by chance.
        let is_caption = |at: usize| {
            let is_inner = at > 0 && at + 1 < rows.len() && members[at + 1] - members[at - 1] == 2;
            let others = rows[at.saturating_sub(8)..rows.len().min(at + 9)]
                .iter()
                .filter(|other| other.0 != members[at]);
            (!is_inner || has_comment_mark(self.lines[members[at]].text)) && {
                let known = alphabet(others.map(|other| &other.1));
                is_prose(&rows[at].1, &known)
                    && rows[at]
                        .1
                        .cells
                        .iter()
                        .filter(|cell| !known.contains(&***cell))
                        .collect::<HashSet<_>>()
                        .len()
                        > 3
            }
        };
        let captions: Vec<bool> = (0..rows.len()).map(is_caption).collect();
        let mut parts: Vec<Vec<(usize, Row<'a>)>> = Vec::new();
        for ((index, row), _) in
            rows.into_iter().zip(captions).filter(|&(_, is_caption)| !is_caption)
        {
            match parts.last_mut() {
                Some(part) if !ends_before(part, &row) => part.push((index, row)),
                _ => parts.push(vec![(index, row)]),
            }
        }
        let grids =
            parts.into_iter().filter(|part| part.len() >= 2).map(|part| self.with_odd_rows(part));
        if self.reading == Reading::Characters {
            grids.flat_map(side_by_side).collect()
        } else {
            grids.collect()
        }
    }

    /// Adds the lines between and beside `part` that are rows, though of another width.
    fn with_odd_rows(&self, part: Vec<(usize, Row<'a>)>) -> Vec<Row<'a>> {
        let first = part[0].0;
        let last = part[part.len() - 1].0;
        let known = alphabet(part.iter().map(|(_, row)| row));
        let indent = part.iter().map(|(_, row)| leading_blanks(row)).min().unwrap_or(0);
        let odd_row = |index: usize, is_inner: bool| {
            let text = self.lines[index].text;
            let mut row = self.row(index);
            let is_of_characters = self.reading == Reading::Characters;
            let is_row = if is_comment(text, &row, &known) {
                false
            } else if is_inner || row.cells.is_empty() {
                is_inner && (text.len() >= self.width || !row.cells.is_empty())
            } else {
                // A figure or two beside a grid are its size, or a count.
                let is_long_enough = row.cells.len() > indent + 2
                    || (index > last
                        && row.cells.len() > 1
                        && part[0].1.cells.starts_with(&row.cells));
                is_long_enough && !is_prose(&row, &known)
            };
            // A tunnel's row, whose blanks at the end were trimmed or are not counted.
            let is_trimmed = !is_prose(&row, &known)
                && (row.cells.is_empty()
                    || row.cells.get(indent).is_some_and(|cell| cell == BLANK)
                    || (is_of_characters && text.chars().count() >= self.width));
            if is_trimmed && row.cells.len() < self.width {
                row.cells.resize(self.width, BLANK.into());
            }
            // A spreadsheet's padding after a row that ends in blanks.
            while row.cells.len() > self.width && row.cells.pop_if(|cell| *cell == BLANK).is_some()
            {
            }
            is_row.then_some(row)
        };
        let touches = |a: usize, b: usize| self.lines[a].number.abs_diff(self.lines[b].number) == 1;
        let is_open = |row: &Row<'_>| !is_border(&row.cells[indent..]);
        // Past a gap, only a grid that lacks its border can go on.
        let above = (0..first).rev().take(LONGEST_GAP).map_while(|index| {
            (touches(index, index + 1) || is_open(&part[0].1)).then(|| odd_row(index, false))?
        });
        let below = (last + 1..self.lines.len()).take(LONGEST_GAP).map_while(|index| {
            (touches(index, index - 1) || is_open(&part[part.len() - 1].1))
                .then(|| odd_row(index, false))?
        });
        let inner = part
            .windows(2)
            .flat_map(|pair| pair[0].0 + 1..pair[1].0)
            .filter_map(|index| odd_row(index, true));
        let mut rows: Vec<Row<'a>> = above.chain(inner).chain(below).take(part.len() + 2).collect();
        // Lines that fit only by being padded are indented code, if they are most of it.
        if rows.len() > part.len() + 1 {
            return Vec::new();
        }
        rows.extend(part.into_iter().map(|(_, row)| row));
        rows.sort_by_key(|row| row.line);
        if self.reading == Reading::Characters {
            drop_status_lines(&mut rows);
            let fewest = rows.iter().map(leading_blanks).min().unwrap_or(0);
            // A tunnel's row may cross a blank margin on both sides, of which the other rows show only the left.
            let whole = self.width + indent.saturating_sub(fewest);
            let has_margin =
                rows.iter().any(|row| leading_blanks(row) == fewest && row.cells.len() == whole);
            for row in &mut rows {
                if has_margin && row.cells.len() == self.width {
                    row.cells.resize(whole, BLANK.into());
                }
                row.cells.drain(..fewest);
            }
        }
        rows
    }
}

/// Drops a line such as a score, which stands outside a solid border, has gaps, and shares no symbol with the maze.
fn drop_status_lines(rows: &mut Vec<Row<'_>>) {
    // Each round looks at the last row, and then turns the rows over.
    for _ in 0..2 {
        if let [maze @ .., border, line] = &rows[..] {
            let known = alphabet([border].into_iter().chain(maze));
            let wall = &border.cells[leading_blanks(border)..];
            let is_status = wall.iter().all(|cell| *cell == wall[0])
                && line.cells[leading_blanks(line)..].contains(&BLANK.into())
                && line.cells.iter().all(|cell| cell == BLANK || !known.contains(&**cell));
            rows.truncate(rows.len() - usize::from(is_status));
        }
        rows.reverse();
    }
}

fn leading_blanks(row: &Row<'_>) -> usize {
    row.cells.iter().take_while(|cell| *cell == BLANK).count()
}

/// Whether the row is one symbol from end to end.
fn is_border(cells: &[Cell<'_>]) -> bool {
    let cells = &cells[cells.iter().take_while(|cell| *cell == BLANK).count()..];
    cells.len() >= 3 && cells[1..cells.len() - 1].iter().all(|cell| *cell == cells[1])
}

/// Whether `next` begins another grid.
fn ends_before(part: &[(usize, Row<'_>)], next: &Row<'_>) -> bool {
    let top = &part[0].1;
    let bottom = &part[part.len() - 1].1;
    let is_like_top = |row: &Row<'_>| {
        row.cells == top.cells
            || (is_border(&row.cells)
                && is_border(&top.cells)
                && row.cells[row.cells.len() - 2] == top.cells[top.cells.len() - 2])
    };
    // A border may have corners of its own, which a corridor from side to side has not.
    let has_corners =
        || is_border(&bottom.cells) && bottom.cells[0] != part[part.len() - 2].1.cells[0];
    let is_closed =
        part.len() >= 3 && (is_like_top(bottom) || (has_corners() && next.cells == top.cells));
    next.line > bottom.line + 1 && is_closed && (is_like_top(next) || is_border(&next.cells))
}

/// Splits a map at each blank column that has a maze's side on both hands.
fn side_by_side(rows: Vec<Row<'_>>) -> Vec<Vec<Row<'_>>> {
    let width = commonest(rows.iter().map(|row| row.cells.len())).unwrap_or(0);
    if rows.iter().any(|row| row.cells.len() != width) {
        return vec![rows];
    }
    let blanks = |x: usize| rows.iter().filter(|row| row.cells[x] == BLANK).count();
    let columns: Vec<usize> = (0..width).collect();
    let spans: Vec<&[usize]> = columns
        .split(|&x| rows.iter().all(|row| row.cells[x] == BLANK))
        .filter(|span| !span.is_empty())
        .collect();
    let is_maze =
        |span: &&[usize]| span.len() >= 3 && blanks(span[0]) == blanks(span[span.len() - 1]);
    if spans.len() < 2 || !spans.iter().all(is_maze) {
        return vec![rows];
    }
    let crop = |span: &&[usize]| {
        let mut part: Vec<Row<'_>> = rows
            .iter()
            .map(|row| Row { line: row.line, cells: row.cells[span[0]..][..span.len()].to_vec() })
            .collect();
        while part.pop_if(|row| leading_blanks(row) == span.len()).is_some() {}
        part
    };
    spans.iter().map(crop).collect()
}
