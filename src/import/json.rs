//! The JSON that `grid` writes. Any other JSON is read as a printout.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::draft::Draft;
use super::grid::Grid;
use super::label::{Label, Vocabulary};
use super::printout::offset;
use crate::base::error::{Error, Result};
use crate::base::message::{Argument, ToArgument};
use crate::base::wording::{Language, Wording};
use crate::board::Cell;
use crate::piece::{Pieces, Turns};

/// The newest version that is understood.
const VERSION: u64 = 2;

/// The bytes in which the keys of a saved grid are looked for, if other text comes first.
const HEAD: usize = 1 << 16;

/// What a saved grid of any version has.
#[derive(Deserialize)]
struct Header {
    version: u64,
    #[serde(rename = "grid")]
    _grid: serde::de::IgnoredAny,
}

#[derive(Deserialize)]
struct Document<'a> {
    version: u64,
    pieces: Option<Vec<String>>,
    rows: Option<u32>,
    cols: Option<u32>,
    #[serde(default)]
    holes: Vec<(u32, u32)>,
    window: Option<(u32, u32)>,
    /// Parsed a row at a time, since a whole board of `Value`s would take eight times the memory.
    #[serde(borrow)]
    grid: Vec<&'a RawValue>,
}

/// The saved grids in `text`, or `None` if the text is something else.
pub(super) fn read(text: &str) -> Result<Option<Vec<Result<Draft>>>> {
    let text = text.trim_start_matches('\u{feff}');
    let head = &text[..text.floor_char_boundary(HEAD)];
    // Read as a printout, a grid with these keys would be held against the L, and called wrong.
    let names_pieces = [r#""version""#, r#""pieces""#].iter().all(|key| head.contains(key));
    let (start, end) = match text.find('{').zip(text.rfind('}')) {
        Some((start, end)) if names_pieces && start < end => (start, end + 1),
        _ if text.trim_start().starts_with('{') => (0, text.len()),
        _ => return Ok(None),
    };
    let mut documents = serde_json::Deserializer::from_str(&text[start..end]).into_iter();
    let mut boards = Vec::new();
    while let Some(document) = documents.next() {
        let cause = match document {
            Ok(Document { version, .. }) if version > VERSION => return Err(too_new(version)),
            Ok(document) => {
                boards.push(draft(text, document));
                continue;
            }
            Err(cause) => cause,
        };
        let rest = &text[start + documents.byte_offset()..end];
        return match Header::deserialize(&mut serde_json::Deserializer::from_str(rest)) {
            Ok(Header { version, .. }) if version > VERSION => Err(too_new(version)),
            Err(_) if !names_pieces => Ok(None),
            _ => Err(not_json(text, start, &cause)),
        };
    }
    Ok(Some(boards))
}

fn too_new(version: u64) -> Error {
    error!(Unreadable, "the grid is saved in version {version}; this release reads up to {most}",
        version, most = VERSION;
        hint: "update tromino, or save the grid as text or CSV")
}

fn damaged(cause: impl ToArgument) -> Error {
    error!(Unreadable, "the saved grid is damaged: {cause}", cause)
}

/// The parser failed on the part of `text` that begins at `start`. It explains itself in English
/// alone, so other languages are given a summary.
fn not_json(text: &str, start: usize, cause: &serde_json::Error) -> Error {
    let index = text[..start].matches('\n').count() + cause.line().saturating_sub(1);
    let mut english = cause.to_string();
    english.truncate(english.rfind(" at line ").unwrap_or(english.len()));
    let summary = match cause.is_data() {
        true => msg!("a key is missing, or has the wrong kind of value"),
        false => msg!("it is not well-formed JSON"),
    };
    let chinese = summary.worded(Wording::Flags, Language::Chinese).to_string();
    damaged(Argument::Translated { english, chinese })
        .at_line(index + 1, text.lines().nth(index).unwrap_or(""))
}

fn draft(text: &str, document: Document) -> Result<Draft> {
    let (mut grid, mut words) = (Grid::default(), Vocabulary::default());
    for row in document.grid {
        let start = offset(text, row.get());
        // Nearly every row is whole numbers, which are much quicker to parse as such.
        let cells: Vec<Label> = match serde_json::from_str::<Vec<i64>>(row.get()) {
            Ok(numbers) => numbers.into_iter().map(|number| words.number(number)).collect(),
            Err(_) => {
                let values: Vec<Value> = serde_json::from_str(row.get())
                    .map_err(|cause| not_json(text, start, &cause))?;
                let label = |value| match value {
                    Value::String(text) => words.label(text.trim()),
                    Value::Null => Label::ABSENT,
                    other => words.label(&other.to_string()),
                };
                values.into_iter().map(label).collect()
            }
        };
        grid.push_row(cells).map_err(|it| damaged(it.cause()).at_span(text, start..start))?;
    }
    let (rows, cols) =
        (document.rows.unwrap_or(grid.size().0), document.cols.unwrap_or(grid.size().1));
    if (rows, cols) != grid.size() {
        bail!(
            Unreadable,
            "the grid is {height} × {width}, but is said to be {rows} × {cols}",
            height = grid.rows(),
            width = grid.cols,
            rows,
            cols
        );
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
        let has = |cell: Cell| {
            cell.row < rows && cell.col < cols && grid.at(grid.index(cell)) != Label::ABSENT
        };
        if let Some(Cell { row, col }) = holes.iter().find(|&&hole| !has(hole)) {
            return Err(damaged(msg!("the hole [{row},{col}] is off the board", row, col)));
        }
        let names = document.pieces.ok_or_else(|| damaged(msg!("missing field `pieces`")))?;
        let list = if names.is_empty() { "L".to_owned() } else { names.join(",") };
        pieces = Some(Pieces::parse(&list, Turns::All).map_err(|it| damaged(it.cause()))?);
    }
    let window = document.window.map(|_| msg!("the grid is a window, whose edges may cut tiles"));
    let notes = window.into_iter().collect();
    Ok(Draft { holes, pieces, notes, ..Draft::new(grid, Arc::new(words)) })
}
