//! The L-tromino, for the solvers and readers that know only it.

use crate::board::{Cell, Corner};

/// Where an L lies: its 2 × 2 box, and the cell of the box that it leaves out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Ell {
    /// The top-left cell of the box.
    pub origin: Cell,
    pub missing: Corner,
}

impl Ell {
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
            .find(|ell| ell.cells() == cells)
    }
}
