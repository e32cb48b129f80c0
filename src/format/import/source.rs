//! The lists of source code in any language: what stands between brackets, split at the commas.

use super::{
    candidates::{Candidates, Cell},
    lists::{self, Item, List, MOST_ITEMS},
    text,
};
use crate::format::lines::{Line, lines};

/// Brackets deeper than this are not followed.
const DEEPEST: usize = 64;

enum Token<'a> {
    Open,
    Close,
    Comma,
    /// The end of a statement, or an assignment.
    Break,
    Item(Item<'a>),
}

/// Each with its line. Comments are left out, and so is the `+` that joins strings.
fn tokens(text: &str) -> impl Iterator<Item = (usize, Token<'_>)> {
    let mut lines = lines(text);
    let mut line = Line { number: 0, text: "" };
    let mut in_comment = false;
    std::iter::from_fn(move || {
        loop {
            if in_comment {
                (line.text, in_comment) =
                    line.text.split_once("*/").map_or(("", true), |(_, after)| (after, false));
            }
            let rest = line
                .text
                .trim_start_matches(|letter: char| letter.is_whitespace() || letter == '+');
            if rest.is_empty() || ["//", "#", "-- "].iter().any(|mark| rest.starts_with(mark)) {
                line = lines.next()?;
                continue;
            }
            if let Some((inner, after)) = continued_string(rest, &mut lines) {
                return Some((
                    std::mem::replace(&mut line, after).number,
                    Token::Item(Item::Text(inner.into())),
                ));
            }
            in_comment = rest.starts_with("/*");
            let (token, length) = if in_comment { (None, 2) } else { first_token(rest) };
            line.text = &rest[length..];
            if let Some(token) = token {
                return Some((line.number, token));
            }
        }
    })
}

/// Reads a string that starts `text` and goes on, after a backslash, on the next of `lines`. Returns
/// what the string holds, and the rest of its last line.
fn continued_string<'a>(
    text: &str,
    lines: &mut (impl Iterator<Item = Line<'a>> + Clone),
) -> Option<(String, Line<'a>)> {
    let quote =
        text.chars().next().filter(|first| "\"'".contains(*first) && text.ends_with('\\'))?;
    string(text, quote).is_none().then_some(())?;
    let mut ahead = lines.clone();
    let mut joined = text.to_owned();
    while joined.ends_with('\\') {
        joined.pop();
        let line = ahead.next()?;
        joined.push_str(line.text);
        if line.text.contains(quote) {
            let (inner, length) = string(&joined, quote)?;
            let rest = line.text.get(line.text.len().checked_sub(joined.len() - length)?..)?;
            *lines = ahead;
            return Some((inner.into_owned(), Line { text: rest, ..line }));
        }
    }
    None
}

/// The token at the start of `text`, with its length.
fn first_token(text: &str) -> (Option<Token<'_>>, usize) {
    let mut before = ' ';
    let word = text.find(|letter: char| {
        let is_exponent =
            letter == '+' && matches!(std::mem::replace(&mut before, letter), 'e' | 'E');
        before = letter;
        !(letter.is_alphanumeric() || "_.:-".contains(letter) || is_exponent)
    });
    let word = word.unwrap_or(text.len());
    let first = text.chars().next().unwrap_or_default();
    let token = match first {
        '[' | '{' | '(' => Token::Open,
        ']' | '}' | ')' => Token::Close,
        ',' => Token::Comma,
        ';' | '=' => Token::Break,
        '"' | '\'' => {
            return string(text, first)
                .map_or((Some(Token::Item(Item::Other)), text.len()), |(inner, length)| {
                    (Some(Token::Item(Item::Text(inner))), length)
                });
        }
        // The prefix of a string, as in b"…".
        _ if word == 1 && first.is_alphabetic() && text[1..].starts_with(['"', '\'']) => {
            return (None, 1);
        }
        _ if word > 0 => return (Some(Token::Item(Item::Word(text[..word].into()))), word),
        _ => Token::Item(Item::Other),
    };
    (Some(token), first.len_utf8())
}

/// What the string at the start of `text` holds, and its length, if it ends on this line.
fn string(text: &str, quote: char) -> Option<(Cell<'_>, usize)> {
    let plain = 1 + text[1..].find([quote, '\\'])?;
    let mut inner = Cell::from(&text[1..plain]);
    let mut letters = text[plain..].char_indices();
    loop {
        match letters.next()? {
            (at, letter) if letter == quote => return Some((inner, plain + at + 1)),
            (_, '\\') => match letters.next()?.1 {
                'n' => inner.to_mut().push('\n'),
                'r' => inner.to_mut().push('\r'),
                letter @ ('\\' | '"' | '\'') => inner.to_mut().push(letter),
                letter => inner.to_mut().extend(['\\', letter]),
            },
            (_, letter) => inner.to_mut().push(letter),
        }
    }
}

