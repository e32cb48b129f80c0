//! A grid's size, which is always within the limit.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::Pos;

/// A grid's width and height, each from 1 to 1024. It parses from text such as `28x31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "(i32, i32)", into = "(i32, i32)")]
pub struct Size {
    width: i32,
    height: i32,
}

/// A size that is malformed or past the limit.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a size is a width and a height from 1 to {}, such as 28x31", Size::MAX_SIDE)]
#[non_exhaustive]
pub struct SizeError;

impl Size {
    pub(crate) const MAX_SIDE: i32 = 1024;
    pub(crate) const ARCADE: Self = Self { width: 28, height: 31 };

    /// A size of `width` columns and `height` rows.
    ///
    /// # Errors
    /// If a side is below 1 or above 1024.
    pub fn new(width: i32, height: i32) -> Result<Self, SizeError> {
        let fits = |side| (1..=Self::MAX_SIDE).contains(&side);
        if fits(width) && fits(height) { Ok(Self { width, height }) } else { Err(SizeError) }
    }

    pub(crate) fn clamped(width: i32, height: i32) -> Self {
        Self { width: width.clamp(1, Self::MAX_SIDE), height: height.clamp(1, Self::MAX_SIDE) }
    }

    /// The number of columns.
    pub fn width(self) -> i32 {
        self.width
    }

    /// The number of rows.
    pub fn height(self) -> i32 {
        self.height
    }

    pub(crate) fn cells(self) -> usize {
        (self.width * self.height) as usize
    }

    pub(crate) fn contains(self, pos: Pos) -> bool {
        (0..self.width).contains(&pos.x) && (0..self.height).contains(&pos.y)
    }

    /// `pos`, or the cell at the opposite edge if `pos` is one step off the grid.
    #[inline]
    pub(crate) fn wrapped(self, pos: Pos) -> Pos {
        let wrap = |at: i32, side: i32| {
            if at < 0 {
                side - 1
            } else if at == side {
                0
            } else {
                at
            }
        };
        Pos::new(wrap(pos.x, self.width), wrap(pos.y, self.height))
    }

    pub(crate) fn is_edge_column(self, x: i32) -> bool {
        x == 0 || x == self.width - 1
    }

    /// The place in reading order of a cell on the grid.
    pub(crate) fn index(self, pos: Pos) -> usize {
        (pos.y * self.width + pos.x) as usize
    }

    pub(crate) fn pos(self, index: usize) -> Pos {
        Pos::new(index as i32 % self.width, index as i32 / self.width)
    }
}

impl TryFrom<(i32, i32)> for Size {
    type Error = SizeError;

    fn try_from((width, height): (i32, i32)) -> Result<Self, SizeError> {
        Self::new(width, height)
    }
}

impl From<Size> for (i32, i32) {
    fn from(size: Size) -> Self {
        (size.width, size.height)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let (width, height) = text.split_once(['x', 'X', '×', ',']).ok_or(SizeError)?;
        let side = |text: &str| text.trim().parse().map_err(|_| SizeError);
        Self::new(side(width)?, side(height)?)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.width, self.height)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_parse_as_people_type_them() {
        for text in ["28x31", "28X31", "28 × 31", "28,31"] {
            assert_eq!(text.parse(), Ok(Size::ARCADE));
        }
        for text in ["28", "0x5", "1025x5", "ax3"] {
            assert_eq!(text.parse::<Size>(), Err(SizeError));
        }
    }
}
