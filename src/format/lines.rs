//! Lines and fields, as people and spreadsheets write them.

use crate::maze::{Pos, Speed};

/// A whole number, also as a spreadsheet writes one: `3.0` or `3,00`.
pub(super) fn whole(field: &str) -> Option<i32> {
    match field.split_once(['.', ',']) {
        Some((digits, zeros)) if !zeros.is_empty() && zeros.bytes().all(|digit| digit == b'0') => {
            digits.parse().ok()
        }
        _ => field.parse().ok(),
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    /// The line's number, counted from 1.
    pub(super) number: usize,
    pub(super) text: &'a str,
}

/// The lines of `text`, which may end in LF, CRLF or CR.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let lines = text.lines().flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'));
    lines.zip(1..).map(|(text, number)| Line { number, text })
}

fn is_quote_or_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '"' | '\'' | '“' | '”' | '\u{feff}' | '\u{200b}' | '\u{1a}')
}

pub(super) fn unpadded(text: &str) -> &str {
    text.trim_matches(|c| is_quote_or_space(c) || matches!(c, ',' | ';'))
}

impl<'a> Line<'a> {
    /// What the line says, without padding or a comment.
    pub(super) fn content(self) -> &'a str {
        unpadded(&self.text[..self.text.len() - self.comment().len()])
    }

    pub(super) fn is_blank(self) -> bool {
        unpadded(self.text).is_empty()
    }

    /// The end of the line from `#` or `//`, or nothing.
    pub(super) fn comment(self) -> &'a str {
        let start = [self.text.find('#'), self.text.find("//")].into_iter().flatten().min();
        &self.text[start.unwrap_or(self.text.len())..]
    }

    /// The fields of the content. Commas or semicolons separate them, or else tabs, or else spaces.
    pub(super) fn fields(self) -> impl Iterator<Item = &'a str> {
        let content = self.content();
        // The commas in `1,0;2,0` are decimal commas.
        let has_decimal_commas = |&separator: &char| {
            content.contains(separator)
                && content
                    .split(separator)
                    .all(|field| whole(field.trim_matches(is_quote_or_space)).is_some())
        };
        let outer =
            [';', '\t'].into_iter().find(has_decimal_commas).map(|separator| [separator; 2]);
        let separators = outer
            .into_iter()
            .chain([[',', ';'], ['\t'; 2]])
            .find(|set| content.contains(*set))
            .unwrap_or([' ', '\u{a0}']);
        let fields = content
            .split(separators)
            .filter(move |field| separators[0] != ' ' || !field.is_empty());
        fields.map(|field| {
            if field.len() == 1 && field != " " {
                field
            } else {
                field.trim_matches(is_quote_or_space)
            }
        })
    }

    /// Whether this is a line of figures, though perhaps with a slip in it, rather than prose.
    pub(super) fn is_figures(self) -> bool {
        let is_figure = |field: &str| field.parse::<Speed>().is_ok();
        let (figures, all) = self.fields().take(16).fold((0, 0), |(figures, all), field| {
            (figures + usize::from(is_figure(field)), all + 1)
        });
        figures > 0 && 2 * figures >= all
    }

    /// The two whole numbers that start the line, and any words after them.
    pub(super) fn pair(self) -> Option<(Pos, &'a str)> {
        let mut fields = self.fields();
        let x = fields.next()?;
        let y = fields.next()?;
        let content = self.content();
        let rest = unpadded(&content[y.as_ptr() as usize + y.len() - content.as_ptr() as usize..]);
        let more_figures = fields.next().is_some_and(|field| field.parse::<f64>().is_ok());
        (!more_figures).then_some((Pos::new(whole(x)?, whole(y)?), rest))
    }

    /// The section that this line opens, and any text after the header.
    pub(super) fn header(self) -> Option<(Section, &'a str)> {
        let (name, rest) = unpadded(self.text).strip_prefix('[')?.split_once(']')?;
        let section = Section::ALL
            .into_iter()
            .find(|section| section.name().eq_ignore_ascii_case(name.trim()))?;
        Some((section, unpadded(rest)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Section {
    Maze,
    Ghost,
    Scatter,
}

impl Section {
    pub(super) const ALL: [Self; 3] = [Self::Maze, Self::Ghost, Self::Scatter];

    pub(super) fn name(self) -> &'static str {
        ["Maze", "Ghost", "Scatter"][self as usize]
    }
}
