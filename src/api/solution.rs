//! The public [`Solution`] and its [`Piece`]s.

use std::sync::Arc;

use crate::base::error::Result;
use crate::board::{Cell, Window};
use crate::import::Report;
use crate::piece::name_of;
use crate::tiling::Covering;
use crate::tiling::matrix;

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
        let covering = &self.covering;
        let names: Vec<Arc<str>> =
            covering.forms().iter().map(|(_, form)| name_of(form).into()).collect();
        covering.tiles().map(move |tile| Piece {
            name: names[tile.placement.form.index()].clone(),
            number: tile.number,
            label: covering.label(&tile).into_owned(),
            cells: covering.cells(&tile).collect(),
        })
    }

    /// What `tromino grid` prints, row by row, within the spec's `window` if it has one: each
    /// piece's number, or its label if all are integers. A hole is 0, or else the first of -1, -2
    /// and so on that no piece has. `None` is no cell.
    pub fn grid(&self) -> Result<Vec<Vec<Option<i64>>>> {
        matrix::numbers(&self.covering, self.window)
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
    name: Arc<str>,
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
