//! Enums whose variants are written as words in options and themes.

use crate::base::error::{Error, Result};
use crate::base::message::Message;

/// An enum with one word per variant.
pub(crate) trait Keyword: Copy + PartialEq + 'static {
    /// What the word chooses, for messages.
    const WHAT: fn() -> Message;
    const WORDS: &'static [&'static str];
    const VARIANTS: &'static [Self];

    fn word(self) -> &'static str {
        let index = Self::VARIANTS.iter().position(|&variant| variant == self);
        Self::WORDS[index.unwrap_or(0)]
    }

    fn parse(word: &str) -> Result<Self> {
        let index = Self::WORDS.iter().position(|known| known.eq_ignore_ascii_case(word.trim()));
        index
            .map(|index| Self::VARIANTS[index])
            .ok_or_else(|| Error::unknown(Self::WHAT(), word, Self::WORDS))
    }
}

/// Declares an enum together with its [`Keyword`] implementation.
macro_rules! keywords {
    ($(#[$meta:meta])* $visibility:vis enum $name:ident($what:expr) {
        $($(#[$variant_meta:meta])* $variant:ident = $word:literal,)+
    }) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        $visibility enum $name {
            $($(#[$variant_meta])* $variant,)+
        }

        impl $crate::base::keyword::Keyword for $name {
            const WHAT: fn() -> $crate::base::message::Message = || $what;
            const WORDS: &'static [&'static str] = &[$($word),+];
            const VARIANTS: &'static [Self] = &[$(Self::$variant),+];
        }
    };
}
pub(crate) use keywords;
