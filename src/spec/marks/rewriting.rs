//! The value of a mark, written anew for an editor. Its style and its text stay as they were typed.

use std::ops::RangeInclusive;

use super::{GivenMark, Mark, Side, Style, Term, cells};
use crate::base::keyword::Keyword;
use crate::board::Relocation;

impl GivenMark {
    /// The value that marks the same cells of another board; `None` if that has none of them.
    pub fn relocated(&self, change: &Relocation<'_>) -> Option<String> {
        let along = |side: Side, names: &RangeInclusive<u64>| {
            let names = if side.is_level() { change.cols(names) } else { change.rows(names) };
            Some(vec![span(side.word(), names?)])
        };
        let path = |mut names: Vec<String>| {
            names.dedup();
            (names.len() > 1).then_some(names)
        };
        self.with_words(match &self.mark {
            Mark::Line(cells) | Mark::Arrow(cells) => {
                path(cells.iter().filter_map(|&pair| change.cell(pair)).collect())?
            }
            Mark::Cut(points) => {
                path(points.iter().filter_map(|&pair| change.point(pair)).collect())?
            }
            Mark::Side(side, Some(names), _) => along(*side, names)?,
            &Mark::Tick(side, name, _) => along(side, &(name..=name))?,
            _ => {
                return self.with_terms(|term, word| match term {
                    Term::Cell(pair) => change.cell(*pair),
                    Term::Block(block) => change.block(block.corner, block.rows, block.cols),
                    Term::Rows(names) => Some(span("row", change.rows(names)?)),
                    Term::Cols(names) => Some(span("col", change.cols(names)?)),
                    _ => Some(word),
                });
            }
        })
    }

    /// The value with each word of its cells replaced or left out; `None` if no word is left.
    pub fn with_terms(&self, word: impl Fn(&Term, String) -> Option<String>) -> Option<String> {
        let terms = self.mark.terms();
        if terms.is_empty() {
            return Some(self.source.clone());
        }
        let typed = terms.iter().zip(cells::words(self.parts().1));
        self.with_words(typed.filter_map(|(term, typed)| word(term, typed)).collect())
    }

    /// The words of its cells, if it is a list of single cells with no style and this `text`.
    pub fn cells_marked(&self, text: &str) -> Option<Vec<String>> {
        let (style, place, value) = self.parts();
        let terms = self.mark.terms();
        let is_list = !terms.is_empty() && terms.iter().all(|term| matches!(term, Term::Cell(_)));
        let has_text = value.trim_start_matches('=').trim() == text;
        (is_list && style.is_empty() && has_text).then(|| cells::words(place))
    }

    pub fn with_words(&self, words: Vec<String>) -> Option<String> {
        let (style, place, value) = self.parts();
        if words == cells::words(place) {
            return Some(self.source.clone());
        }
        let space = if style.is_empty() { "" } else { " " };
        (!words.is_empty()).then(|| format!("{style}{space}{}{value}", words.join(" ")))
    }

    /// The style with its brackets, the place, and all from the `=` on.
    fn parts(&self) -> (&str, &str, &str) {
        let rest = Style::split(&self.source).map_or(&*self.source, |(_, rest)| rest);
        let (place, value) = rest.split_at(rest.find('=').unwrap_or(rest.len()));
        (&self.source[..self.source.len() - rest.len()], place, value)
    }
}

fn span(name: &str, names: RangeInclusive<u64>) -> String {
    match names.into_inner() {
        (first, last) if first == last => format!("{name}:{first}"),
        (first, last) => format!("{name}:{first}-{last}"),
    }
}
