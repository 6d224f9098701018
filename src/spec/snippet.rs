//! Options written as TOML: a whole file, or a block of a document.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::pairs::{Pair, Tree};
use super::source::SourceLine;
use super::{Settings, values};
use crate::base::error::{Error, Result};
use crate::base::user_file::pasting_hint;

/// TOML text that knows where it came from.
pub(crate) struct Snippet<'a> {
    file: Option<&'a str>,
    text: &'a str,
    first_line: usize,
    line_starts: Vec<usize>,
}

impl<'a> Snippet<'a> {
    pub fn new(file: Option<&'a str>, text: &'a str, first_line: usize) -> Self {
        let later_lines = text.match_indices('\n').map(|(at, _)| at + 1);
        Self { file, text, first_line, line_starts: [0].into_iter().chain(later_lines).collect() }
    }

    /// The line on which the byte range `span` starts.
    pub fn place(&self, span: Range<usize>) -> SourceLine {
        let index = self.line_starts.partition_point(|&start| start <= span.start) - 1;
        // More than an error shows, and little enough that one huge line stays cheap.
        let line = self.text[self.line_starts[index]..].chars().take(200);
        SourceLine {
            file: self.file.map(str::to_owned),
            line: self.first_line + index,
            text: line.take_while(|&character| character != '\n').collect(),
        }
    }

    /// The text as the keys of one figure.
    pub fn settings(&self) -> Result<Settings> {
        Settings::of_figure(self.pairs(&self.table()?))
    }

    /// Like [`Self::settings`], if the text is one table in braces.
    #[cfg(feature = "cli")]
    pub fn inline(&self) -> Option<Result<Settings>> {
        Some(Settings::of_figure(self.pairs(DeValue::parse(self.text).ok()?.get_ref().as_table()?)))
    }

    pub fn table(&self) -> Result<DeTable<'a>> {
        DeTable::parse(self.text).map(Spanned::into_inner).map_err(|cause| self.syntax(&cause))
    }

    /// The entries of `table`, which is from this text, in the order in which they were written.
    pub fn pairs(&self, table: &DeTable<'_>) -> Vec<Pair> {
        let mut entries: Vec<_> = table.iter().collect();
        entries.sort_by_key(|(name, _)| name.span().start);
        let pairs = entries.into_iter().map(|(name, value)| Pair {
            name: name.get_ref().to_string(),
            value: self.value(value),
            place: Some(self.place(name.span())),
        });
        pairs.collect()
    }

    fn value(&self, value: &Spanned<DeValue<'_>>) -> Tree {
        match value.get_ref() {
            DeValue::String(text) => Tree::Text(text.to_string()),
            DeValue::Integer(number) => i128::from_str_radix(number.as_str(), number.radix())
                .map_or_else(|_| Tree::Text(number.to_string()), Tree::Integer),
            DeValue::Float(number) => Tree::Text(number.as_str().to_owned()),
            DeValue::Boolean(truth) => Tree::Switch(*truth),
            DeValue::Datetime(_) => Tree::Date,
            DeValue::Array(items) => {
                Tree::List(items.iter().map(|item| self.value(item)).collect())
            }
            DeValue::Table(table) => Tree::Table(self.pairs(table), Some(self.place(value.span()))),
        }
    }

    fn syntax(&self, cause: &toml::de::Error) -> Error {
        let place = self.place(cause.span().unwrap_or(0..0));
        let hint = pasting_hint(&place.text).unwrap_or_else(|| match cause.message() {
            _ if place.text.contains('\\') => values::single_quotes(),
            message if message.contains("duplicate") => msg!(
                "give each key once; several outputs go in a list, and each figure under [[figure]]"
            ),
            _ => msg!(
                r#"write one `key = value` on each line, with text in quotes, such as hole = "0,1""#
            ),
        });
        let error = error!(InvalidOption, "invalid TOML: {cause}", cause = cause.message());
        place.blame(error.with_hint(hint))
    }
}
