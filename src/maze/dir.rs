//! The four directions, and sets of them.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Dir {
    Left,
    Right,
    Up,
    Down,
}

impl Dir {
    pub(crate) const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    pub(crate) fn delta(self) -> (i32, i32) {
        [(-1, 0), (1, 0), (0, -1), (0, 1)][self as usize]
    }

    pub(crate) fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    pub(crate) fn is_horizontal(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }

    /// The two directions at right angles to this one.
    pub(crate) fn sides(self) -> [Self; 2] {
        if self.is_horizontal() { [Self::Up, Self::Down] } else { [Self::Left, Self::Right] }
    }
}

/// A set of directions, one bit each in the order of [`Dir::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Dirs(u8);

impl Dirs {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const ALL: Self = Self(0b1111);

    pub(crate) const fn from_bits(bits: u8) -> Self {
        Self(bits & Self::ALL.0)
    }

    pub(crate) fn bits(self) -> u8 {
        self.0
    }

    pub(crate) fn only(dir: Dir) -> Self {
        Self(1 << dir as u8)
    }

    pub(crate) fn matching(mut test: impl FnMut(Dir) -> bool) -> Self {
        Self(Dir::ALL.into_iter().fold(0, |bits, dir| bits | u8::from(test(dir)) << dir as u8))
    }

    pub(crate) fn has(self, dir: Dir) -> bool {
        self.0 & Self::only(dir).0 != 0
    }

    pub(crate) fn set(&mut self, dir: Dir, present: bool) {
        self.0 = self.0 & !Self::only(dir).0 | u8::from(present) << dir as u8;
    }

    pub(crate) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub(crate) fn toggled(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }

    pub(crate) fn shared_with(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub(crate) fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// With left and right swapped if `flip_x`, and up and down if `flip_y`.
    pub(crate) fn flipped(self, (flip_x, flip_y): (bool, bool)) -> Self {
        let swapped = (self.0 & 0b0101) << 1 | (self.0 & 0b1010) >> 1;
        let mask = (0b0011 * u8::from(flip_x)) | (0b1100 * u8::from(flip_y));
        Self(swapped & mask | self.0 & !mask)
    }

    pub(crate) fn is_single(self) -> bool {
        self.0.is_power_of_two()
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn len(self) -> usize {
        // Plain arithmetic, so that loops over whole grids vectorise.
        usize::from((self.0 & 1) + (self.0 >> 1 & 1) + (self.0 >> 2 & 1) + (self.0 >> 3))
    }

    /// Whether these exits make a bend or a junction: some lead sideways and some up or down.
    pub(crate) fn turns(self) -> bool {
        (self.0 & 0b0011 != 0) & (self.0 & 0b1100 != 0)
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Dir> {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let dir = *Dir::ALL.get(bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(dir)
        })
    }

    /// The direction at `rank` in iteration order, found without a branch.
    pub(crate) fn nth(self, rank: usize) -> Dir {
        let mut bits = self.0;
        for dropped in 0..3 {
            bits &= bits.wrapping_sub(u8::from(dropped < rank));
        }
        Dir::ALL[bits.trailing_zeros() as usize & 3]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nth_agrees_with_iteration_for_every_set() {
        for dirs in (0..16).map(Dirs::from_bits) {
            let by_rank: Vec<Dir> = (0..dirs.len()).map(|rank| dirs.nth(rank)).collect();
            assert_eq!(by_rank, dirs.iter().collect::<Vec<_>>());
        }
    }
}
