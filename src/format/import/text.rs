//! Rows as lines of text: delimited, or one character a cell.

use super::runs::{BLANK, Finds, MOST_CELLS, SymbolRow, is_symbol};
use crate::format::lines::{Line, lines};

pub(super) fn search(text: &str, finds: &mut Finds) {
    // A long string may begin on its first row and end on its last.
    let text = text.replace("\"\"\"", "`").replace("'''", "`");
    let unquoted =
        lines(&text).flat_map(|line| line.text.split('`').map(move |text| Line { text, ..line }));
    search_lines(&unquoted, false, finds);
}

/// With `is_exact` each line was a string, so its spaces are all cells.
pub(super) fn search_lines<'a>(
    lines: &(impl Iterator<Item = Line<'a>> + Clone),
    is_exact: bool,
    finds: &mut Finds,
) {
    let mut delimited_finds = Finds::default();
    let mut indent = None;
    let packed = |line: Line<'a>| {
        let text = if is_exact { line.text } else { line.text.trim_end() };
        let own =
            if is_exact { 0 } else { text.len() - text.trim_start_matches([' ', '\t']).len() };
        // A row that is indented further than the one before begins with blanks.
        let cut = *indent.insert(
            indent
                .filter(|&(_, end): &(usize, usize)| end >= text.len())
                .map_or((own, text.len()), |(before, end)| (before.min(own), end)),
        );
        let text = &text[cut.0..];
        if text.is_empty() {
            indent = None;
        }
        let cells: Vec<&str> = text
            .char_indices()
            .take(MOST_CELLS)
            .map(|(at, letter)| &text[at..at + letter.len_utf8()])
            .collect();
        let is_list = delimited(line).is_some_and(|row| {
            2 * row.cells.len() >= cells.len() / 3 && text.contains([',', ';', '\t'])
        });
        let is_code = text.matches('"').nth(1).is_some()
            || (text.contains(',') && text.contains(['[', '{', '\'']));
        (!cells.is_empty() && !is_list && !is_code)
            .then_some(SymbolRow { line: line.number, cells })
    };
    let mut packed_finds = Finds::default();
    delimited_finds.search(lines.clone().map(delimited));
    packed_finds.search(lines.clone().map(packed));
    // Read letter by letter, a grid with spaces between its cells has up to five times as many.
    let chosen =
        if 6 * delimited_finds.cells() >= packed_finds.cells() && delimited_finds.cells() > 0 {
            delimited_finds
        } else {
            packed_finds
        };
    finds.join(chosen);
}

fn delimited(line: Line<'_>) -> Option<SymbolRow<'_>> {
    let is_figures = line.text.trim_start().starts_with(|first: char| first.is_ascii_digit());
    let text =
        if is_figures { &line.text[..line.text.len() - line.comment().len()] } else { line.text };
    let mut cells: Vec<&str> =
        match [';', '\t', ','].into_iter().find(|&separator| text.trim().contains(separator)) {
            Some(separator) => text
                .split(separator)
                .map(|field| field.trim().trim_matches(['"', '\'']).trim())
                .take(4 * MOST_CELLS)
                .collect(),
            None => text.split_whitespace().take(MOST_CELLS).collect(),
        };
    while cells.pop_if(|cell| cell.is_empty()).is_some() {}
    for cell in cells.iter_mut().filter(|cell| cell.is_empty()) {
        *cell = BLANK;
    }
    // A row with one slip in it is still a row, so that it is named and not left out.
    let slips = cells.iter().filter(|cell| !is_symbol(cell)).count();
    let may_slip = text.contains([',', ';', '\t']) && !text.contains(['[', '{', '(']);
    (cells.len() >= 3 && slips <= usize::from(may_slip))
        .then_some(SymbolRow { line: line.number, cells })
}
