//! Rectangles of cells.

use super::Cell;

/// A rectangular part of a board, given by its top-left cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Window {
    pub row: u32,
    pub col: u32,
    pub rows: u32,
    pub cols: u32,
}

impl Window {
    pub fn of_cell(Cell { row, col }: Cell) -> Self {
        Self { row, col, rows: 1, cols: 1 }
    }

    pub fn end_row(self) -> u32 {
        self.row + self.rows
    }

    pub fn end_col(self) -> u32 {
        self.col + self.cols
    }

    pub fn area(self) -> u64 {
        u64::from(self.rows) * u64::from(self.cols)
    }

    pub fn contains(self, cell: Cell) -> bool {
        (self.row..self.end_row()).contains(&cell.row)
            && (self.col..self.end_col()).contains(&cell.col)
    }

    pub fn intersect(self, other: Self) -> Option<Self> {
        let (row, col) = (self.row.max(other.row), self.col.max(other.col));
        let rows = self.end_row().min(other.end_row()).checked_sub(row)?;
        let cols = self.end_col().min(other.end_col()).checked_sub(col)?;
        (rows > 0 && cols > 0).then_some(Self { row, col, rows, cols })
    }

    /// The smallest window that holds both.
    pub fn union(self, other: Self) -> Self {
        let (row, col) = (self.row.min(other.row), self.col.min(other.col));
        let (end_row, end_col) =
            (self.end_row().max(other.end_row()), self.end_col().max(other.end_col()));
        Self { row, col, rows: end_row - row, cols: end_col - col }
    }

    /// Larger by `cells` on every side, as far as `within` reaches.
    pub fn grown(self, cells: u32, within: Self) -> Self {
        let (row, col) = (self.row.saturating_sub(cells), self.col.saturating_sub(cells));
        let (rows, cols) = (self.end_row() + cells - row, self.end_col() + cells - col);
        Self { row, col, rows, cols }.intersect(within).unwrap_or(self)
    }

    /// The cells, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (self.row..self.end_row())
            .flat_map(move |row| (self.col..self.end_col()).map(move |col| Cell::new(row, col)))
    }
}
