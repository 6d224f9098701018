//! How users name cells.

use super::{Cell, Window};
use crate::base::error::Result;
use crate::base::keyword::keywords;
use crate::base::message::Message;

keywords! {
    /// The corner from which cells are counted.
    #[derive(Default)]
    pub(crate) enum Origin(msg!("origin")) {
        #[default]
        TopLeft = "top-left",
        BottomLeft = "bottom-left",
    }
}

/// How the user names cells: ROW,COL from the top left, or X,Y from the bottom left.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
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

    /// The cell of `window` that is nearest the origin.
    pub fn nearest_cell(self, window: Window) -> Cell {
        match self.origin {
            Origin::TopLeft => Cell::new(window.row, window.col),
            Origin::BottomLeft => Cell::new(window.end_row() - 1, window.col),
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

    /// Like [`Self::cell`], with an error if the pair is off the board. `what` is its subject,
    /// such as "the hole".
    pub fn locate(self, what: Message, pair: (i64, i64), rows: u32, cols: u32) -> Result<Cell> {
        self.cell(pair, rows, cols).ok_or_else(|| {
            error!(InvalidOption, "{what} {first},{second} is off the {rows} × {cols} board",
                what, first = pair.0, second = pair.1, rows, cols;
                hint: "{ranges}; to count from {other}, use {--index-from={other}}",
                ranges = self.ranges(rows, cols), other = 1 - self.index_from)
        })
    }

    /// Says which pairs name the cells of a board.
    pub fn ranges(self, rows: u32, cols: u32) -> Message {
        let first = self.index_from;
        let (y, x) = (first + rows - 1, first + cols - 1);
        match self.origin {
            Origin::TopLeft => {
                msg!("rows run from {first} to {y}, columns from {first} to {x}", first, y, x)
            }
            Origin::BottomLeft => {
                msg!("X runs from {first} to {x}, Y from {first} to {y}", first, y, x)
            }
        }
    }
}
