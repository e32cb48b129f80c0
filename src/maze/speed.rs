//! A ghost's speed, with its spelling.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// A ghost's speed relative to Pac-Man's. It keeps its spelling, so `0.80` is saved as `0.80`.
///
/// ```
/// let speed: mazewright::Speed = "0,80".parse()?;
/// assert_eq!((speed.value(), speed.to_string()), (0.8, "0.80".to_owned()));
/// # Ok::<(), mazewright::SpeedError>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Speed {
    value: f64,
    /// The speed as it is written, always in a form that the game loads.
    spelling: String,
}

/// Text that is not a speed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a speed is one number, such as 0.85")]
#[non_exhaustive]
pub struct SpeedError;

impl Speed {
    /// Above this a ghost is no faster, because it moves at most one cell a tick.
    pub(crate) const CAP: f64 = 2.0;

    /// A speed of `value` times Pac-Man's, rounded to four decimals.
    ///
    /// ```
    /// let speed = mazewright::Speed::new(0.7)?;
    /// assert_eq!(speed.to_string(), "0.70");
    /// assert!(mazewright::Speed::new(f64::NAN).is_err());
    /// # Ok::<(), mazewright::SpeedError>(())
    /// ```
    ///
    /// # Errors
    /// If `value` is not a finite number.
    pub fn new(value: f64) -> Result<Self, SpeedError> {
        Some(Self::rounded(value)).filter(|speed| speed.value.is_finite()).ok_or(SpeedError)
    }

    /// The speed as a number. A file can make it zero, negative or NaN.
    pub fn value(&self) -> f64 {
        self.value
    }

    /// Whether a ghost with this speed moves at all.
    pub(crate) fn moves(&self) -> bool {
        self.value > 0.0
    }

    /// The speed that the game really uses, from 0 to the cap.
    pub(super) fn effective(&self) -> f64 {
        if self.moves() { self.value.min(Self::CAP) } else { 0.0 }
    }

    /// A speed that is spelt with two decimals, or with up to four if it needs them.
    pub(crate) fn rounded(value: f64) -> Self {
        let value = (value * 10_000.0).round() / 10_000.0;
        let short = format!("{value:.2}");
        Self { value, spelling: if short.parse() == Ok(value) { short } else { value.to_string() } }
    }

    pub(crate) fn default_for(ghost: usize) -> Self {
        Self::rounded([0.85, 0.80, 0.80, 0.70][ghost % 4])
    }
}

impl FromStr for Speed {
    type Err = SpeedError;

    /// Takes what Java's number parser takes, and a decimal comma.
    fn from_str(text: &str) -> Result<Self, SpeedError> {
        let spelling = text.trim().replacen(',', ".", 1);
        let unsigned = spelling.strip_prefix(['+', '-']).unwrap_or(&spelling);
        let number = match unsigned {
            "NaN" | "Infinity" => &spelling,
            _ if unsigned.starts_with(|c: char| c.is_ascii_digit() || c == '.') => {
                spelling.strip_suffix(['f', 'F', 'd', 'D']).unwrap_or(&spelling)
            }
            _ => return Err(SpeedError),
        };
        Ok(Self { value: number.parse().map_err(|_| SpeedError)?, spelling })
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.spelling)
    }
}

impl PartialEq for Speed {
    fn eq(&self, other: &Self) -> bool {
        self.spelling == other.spelling
    }
}

impl Eq for Speed {}
