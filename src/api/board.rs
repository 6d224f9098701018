//! The public [`Board`].

use crate::base::error::Result;
use crate::board::{Cell, Rectangle};

/// A rectangle of cells, with one special cell (the hole) or none.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board(pub(super) Rectangle);

impl Board {
    /// The board of side 2^`order`, for an order from 0 to 31.
    pub fn new(order: u32, hole: Cell) -> Result<Self> {
        Rectangle::of_order(order, hole).map(Self)
    }

    /// Any rectangle with sides from 1 to 2^31.
    pub fn rectangle(rows: u32, cols: u32, hole: Option<Cell>) -> Result<Self> {
        Rectangle::new(rows, cols, hole).map(Self)
    }

    /// The number of rows.
    pub fn rows(&self) -> u32 {
        self.0.rows()
    }

    /// The number of columns.
    pub fn cols(&self) -> u32 {
        self.0.cols()
    }

    /// The special cell, which no tile covers.
    pub fn hole(&self) -> Option<Cell> {
        self.0.hole()
    }

    /// The k of a 2^k × 2^k board; `None` for other rectangles.
    pub fn order(&self) -> Option<u32> {
        self.0.order()
    }
}
