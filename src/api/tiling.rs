//! The public [`Tiling`] and its [`Tile`]s.

use std::borrow::Cow;

use super::Board;
use crate::base::error::Result;
use crate::board::{Cell, Corner, Naming};
use crate::import::Report;
use crate::piece::Ell;
use crate::solve;
use crate::tiling::{Covering, Numbering, PlacedTile};

/// A board covered with L-trominoes. Cloning is cheap.
///
/// ```
/// use tromino::{Board, Cell, Tiling};
///
/// let tiling = Tiling::solve(Board::new(3, Cell::new(0, 1))?)?;
/// assert_eq!(tiling.tiles().count(), 21);
/// assert_eq!(tiling.tile_at(Cell::new(4, 4)).map(|tile| tile.number()), Some(1));
/// # Ok::<(), tromino::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Tiling {
    board: Board,
    pub(super) covering: Covering,
}

impl Tiling {
    /// Tiles `board`: by the recursion if it is 2^k × 2^k, otherwise block by block.
    ///
    /// A board with no tiling gives [`ErrorKind::NoTiling`](crate::ErrorKind::NoTiling) and the reason.
    pub fn solve(board: Board) -> Result<Self> {
        let covering = solve::classic(board.0, Numbering::default(), Naming::default())?;
        Ok(Self { board, covering })
    }

    /// The board that is covered.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The number of tiles.
    pub fn tile_count(&self) -> u64 {
        self.covering.tile_count()
    }

    /// Whether the shapes are those of the divide-and-conquer tiling, whatever their labels.
    pub fn is_recursive(&self) -> bool {
        self.covering.is_recursive()
    }

    /// The tiles, made as they are asked for, in the reading order of their first cells.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + '_ {
        self.covering.tiles().filter_map(Tile::of)
    }

    /// The tile over `cell`, in constant time; `None` for the hole and off the board.
    #[inline]
    pub fn tile_at(&self, cell: Cell) -> Option<Tile> {
        self.covering.tile_at(cell).and_then(Tile::of)
    }

    /// What `tile` is called: its label in the grid that was read, or else its number.
    pub fn label(&self, tile: &Tile) -> Cow<'_, str> {
        let &Tile { ell, number, level } = tile;
        self.covering.label(&PlacedTile { placement: ell.into(), number, level })
    }
}

impl Report {
    /// The tiling, or an error of kind [`ErrorKind::WrongTiling`](crate::ErrorKind::WrongTiling) that lists the faults.
    ///
    /// A right tiling of another board, or by other pieces, is an error of that kind too.
    pub fn into_tiling(self) -> Result<Tiling> {
        if !self.is_valid() {
            return Err(self.to_error());
        }
        if !self.is_classic() {
            bail!(WrongTiling,
                "the tiling is right, but is no rectangle of Ls with one hole at most";
                hint: "draw it from the printout itself, with `Spec::printout`");
        }
        let shape = self.good_tiles().shape();
        let covering = self.good_tiles().clone().with_pieces(Default::default());
        Ok(Tiling { board: Board::rectangle(shape.rows(), shape.cols(), shape.hole())?, covering })
    }
}

/// A tile of a [`Tiling`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Tile {
    ell: Ell,
    number: u64,
    level: Option<u32>,
}

impl Tile {
    fn of(PlacedTile { placement, number, level }: PlacedTile) -> Option<Self> {
        Some(Self { ell: placement.ell()?, number, level })
    }

    /// The tile's number, unique in its tiling.
    ///
    /// Tiles that were read from a grid are numbered row by row, from 1;
    /// [`Tiling::label`] gives what the grid called them.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// The depth of the call that laid the tile, from 1; `None` unless the tiling is recursive.
    pub fn level(&self) -> Option<u32> {
        self.level
    }

    /// The corner of its 2 × 2 box that the tile leaves out.
    pub fn orientation(&self) -> Corner {
        self.ell.missing
    }

    /// The three cells, in reading order.
    pub fn cells(&self) -> [Cell; 3] {
        self.ell.cells()
    }
}
