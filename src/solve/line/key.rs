//! A state of the frontier as a set of bits, in the narrowest type that holds it.

use std::hash::Hash;
use std::ops::{BitAnd, BitOr, Not, Shr};

pub(super) trait Key:
    Copy
    + Ord
    + Hash
    + From<u64>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Not<Output = Self>
    + Shr<u32, Output = Self>
{
    const ZERO: Self;

    fn bit(index: u32) -> Self;

    /// The lowest 64 bits.
    fn low(self) -> u64;

    /// Adds to the lowest 64 bits, which must not overflow.
    fn plus(self, amount: u64) -> Self;

    fn trailing_ones(self) -> u32;
}

macro_rules! integer_key {
    ($($integer:ty),+) => {$(
        impl Key for $integer {
            const ZERO: Self = 0;

            fn bit(index: u32) -> Self {
                1 << index
            }

            #[inline(always)]
            fn low(self) -> u64 {
                self as u64
            }

            #[inline(always)]
            fn plus(self, amount: u64) -> Self {
                self + amount as Self
            }

            #[inline(always)]
            fn trailing_ones(self) -> u32 {
                <$integer>::trailing_ones(self)
            }
        }
    )+};
}
integer_key!(u64, u128);

const WORDS: usize = 8;

/// The most bits of a key.
pub(super) const MAX_BITS: u32 = 64 * WORDS as u32;

/// The highest word comes first, so that keys compare as numbers.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Wide([u64; WORDS]);

impl Wide {
    /// The key whose word number `index`, from the lowest, is `word(index)`.
    fn from_words(word: impl Fn(usize) -> u64) -> Self {
        Self(std::array::from_fn(|index| word(WORDS - 1 - index)))
    }

    fn word(&self, index: usize) -> u64 {
        if index < WORDS { self.0[WORDS - 1 - index] } else { 0 }
    }
}

impl From<u64> for Wide {
    fn from(low: u64) -> Self {
        Self::ZERO.plus(low)
    }
}

impl BitAnd for Wide {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self::from_words(|index| self.word(index) & other.word(index))
    }
}

impl BitOr for Wide {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self::from_words(|index| self.word(index) | other.word(index))
    }
}

impl Not for Wide {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(u64::not))
    }
}

impl Shr<u32> for Wide {
    type Output = Self;

    fn shr(self, by: u32) -> Self {
        let pair = |low: usize| u128::from(self.word(low + 1)) << 64 | u128::from(self.word(low));
        Self::from_words(|index| (pair(index + by as usize / 64) >> (by % 64)) as u64)
    }
}

impl Key for Wide {
    const ZERO: Self = Self([0; WORDS]);

    fn bit(index: u32) -> Self {
        Self::from_words(|word| u64::from(word == index as usize / 64) << (index % 64))
    }

    fn low(self) -> u64 {
        self.word(0)
    }

    fn plus(mut self, amount: u64) -> Self {
        self.0[WORDS - 1] += amount;
        self
    }

    fn trailing_ones(self) -> u32 {
        let full = self.0.iter().rev().take_while(|&&word| word == u64::MAX).count();
        64 * full as u32 + self.word(full).trailing_ones()
    }
}
