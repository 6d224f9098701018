//! The classic board, for which theorems say whether Ls tile it.

use super::{Cell, MAX_ORDER, Naming, Window};
use crate::base::error::{Error, Result};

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
            return Err(Error::option(format!("order {order} is out of range"))
                .with_hint(format!("the order runs from 0 to {MAX_ORDER}")));
        }
        Self::new(1 << order, 1 << order, Some(hole))
    }

    /// Any rectangle with sides from 1 to 2^31.
    pub fn new(rows: u32, cols: u32, hole: Option<Cell>) -> Result<Self> {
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

    pub fn window(&self) -> Window {
        Window { row: 0, col: 0, rows: self.rows, cols: self.cols }
    }
}
