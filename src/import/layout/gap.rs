//! A hole that is printed as nothing, so that its row is a cell short.

use super::table::is_tabular;
use crate::import::Demands;
use crate::import::draft::Draft;
use crate::import::echo::Echo;
use crate::import::grid::Grid;
use crate::import::label::Label;
use crate::import::printout::Printout;
use crate::import::reading::{Layout, Reading};

/// The last rows of the printout, if exactly one of them is a cell short.
pub(super) fn reading(printout: &Printout, demands: &Demands) -> Option<Reading> {
    let width = |row: usize| printout.rows[row].width();
    let is_row = |&row: &usize| is_tabular(printout, row) && !printout.rows[row].clipped;
    let end = (0..printout.rows.len()).rfind(is_row)? + 1;
    let rows = end - (0..end).rev().take_while(is_row).count()..end;
    let cols = rows.clone().map(width).max()?;
    let is_echo = |&row: &usize| {
        cols > 3 && width(row) + 1 < cols && Echo::of_any(printout.cells(row)) == Echo::Possible
    };
    let rows = rows.start + rows.take_while(is_echo).count()..end;
    let mut short = rows.clone().filter(|&row| width(row) != cols);
    let (Some(short), None) = (short.next().filter(|&row| width(row) + 1 == cols), short.next())
    else {
        return None;
    };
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
    Some(Reading::of_grid(Layout::Mended, printout.lines(rows), draft, demands).guessing(note))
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
