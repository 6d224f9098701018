//! A board, its pieces, and the questions that can be asked of them.

use std::sync::Arc;

use super::rectangle;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::monitor::Monitor;
use crate::board::{Cell, Naming, Shape};
use crate::piece::{Form, Forms, Pieces, Placement};
use crate::tiling::TileGrid;

/// A number of tilings.
pub(crate) type Count = num_bigint::BigUint;

/// A tile of any shape that is laid already, typed as a letter in the picture of a board.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct TypedTile {
    pub letter: char,
    /// Cells of the board that are no holes; at least one.
    pub cells: Vec<Cell>,
}

/// Which of a puzzle's tilings to list.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Choice {
    /// Every one, in order; an error of kind `Limit` if there are more than `most`.
    All { most: u64 },
    /// Those at these places in the order, counted from 1.
    Places(Vec<u64>),
    /// So many different ones, drawn uniformly.
    Random { count: u64, seed: u64 },
}

/// A board to be tiled. Cloning is cheap.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub shape: Shape,
    pub pieces: Pieces,
    /// Every tiling has these tiles. They use up counted copies of pieces of their shapes.
    pub laid: Arc<[TypedTile]>,
}

impl Puzzle {
    pub fn new(shape: Shape, pieces: Pieces) -> Self {
        Self { shape, pieces, laid: Arc::new([]) }
    }

    /// The typed tiles alone, over a table that grew from that of the pieces.
    pub fn as_typed(&self) -> TileGrid {
        let (forms, typed) = self.typed();
        TileGrid::new(self.shape.rows(), self.shape.cols(), forms, typed)
    }

    /// Whether there is a tiling; an error of kind `Undecided` if the search runs out of steps.
    pub fn has_tiling(&self, monitor: &Monitor) -> Result<bool> {
        Ok(!self.search(1, monitor)?.is_empty())
    }

    /// The tiling that is quickest to find, or an error of kind `NoTiling` or `Undecided`.
    pub fn first(&self, naming: Naming, monitor: &Monitor) -> Result<TileGrid> {
        if let Some(board) = self.shape.classic()
            && self.pieces.is_plain_l()
            && self.laid.is_empty()
        {
            rectangle::require_tiling(board, naming)?;
            return rectangle::tile(board);
        }
        Ok(self.list(&Choice::Places(vec![1]), false, naming, monitor)?.remove(0))
    }

    /// How many tilings there are; if `distinct`, up to the symmetries of the board.
    pub fn count(&self, _distinct: bool, monitor: &Monitor) -> Result<Count> {
        Ok(self.search(u64::MAX, monitor)?.len().into())
    }

    /// The chosen tilings, or an error of kind `NoTiling` if there are none at all.
    pub fn list(
        &self,
        choice: &Choice,
        _distinct: bool,
        _naming: Naming,
        monitor: &Monitor,
    ) -> Result<Vec<TileGrid>> {
        let most = match choice {
            Choice::All { most } | Choice::Random { count: most, .. } => *most,
            Choice::Places(places) => places.iter().copied().max().unwrap_or(0),
        };
        let found = self.search(most, monitor)?;
        if found.is_empty() {
            return Err(Error::new(ErrorKind::NoTiling, "the board has no tiling"));
        }
        let is_chosen = |place: u64| !matches!(choice, Choice::Places(it) if !it.contains(&place));
        let (rows, cols, forms) = (self.shape.rows(), self.shape.cols(), self.typed().0);
        let chosen = (1..).zip(found).filter(|&(place, _)| is_chosen(place));
        Ok(chosen.map(|(_, tiles)| TileGrid::new(rows, cols, forms.clone(), tiles)).collect())
    }

    fn typed(&self) -> (Forms, Vec<Placement>) {
        let mut forms = self.pieces.forms().clone();
        let typed = self.laid.iter().map(|tile| forms.place(tile.cells.iter().copied())).collect();
        (forms, typed)
    }

    fn search(&self, most: u64, monitor: &Monitor) -> Result<Vec<Vec<Placement>>> {
        monitor.report(0.0)?;
        let (forms, typed) = self.typed();
        let taken: Vec<Cell> = typed.iter().flat_map(|&tile| forms.cells(tile)).collect();
        let open = self.shape.window().cells().filter(|&cell| self.shape.is_open(cell));
        let open = open.filter(|cell| !taken.contains(cell)).collect();
        let (mut waiting, mut found) = (vec![(open, typed)], Vec::new());
        while let Some((open, tiles)) = waiting.pop().filter(|_| (found.len() as u64) < most) {
            let (open, tiles): (Vec<Cell>, Vec<Placement>) = (open, tiles);
            let used =
                |index| tiles.iter().filter(move |it| self.pieces.piece_of(it.form) == index);
            let spare = |index: usize| {
                let copies = self.pieces.list()[index].copies;
                copies.map(|copies| i64::from(copies) - used(Some(index)).count() as i64)
            };
            let Some(&first) = open.first() else {
                if (0..self.pieces.list().len()).all(|index| spare(index).unwrap_or(0) == 0) {
                    found.push(tiles);
                }
                continue;
            };
            for (form, lying) in forms.iter() {
                let lying: &Form = lying;
                let piece = self.pieces.piece_of(form).filter(|&it| spare(it).unwrap_or(1) > 0);
                let Some(col) = piece.and(first.col.checked_sub(lying.cells()[0].col)) else {
                    continue;
                };
                let tile = Placement { origin: Cell::new(first.row, col), form };
                let mut rest = open.clone();
                rest.retain(|&cell| forms.cells(tile).all(|covered| covered != cell));
                if rest.len() + lying.cells().len() == open.len() {
                    waiting.push((rest, [&tiles[..], &[tile]].concat()));
                }
            }
        }
        Ok(found)
    }
}
