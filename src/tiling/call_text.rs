//! A call as the textbook program has it: its arguments, and the text of `--call`.

use std::borrow::Cow;

use super::{Call, Covering, Recursion};
use crate::base::error::{Error, Result};
use crate::board::Naming;
use crate::text::placeholder::{Lookup, placeholders};
use crate::text::{Caption, Span, Typeface};

/// The arguments of a call, its depth and its tile, with cells named as the user names them.
#[derive(Debug, Clone)]
pub(crate) struct CallFacts<'a> {
    /// In the order of [`Self::NAMES`].
    pub numbers: [u32; 6],
    /// Empty for a call that lays none.
    pub tile: Cow<'a, str>,
}

impl<'a> CallFacts<'a> {
    pub const NAMES: [&'static str; 7] = ["depth", "tr", "tc", "dr", "dc", "size", "tile"];

    /// `recursion` is the one that lays `tiling`.
    pub fn of(tiling: &'a Covering, recursion: Recursion, naming: Naming, call: Call) -> Self {
        let tile = tiling.tile_of(call).map(|tile| tiling.label(&tile)).unwrap_or_default();
        Self { numbers: Self::numbers(recursion, naming, call), tile }
    }

    #[inline]
    pub fn numbers(recursion: Recursion, naming: Naming, call: Call) -> [u32; 6] {
        let (first, hole) = (naming.nearest_cell(call.window()), recursion.hole_of(call));
        let row = |row: u32| naming.row(row, recursion.root().side());
        let (tr, dr) = (row(first.row), row(hole.row));
        let (tc, dc) = (naming.col(first.col), naming.col(hole.col));
        [recursion.order - call.order, tr, tc, dr, dc, call.side()]
    }

    /// Of no call, but each as long as that of any call, so that room can be made for them all.
    pub fn longest(tiling: &'a Covering, recursion: Recursion, naming: Naming) -> Self {
        let (side, count) = (recursion.root().side(), tiling.tile_count());
        let tile = match tiling.own_labels() {
            Some(labels) => labels.iter().max_by_key(|label| label.len()).unwrap_or("").into(),
            None => (tiling.numbering().first + count.max(1) - 1).to_string().into(),
        };
        let last = naming.col(side - 1);
        Self { numbers: [recursion.order, last, last, last, last, side], tile }
    }

    /// The value of the placeholder `name`.
    pub fn get(&self, name: &str) -> Option<String> {
        let index = Self::NAMES.iter().position(|&known| known == name)?;
        Some(self.numbers.get(index).map_or_else(|| self.tile.to_string(), u32::to_string))
    }
}

/// How a call is written. Its words are monospaced, and it may hold mathematics.
#[derive(Debug, Clone)]
pub(crate) struct CallText {
    source: String,
    /// If it has only words and bare placeholders: each stretch of words, with the index of the
    /// fact that follows it. A long trace has no time to parse the source for every call.
    stretches: Option<Vec<(String, Option<usize>)>>,
}

impl Default for CallText {
    fn default() -> Self {
        Self::parse("tile({tr}, {tc}, {dr}, {dc}, {size})").expect("its names are known")
    }
}

impl CallText {
    pub fn parse(source: &str) -> Result<Self> {
        let source = source.split_whitespace().collect::<Vec<_>>().join(" ");
        let unknown = std::cell::Cell::new(None);
        let words = Caption::parse(&source, &|name| {
            let is_known = CallFacts::NAMES.contains(&name);
            if !is_known && !name.is_empty() && name.chars().all(char::is_alphabetic) {
                unknown.set(Some(Error::unknown(msg!("placeholder"), name, &CallFacts::NAMES)));
            }
            is_known.then(|| format!("{{{name}}}"))
        })?;
        if let Some(error) = unknown.take() {
            return Err(error);
        } else if words.plain().is_empty() {
            bail!(InvalidOption, "the text of a call is empty";
                hint: "write it as your program does, such as 'ChessBoard({{tr}},{{tc}},{{size}})'");
        }
        let is_simple = words.formulas.is_empty()
            && words.plain() == source
            && placeholders(&source).all(|(_, it)| !it.source.contains(':'));
        let stretches = is_simple.then(|| {
            let (mut stretches, mut done) = (Vec::new(), 0);
            for (start, placeholder) in placeholders(&source) {
                let index = CallFacts::NAMES.iter().position(|&it| it == placeholder.name);
                if index.is_some() {
                    stretches.push((source[done..start].to_owned(), index));
                    done = start + placeholder.source.len();
                }
            }
            stretches.push((source[done..].to_owned(), None));
            stretches
        });
        Ok(Self { source, stretches })
    }

    /// The text, to be set.
    pub fn caption(&self, facts: &CallFacts<'_>) -> Caption {
        self.filled(&|name| facts.get(name))
    }

    /// The text with the name of each argument for its value, as the head of a procedure.
    pub fn heading(&self) -> Caption {
        self.filled(&|name| CallFacts::NAMES.contains(&name).then(|| name.to_owned()))
    }

    /// The word with which every call starts, whether it is mathematics or not.
    pub fn name(&self) -> Option<String> {
        let [one, other] = ["0", "1"].map(|value| self.filled(&|_| Some(value.to_owned())).plain());
        let shared = one.chars().zip(other.chars()).map_while(|(a, b)| (a == b).then_some(a));
        let word: String =
            shared.take_while(|&sign| sign.is_alphanumeric() || "_-.".contains(sign)).collect();
        Some(word.trim_end_matches(['_', '-', '.']).to_owned()).filter(|name| !name.is_empty())
    }

    fn filled(&self, lookup: Lookup<'_>) -> Caption {
        // A formula takes no placeholders, as its braces group. Here they do both.
        let fill = |formula: &str| {
            CallFacts::NAMES.iter().fold(formula.to_owned(), |formula, name| {
                let value = lookup(name).unwrap_or_default();
                let value: String = value.chars().filter(|sign| sign.is_alphanumeric()).collect();
                formula.replace(&format!("{{{name}}}"), &format!("{{{value}}}"))
            })
        };
        let parts: Vec<&str> = self.source.split('$').collect();
        let is_formula = |index: usize| index % 2 == 1 && index + 1 < parts.len();
        let parts = parts.iter().enumerate();
        let parts = parts.map(|(at, &part)| if is_formula(at) { fill(part) } else { part.into() });
        let source = parts.collect::<Vec<String>>().join("$");
        let mut caption = Caption::parse(&source, lookup).unwrap_or_default();
        let words = caption.paragraphs.iter_mut().flatten().filter(|span| !span.math);
        words.for_each(|span: &mut Span| span.typeface = Typeface::Monospaced);
        caption
    }

    /// The text, unescaped.
    pub fn plain(&self, facts: &CallFacts<'_>) -> String {
        let mut text = String::new();
        self.push_plain(facts, &mut text);
        text
    }

    /// Appends [`Self::plain`] to `text`.
    pub fn push_plain(&self, facts: &CallFacts<'_>, text: &mut String) {
        let Some(stretches) = &self.stretches else {
            return text.push_str(&self.caption(facts).plain());
        };
        for (words, fact) in stretches {
            text.push_str(words);
            match fact.map(|index| facts.numbers.get(index)) {
                Some(Some(&number)) => text.push_str(itoa::Buffer::new().format(number)),
                Some(None) => text.push_str(&facts.tile),
                None => {}
            }
        }
    }
}
