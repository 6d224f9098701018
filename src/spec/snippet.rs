//! Options written as TOML: a whole file, or a block of a document.

use std::fmt;
use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::keys::PANEL;
use super::{Arity, Key, PanelTable, Setting, Settings};
use crate::base::error::{Error, Result};
use crate::base::user_file::pasting_hint;

/// The newest format of manifests, specs and blocks that this release reads.
const VERSION: u64 = 1;

/// A line of a user's file.
#[derive(Debug, Clone)]
pub(crate) struct SourceLine {
    file: Option<String>,
    line: usize,
    text: String,
}

impl SourceLine {
    /// Makes `error` show this line, unless it has a place already.
    pub fn blame(&self, error: Error) -> Error {
        let error = error.at_line(self.line, &self.text);
        match &self.file {
            Some(file) => error.in_file(file),
            None => error,
        }
    }
}

impl fmt::Display for SourceLine {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.file {
            Some(file) => write!(out, "{file}:{}", self.line),
            None => write!(out, "line {}", self.line),
        }
    }
}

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
        let table = self.table()?;
        let tables = ["figure", "defaults"].into_iter().filter_map(|name| table.get(name));
        for value in tables {
            if value.get_ref().is_table() || value.get_ref().is_array() {
                let error = Error::option("expected the keys of one figure, and found a table")
                    .with_hint("remove this line; `tromino build` reads whole manifests");
                return Err(self.place(value.span()).blame(error));
            }
        }
        self.settings_of(&table)
    }

    /// Like [`Self::settings`], if the text is one table in braces.
    #[cfg(feature = "cli")]
    pub fn inline(&self) -> Option<Result<Settings>> {
        let DeValue::Table(table) = DeValue::parse(self.text).ok()?.into_inner() else {
            return None;
        };
        Some(self.without_version(table).and_then(|table| self.settings_of(&table)))
    }

    /// The top-level table, less its `version`, which is checked.
    pub fn table(&self) -> Result<DeTable<'a>> {
        let table = DeTable::parse(self.text).map_err(|cause| self.syntax(&cause))?;
        self.without_version(table.into_inner())
    }

    fn without_version(&self, mut table: DeTable<'a>) -> Result<DeTable<'a>> {
        if let Some(version) = table.remove("version") {
            check_version(version.get_ref()).map_err(|e| self.place(version.span()).blame(e))?;
        }
        Ok(table)
    }

    pub fn settings_of(&self, table: &DeTable<'_>) -> Result<Settings> {
        let mut entries: Vec<_> = table.iter().collect();
        entries.sort_by_key(|(name, _)| name.span().start);
        let settings = entries.into_iter().map(|(name, value)| {
            let place = self.place(name.span());
            if name.get_ref() == PANEL.name {
                let tables = PanelTable::list(self, value)?;
                return Ok(Setting {
                    place: Some(place),
                    tables,
                    ..Setting::new(&PANEL, Vec::new())
                });
            }
            let key = Key::find(name.get_ref()).map_err(|error| place.blame(error))?;
            let items = items(key, value.get_ref()).map_err(|error| place.blame(error))?;
            Ok(Setting { place: Some(place), ..Setting::new(key, items) })
        });
        settings.collect::<Result<_>>().map(Settings)
    }

    fn syntax(&self, cause: &toml::de::Error) -> Error {
        let place = self.place(cause.span().unwrap_or(0..0));
        let hint = if let Some(hint) = pasting_hint(&place.text) {
            return place.blame(
                Error::option(format!("invalid TOML: {}", cause.message())).with_hint(hint),
            );
        } else if place.text.contains('\\') {
            super::values::SINGLE_QUOTES
        } else if cause.message().contains("duplicate") {
            "give each key once; several outputs go in a list, and each figure under [[figure]]"
        } else {
            r#"write one `key = value` on each line, with text in quotes, such as hole = "0,1""#
        };
        place.blame(Error::option(format!("invalid TOML: {}", cause.message())).with_hint(hint))
    }
}

fn check_version(value: &DeValue<'_>) -> Result<()> {
    match scalar(value).and_then(|text| text.parse::<u64>().ok()) {
        Some(1..=VERSION) => Ok(()),
        Some(newer @ 1..) => Err(Error::option(format!(
            "this file is version {newer}, and this tromino reads up to version {VERSION}"
        ))
        .with_hint("install a newer tromino")),
        _ => Err(Error::option("the version must be a whole number, from 1")
            .with_hint(format!("write version = {VERSION}"))),
    }
}

/// A single value, as it would be typed after a flag.
fn scalar(value: &DeValue<'_>) -> Option<String> {
    match value {
        DeValue::String(text) => Some(text.to_string()),
        DeValue::Integer(number) => Some(
            i128::from_str_radix(number.as_str(), number.radix())
                .map_or_else(|_| number.to_string(), |number| number.to_string()),
        ),
        DeValue::Float(number) => Some(number.as_str().to_owned()),
        DeValue::Boolean(truth) => Some(truth.to_string()),
        _ => None,
    }
}

/// A pair of integers as `0,1`, or a list of such pairs as `0,1 2,3`.
fn cells(value: &DeValue<'_>) -> Option<String> {
    let cell = |value: &DeValue<'_>| match &value.as_array()?[..] {
        [row, col] if row.get_ref().is_integer() && col.get_ref().is_integer() => {
            Some(format!("{},{}", scalar(row.get_ref())?, scalar(col.get_ref())?))
        }
        _ => None,
    };
    cell(value).or_else(|| {
        let each = value.as_array()?.iter().map(|item| cell(item.get_ref()));
        each.collect::<Option<Vec<String>>>().map(|cells| cells.join(" "))
    })
}

fn items(key: &Key, value: &DeValue<'_>) -> Result<Vec<String>> {
    let wrong = |found: &str| {
        let example = match key.arity {
            Arity::Switch => "true".to_owned(),
            _ => format!("\"{}\"", key.words.first().unwrap_or(&key.value)),
        };
        Error::option(format!("`{}` cannot be {found}", key.name))
            .with_hint(format!("write it like {} = {example}", key.name))
    };
    let is_integer = |item: &Spanned<DeValue<'_>>| item.get_ref().is_integer();
    match (value, key.arity) {
        (DeValue::Array(list), _) if list.is_empty() => Err(wrong("an empty list")),
        (DeValue::Array(list), _)
            if key.name == "size" && list.len() == 2 && list.iter().all(is_integer) =>
        {
            Err(Error::option("a `size` of two numbers could be one board or two")
                .with_hint(r#"write "5x9" for a rectangle, or "5,9" for two squares"#))
        }
        (DeValue::Array(list), _) if key.names_cells() => match cells(value) {
            Some(cells) => Ok(vec![cells]),
            None => list
                .iter()
                .map(|item| {
                    let item = scalar(item.get_ref()).or_else(|| cells(item.get_ref()));
                    item.ok_or_else(|| wrong("a nested list of anything but cells"))
                })
                .collect(),
        },
        (DeValue::Array(list), Arity::Parts | Arity::Many) => list
            .iter()
            .map(|item| scalar(item.get_ref()).ok_or_else(|| wrong("a nested list")))
            .collect(),
        (DeValue::Array(_), _) => Err(wrong("a list")),
        (DeValue::Boolean(_), Arity::One | Arity::Parts | Arity::Many) => {
            Err(wrong("true or false"))
        }
        _ => Ok(vec![scalar(value).ok_or_else(|| wrong(&format!("a {}", value.type_str())))?]),
    }
}
