//! Rows as source code or JSON writes them: nested arrays, flat arrays and strings.

use super::{
    Foreign,
    runs::{Finds, MOST_CELLS, SymbolRow, is_symbol},
    text::search_lines,
};
use crate::format::lines::{Line, lines};

#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
    Open,
    Close,
    Word(&'a str),
    Text(&'a str),
    Other,
}

/// Each with its line. Comments and commas are left out.
fn tokens(text: &str) -> impl Iterator<Item = (usize, Token<'_>)> + Clone {
    let mut lines = lines(text);
    let mut rest = "";
    let mut number = 0;
    let mut in_comment = false;
    std::iter::from_fn(move || {
        loop {
            if in_comment {
                (rest, in_comment) =
                    rest.split_once("*/").map_or(("", true), |(_, after)| (after, false));
            }
            rest = rest.trim_start_matches(|letter: char| {
                letter.is_whitespace() || matches!(letter, ',' | '+')
            });
            let Some(first) = rest
                .chars()
                .next()
                .filter(|_| !["//", "#", "-- "].iter().any(|mark| rest.starts_with(mark)))
            else {
                Line { number, text: rest } = lines.next()?;
                continue;
            };
            let after = &rest[first.len_utf8()..];
            let word = rest
                .find(|letter: char| !letter.is_alphanumeric() && !"_.:-".contains(letter))
                .unwrap_or(rest.len());
            let token;
            (token, rest) = match first {
                '/' if after.starts_with('*') => {
                    rest = &after[1..];
                    in_comment = true;
                    continue;
                }
                '[' | '{' | '(' => (Token::Open, after),
                ']' | '}' | ')' => (Token::Close, after),
                '"' | '\'' => after
                    .split_once(first)
                    .map_or((Token::Other, ""), |(inner, after)| (Token::Text(inner), after)),
                // The prefix of a string, as in b"…".
                _ if word == 1 && first.is_alphabetic() && after.starts_with(['"', '\'']) => {
                    rest = after;
                    continue;
                }
                _ if word > 0 && is_symbol(&rest[..word]) => {
                    (Token::Word(&rest[..word]), &rest[word..])
                }
                _ => (Token::Other, &rest[word.max(first.len_utf8())..]),
            };
            return Some((number, token));
        }
    })
}

pub(super) fn search(text: &str, finds: &mut Finds) {
    let strings = tokens(text)
        .filter(|(_, token)| !matches!(token, Token::Open | Token::Close))
        .flat_map(|(number, token)| {
            let inner = if let Token::Text(inner) = token {
                inner.strip_suffix("\\n").unwrap_or(inner)
            } else {
                ""
            };
            inner.split("\\n").map(move |text| Line { number, text })
        });
    search_lines(&strings, true, finds);

    let mut flat = Finds::default();
    let mut open = None::<Vec<(usize, &str)>>;
    finds.search(tokens(text).filter_map(|(line, token)| match (token, &mut open) {
        (Token::Open, _) => open.replace(Vec::new()).map(|_| None),
        (Token::Word(cell) | Token::Text(cell), Some(cells)) if is_symbol(cell) => {
            if cells.len() <= MOST_CELLS * MOST_CELLS {
                cells.push((line, cell));
            }
            None
        }
        (Token::Close, Some(_)) => {
            let (lines, cells): (Vec<usize>, Vec<&str>) = open.take()?.into_iter().unzip();
            unflatten(&cells, &lines, &mut flat);
            Some(lines.first().map(|&line| SymbolRow { line, cells }))
        }
        _ => {
            open = None;
            Some(None)
        }
    }));
    if flat.cells() > finds.cells() {
        *finds = flat;
    }
}

/// Finds the width at which the rows of a flat array are most like each other, and the grid not a strip.
fn unflatten(cells: &[&str], lines: &[usize], finds: &mut Finds) {
    let count = cells.len();
    let per_line = lines.iter().take_while(|&&line| line == lines[0]).count().max(1);
    let likeness = |width: usize| {
        let same = |a: &[&str], b: &[&str]| {
            a.iter().zip(b).filter(|(a, b)| a == b).count() as f64 / a.len().min(b.len()) as f64
        };
        let columns = [0, width - 1]
            .map(|x| cells.iter().copied().skip(x).step_by(width).collect::<Vec<_>>());
        let is_as_written =
            width == per_line && lines.chunks(width).all(|row| row[0] == row[width - 1]);
        same(cells, &cells[width..])
            + columns.iter().map(|column| same(column, &column[1..]) / 2.0).sum::<f64>()
            - (width as f64 / (count / width) as f64).ln().abs() / 4.0
            + if is_as_written { 0.2 } else { 0.0 }
    };
    if count > (MOST_CELLS - 1).pow(2) {
        return finds.add(Foreign::of(count, cells), count);
    }
    let widths = (3..=count / 3)
        .filter(|&width| count.is_multiple_of(width) && width.max(count / width) < MOST_CELLS);
    let Some((_, width)) =
        widths.map(|width| (likeness(width), width)).max_by(|a, b| a.0.total_cmp(&b.0))
    else {
        return;
    };
    let mut found = Finds::default();
    found.search(
        cells.chunks(width).map(|row| Some(SymbolRow { line: lines[0], cells: row.to_vec() })),
    );
    if let Some(Ok(mut grid)) = found.best() {
        grid.remarks.push(format!("The array is flat, and was read as {}.", grid.size));
        finds.add(Ok(grid), count);
    }
}
