//! Takes a table's grid out of its headings, index columns and empty borders.

use std::ops::Range;

use super::edges::Frame;
use super::runs::is_sentence;
use crate::import::grid::{Grid, has_pair, reaches_into};
use crate::import::label::{Label, Vocabulary};
use crate::import::printout::Printout;
use crate::import::tile_list::is_tile_list;

/// The most headings and index columns around one table.
const MAX_MARGINS: usize = 12;

pub(super) struct Table {
    /// The rows of the printout, without headings.
    pub rows: Range<usize>,
    pub grid: Grid,
}

pub(super) fn strip(printout: &Printout, mut rows: Range<usize>) -> Table {
    let width = printout.rows[rows.start].width();
    if let Some(grid) = sparse_board(printout, rows.clone()) {
        return Table { rows, grid };
    }
    rows = without_titles(printout, rows);
    let mut columns: Vec<usize> = (0..width).collect();
    if is_parted_by_signs(printout, rows.clone()) {
        columns.retain(|col| col % 2 == 0);
    }
    let is_csv = printout.source(rows.start).contains([',', ';']);
    let mut frame = Frame { printout, rows, columns, had_heading: false };
    for _ in 0..MAX_MARGINS {
        let Frame { rows, columns, .. } = &mut frame;
        let is_used =
            |col: &usize| rows.clone().any(|row| printout.cells(row)[*col] != Label::BLANK);
        // Doubled tabs and bars make empty columns; between commas, one has been left empty.
        let used =
            columns.iter().copied().find(is_used).zip(columns.iter().copied().rfind(is_used));
        let within = used.filter(|_| is_csv).map_or(0..0, |(first, last)| first..last);
        columns.retain(|col| within.contains(col) || is_used(col));

        let grid = || gather(printout, frame.rows.clone(), &frame.columns);
        let is_whole = frame.columns.len() == 3 && is_tile_list(&grid())
            || frame.is_narrow() && grid().likeness().is_wholly_bent();
        if is_whole || !frame.peel() {
            break;
        }
    }
    Table { grid: gather(printout, frame.rows.clone(), &frame.columns), rows: frame.rows }
}

/// Whether every second cell is the same sign, as in `1 - 1 - 2`, and no other cell is.
fn is_parted_by_signs(printout: &Printout, rows: Range<usize>) -> bool {
    let &[_, sign, _, ..] = printout.cells(rows.start) else { return false };
    let mut cells = rows.flat_map(|row| printout.cells(row).iter().enumerate());
    printout.words.is_comment(sign) && cells.all(|(col, &label)| (label == sign) == (col % 2 == 1))
}

pub(super) fn gather(printout: &Printout, rows: Range<usize>, columns: &[usize]) -> Grid {
    let mut labels = Vec::with_capacity(rows.len() * columns.len());
    for cells in rows.map(|row| printout.cells(row)) {
        labels.extend(columns.iter().map(|&col| cells[col]));
    }
    Grid { cols: columns.len(), labels }
}

/// On a 2^k board that is mostly empty, the empty border is part of the board.
fn sparse_board(printout: &Printout, rows: Range<usize>) -> Option<Grid> {
    let side = printout.rows[rows.start].width();
    let empty_above = |row: usize| {
        usize::from(printout.rows.get(row).map_or(printout.end, |row| row.above).empty_rows)
    };
    let height = rows.len() + (rows.start..=rows.end).map(empty_above).sum::<usize>();
    let cells = rows.clone().flat_map(|row| printout.cells(row));
    if height != side
        || !side.is_power_of_two()
        || !(4..=4096).contains(&side)
        || cells.filter(|&&label| label != Label::BLANK).count() * 2 > side * side
    {
        return None;
    }
    let mut labels = Vec::new();
    for row in rows {
        labels.resize(labels.len() + empty_above(row) * side, Label::BLANK);
        labels.extend(printout.cells(row));
    }
    labels.resize(side * side, Label::BLANK);
    Some(Grid { cols: side, labels })
}

/// Drops sentences at either end that happen to be as wide as the table.
fn without_titles(printout: &Printout, mut rows: Range<usize>) -> Range<usize> {
    let width = printout.rows[rows.start].width();
    let has_number = |row: usize| printout.cells(row).iter().any(|label| label.number().is_some());
    let is_numbered = rows.clone().filter(|&row| has_number(row)).count() * 2 > rows.len();
    let is_wordy = |&row: &usize| {
        let cells = printout.cells(row);
        printout.rows[row].clipped
            || is_sentence(printout, cells)
            || is_numbered && !has_number(row) && !has_pair(cells)
            || cells.iter().filter(|&&label| label == Label::BLANK).count() * 2 >= width.max(5)
    };
    let titles = rows.clone().take_while(is_wordy).count();
    let trailers = rows.clone().rev().take_while(is_wordy).count();
    let has_body = titles + trailers + 2 <= rows.len();
    if titles == rows.len() || !has_body && rows.len() > 3 {
        return rows;
    }
    let is_rest_square = rows.len() - titles - trailers == width;
    let is_apart = |row: usize, inner: usize| {
        is_rest_square || !reaches_into(printout.cells(row), printout.cells(inner))
    };
    let (first, last) = (rows.start + titles, rows.end - trailers - 1);
    if let Some(row) = (rows.start..first).rev().find(|&row| is_apart(row, row + 1)) {
        rows.start = row + 1;
    }
    if let Some(row) = (last + 1..rows.end).find(|&row| is_apart(row, row - 1)) {
        rows.end = row;
    }
    rows
}

/// If `cells` name the columns in order, after a corner cell or not: the first one's number.
pub(super) fn first_of_heading(words: &Vocabulary, cells: &[Label]) -> Option<i32> {
    let names =
        cells.iter().copied().filter(|&label| label != Label::BLANK && !words.is_prose(label));
    [0, 1].into_iter().find_map(|corner| {
        let mut names = names.clone().skip(corner);
        let is_enough = names.clone().nth(1 + corner).is_some();
        let is_rising = is_enough && steps(words, names.clone()).all(|step| step == Some(1));
        is_rising.then(|| names.next().and_then(Label::number).unwrap_or(0))
    })
}

pub(super) fn is_sequence(words: &Vocabulary, labels: impl Iterator<Item = Label> + Clone) -> bool {
    [1, -1].into_iter().any(|by| steps(words, labels.clone()).all(|step| step == Some(by)))
}

/// The differences between successive numbers or letters.
fn steps(
    words: &Vocabulary,
    labels: impl Iterator<Item = Label> + Clone,
) -> impl Iterator<Item = Option<i32>> {
    let rank = |label: Label| {
        label.number().or_else(|| match words.word_text(label)?.as_bytes() {
            // So that hexadecimal headings go on from 9 to A.
            [letter] => char::from(*letter).to_digit(36).map(|digit| digit as i32),
            _ => None,
        })
    };
    labels.clone().zip(labels.skip(1)).map(move |(first, next)| Some(rank(next)? - rank(first)?))
}
