//! What the user says that the input must be.

use super::Layout;
use crate::board::{Cell, Naming, Origin, Shape};
use crate::piece::Pieces;

/// By default, any rectangle of Ls with one hole at most is accepted.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Demands {
    pub size: Option<(u32, u32)>,
    /// The cells of the board. Its holes and those of `holes` are then the only ones.
    pub board: Option<Shape>,
    /// The cells of each tile that the picture of the board lays. These may have any shape.
    pub laid: Vec<Vec<Cell>>,
    /// `None` leaves the place of a hole open; an empty list demands that there is none.
    pub holes: Option<Vec<NamedHole>>,
    /// `None` stands for the pieces that a saved grid names, or else for the L.
    pub pieces: Option<Pieces>,
    pub naming: Naming,
    /// Whether each tile must have a label of its own.
    pub strict: bool,
    pub layout: Layout,
}

/// A hole as the user names it. Which cell that is may depend on the size of the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum NamedHole {
    At(i64, i64),
    Center,
}

impl Demands {
    /// The rows and columns of the box round the board.
    pub(super) fn box_size(&self) -> Option<(u32, u32)> {
        self.board.as_ref().map(|board| (board.rows(), board.cols())).or(self.size)
    }

    /// Whether the board must be a rectangle with one hole at most.
    pub(super) fn has_plain_board(&self) -> bool {
        let own_holes = self.board.as_ref().map_or(0, |board| board.holes().len());
        self.laid.is_empty()
            && self.board.as_ref().is_none_or(Shape::is_rectangle)
            && own_holes + self.holes.as_ref().map_or(0, Vec::len) <= 1
    }

    /// Whether such a board must be covered by Ls.
    pub(super) fn is_classic(&self) -> bool {
        self.has_plain_board() && self.pieces.as_ref().is_none_or(Pieces::is_plain_l)
    }

    pub(super) fn has_several_sizes(&self) -> bool {
        self.pieces.as_ref().is_some_and(|pieces| pieces.is_any() || pieces.sizes().len() > 1)
    }

    /// The pairs by which the user would name the holes of a board of this size, each once.
    pub(super) fn hole_pairs(&self, (rows, cols): (u32, u32)) -> Option<Vec<(i64, i64)>> {
        if self.holes.is_none() && self.board.is_none() {
            return None;
        }
        let pair = |cell: Cell, rows: u32| {
            let (row, col) = (self.naming.row(cell.row, rows), self.naming.col(cell.col));
            match self.naming.origin {
                Origin::TopLeft => (row.into(), col.into()),
                Origin::BottomLeft => (col.into(), row.into()),
            }
        };
        let named = self.holes.iter().flatten().map(|&hole| match hole {
            NamedHole::At(first, second) => (first, second),
            NamedHole::Center => pair(Cell::new(rows / 2, cols / 2), rows),
        });
        let own = self
            .board
            .iter()
            .flat_map(|board| board.holes().iter().map(|&hole| pair(hole, board.rows())));
        let mut pairs: Vec<(i64, i64)> = named.chain(own).collect();
        pairs.sort_unstable();
        pairs.dedup();
        Some(pairs)
    }

    /// Whether the demanded holes are those of `shape`.
    pub fn has_holes_of(&self, shape: &Shape) -> bool {
        let size = (shape.rows(), shape.cols());
        self.hole_pairs(size).is_none_or(|pairs| {
            pairs.len() == shape.holes().len() && self.hole_cells(size) == shape.holes()
        })
    }

    /// The demanded holes that lie on a board of this size, in reading order.
    pub(super) fn hole_cells(&self, size: (u32, u32)) -> Vec<Cell> {
        let pairs = self.hole_pairs(size).into_iter().flatten();
        let mut cells: Vec<Cell> =
            pairs.filter_map(|pair| self.naming.cell(pair, size.0, size.1)).collect();
        cells.sort_unstable();
        cells
    }
}
