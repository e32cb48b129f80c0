//! Why a file was refused, and where.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::{MAX_FILE_BYTES, lines::Line};

/// Why some text is not a maze. It displays as the line, the column and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{message}", place.as_ref().map_or(String::new(), |at| format!("line {}, column {}: ", at.line, at.column())))]
pub struct ReadError {
    message: String,
    place: Option<Place>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Place {
    line: usize,
    source: String,
    span: std::ops::Range<usize>,
}

impl Place {
    fn column(&self) -> usize {
        self.source[..self.span.start].chars().count() + 1
    }
}

impl ReadError {
    pub(super) fn whole_file(message: impl Into<String>) -> Self {
        Self { message: message.into(), place: None }
    }

    pub(super) fn too_large() -> Self {
        Self::whole_file(format!(
            "the file is larger than the limit of {} MiB",
            MAX_FILE_BYTES >> 20
        ))
    }

    /// An error about `part`, which is a slice of `line`.
    pub(super) fn at(line: Line<'_>, part: &str, message: impl Into<String>) -> Self {
        let start = part.as_ptr() as usize - line.text.as_ptr() as usize;
        let place = Place {
            line: line.number,
            source: line.text.to_owned(),
            span: start..start + part.len(),
        };
        Self { message: message.into(), place: Some(place) }
    }

    /// The error above its source line, with the fault underlined.
    pub(crate) fn annotated(&self, file_name: &str) -> String {
        let Some(place) = &self.place else { return format!("{file_name}: {self}") };
        let snippet = Snippet::source(&place.source)
            .line_start(place.line)
            .path(file_name)
            .annotation(AnnotationKind::Primary.span(place.span.clone()));
        let report = [Level::ERROR.no_name().primary_title(self.to_string()).element(snippet)];
        Renderer::plain().term_width(80).render(&report)
    }
}
