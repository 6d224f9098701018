//! The system's fonts, which are scanned only when the embedded font lacks a character.

#[cfg(not(target_family = "wasm"))]
mod installed;

use harfrust::Script;

#[cfg(not(target_family = "wasm"))]
pub(super) use self::installed::find;

/// WebAssembly has no installed fonts.
#[cfg(target_family = "wasm")]
pub(super) fn find(_: &[char], _: Han) -> Option<std::sync::Arc<super::face::Face>> {
    None
}

/// The language whose forms of the Han characters are wanted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Han {
    Chinese,
    Japanese,
    Korean,
}

impl Han {
    pub fn of(text: &str) -> Self {
        let language = |character: char| match harfrust::unicode::script(character.into()) {
            Script::HIRAGANA | Script::KATAKANA => Some(Self::Japanese),
            Script::HANGUL => Some(Self::Korean),
            _ => None,
        };
        text.chars().find_map(language).unwrap_or(Self::Chinese)
    }

    pub fn tag(self) -> &'static str {
        match self {
            Self::Chinese => "zh-Hans",
            Self::Japanese => "ja",
            Self::Korean => "ko",
        }
    }
}
