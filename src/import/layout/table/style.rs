//! Tells a second board from the source code or the coordinates that may follow the first.

use super::margins::Table;
use crate::import::grid::{Likeness, is_untouched};
use crate::import::printout::Printout;

/// How a table is printed.
#[derive(Clone, Copy)]
pub(super) struct Style {
    rows: usize,
    cols: usize,
    /// Whether words lead up to every row.
    clipped: bool,
    bracketed: bool,
    untouched: bool,
    likeness: Likeness,
}

impl Style {
    pub fn of(printout: &Printout, Table { rows, grid, .. }: &Table) -> Self {
        Self {
            rows: grid.rows(),
            cols: grid.cols,
            clipped: rows.clone().all(|row| printout.rows[row].clipped),
            bracketed: printout.is_bracketed(rows.start),
            untouched: is_untouched(&grid.labels),
            likeness: grid.likeness(),
        }
    }

    /// Whether this table, which looks like a board, is only a remark on the earlier `board`.
    pub fn is_remark_after(self, board: Self) -> bool {
        let is_code = self.clipped && !board.clipped;
        let is_pairs = self.cols == 2 && self.bracketed && board.cols >= board.rows;
        // Lines of a log have equal words above one another, but only tiles have them side by side.
        let is_unlike = self.cols != board.cols
            && self.likeness.side_by_side * 4 < self.likeness.cells
            && board.likeness.is_mostly_bent();
        // An empty board is no answer, so what follows it may be. A tiled 2 × 2 board looks empty,
        // since all its cells but the hole are alike.
        let is_answer = !board.untouched || board.cols == 2;
        is_answer && self.rows != self.cols && (is_code || is_pairs || is_unlike)
    }
}
