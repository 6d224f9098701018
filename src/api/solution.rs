//! The public [`Solution`] and its [`Piece`]s.

use crate::base::error::{Error, Result};
use crate::board::{Cell, MAX_STORED_CELLS, Window};
use crate::import::Report;
use crate::tiling::{Covering, PlacedTile};

/// Any pieces on any board. Cells count from 0, from the top left of the box round the board.
/// Cloning is cheap.
///
/// ```
/// let solution = tromino::Spec::new().size(2, 3).solve()?.next().unwrap()?;
/// assert_eq!(solution.pieces().map(|piece| piece.cells().len()).sum::<usize>(), 6);
/// # Ok::<(), tromino::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Solution {
    pub(super) covering: Covering,
    /// The part that the `window` key keeps.
    pub(super) window: Window,
}

impl Solution {
    /// The number of rows of the box round the board.
    pub fn rows(&self) -> u32 {
        self.covering.shape().rows()
    }

    /// The number of columns of the box round the board.
    pub fn cols(&self) -> u32 {
        self.covering.shape().cols()
    }

    /// The holes, in reading order.
    pub fn holes(&self) -> Vec<Cell> {
        self.covering.shape().holes().to_vec()
    }

    /// Whether the board has `cell`, as a hole or not.
    pub fn contains(&self, cell: Cell) -> bool {
        self.covering.shape().contains(cell)
    }

    /// The number of pieces on the board.
    pub fn piece_count(&self) -> u64 {
        self.covering.tile_count()
    }

    /// Whether the shapes are those of the divide-and-conquer tiling, whatever their labels.
    pub fn is_recursive(&self) -> bool {
        self.covering.is_recursive()
    }

    /// The pieces, made as they are asked for, in the reading order of their first cells.
    pub fn pieces(&self) -> impl Iterator<Item = Piece> + '_ {
        self.covering.tiles().map(|tile| self.piece(&tile))
    }

    /// The number of the piece over each cell, row by row, within the spec's `window` if it has
    /// one. A cell with no piece is 0, or -1 if a piece is numbered 0. `None` is no cell.
    pub fn grid(&self) -> Result<Vec<Vec<Option<i64>>>> {
        let (covering, window) = (&self.covering, self.window);
        if window.area() > MAX_STORED_CELLS {
            let (rows, cols, side) = (window.rows, window.cols, MAX_STORED_CELLS.isqrt());
            return Err(Error::limit(format!("{rows} × {cols} cells are too many to hold"))
                .with_hint(format!("keep a `window` of up to {side} × {side} cells")));
        }
        let bare = if covering.numbering().first == 0 { -1 } else { 0 };
        let row = |row| {
            let has = |col| self.contains(Cell::new(row, col)).then_some(bare);
            (window.col..window.end_col()).map(has).collect()
        };
        let mut grid: Vec<Vec<Option<i64>>> = (window.row..window.end_row()).map(row).collect();
        covering.for_each_in(window, |tile| {
            for cell in covering.cells(&tile).filter(|&cell| window.contains(cell)) {
                let (row, col) = (cell.row - window.row, cell.col - window.col);
                grid[row as usize][col as usize] = Some(tile.number.cast_signed());
            }
        });
        Ok(grid)
    }

    fn piece(&self, tile: &PlacedTile) -> Piece {
        Piece {
            name: if tile.placement.ell().is_some() { "L" } else { "" }.to_owned(),
            number: tile.number,
            label: self.covering.label(tile).into_owned(),
            cells: self.covering.cells(tile).collect(),
        }
    }
}

impl Report {
    /// The sound tiles, whether or not they cover the board.
    pub fn solution(&self) -> Solution {
        let covering = self.good_tiles().clone();
        Solution { window: covering.shape().window(), covering }
    }
}

/// A tile of a [`Solution`].
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Piece {
    name: String,
    number: u64,
    label: String,
    cells: Vec<Cell>,
}

impl Piece {
    /// Its shape, as `--pieces` takes it: a name such as `L` or `domino`, or else a picture.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its number, unique in its solution. Tiles that were read are numbered row by row, from 1.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// What it is called: its label in the grid that was read, or else its number.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// Its cells, in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }
}
