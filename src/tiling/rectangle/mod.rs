//! Tilings of any rectangle, or the reason why there is none.

use super::grid::TileGrid;
use crate::board::{Board, Naming, Region};
use crate::error::Result;

/// Whether `board` has a tiling, in constant time.
pub(crate) fn has_tiling(_board: Board) -> bool {
    todo!()
}

/// Fails with a teacher's reason, and the nearest hole that works, if `board` has no tiling.
pub(crate) fn require_tiling(_board: Board, _naming: Naming) -> Result<()> {
    todo!()
}

/// The proof's cut of a board that has a tiling into blocks that are tiled each on its own.
pub(crate) fn blocks(_board: Board) -> Vec<Region> {
    todo!()
}

/// Tiles a board that has a tiling; fails past the size that is held in memory.
pub(super) fn tile(_board: Board) -> Result<TileGrid> {
    todo!()
}
