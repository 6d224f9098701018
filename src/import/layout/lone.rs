//! Boards that are not laid out in rows: flattened, given as strings, or of a single cell.

use std::ops::Range;
use std::sync::Arc;

use crate::import::Demands;
use crate::import::draft::Draft;
use crate::import::evidence::Tally;
use crate::import::grid::Grid;
use crate::import::label::{Label, Vocabulary};
use crate::import::printout::Printout;
use crate::import::reading::{Evidence, Method, Rank, Reading};

/// How many of the last rows are tried as lists of strings.
const LAST_ROWS: usize = 8;

/// The board in one line, or in one value a line.
pub(super) fn unflatten(
    printout: &Printout,
    rows: Range<usize>,
    demands: &Demands,
) -> Option<Grid> {
    let mut labels: Vec<Label> = rows.flat_map(|row| printout.cells(row)).copied().collect();
    let cols_of = |count: usize| match demands.box_size() {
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
pub(super) fn strings(printout: &Printout, demands: &Demands) -> Option<Reading> {
    let of_row = |row: usize| {
        let (mut grid, mut words) = (Grid::default(), Vocabulary::default());
        for &label in printout.cells(row) {
            let string = printout.words.word_text(label)?;
            grid.push_row(string.split_inclusive(|_| true).map(|it| words.label(it.trim())))
                .ok()?;
        }
        let side = grid.cols.isqrt();
        if grid.rows() == 1 && side >= 4 && side * side == grid.cols {
            grid.cols = side;
        }
        let likeness = grid.likeness();
        let is_board = grid.rows() > 1 && likeness.is_mostly_bent() && likeness.side_by_side > 0;
        is_board.then(|| (printout.lines(row..row + 1), Draft::new(grid, Arc::new(words))))
    };
    let (lines, draft) = (0..printout.rows.len()).rev().take(LAST_ROWS).find_map(of_row)?;
    let reading = Reading::of_grid(Method::Mended, lines, draft, demands);
    // A row of labels such as `111 111 112` makes a block of equal characters, but no tiles.
    let is_alone = printout.rows.len() == 1;
    let tally = Tally::of(&reading.draft.grid, &reading.draft.words);
    (is_alone || tally.ells * 2 >= tally.cells).then_some(Reading { rank: Rank::Aside, ..reading })
}

/// A single value is a board only if it is all that there is, and marks a hole or is asked for.
pub(super) fn single_cell(printout: &Printout, demands: &Demands) -> Option<Reading> {
    let [row] = &printout.rows[..] else { return None };
    let &[label] = printout.cells(0) else { return None };
    let is_board = printout.words.is_hole_mark(label) || demands.box_size() == Some((1, 1));
    (is_board && !row.clipped).then(|| {
        let draft = Draft::new(Grid { cols: 1, labels: vec![label] }, printout.words.clone());
        let reading = Reading::of_grid(Method::Mended, printout.lines(0..1), draft, demands);
        Reading { rank: Rank::Aside, evidence: Evidence::Firm, ..reading }
    })
}
