//! What a cell says, in four bytes: a board may have millions.

use std::borrow::Cow;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

/// The longest label, in bytes.
pub(super) const MAX_LABEL_BYTES: usize = 256;

const ZERO: u32 = 1 << 30;
const FIRST_WORD: u32 = 1 << 31;

/// What programs print for a cell with nothing in it, in lower case and parted by spaces.
const NOTHING: &str =
    ". .. · - -- _ __ na n/a <na> nan nil none null nothing missing undefined empty";

/// Other usual marks of the hole, in lower case.
const HOLE_MARKS: &str = "x xx × * ** # ## @ ? ■ █ ⬛ hole black";

/// A whole number, or a word of a [`Vocabulary`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Label(u32);

impl Label {
    pub const BLANK: Self = Self(FIRST_WORD);
    /// Stands for any text past [`MAX_LABEL_BYTES`].
    pub const OVERLONG: Self = Self(FIRST_WORD + 1);
    /// Stands where the input says that the board has no cell.
    pub const ABSENT: Self = Self(FIRST_WORD + 2);

    /// `number` has at most nine digits.
    pub fn of_number(number: i32) -> Self {
        Self(ZERO.wrapping_add_signed(number))
    }

    #[inline]
    pub fn number(self) -> Option<i32> {
        (self.0 < FIRST_WORD).then(|| self.0 as i32 - ZERO as i32)
    }

    fn word(self) -> Option<usize> {
        self.0.checked_sub(FIRST_WORD).map(|index| index as usize)
    }
}

/// The labels of one input that are not whole numbers.
#[derive(Debug, Clone)]
pub(super) struct Vocabulary {
    words: Vec<Arc<str>>,
    /// For each word, whether it could fill a cell, as opposed to being prose.
    cell_like: Vec<bool>,
    labels: FxHashMap<Arc<str>, Label>,
}

impl Default for Vocabulary {
    fn default() -> Self {
        let words = vec!["".into(), "…".into(), "".into()];
        Self { words, cell_like: vec![true, false, true], labels: FxHashMap::default() }
    }
}

impl Vocabulary {
    #[inline]
    pub fn label(&mut self, text: &str) -> Label {
        match whole_number(text) {
            Some(number) => Label::of_number(number),
            None => self.word(text),
        }
    }

    pub fn number(&mut self, number: i64) -> Label {
        match number {
            -999_999_999..=999_999_999 => Label::of_number(number as i32),
            _ => self.word(itoa::Buffer::new().format(number)),
        }
    }

    fn word(&mut self, text: &str) -> Label {
        let Some(first) = text.chars().next() else { return Label::BLANK };

        if text.len() > MAX_LABEL_BYTES {
            return Label::OVERLONG;
        }
        if let Some(&label) = self.labels.get(text) {
            return label;
        }
        let label = Label(FIRST_WORD + self.words.len() as u32);
        let cell_like = text.len() == first.len_utf8()
            || is_among(text, NOTHING)
            || is_among(text, HOLE_MARKS)
            || text.parse::<f64>().is_ok();
        let word: Arc<str> = text.into();
        self.cell_like.push(cell_like);
        self.words.push(word.clone());
        self.labels.insert(word, label);
        label
    }

