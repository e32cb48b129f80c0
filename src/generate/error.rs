//! Why no level could be made.

use crate::maze::Pos;

/// Why no level can be generated from some settings.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct SettingsError(SketchError);

impl SettingsError {
    pub(super) fn new(reason: impl Into<String>) -> Self {
        Self(SketchError::at([], reason))
    }

    pub(super) fn at(cell: Pos, reason: String) -> Self {
        Self(SketchError::at([cell], reason))
    }

    /// The cells where the trouble is, if it has a place in the outline.
    pub fn cells(&self) -> &[Pos] {
        self.0.cells()
    }
}

/// Why a sketch cannot be finished.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{reason}")]
pub struct SketchError {
    reason: String,
    cells: Vec<Pos>,
}

impl SketchError {
    pub(super) fn at(cells: impl IntoIterator<Item = Pos>, reason: impl Into<String>) -> Self {
        Self { reason: reason.into(), cells: cells.into_iter().collect() }
    }

    /// The cells where the trouble is, if the trouble has a place.
    pub fn cells(&self) -> &[Pos] {
        &self.cells
    }
}

impl From<SettingsError> for SketchError {
    fn from(error: SettingsError) -> Self {
        error.0
    }
}
