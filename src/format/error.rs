//! Why a file was refused, and where.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use serde::{Deserialize, Serialize};

use super::lines::Line;
use crate::maze::abridged;

/// Why some text is not a maze. It displays as the line, the column and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[error("{}{message}", place.as_ref().map_or(String::new(), |at| format!("line {}, column {}: ", at.line, at.column)))]
pub struct ReadError {
    message: String,
    place: Option<Excerpt>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Excerpt {
    line: usize,
    column: usize,
    /// The line, or of a long one the part round the fault.
    source: String,
    span: std::ops::Range<usize>,
}

/// How many characters are shown of what comes before a fault, of the fault, and of what follows.
const SHOWN: usize = 60;

impl ReadError {
    pub(super) fn whole_file(message: impl Into<String>) -> Self {
        Self { message: message.into(), place: None }
    }

    /// An error about `part`, which is a slice of `line`.
    pub(super) fn at(line: Line<'_>, part: &str, message: impl Into<String>) -> Self {
        let start = part.as_ptr() as usize - line.text.as_ptr() as usize;
        let before = &line.text[..start];
        let column = before.chars().count() + 1;
        let before = match before.char_indices().nth_back(SHOWN) {
            Some((cut, _)) if cut > 0 => format!("…{}", &before[cut..]),
            _ => before.to_owned(),
        };
        let fault = abridged(part, SHOWN);
        let after = abridged(&line.text[start + part.len()..], SHOWN);
        let span = before.len()..before.len() + fault.len();
        let place = Excerpt { line: line.number, column, source: before + &fault + &after, span };
        Self { message: message.into(), place: Some(place) }
    }

    /// The error above its source line, with the fault underlined.
    pub(crate) fn annotated(&self, file_name: &str) -> String {
        let headline = format!("{file_name}: {self}");
        let Some(place) = &self.place else { return headline };
        let snippet = Snippet::source(&place.source)
            .line_start(place.line)
            .annotation(AnnotationKind::Primary.span(place.span.clone()));
        let report = [Level::ERROR.no_name().primary_title(headline).element(snippet)];
        Renderer::plain().term_width(80).render(&report)
    }
}
