//! A board as it was read, before it is judged.

use std::sync::Arc;

use super::fault::FaultList;
use super::grid::Grid;
use super::label::Vocabulary;
use crate::base::message::Message;
use crate::board::Cell;
use crate::piece::Pieces;

#[derive(Debug, Clone)]
pub(super) struct Draft {
    pub grid: Grid,
    pub words: Arc<Vocabulary>,
    /// The cells that a saved grid calls holes.
    pub holes: Vec<Cell>,
    /// The pieces that a saved grid names. Such a grid leaves nothing to infer.
    pub pieces: Option<Pieces>,
    /// Whether the reader numbered the tiles, from a list or a drawing. A blank is then no tile.
    pub is_numbered: bool,
    /// What the grid cannot show, such as two listed tiles on one cell.
    pub faults: FaultList,
    pub notes: Vec<Message>,
}

impl Draft {
    pub fn new(grid: Grid, words: Arc<Vocabulary>) -> Self {
        let (holes, faults, notes) = Default::default();
        Self { grid, words, holes, pieces: None, is_numbered: false, faults, notes }
    }

    /// Tiles that the reader has numbered from 1, with a blank where there is none.
    pub fn numbered(grid: Grid) -> Self {
        Self { is_numbered: true, ..Self::new(grid, Arc::default()) }
    }
}
