//! The JSON that `grid` writes. Any other JSON is read as a printout.

use std::fmt;

use serde::Deserialize;
use serde::de::{self, IgnoredAny, SeqAccess, Visitor};
use serde_json::Value;

use super::grid::Grid;
use super::label::Vocabulary;
use super::unreadable;
use crate::base::error::{Error, Result};
use crate::board::Cell;

/// The newest version that is understood.
const VERSION: u64 = 1;

pub(super) struct Saved {
    pub grid: Grid,
    pub words: Vocabulary,
    pub hole: Option<Cell>,
    pub is_window: bool,
    /// How many the text holds; this is the last.
    pub boards: usize,
}

#[derive(Deserialize)]
struct Header {
    version: u64,
    #[serde(rename = "grid")]
    _grid: IgnoredAny,
}

#[derive(Deserialize)]
struct Document {
    rows: Option<u32>,
    cols: Option<u32>,
    #[serde(default)]
    holes: Vec<(u32, u32)>,
    window: Option<(u32, u32)>,
    grid: Rows,
}

/// The last saved grid in `text`, or `None` if the text is something else.
pub(super) fn read(text: &str) -> Result<Option<Saved>> {
    if !text.trim_start().starts_with('{') {
        return Ok(None);
    }
    let mut headers = serde_json::Deserializer::from_str(text).into_iter::<Header>();
    let (mut span, mut boards) = (0..0, 0);
    while let Some(header) = headers.next() {
        match header {
            Ok(Header { version, .. }) if version > VERSION => {
                return Err(unreadable(format!(
                    "the grid is saved in version {version}; this release reads up to {VERSION}"
                ))
                .with_hint("update tromino, or save the grid as text or CSV"));
            }
            Ok(_) => (span, boards) = (span.end..headers.byte_offset(), boards + 1),
            Err(_) => return Ok(None),
        }
    }
    let broken = |cause: serde_json::Error| -> Error {
        let index = text[..span.start].matches('\n').count() + cause.line().saturating_sub(1);
        let cause = cause.to_string();
        let cause = cause.rsplit_once(" at line ").map_or(&*cause, |(message, _)| message);
        unreadable(format!("the saved grid is damaged: {cause}"))
            .at_line(index + 1, text.lines().nth(index).unwrap_or(""))
    };
    let document: Document = serde_json::from_str(&text[span.clone()]).map_err(broken)?;
    let Rows { grid, words } = document.grid;
    let (rows, cols) =
        (document.rows.unwrap_or(grid.size().0), document.cols.unwrap_or(grid.size().1));
    if (rows, cols) != grid.size() {
        let found = format!("{} × {}", grid.rows(), grid.cols);
        return Err(unreadable(format!("the grid is {found}, but is said to be {rows} × {cols}")));
    }
    let is_window = document.window.is_some();
    let hole = document.holes.first().map(|&(row, col)| Cell::new(row, col));
    Ok(Some(Saved { grid, words, hole, is_window, boards }))
}

/// Read a row at a time, since a whole board of `Value`s would take eight times the memory.
struct Rows {
    grid: Grid,
    words: Vocabulary,
}

impl<'de> Deserialize<'de> for Rows {
    fn deserialize<D: de::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self { grid: Grid::default(), words: Vocabulary::new() })
    }
}

impl<'de> Visitor<'de> for Rows {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a list of rows")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut rows: A) -> Result<Self, A::Error> {
        while let Some(row) = rows.next_element::<Vec<Value>>()? {
            let cells = row.into_iter().map(|value| match value {
                Value::String(text) => text,
                Value::Null => String::new(),
                other => other.to_string(),
            });
            let pushed = self.grid.push_row(cells, &mut self.words);
            pushed.map_err(|error| de::Error::custom(error.message()))?;
        }
        Ok(self)
    }
}
