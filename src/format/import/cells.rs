//! Splits one line of text into its cells.

use super::candidates::{BLANK, Cell, Reading};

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