    /// Every tile has two cells side by side, so a word that does so is taken for a label.
    pub fn learn_from<'a>(&mut self, rows: impl Iterator<Item = &'a [Label]> + Clone) {
        let pairs = rows.clone().flat_map(|row| row.windows(2)).filter(|pair| pair[0] == pair[1]);
        let (mut doubled, mut stems) = (vec![false; self.words.len()], FxHashSet::default());
        for index in pairs.filter_map(|pair| pair[0].word()) {
            doubled[index] = true;
            stems.extend(stem(&self.words[index]));
        }
        // If half of a row is such words, the rest are labels too: the hole, or a broken tile.
        let known = doubled.clone();
        for row in rows {
            let words = row.iter().filter_map(|label| label.word());
            let filled = row.len() - usize::from(row.last() == Some(&Label::BLANK));
            let is_label = |&index: &usize| known[index] && !self.cell_like[index];
            if words.clone().filter(is_label).count() * 2 >= filled {
                words.for_each(|index| doubled[index] = true);
            }
        }
        // If `T1` is a label, so is `T2`, even if its tile is broken.
        for (index, word) in self.words.iter().enumerate() {
            self.cell_like[index] |=
                doubled[index] || stem(word).is_some_and(|stem| stems.contains(stem));
        }
    }

    pub fn text(&self, label: Label) -> Cow<'_, str> {
        match label.number() {
            Some(number) => number.to_string().into(),
            None => self.word_text(label).unwrap_or_default().into(),
        }
    }

    /// The label as a message writes it.
    pub fn quoted(&self, label: Label) -> String {
        self.word_text(label).map_or_else(|| self.text(label).into(), |word| format!("`{word}`"))
    }

    pub fn word_text(&self, label: Label) -> Option<&str> {
        Some(&self.words[label.word()?])
    }

    #[inline]
    pub fn is_prose(&self, label: Label) -> bool {
        label.word().is_some_and(|index| !self.cell_like[index])
    }

    /// Whether `label` is a word such as `red`, rather than a number, a letter or a sign.
    pub fn is_name(&self, label: Label) -> bool {
        self.word_text(label)
            .is_some_and(|text| text.len() > 2 && text.starts_with(char::is_alphabetic))
    }

    /// Whether most of `labels` are [names](Self::is_name).
    pub fn are_mostly_names(&self, labels: &[Label]) -> bool {
        labels.iter().filter(|&&label| self.is_name(label)).count() * 2 > labels.len()
    }

    /// Whether `label` may be the start of a comment or a quotation.
    pub fn is_comment(&self, label: Label) -> bool {
        self.word_text(label).is_some_and(|text| {
            !text.is_empty() && text.chars().all(|character| "#*%>!$-/•:=".contains(character))
        })
    }

    /// Whether `label` is what a board usually holds before it is tiled.
    pub fn is_unset(&self, label: Label) -> bool {
        matches!(label.number(), Some(0 | -1))
            || self.word_text(label).is_some_and(|text| text.is_empty() || is_among(text, NOTHING))
    }

    /// Whether `label` has neither a letter nor a digit in it.
    pub fn is_sign(&self, label: Label) -> bool {
        self.word_text(label)
            .is_some_and(|text| !text.is_empty() && !text.contains(char::is_alphanumeric))
    }

    pub fn is_hole_mark(&self, label: Label) -> bool {
        self.is_unset(label) || self.word_text(label).is_some_and(|text| is_among(text, HOLE_MARKS))
    }
}

/// `word` without the number that it ends in, if it does.
fn stem(word: &str) -> Option<&str> {
    Some(word.trim_end_matches(|last: char| last.is_ascii_digit())).filter(|stem| *stem != word)
}

fn is_among(text: &str, words: &str) -> bool {
    words.split(' ').any(|word| word.eq_ignore_ascii_case(text))
}

/// The value of `007`, `+7`, `7.`, `7,0` or `7.0e+00`.
#[inline]
pub(super) fn whole_number(text: &str) -> Option<i32> {
    if (1..10).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Some(text.bytes().fold(0, |number, digit| number * 10 + i32::from(digit - b'0')));
    }
    let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
    if !digits.as_bytes().first()?.is_ascii_digit() {
        return None;
    }
    let text = text.strip_suffix(",0").or(text.strip_suffix(",00")).unwrap_or(text);
    let value = match text.parse::<i32>() {
        Ok(value) => f64::from(value),
        // Without a point or a signed exponent, `1e2` is more likely hexadecimal.
        Err(_) if digits.contains(['.', '+']) => text.parse().ok()?,
        Err(_) => return None,
    };
    (value.abs() < 1e9 && f64::from(value as i32) == value).then_some(value as i32)
}
