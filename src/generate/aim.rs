//! A wish for how many junctions or bends a level has.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// A number of junctions or bends for each 100 open cells, to two decimals.
///
/// ```
/// use mazewright::{Aim, Settings, generate, shape};
///
/// let mut settings = Settings::default();
/// settings.junctions = Some(Aim::new(9.5)?);
/// settings.bends = Some(Aim::new(14.0)?);
/// let winding = shape(&generate(&settings)?);
/// assert!(winding.bends > winding.junctions);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
pub struct Aim {
    hundredths: u16,
}

/// A value that is not an aim.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("an aim is a number from 0 to 100, such as 9.5")]
#[non_exhaustive]
pub struct AimError;

impl Aim {
    /// An aim of `per_100_cells` junctions or bends.
    ///
    /// # Errors
    /// If the number is not from 0 to 100.
    pub fn new(per_100_cells: f64) -> Result<Self, AimError> {
        (0.0..=100.0).contains(&per_100_cells).then(|| Self::nearest(per_100_cells)).ok_or(AimError)
    }

    /// The number for each 100 open cells.
    pub fn value(self) -> f64 {
        f64::from(self.hundredths) / 100.0
    }

    pub(crate) fn nearest(per_100_cells: f64) -> Self {
        Self { hundredths: (per_100_cells.clamp(0.0, 100.0) * 100.0).round() as u16 }
    }

    /// By how many ten-thousandths `count` is more than the aim asks of `open_cells`.
    pub(super) fn excess(self, count: i32, open_cells: i32) -> i64 {
        10_000 * i64::from(count) - i64::from(self.hundredths) * i64::from(open_cells)
    }
}

impl TryFrom<f64> for Aim {
    type Error = AimError;

    fn try_from(value: f64) -> Result<Self, AimError> {
        Self::new(value)
    }
}

impl From<Aim> for f64 {
    fn from(aim: Aim) -> Self {
        aim.value()
    }
}

impl FromStr for Aim {
    type Err = AimError;

    /// Takes a decimal point or a decimal comma.
    fn from_str(text: &str) -> Result<Self, AimError> {
        Self::new(text.trim().replace(',', ".").parse().map_err(|_| AimError)?)
    }
}

impl fmt::Display for Aim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value().fmt(f)
    }
}
