//! Boards and their cells: integers that are known to be in range.

use crate::error::{Error, Result};
use crate::keyword::keywords;

/// The largest order; a side of 2^31 still fits `u32`.
pub(crate) const MAX_ORDER: u32 = 31;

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
}

/// A rectangle of cells, with one special cell (the hole) or none.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    rows: u32,
    cols: u32,
    hole: Option<Cell>,
}

impl Board {
    /// The board of side 2^`order`, for an order from 0 to 31.
    pub fn new(order: u32, hole: Cell) -> Result<Self> {
        if order > MAX_ORDER {
            return Err(Error::option(format!("order {order} is out of range"))
                .with_hint(format!("the order runs from 0 to {MAX_ORDER}")));
        }
        Self::rectangle(1 << order, 1 << order, Some(hole))
    }

    /// Any rectangle with sides from 1 to 2^31.
    pub fn rectangle(rows: u32, cols: u32, hole: Option<Cell>) -> Result<Self> {
        let sides = 1..=1 << MAX_ORDER;
        if !sides.contains(&rows) || !sides.contains(&cols) {
            return Err(Error::option(format!("a {rows} × {cols} board is out of range"))
                .with_hint(format!("a side runs from 1 to {}", sides.end())));
        }
        match hole {
            Some(Cell { row, col }) if row >= rows || col >= cols => {
                let message = format!("the hole {row},{col} is off the {rows} × {cols} board");
                Err(Error::option(message).with_hint(Naming::default().ranges(rows, cols)))
            }
            _ => Ok(Self { rows, cols, hole }),
        }
    }

    /// The number of rows.
    pub fn rows(&self) -> u32 {
        self.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> u32 {
        self.cols
    }

    /// The special cell, which no tile covers.
    pub fn hole(&self) -> Option<Cell> {
        self.hole
    }

    /// The k of a 2^k × 2^k board; `None` for other rectangles.
    pub fn order(&self) -> Option<u32> {
        (self.rows == self.cols && self.rows.is_power_of_two()).then(|| self.rows.ilog2())
    }

    pub(crate) fn region(&self) -> Region {
        Region { row: 0, col: 0, rows: self.rows, cols: self.cols }
    }
}

/// A rectangular part of a board, given by its top-left cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Region {
    pub row: u32,
    pub col: u32,
    pub rows: u32,
    pub cols: u32,
}

impl Region {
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

keywords! {
    /// A corner of a square: a quadrant of a board, or a cell of a tile's 2 × 2 box.
    pub enum Corner as "quadrant" {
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

keywords! {
    /// The corner from which cells are counted.
    #[derive(Default)]
    pub(crate) enum Origin as "origin" {
        #[default]
        TopLeft = "top-left",
        BottomLeft = "bottom-left",
    }
}

/// How the user names cells: ROW,COL from the top left, or X,Y from the bottom left.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) struct Naming {
    /// 0 or 1.
    pub index_from: u32,
    pub origin: Origin,
}

impl Naming {
    pub fn row(self, row: u32, rows: u32) -> u32 {
        self.index_from
            + match self.origin {
                Origin::TopLeft => row,
                Origin::BottomLeft => rows - 1 - row,
            }
    }

    pub fn col(self, col: u32) -> u32 {
        self.index_from + col
    }

    /// The cell of `region` that is nearest the origin.
    pub fn nearest_cell(self, region: Region) -> Cell {
        match self.origin {
            Origin::TopLeft => Cell::new(region.row, region.col),
            Origin::BottomLeft => Cell::new(region.end_row() - 1, region.col),
        }
    }

    /// The pair as the user would type it.
    pub fn name(self, cell: Cell, rows: u32) -> String {
        let (row, col) = (self.row(cell.row, rows), self.col(cell.col));
        match self.origin {
            Origin::TopLeft => format!("{row},{col}"),
            Origin::BottomLeft => format!("{col},{row}"),
        }
    }

    /// The cell that the user's `pair` names, if it is on the board.
    pub fn cell(self, pair: (i64, i64), rows: u32, cols: u32) -> Option<Cell> {
        let index = |name: i64, count: u32| -> Option<u32> {
            let index = u32::try_from(name.checked_sub(self.index_from.into())?).ok()?;
            (index < count).then_some(index)
        };
        Some(match self.origin {
            Origin::TopLeft => Cell::new(index(pair.0, rows)?, index(pair.1, cols)?),
            Origin::BottomLeft => Cell::new(rows - 1 - index(pair.1, rows)?, index(pair.0, cols)?),
        })
    }

    /// Like [`Self::cell`], with an error about the `what` that is off the board.
    pub fn locate(self, what: &str, pair: (i64, i64), rows: u32, cols: u32) -> Result<Cell> {
        self.cell(pair, rows, cols).ok_or_else(|| {
            let (ranges, other) = (self.ranges(rows, cols), 1 - self.index_from);
            Error::option(format!(
                "the {what} {},{} is off the {rows} × {cols} board",
                pair.0, pair.1
            ))
            .with_hint(format!("{ranges}; to count from {other}, use --index-from {other}"))
        })
    }

    fn ranges(self, rows: u32, cols: u32) -> String {
        let first = self.index_from;
        let (last_row, last_col) = (first + rows - 1, first + cols - 1);
        match self.origin {
            Origin::TopLeft => {
                format!("rows run from {first} to {last_row}, columns from {first} to {last_col}")
            }
            Origin::BottomLeft => {
                format!("X runs from {first} to {last_col}, Y from {first} to {last_row}")
            }
        }
    }
}
