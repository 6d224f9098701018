//! The classic board, for which theorems say whether Ls tile it.

use super::{Cell, MAX_ORDER, Naming, Window};
use crate::base::error::Result;

/// A rectangle of cells, with one special cell (the hole) or none.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Rectangle {
    rows: u32,
    cols: u32,
    hole: Option<Cell>,
}

impl Rectangle {
    /// The board of side 2^`order`, for an order from 0 to 31.
    pub fn of_order(order: u32, hole: Cell) -> Result<Self> {
        if order > MAX_ORDER {
            bail!(InvalidOption, "order {order} is out of range", order;
                hint: "the order runs from 0 to {most}", most = MAX_ORDER);
        }
        Self::new(1 << order, 1 << order, Some(hole))
    }

    /// Any rectangle with sides from 1 to 2^31.
    pub fn new(rows: u32, cols: u32, hole: Option<Cell>) -> Result<Self> {
        let sides = 1..=1 << MAX_ORDER;
        if !sides.contains(&rows) || !sides.contains(&cols) {
            bail!(InvalidOption, "a {rows} × {cols} board is out of range", rows, cols;
                hint: "a side runs from 1 to {most}", most = sides.end());
        }
        match hole {
            Some(Cell { row, col }) if row >= rows || col >= cols => {
                bail!(InvalidOption, "{what} {first},{second} is off the {rows} × {cols} board",
                    what = msg!("the hole"), first = row, second = col, rows, cols;
                    hint: "{ranges}", ranges = Naming::default().ranges(rows, cols))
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

    pub fn window(&self) -> Window {
        Window { row: 0, col: 0, rows: self.rows, cols: self.cols }
    }
}
