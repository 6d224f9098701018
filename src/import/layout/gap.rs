//! Rows that are short because a hole, or a cell that the board lacks, is printed as nothing.

use std::ops::Range;
use std::sync::Arc;

use super::MAX_BOARDS;
use super::table::is_tabular;
use crate::board::{Cell, Rectangle, Shape};
use crate::import::Demands;
use crate::import::draft::Draft;
use crate::import::echo::Echo;
use crate::import::grid::{Grid, has_pair};
use crate::import::label::{Label, Vocabulary};
use crate::import::printout::{Printout, split_cells};
use crate::import::reading::{Evidence, Method, Reading};

/// The most cells of a plain board that is read once more, in the demanded size.
const MAX_RETRIED: u64 = 1 << 12;

/// The stretches of rows of which exactly one is a cell short.
pub(super) fn readings(printout: &Printout, demands: &Demands) -> Vec<Reading> {
    let is_row = |row: usize| is_tabular(printout, row);
    let goes_on = |&above: &usize, &row: &usize| {
        let [upper, lower] = [above, row].map(|row| &printout.rows[row]);
        let is_parted = lower.above.gap > upper.above.gap && above > 1;
        is_row(above) && is_row(row) && !lower.clipped && !is_parted
    };
    let rows = Vec::from_iter(0..printout.rows.len());
    let stretches = rows.chunk_by(goes_on).filter(|rows| rows.len() > 1).rev().take(MAX_BOARDS);
    // Before other values, `2` above `2 2` is the input.
    let is_board = |rows: &&[usize]| {
        rows.len() > 2
            || !(rows[1] + 1..printout.rows.len())
                .any(|row| is_row(row) && !printout.rows[row].clipped)
    };
    stretches
        .filter(is_board)
        .filter_map(|it| reading(printout, it[0]..it[0] + it.len(), demands))
        .collect()
}

fn reading(printout: &Printout, rows: Range<usize>, demands: &Demands) -> Option<Reading> {
    let width = |row: usize| printout.rows[row].width();
    let cols = rows.clone().map(width).max()?;
    let short =
        rows.clone().rfind(|&row| width(row) != cols).filter(|&it| width(it) + 1 == cols)?;
    let is_echo = |&row: &usize| {
        cols > 3 && width(row) < cols && Echo::of_any(printout.cells(row)) == Echo::Possible
    };
    let rows = rows.start + (rows.start..short).take_while(is_echo).count()..rows.end;
    if (rows.start..short).any(|row| width(row) != cols) {
        return None;
    }
    // Where a separator follows each cell, an empty one would show.
    let is_punctuated = |row: usize| {
        printout.source(row).contains([',', ';', '|']) || printout.source(row).ends_with('\t')
    };
    if printout.is_cut_short(short) || rows.clone().any(is_punctuated) {
        return None;
    }
    let mut labels: Vec<Label> =
        rows.clone().flat_map(|row| printout.cells(row)).copied().collect();
    let col = gap(printout.source(short), printout.source(rows.clone().find(|&row| row != short)?));
    labels.insert((short - rows.start) * cols + col.min(cols - 1), Label::BLANK);
    let note = msg!("a gap in line {line} is taken for the hole", line = printout.rows[short].line);
    let draft = Draft::new(Grid { cols, labels }, printout.words.clone());
    Some(Reading::of_grid(Method::Mended, printout.lines(rows), draft, demands).guessing(note))
}

/// The cell before which `line` has a wider gap than any in the `whole` row; else past its end.
fn gap(line: &str, whole: &str) -> usize {
    let gaps = |line: &str| -> Vec<usize> {
        let mut spaces = 1;
        let lengths = line.split(' ').filter_map(|word| {
            spaces += 1;
            (!word.is_empty()).then(|| std::mem::take(&mut spaces))
        });
        lengths.collect()
    };
    let usual = gaps(whole).into_iter().enumerate().map(|(col, gap)| gap - usize::from(col == 0));
    let usual = usual.max().unwrap_or(0);
    gaps(line)
        .iter()
        .enumerate()
        .position(|(col, gap)| gap - usize::from(col == 0) > usual)
        .unwrap_or(usize::MAX)
}

/// The last rows of the printout, if they leave out just the cells that the demanded board lacks.
pub(super) fn fitted(printout: &Printout, demands: &Demands) -> Option<Reading> {
    let (rows, cols) = demands.box_size()?;
    // The table has read a plain board already, unless it is a strip or its labels are all apart.
    let is_second_try = demands.has_plain_board() && rows.min(cols) > 1;
    if is_second_try && u64::from(rows) * u64::from(cols) > MAX_RETRIED {
        return None;
    }
    let whole = Rectangle::new(rows, cols, None).ok()?.into();
    let board = demands.board.clone().unwrap_or(whole).with_holes(demands.hole_cells((rows, cols)));
    board.require_storable().ok()?;
    let is_title = |row: usize| {
        let line = printout.source(row).trim();
        line.ends_with(':') || line.contains(' ') && !is_tabular(printout, row)
    };
    let end = (0..printout.rows.len()).rfind(|&row| !is_title(row))? + 1;
    let start = end.checked_sub(rows as usize)?;
    let is_input = |cells: &[Label]| Echo::of_any(cells) != Echo::No && !has_pair(cells);
    let is_apart = |row| is_title(row) || !is_second_try && is_input(printout.cells(row));
    if start > 0 && printout.rows[start].above.gap == 0 && !is_apart(start - 1) {
        return None;
    }
    let read = |by_character: bool| {
        let (mut words, mut grid) = (Vocabulary::clone(&printout.words), Grid::default());
        for row in start..end {
            let (line, mut cells) = (printout.source(row), Vec::new());
            match by_character {
                true => cells.extend(
                    line.split_inclusive(|_| true)
                        .filter(|it| *it != " ")
                        .map(|sign| words.label(sign.trim())),
                ),
                false => _ = split_cells(line, &mut |cell| cells.push(words.label(cell))),
            }
            grid.push_row(fit(cells, &board, (row - start) as u32)?).ok()?;
        }
        Some(Draft::new(grid, Arc::new(words)))
    };
    let mut draft = read(false).or_else(|| read(true))?;
    if draft.grid.labels.contains(&Label::ABSENT) {
        let note = msg!("the cells of short rows are taken for those that the board has there");
        draft.notes.push(note);
    }
    let reading = Reading::of_grid(Method::Mended, printout.lines(start..end), draft, demands);
    Some(if is_second_try { Reading { evidence: Evidence::Guess, ..reading } } else { reading })
}

/// A whole row from `cells`, if they leave out what `board` lacks there, and perhaps its holes.
fn fit(cells: Vec<Label>, board: &Shape, row: u32) -> Option<Vec<Label>> {
    let places = || (0..board.cols()).map(|col| Cell::new(row, col));
    let is_printed = |has: &dyn Fn(Cell) -> bool| {
        let mut rest = cells.iter().copied();
        let row = places().map(|cell| if has(cell) { rest.next() } else { Some(Label::ABSENT) });
        row.collect::<Option<Vec<Label>>>().filter(|_| rest.next().is_none())
    };
    let end = places().rfind(|&cell| board.contains(cell)).map_or(0, |cell| cell.col + 1);
    is_printed(&|_| true)
        .or_else(|| is_printed(&|cell| board.contains(cell)))
        .or_else(|| is_printed(&|cell| board.is_open(cell)))
        .or_else(|| is_printed(&|cell| cell.col < end))
}
