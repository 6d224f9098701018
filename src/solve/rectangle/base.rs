//! Exact search on the small boards that do not split into bricks.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use rustc_hash::FxHashSet;

use super::scramble;
use crate::board::{Cell, Corner, Window};
use crate::piece::Ell;

/// Rows, columns, hole and variant.
type Problem = (u32, u32, Option<Cell>, u32);

static SOLVED: Mutex<BTreeMap<Problem, Vec<Ell>>> = Mutex::new(BTreeMap::new());

/// Tiles a block of at most 128 cells that has a tiling. Variants tend to differ.
pub(super) fn tile(block: Window, hole: Option<Cell>, variant: u32) -> Vec<Ell> {
    let hole = hole.map(|hole| Cell::new(hole.row - block.row, hole.col - block.col));
    let problem = (block.rows, block.cols, hole, variant);
    let mut solved = SOLVED.lock().unwrap_or_else(PoisonError::into_inner);
    let moved = |&Ell { origin, missing }: &Ell| -> Ell {
        Ell { origin: Cell::new(block.row + origin.row, block.col + origin.col), missing }
    };
    solved.entry(problem).or_insert_with(|| solve(problem)).iter().map(moved).collect()
}

fn solve((rows, cols, hole, variant): Problem) -> Vec<Ell> {
    let mut search = Search { rows, cols, variant, laid: Vec::new(), dead: FxHashSet::default() };
    search.complete(hole.map_or(0, |hole| search.bit(hole)));
    search.laid
}

struct Search {
    rows: u32,
    cols: u32,
    variant: u32,
    laid: Vec<Ell>,
    /// Sets of covered cells that lead nowhere.
    dead: FxHashSet<u128>,
}

impl Search {
    fn bit(&self, cell: Cell) -> u128 {
        1 << (cell.row * self.cols + cell.col)
    }

    /// Covers the first free cell in each way, until the rest can be covered too.
    fn complete(&mut self, covered: u128) -> bool {
        let first = covered.trailing_ones();
        if first == self.rows * self.cols {
            return true;
        }
        let (row, col) = (first / self.cols, first % self.cols);
        if row + 1 == self.rows || !self.dead.insert(covered) {
            return false;
        }
        let mut corners = Corner::ALL;
        corners.rotate_left(scramble(self.variant * (first + 101)) as usize % 4);
        for missing in corners.into_iter().rev() {
            let left = col.checked_sub((missing == Corner::TopLeft).into());
            let Some(left) = left.filter(|left| left + 1 < self.cols) else { continue };
            let ell = Ell { origin: Cell::new(row, left), missing };
            let cells: u128 = ell.cells().into_iter().map(|cell| self.bit(cell)).sum();
            if cells & covered == 0 {
                self.laid.push(ell);
                if self.complete(covered | cells) {
                    return true;
                }
                self.laid.pop();
            }
        }
        false
    }
}
