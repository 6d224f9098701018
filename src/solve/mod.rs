//! Finding, counting and listing tilings, or saying why there are none.

mod aztec;
mod congruence;
mod count;
mod find;
mod line;
mod list;
mod pinned;
mod puzzle;
pub(crate) mod rectangle;
mod refusal;
mod region;
mod steps;
mod stock;
mod symmetry;
pub(crate) mod why;

pub(crate) use self::congruence::representatives;
pub(crate) use self::list::Choice;
pub(crate) use self::puzzle::Puzzle;
use crate::base::error::Result;
use crate::board::{Cell, Naming, Rectangle};
use crate::tiling::{Covering, Numbering, Recursion};

/// The largest value of `--effort`, at which a search may take days.
pub(crate) const MAX_EFFORT: u32 = 10_000;

/// A number of tilings.
pub(crate) type Count = num_bigint::BigUint;

/// A tile of any shape that is laid already, typed as a letter in the picture of a board.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct TypedTile {
    pub letter: char,
    /// Cells of the board that are no holes; at least one.
    pub cells: Vec<Cell>,
}

/// Tiles `board` with Ls: by the recursion if it is 2^k × 2^k, otherwise block by block.
pub(crate) fn classic(board: Rectangle, numbering: Numbering, naming: Naming) -> Result<Covering> {
    let covering = match Recursion::of(&board.into()) {
        Some(recursion) => Covering::recursive(board.into(), recursion),
        None => {
            rectangle::require_tiling(board, naming)?;
            Covering::stored(board.into(), rectangle::tile(board)?)
        }
    };
    Ok(covering.with_numbering(numbering))
}

#[cfg(test)]
mod tests;
