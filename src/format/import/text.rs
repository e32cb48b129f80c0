//! Rows as lines of text: separated, or one character a cell.

use super::{
    blocks,
    candidates::{BLANK, Candidate, Candidates, Cell, MOST_CELLS, Reading, Row, is_symbol},
};
use crate::format::lines::{Line, lines};

const READINGS: [Reading; 5] = [
    Reading::Separated(b','),
    Reading::Separated(b';'),
    Reading::Separated(b'\t'),
    Reading::Separated(b' '),
    Reading::Characters,
];

pub(super) fn search(text: &str, candidates: &mut Candidates) {
    search_lines(&lines(text).map(without_long_quotes).collect::<Vec<_>>(), candidates);
}

/// For a string that holds line ends.
pub(super) fn search_string(text: &str, candidates: &mut Candidates) {
    if text.matches('\n').nth(1).is_some() {
        search_lines(&lines(text).collect::<Vec<_>>(), candidates);
    }
}

/// A long string may begin on its first row and end on its last. Markdown's fence is no row.
fn without_long_quotes(line: Line<'_>) -> Line<'_> {
    if line.text.trim_start().starts_with("```") {
        return Line { text: "", ..line };
    }
    let is_field = || line.text.contains("\"\"\"\"");
    // Few lines have one, and `contains` is much quicker than `split_once`.
    let mut quotes = ["\"\"\"", "'''", "`"].into_iter().filter(|quote| line.text.contains(quote));
    let split = quotes.find_map(|quote| {
        line.text.split_once(quote).filter(|(_, after)| !is_field() && !after.contains(quote))
    });
    match split {
        Some((before, after))
            if after.trim_matches([';', ',', ')', ' ']).is_empty()
                || after.starts_with('.') && after.contains('(') =>
        {
            Line { text: before, ..line }
        }
        Some((_, after)) => Line { text: after, ..line },
        None => line,
    }
}

fn search_lines(lines: &[Line<'_>], candidates: &mut Candidates) {
    for reading in READINGS {
        blocks::search(lines, reading, candidates);
    }
}

/// The best reading of some strings, each of which is one row.
pub(super) fn judge_strings(
    strings: &[(usize, &str)],
    candidates: &mut Candidates,
) -> Option<Candidate> {
    READINGS.into_iter().find_map(|reading| {
        let rows: Vec<Row<'_>> = strings
            .iter()
            .map(|&(line, text)| Row {
                line,
                cells: cells(text, reading).take(MOST_CELLS).collect(),
            })
            .collect();
        let is_sound = reading == Reading::Characters
            || 4 * rows
                .iter()
                .filter(|row| {
                    row.cells.len() == rows[0].cells.len()
                        && row.cells.iter().all(|cell| is_symbol(cell))
                })
                .count()
                >= 3 * rows.len();
        if is_sound { candidates.judge(&rows, Reading::List) } else { None }
    })
}

/// The cells of one line. Separators at its end are a spreadsheet's padding.
pub(super) fn cells(text: &str, reading: Reading) -> Box<dyn Iterator<Item = Cell<'_>> + '_> {
    let Reading::Separated(separator) = reading else {
        return Box::new(
            text.char_indices().map(move |(at, letter)| text[at..at + letter.len_utf8()].into()),
        );
    };
    let is_figures = text.trim_start().starts_with(|first: char| first.is_ascii_digit());
    let comment = if is_figures && text.contains(['#', '/']) {
        [" #", "//", "\t#"].iter().filter_map(|mark| text.find(mark)).min()
    } else {
        None
    };
    let text = &text[..comment.unwrap_or(text.len())];
    if separator == b' ' {
        // MATLAB ends each row so.
        let text = if is_figures { text.trim_end().trim_end_matches(';') } else { text };
        return Box::new(text.split_whitespace().map(Cell::from));
    }
    let separator = char::from(separator);
    // Spaces are cells in a row that begins with one, as a tunnel's does.
    let begins_blank = text.strip_prefix(' ').is_some_and(|rest| rest.starts_with(separator));
    let mut rest =
        Some(if begins_blank { text } else { text.trim_end().trim_end_matches(separator) });
    Box::new(std::iter::from_fn(move || {
        let (cell, after) = first_field(rest?, separator);
        rest = after;
        Some(if cell.is_empty() { BLANK.into() } else { cell })
    }))
}

/// With what follows its separator.
fn first_field(text: &str, separator: char) -> (Cell<'_>, Option<&str>) {
    let start = text.trim_start_matches(' ');
    for quote in ['"', '\''] {
        // One symbol in quotes may be the separator or, doubled, the quote.
        if let Some(inner) = start.strip_prefix(quote)
            && let Some(letter) = inner.chars().next()
        {
            let after = &inner[letter.len_utf8()..];
            let after = if letter == quote { after.strip_prefix(quote) } else { Some(after) };
            if let Some(after) = after.and_then(|after| after.strip_prefix(quote))
                && (after.is_empty() || after.starts_with(separator))
            {
                return (inner[..letter.len_utf8()].into(), after.strip_prefix(separator));
            }
        }
    }
    let (field, after) =
        text.split_once(separator).map_or((text, None), |(field, after)| (field, Some(after)));
    let field = field.trim();
    (if field.len() > 1 { field.trim_matches(['"', '\'']).trim() } else { field }.into(), after)
}
