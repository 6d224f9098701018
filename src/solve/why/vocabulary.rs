//! The words for numbers, lists, pieces and colourings of which an argument is made.

use std::fmt::Display;
use std::sync::OnceLock;

use crate::base::keyword::Keyword;
use crate::base::wording::Language;
use crate::base::words::Words;
use crate::board::{Pattern, PatternClass, PatternKind};
use crate::piece::{PieceKind, letter_of};

#[derive(Clone, Copy)]
pub(super) struct Vocabulary(pub &'static Words);

impl Vocabulary {
    pub fn of(language: Language) -> Self {
        static WORDS: [OnceLock<Words>; 2] = [const { OnceLock::new() }; 2];
        Self(WORDS[language as usize].get_or_init(|| {
            Words::parse(match language {
                Language::English => include_str!("../../../templates/words/why-en.toml"),
                Language::Chinese => include_str!("../../../templates/words/why-zh.toml"),
            })
        }))
    }

    /// A small number as a word.
    pub fn number(self, number: u64) -> String {
        let word = self.0.get("word.numbers").split(' ').nth(number.min(99) as usize);
        word.map_or_else(|| number.to_string(), str::to_owned)
    }

    /// The word for the one that has `index` others before it, up to the fifth.
    fn ordinal(self, index: u32) -> &'static str {
        self.0.get("word.ordinals").split(' ').nth(index as usize).unwrap_or_default()
    }

    pub fn list(self, items: &[impl Display], conjunction: &str) -> String {
        let mut items: Vec<String> = items.iter().map(ToString::to_string).collect();
        let last = items.pop().unwrap_or_default();
        match items.is_empty() {
            true => last,
            false => self.0.phrase(conjunction, &[&items.join(self.0.get("word.comma")), &last]),
        }
    }

    /// What a textbook calls `piece`, unless it has only a picture.
    pub fn piece(self, piece: &PieceKind) -> Option<String> {
        let (letter, name) = (letter_of(&piece.name)?, piece.name.as_str());
        let size = name.strip_prefix(letter).filter(|rest| matches!(*rest, "4" | "5"));
        Some(self.0.phrase(&format!("tile.{}", size.unwrap_or(name)), &[&letter]))
    }

    /// Says how to give each class of `pattern` a colour.
    pub fn pattern(self, pattern: Pattern) -> String {
        let kind = if pattern == Pattern::CHECKER { "checker" } else { pattern.kind.word() };
        self.0.phrase(&format!("pattern.{kind}"), &[&self.number(pattern.period.into())])
    }

    /// Says how to make the cells of one class dark.
    pub fn class(self, PatternClass { pattern, index }: PatternClass) -> String {
        let (period, key) =
            (self.number(pattern.period.into()), format!("class.{}", pattern.kind.word()));
        match pattern.kind {
            _ if pattern == Pattern::CHECKER => {
                let corner =
                    self.0.get(if index == 0 { "coloring.dark" } else { "coloring.light" });
                self.0.phrase("class.checker", &[&corner])
            }
            PatternKind::Dots => {
                let [row, col] = [index / pattern.period, index % pattern.period];
                self.0.phrase(&key, &[&period, &self.ordinal(row), &self.ordinal(col)])
            }
            // On a low board, no dark diagonal need meet the left edge, to be named by its row.
            PatternKind::Diagonal | PatternKind::Antidiagonal => {
                self.0.phrase(&key, &[&pattern.period, &index])
            }
            _ => self.0.phrase(&key, &[&period, &self.ordinal(index)]),
        }
    }
}

/// The letter on the cell that has `index` marked cells before it: A to Z, and then AA. A number
/// there would pass for the number of a tile.
pub(crate) fn letter(index: usize) -> String {
    let before = (index / 26).checked_sub(1).map(letter).unwrap_or_default();
    format!("{before}{}", char::from(b'A' + (index % 26) as u8))
}
