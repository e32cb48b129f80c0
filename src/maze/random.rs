//! Random choices that a seed fixes for good.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Dir, Dirs};

/// Uses only raw numbers from a named generator, because `rand`'s ranges and shuffles may change
/// between its versions.
#[derive(Clone, Debug)]
pub(crate) struct Random(Xoshiro256PlusPlus);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A fresh seed, short enough to note down.
    pub(crate) fn fresh_seed() -> u64 {
        rand::random::<u64>() % 1_000_000_000
    }

    pub(crate) fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 to `bound - 1`, for a `bound` below 2³².
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        (((self.bits() >> 32) * bound as u64) >> 32) as usize
    }

    pub(crate) fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    /// How much worse a move may be in annealing. It halves in likelihood with each step of
    /// `temperature`: Metropolis's rule without a float.
    pub(crate) fn tolerance(&mut self, temperature: i64) -> i64 {
        let bits = self.bits();
        temperature * (i64::from(bits.trailing_zeros()) * 256 + (bits >> 56) as i64) / 512
    }

    pub(crate) fn pick(&mut self, dirs: Dirs) -> Option<Dir> {
        (!dirs.is_empty()).then(|| dirs.nth(self.below(dirs.len())))
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
