//! Takes a table's grid out of its headings, index columns and empty borders.

use std::ops::Range;

use super::edges::Frame;
use super::rows::{gather, is_sentence};
use crate::base::message::Message;
use crate::import::grid::{Grid, has_pair, reaches_into};
use crate::import::label::Label;
use crate::import::printout::Printout;

/// The most headings and index columns around one table.
const MAX_MARGINS: usize = 12;

pub(super) struct Table {
    /// The rows of the printout, without headings.
    pub rows: Range<usize>,
    pub grid: Grid,
    /// How many columns with something in them were taken off.
    pub lost_columns: usize,
}

impl Table {
    pub fn whole(rows: Range<usize>, grid: Grid) -> Self {
        Self { rows, grid, lost_columns: 0 }
    }

    /// Tells of all in `run` that could be cells, and is not in the grid.
    pub fn notes(&self, printout: &Printout, run: Range<usize>) -> Vec<Message> {
        let line = |row: usize| printout.rows[row].line;
        let outside = (run.start..self.rows.start).chain(self.rows.end..run.end);
        let has_words = |row| printout.cells(row).iter().any(|&it| printout.words.is_name(it));
        let mut notes: Vec<Message> = (outside.filter(|&row| !has_words(row)).take(2))
            .map(|row| msg!("line {line} is taken for a heading or a rule", line = line(row)))
            .collect();
        if self.lost_columns > 0 {
            notes.push(msg!(
                "the table has {count} {count:column|columns} taken for row names or decoration",
                count = self.lost_columns
            ));
        }
        let trimmed = self.rows.clone().find(|&row| printout.rows[row].lost_signs);
        notes.extend(
            trimmed.map(|row| msg!("signs beside line {line} are ignored", line = line(row))),
        );
        notes
    }
}

pub(super) fn strip(printout: &Printout, mut rows: Range<usize>) -> Table {
    let width = printout.rows[rows.start].width();
    if let Some(grid) = sparse_board(printout, rows.clone()) {
        return Table::whole(rows, grid);
    }
    rows = without_titles(printout, rows);
    let mut columns: Vec<usize> = (0..width).collect();
    if is_parted_by_signs(printout, rows.clone()) {
        columns.retain(|col| col % 2 == 0);
    }
    let is_csv = printout.source(rows.start).contains([',', ';']);
    let mut frame = Frame { printout, rows, columns, had_heading: false, lost_columns: 0 };
    for _ in 0..MAX_MARGINS {
        let Frame { rows, columns, .. } = &mut frame;
        let is_used =
            |col: &usize| rows.clone().any(|row| printout.cells(row)[*col] != Label::BLANK);
        // An empty column comes of doubled tabs or bars, and is dropped. Between commas, as in
        // `1,,2`, it is a column of the board on which nothing was laid.
        let used =
            columns.iter().copied().find(is_used).zip(columns.iter().copied().rfind(is_used));
        let within = used.filter(|_| is_csv).map_or(0..0, |(first, last)| first..last);
        columns.retain(|col| within.contains(col) || is_used(col));

        let grid = || gather(printout, frame.rows.clone(), &frame.columns);
        // On a board two wide, any row or column may count up by chance.
        let is_whole = frame.is_narrow() && grid().likeness().is_wholly_bent();
        if is_whole || !frame.peel() {
            break;
        }
    }
    let Frame { rows, columns, lost_columns, .. } = frame;
    Table { grid: gather(printout, rows.clone(), &columns), rows, lost_columns }
}

/// Whether every second cell is the same sign, as in `1 - 1 - 2`, and no other cell is.
fn is_parted_by_signs(printout: &Printout, rows: Range<usize>) -> bool {
    let &[_, sign, _, ..] = printout.cells(rows.start) else { return false };
    let mut cells = rows.flat_map(|row| printout.cells(row).iter().enumerate());
    printout.words.is_comment(sign) && cells.all(|(col, &label)| (label == sign) == (col % 2 == 1))
}

/// A 2^k board that is mostly blank, such as `,,,` above `,1,,` from a tiler that stopped early.
/// Its empty rows and columns are cells, where those of any other table are padding.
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

/// Drops sentences at either end that have as many words as the table has columns, such as
/// `Board 4 x 4`. A wordy row whose labels go on in the next row is kept.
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
