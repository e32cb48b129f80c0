//! Why no level could be made.

use crate::maze::Pos;

/// Why no level can be generated from some settings.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SettingsError(pub(super) String);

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
        Self::at([], error.0)
    }
}
