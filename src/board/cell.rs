//! Cells, and the corners of a square.

use crate::base::keyword::keywords;

/// A cell, counted from 0 from the top left.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    /// Rows above this cell.
    pub row: u32,
    /// Columns to the left of this cell.
    pub col: u32,
}

impl Cell {
    /// The cell in `row` and `col`.
    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }

    /// This cell, counted from `origin` instead of from the top left.
    #[inline]
    pub(crate) fn moved(self, origin: Self) -> Self {
        Self::new(origin.row + self.row, origin.col + self.col)
    }

    /// The four cells across its edges. Those above or left of the board wrap round, far off it.
    #[inline]
    pub(crate) fn neighbors(self) -> [Self; 4] {
        let Self { row, col } = self;
        [(row.wrapping_sub(1), col), (row, col.wrapping_sub(1)), (row, col + 1), (row + 1, col)]
            .map(|(row, col)| Self::new(row, col))
    }
}

keywords! {
    /// A corner of a square: a quadrant of a board, or a cell of a tile's 2 × 2 box.
    pub enum Corner(msg!("quadrant")) {
        /// The top-left corner.
        TopLeft = "tl",
        /// The top-right corner.
        TopRight = "tr",
        /// The bottom-left corner.
        BottomLeft = "bl",
        /// The bottom-right corner.
        BottomRight = "br",
    }
}

impl Corner {
    /// In reading order, which is also the order of `corner as usize`.
    pub(crate) const ALL: [Self; 4] =
        [Self::TopLeft, Self::TopRight, Self::BottomLeft, Self::BottomRight];

    /// Only the lowest bit of each argument counts.
    pub(crate) fn from_bits(down: u32, right: u32) -> Self {
        Self::ALL[((down & 1) * 2 + (right & 1)) as usize]
    }

    /// 1 at the bottom, 0 at the top.
    pub(crate) fn down(self) -> u32 {
        self as u32 >> 1
    }

    /// 1 on the right, 0 on the left.
    pub(crate) fn right(self) -> u32 {
        self as u32 & 1
    }

    pub(crate) fn opposite(self) -> Self {
        Self::ALL[3 - self as usize]
    }
}
