//! The JSON that `grid` writes. Any other JSON is read as a printout.

use std::fmt;
use std::sync::Arc;

use serde::Deserialize;
use serde::de::{self, IgnoredAny, SeqAccess, Visitor};
use serde_json::Value;

use super::choice::Choice;
use super::draft::Draft;
use super::grid::Grid;
use super::label::{Label, Vocabulary};
use super::unreadable;
use crate::base::error::{Error, Result};
use crate::board::Cell;
use crate::piece::{Pieces, Turns};

/// The newest version that is understood.
const VERSION: u64 = 2;

/// The bytes in which the keys of a saved grid are looked for, if other text comes first.
const HEAD: usize = 1 << 16;

#[derive(Deserialize)]
struct Header {
    version: u64,
    #[serde(rename = "grid")]
    _grid: IgnoredAny,
}

#[derive(Deserialize)]
struct Document {
    version: u64,
    pieces: Option<Vec<String>>,
    rows: Option<u32>,
    cols: Option<u32>,
    #[serde(default)]
    holes: Vec<(u32, u32)>,
    window: Option<(u32, u32)>,
    grid: Rows,
}

/// The last saved grid in `text`, or `None` if the text is something else.
pub(super) fn read(text: &str) -> Result<Option<Choice>> {
    let head = &text[..text.floor_char_boundary(HEAD)];
    // Read as a printout, a grid with these keys would be held against the L, and called wrong.
    let names_pieces = [r#""version""#, r#""pieces""#].iter().all(|key| head.contains(key));
    let (start, end) = match text.find('{').zip(text.rfind('}')) {
        Some((start, end)) if names_pieces && start < end => (start, end + 1),
        _ if text.trim_start().starts_with('{') => (0, text.len()),
        _ => return Ok(None),
    };
    let broken = |from: usize, cause: serde_json::Error| -> Error {
        let index = text[..from].matches('\n').count() + cause.line().saturating_sub(1);
        let cause = cause.to_string();
        let cause = cause.rsplit_once(" at line ").map_or(&*cause, |(message, _)| message);
        unreadable(format!("the saved grid is damaged: {cause}"))
            .at_line(index + 1, text.lines().nth(index).unwrap_or(""))
    };
    let mut headers = serde_json::Deserializer::from_str(&text[start..end]).into_iter::<Header>();
    let (mut span, mut boards) = (start..start, 0);
    while let Some(header) = headers.next() {
        match header {
            Ok(Header { version, .. }) if version > VERSION => {
                return Err(unreadable(format!(
                    "the grid is saved in version {version}; this release reads up to {VERSION}"
                ))
                .with_hint("update tromino, or save the grid as text or CSV"));
            }
            Ok(_) => (span, boards) = (span.end..start + headers.byte_offset(), boards + 1),
            Err(cause) if names_pieces => return Err(broken(start, cause)),
            Err(_) => return Ok(None),
        }
    }
    let document: Document =
        serde_json::from_str(&text[span.clone()]).map_err(|cause| broken(span.start, cause))?;
    let Rows { mut grid, words } = document.grid;
    let (rows, cols) =
        (document.rows.unwrap_or(grid.size().0), document.cols.unwrap_or(grid.size().1));
    if (rows, cols) != grid.size() {
        let found = format!("{} × {}", grid.rows(), grid.cols);
        return Err(unreadable(format!("the grid is {found}, but is said to be {rows} × {cols}")));
    }
    let mut holes: Vec<Cell> =
        document.holes.iter().map(|&(row, col)| Cell::new(row, col)).collect();
    let mut pieces = None;
    if document.version < 2 {
        // Version 1 has one hole at most, and `null` is a blank label there.
        holes.truncate(1);
        let nulls = grid.labels.iter_mut().filter(|label| **label == Label::ABSENT);
        nulls.for_each(|label| *label = Label::BLANK);
    } else {
        let damaged = |cause: &str| unreadable(format!("the saved grid is damaged: {cause}"));
        let has = |cell: Cell| {
            cell.row < rows && cell.col < cols && grid.at(grid.index(cell)) != Label::ABSENT
        };
        if let Some(Cell { row, col }) = holes.iter().find(|&&hole| !has(hole)) {
            return Err(damaged(&format!("the hole [{row},{col}] is off the board")));
        }
        let names = document.pieces.ok_or_else(|| damaged("missing field `pieces`"))?;
        let list = if names.is_empty() { "L".to_owned() } else { names.join(",") };
        pieces = Some(Pieces::parse(&list, Turns::All).map_err(|it| damaged(it.message()))?);
    }
    let window = document.window.map(|_| "the grid is a window, whose edges may cut tiles".into());
    let notes = window.into_iter().collect();
    let draft = Draft { holes, pieces, notes, ..Draft::new(grid, Arc::new(words)) };
    Ok(Some(Choice { draft, boards }))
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
                Value::String(text) => self.words.label(text.trim()),
                Value::Null => Label::ABSENT,
                other => match other.as_i64() {
                    Some(number) => self.words.number(number),
                    None => self.words.label(&other.to_string()),
                },
            });
            let pushed = self.grid.push_row(cells);
            pushed.map_err(|error| de::Error::custom(error.message()))?;
        }
        Ok(self)
    }
}
