//! Boards that are not laid out in rows: flattened, given as strings, or of a single cell.

use std::ops::Range;

use crate::import::Demands;
use crate::import::grid::Grid;
use crate::import::label::Label;
use crate::import::printout::Printout;

/// The board in one line, or in one value a line.
pub(super) fn unflatten(
    printout: &Printout,
    rows: Range<usize>,
    demands: &Demands,
) -> Option<Grid> {
    let mut labels: Vec<Label> = rows.flat_map(|row| printout.cells(row)).copied().collect();
    let cols_of = |count: usize| match demands.size {
        Some((rows, cols)) if u64::from(rows) * u64::from(cols) == count as u64 => {
            Some(cols as usize)
        }
        _ => Some(count.isqrt()).filter(|side| side * side == count),
    };
    if cols_of(labels.len()).is_none() {
        labels.pop_if(|last| *last == Label::BLANK);
    }
    let cols = cols_of(labels.len()).filter(|&cols| cols > 1)?;
    Some(Grid { cols, labels })
}

/// The board in one list of strings, such as `["AAB", "ABB"]`, or a square one in one string.
pub(super) fn from_strings(printout: &mut Printout, row: usize) -> Option<Grid> {
    let text = |&label: &Label| printout.words.word_text(label).map(str::to_owned);
    let strings: Vec<String> = printout.cells(row).iter().map(text).collect::<Option<_>>()?;
    let mut grid = Grid::default();
    for string in strings {
        grid.push_row(string.chars().map(|sign| printout.words.label(sign.to_string().trim())))
            .ok()?;
    }
    let side = grid.cols.isqrt();
    if grid.rows() == 1 && side >= 4 && side * side == grid.cols {
        grid.cols = side;
    }
    let likeness = grid.likeness();
    (grid.rows() > 1 && likeness.is_mostly_bent() && likeness.side_by_side > 0).then_some(grid)
}

/// A single value is a board only if it is all that there is, and marks a hole or is asked for.
pub(super) fn single_cell(printout: &Printout, demands: &Demands) -> Option<Grid> {
    let ([row], &[label]) = (&printout.rows[..], printout.cells(0)) else { return None };
    let is_board = printout.words.is_hole_mark(label) || demands.size == Some((1, 1));
    (is_board && !row.clipped).then(|| Grid { cols: 1, labels: vec![label] })
}