/// A list whose closing bracket is still to come.
#[derive(Default)]
struct OpenList<'a> {
    line: usize,
    /// How many candidates there were when it began.
    candidates_before: usize,
    /// Each item, and whether a separator came before it.
    items: Vec<(usize, Item<'a>, bool)>,
    is_after_separator: bool,
    has_commas: bool,
    has_statements: bool,
}

impl<'a> OpenList<'a> {
    fn push(&mut self, line: usize, item: Item<'a>) {
        if self.items.len() < MOST_ITEMS {
            self.items.push((line, item, std::mem::take(&mut self.is_after_separator)));
        }
    }

    fn close(self, candidates: &mut Candidates) -> Item<'a> {
        if self.has_statements {
            self.search_statements(candidates);
            return Item::Other;
        }
        let mut list: List<'a> = Vec::new();
        for (line, item, is_new) in self.items {
            match (list.last_mut(), item) {
                (Some((_, Item::Text(_))), item @ Item::Text(_))
                | (Some((_, Item::Row(_))), item @ Item::Row(_)) => list.push((line, item)),
                // A list may follow its type, as in `new int[] {…}`. Anything else of several parts, such as `FOES[0]`,
                // is not a cell.
                (Some((start, previous)), item)
                    if self.has_commas
                        && !is_new
                        && (*start == line || matches!(previous, Item::Word(_))) =>
                {
                    *previous = if lists::is_row(&item) { item } else { Item::Other }
                }
                (_, item) => list.push((line, item)),
            }
        }
        lists::search(list, self.candidates_before, None, candidates)
    }

    /// Rows or strings on neighbouring lines, as in `row[0] = […]; row[1] = […];`, are a list too.
    fn search_statements(self, candidates: &mut Candidates) {
        let mut list: List<'a> = Vec::new();
        // The first line after the last row that holds something else.
        let mut stray = None;
        for (line, item, _) in self.items {
            if !lists::is_row(&item) {
                stray = stray.or(list.last().is_some_and(|last| last.0 < line).then_some(line));
                continue;
            }
            if list.last().is_some_and(|(last, kind)| {
                line > last + 3 || std::mem::discriminant(kind) != std::mem::discriminant(&item)
            }) {
                lists::search(std::mem::take(&mut list), candidates.count(), None, candidates);
            }
            if let Some(stray) = stray.take().filter(|&stray| stray < line && !list.is_empty()) {
                list.push((stray, Item::Other));
            }
            list.push((line, item));
        }
        lists::search(list, candidates.count(), None, candidates);
    }
}

pub(super) fn search(source: &str, candidates: &mut Candidates) {
    if !source.contains(['[', '{', '(', '"', '\'']) {
        return;
    }
    let mut list = OpenList { has_statements: true, ..OpenList::default() };
    let mut outer = Vec::new();
    for (line, token) in tokens(source) {
        match token {
            Token::Open if outer.len() < DEEPEST => {
                outer.push(std::mem::replace(
                    &mut list,
                    OpenList { line, candidates_before: candidates.count(), ..OpenList::default() },
                ));
            }
            Token::Close if let Some(around) = outer.pop() => {
                let closed = std::mem::replace(&mut list, around);
                list.push(closed.line, closed.close(candidates));
            }
            Token::Open | Token::Close => {}
            Token::Comma | Token::Break => {
                list.is_after_separator = true;
                *if let Token::Comma = token {
                    &mut list.has_commas
                } else {
                    &mut list.has_statements
                } = true;
            }
            Token::Item(item) => {
                if let Item::Text(text) = &item {
                    text::search_string(text, candidates);
                }
                list.push(line, item);
            }
        }
    }
    // A list that is never closed was cut off, and so is its grid.
    for unclosed in [list].into_iter().chain(outer.into_iter().rev()) {
        let line = unclosed.line;
        let first =
            if unclosed.has_statements { candidates.count() } else { unclosed.candidates_before };
        unclosed.close(candidates);
        if line > 0 {
            candidates
                .refuse_from(first, &format!("the list that begins in line {line} never ends"));
        }
    }
}
