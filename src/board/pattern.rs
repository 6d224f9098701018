//! Repeating colourings of the grid, which shade boards and prove that they have no tiling.

use std::fmt::{self, Display};

use super::{Cell, Window};
use crate::base::keyword::{Keyword, keywords};

keywords! {
    /// What decides the class of a cell, modulo the period.
    pub(crate) enum PatternKind(msg!("pattern")) {
        /// The row less the column.
        Diagonal = "diagonal",
        /// The row plus the column.
        Antidiagonal = "antidiagonal",
        RowStripes = "row-stripes",
        ColStripes = "col-stripes",
        /// Both the row and the column.
        Dots = "dots",
    }
}

/// A division of all cells into classes, counted from 0 from the top left.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Pattern {
    pub kind: PatternKind,
    /// From 1 to 65535. The pattern repeats after so many rows, and so many columns.
    pub period: u32,
}

/// The cells of one class of a pattern.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct PatternClass {
    pub pattern: Pattern,
    /// For dots, the row's remainder times the period, plus the column's.
    pub index: u32,
}

impl Pattern {
    /// The chessboard. Class 0 holds the top-left cell, which is light.
    pub const CHECKER: Self = Self { kind: PatternKind::Diagonal, period: 2 };

    pub fn class_count(self) -> u32 {
        if self.kind == PatternKind::Dots { self.period * self.period } else { self.period }
    }

    pub fn classes(self) -> impl Iterator<Item = PatternClass> + Clone {
        (0..self.class_count()).map(move |index| PatternClass { pattern: self, index })
    }

    /// The index of the class that holds `cell`.
    #[inline]
    pub fn class_of(self, cell: Cell) -> u32 {
        let period = self.period;
        let (row, col) = (cell.row % period, cell.col % period);
        match self.kind {
            PatternKind::Diagonal => (row + period - col) % period,
            PatternKind::Antidiagonal => (row + col) % period,
            PatternKind::RowStripes => row,
            PatternKind::ColStripes => col,
            PatternKind::Dots => row * period + col,
        }
    }
}

impl PatternClass {
    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        self.pattern.class_of(cell) == self.index
    }

    /// The remainder, modulo the period, of the class's columns in `row`; `None` if the class has
    /// all of the row or none of it.
    pub fn column_in(self, row: u32) -> Option<u32> {
        let (period, index) = (self.pattern.period, self.index);
        match self.pattern.kind {
            PatternKind::Diagonal => Some((row % period + period - index) % period),
            PatternKind::Antidiagonal => Some((index + period - row % period) % period),
            PatternKind::RowStripes => None,
            PatternKind::ColStripes => Some(index),
            PatternKind::Dots => (row % period == index / period).then_some(index % period),
        }
    }

    /// How many cells of `window` are in the class, in time that follows the period.
    pub fn count_in(self, window: Window) -> u64 {
        let period = self.pattern.period;
        let with_remainder = |remainder: u32, start: u32, end: u32| -> u64 {
            let below = |limit: u32| limit / period + u32::from(limit % period > remainder);
            (below(end) - below(start)).into()
        };
        let of_rows = |row: u32| {
            let cols = match self.column_in(row) {
                Some(col) => with_remainder(col, window.col, window.end_col()),
                None if self.contains(Cell::new(row, 0)) => window.cols.into(),
                None => 0,
            };
            cols * with_remainder(row, window.row, window.end_row())
        };
        (0..period).map(of_rows).sum()
    }
}

/// As `--shade` takes it: `diagonal:3`.
impl Display for Pattern {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:{}", self.kind.word(), self.period)
    }
}

/// As a mark takes it: `diagonal:3+1`, or `dots:2+0,1`.
impl Display for PatternClass {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { pattern, index } = *self;
        match pattern.kind {
            PatternKind::Dots => {
                write!(out, "{pattern}+{},{}", index / pattern.period, index % pattern.period)
            }
            _ => write!(out, "{pattern}+{index}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_agree_with_the_cells_and_classes_divide_the_board() {
        let window = Window { row: 3, col: 5, rows: 7, cols: 11 };
        for &kind in PatternKind::VARIANTS {
            for period in 1..=13 {
                let mut total = 0;
                for class in (Pattern { kind, period }).classes() {
                    let count = window.cells().filter(|&cell| class.contains(cell)).count();
                    assert_eq!(class.count_in(window), count as u64, "{class}");
                    total += count;
                }
                assert_eq!(total, 77);
            }
        }
    }

    #[test]
    fn a_diagonal_class_is_the_row_less_the_column() {
        let pattern = Pattern { kind: PatternKind::Diagonal, period: 3 };
        assert_eq!(
            [(1, 0), (0, 1)].map(|(row, col)| pattern.class_of(Cell::new(row, col))),
            [1, 2]
        );
    }
}
