//! Finding, counting and listing tilings, or saying why there are none.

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

pub(crate) use self::list::Choice;
pub(crate) use self::puzzle::{Count, Puzzle, TypedTile};
use crate::base::error::Result;
use crate::board::{Naming, Rectangle};
use crate::tiling::{Covering, Numbering, Recursion};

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
