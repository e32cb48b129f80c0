//! Rows as lines of text: separated, or one character a cell.

use super::{
    blocks,
    candidates::{Candidate, Candidates, MOST_CELLS, Reading, Row, is_symbol},
    cells::cells,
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
