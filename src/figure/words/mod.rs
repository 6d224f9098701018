//! The words that the tool itself puts in a figure.

pub(super) mod describe;
mod piece_names;

use std::sync::OnceLock;

use crate::base::wording::Language;
pub(crate) use crate::base::words::{Words, phrase};

impl Words {
    pub fn of(language: Language) -> &'static Self {
        static WORDS: [OnceLock<Words>; 2] = [const { OnceLock::new() }; 2];
        WORDS[language as usize].get_or_init(|| {
            Self::parse(match language {
                Language::English => include_str!("../../../templates/words/en.toml"),
                Language::Chinese => include_str!("../../../templates/words/zh.toml"),
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_languages_have_the_same_phrases() {
        let keys = |language| Words::of(language).keys().collect::<Vec<_>>();
        assert_eq!(keys(Language::English), keys(Language::Chinese));
    }
}
