//! One L-tromino.

use crate::board::{Cell, Corner};

/// Where an L lies: its 2 × 2 box, and the cell of the box that it leaves out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Placement {
    /// The top-left cell of the box.
    pub origin: Cell,
    pub missing: Corner,
}

impl Placement {
    pub fn cell(self, corner: Corner) -> Cell {
        Cell::new(self.origin.row + corner.down(), self.origin.col + corner.right())
    }

    /// The cells in reading order.
    pub fn cells(self) -> [Cell; 3] {
        let skipped = self.missing as usize;
        [0, 1, 2].map(|index| self.cell(Corner::ALL[index + usize::from(index >= skipped)]))
    }

    /// The cell that touches both others.
    pub fn elbow(self) -> Cell {
        self.cell(self.missing.opposite())
    }

    /// The L made of `cells`, in any order, if they make one.
    pub fn from_cells(mut cells: [Cell; 3]) -> Option<Self> {
        cells.sort_unstable();
        let origin = Cell::new(cells[0].row, cells.iter().map(|cell| cell.col).min()?);
        Corner::ALL
            .into_iter()
            .map(|missing| Self { origin, missing })
            .find(|placement| placement.cells() == cells)
    }
}

/// A tile of a [`Tiling`](crate::Tiling).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Tile {
    pub(crate) placement: Placement,
    pub(crate) number: u64,
    pub(crate) level: Option<u32>,
}

impl Tile {
    /// The tile's number, unique in its tiling.
    ///
    /// Tiles that were read from a grid are numbered row by row, from 1;
    /// [`Tiling::label`](crate::Tiling::label) gives what the grid called them.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// The depth of the call that laid the tile, from 1; `None` unless the tiling is recursive.
    pub fn level(&self) -> Option<u32> {
        self.level
    }

    /// The corner of its 2 × 2 box that the tile leaves out.
    pub fn orientation(&self) -> Corner {
        self.placement.missing
    }

    /// The three cells, in reading order.
    pub fn cells(&self) -> [Cell; 3] {
        self.placement.cells()
    }
}
