//! Readings that are too bold to take on trust: they count only if they give a right tiling.

use super::damage::MAX_ECHO;
use super::margins::{self, Table};
use super::runs::is_tabular;
use crate::import::grid::Grid;
use crate::import::label::Label;
use crate::import::printout::Printout;
use crate::import::tile_list;

pub(in crate::import) struct Alternative {
    pub grid: Grid,
    pub note: String,
}

/// A narrow table whose first line is the program's input: a size, or a size and a cell.
pub(super) fn without_echo(printout: &Printout, table: &Table) -> Option<Alternative> {
    let rest = table.rows.start + 1..table.rows.end;
    let cells = printout.cells(table.rows.start).iter().filter(|&&label| label != Label::BLANK);
    let values: Vec<i32> = cells.map(|label| label.number()).collect::<Option<_>>()?;
    if values.len() > MAX_ECHO || rest.len() < 2 {
        return None;
    }
    let grid = margins::strip(printout, rest).grid;
    let (rows, cols) = (grid.rows() as i32, grid.cols as i32);
    let is_echo = match values[..] {
        _ if values.len() > grid.cols => false,
        _ if tile_list::is_tile_list(&grid) => (3 * rows + 1).count_ones() == 1,
        [first, second, ..] if (first, second) == (rows, cols) => true,
        _ => {
            let hole = grid.labels.iter().position(|&label| printout.words.is_hole_mark(label));
            // Nobody types the bars or brackets of a table.
            let is_typed = table.rows.clone().any(|row| printout.rows[row].spaced);
            (rows, cols, values.len()) == (2, 2, 2)
                && is_typed
                && hole.is_some_and(|at| names_cell(&values, at))
        }
    };
    let line = || printout.line(table.rows.start);
    is_echo.then(|| Alternative { grid, note: format!("line {} is taken for the input", line()) })
}

/// Whether `values` are some program's name for the cell `at` of a 2 × 2 board.
fn names_cell(values: &[i32], at: usize) -> bool {
    let (row, col) = (at as i32 / 2, at as i32 % 2);
    let names =
        [[row, col], [col, row], [row + 1, col + 1], [col + 1, row + 1], [col + 1, 2 - row]];
    names.iter().any(|name| values == name)
}

/// The last rows of the printout, if one is a cell short where a hole may be printed as a gap.
pub(super) fn blank_hole(printout: &Printout) -> Option<Alternative> {
    let width = |row: usize| printout.rows[row].width();
    let is_row = |&row: &usize| is_tabular(printout, row) && !printout.rows[row].clipped;
    let end = (0..printout.rows.len()).rfind(is_row)? + 1;
    let rows = end - (0..end).rev().take_while(is_row).count()..end;
    let cols = rows.clone().map(width).max()?;
    let is_echo = |&row: &usize| width(row) + 1 < cols && width(row) <= MAX_ECHO && cols > 3;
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
    let note = format!("a gap in line {} is taken for the hole", printout.line(short));
    Some(Alternative { grid: Grid { cols, labels }, note })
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
