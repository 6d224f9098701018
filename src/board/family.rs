//! Boards that a name and a number describe.

use super::{Cell, Shape};
use crate::base::error::Result;
use crate::base::keyword::keywords;

keywords! {
    pub(crate) enum Family(msg!("family of boards")) {
        /// A 2N × 2N square less its top-right quarter.
        BigL = "L",
        /// Rows of 1 to N cells, flush left.
        Staircase = "staircase",
        /// The Aztec diamond: centred rows of 2, 4, ... 2N, 2N, ... 2 cells.
        Aztec = "aztec",
    }
}

impl Family {
    /// The largest N, at which the widest family has the longest side that a board may have.
    pub const MAX_N: u32 = 1 << 30;

    /// The member numbered `n`, from 1 to [`Self::MAX_N`].
    pub fn shape(self, n: u32) -> Result<Shape> {
        match self {
            Self::BigL => Shape::big_l(n),
            Self::Staircase => Shape::mask(n, n, |cell| cell.col <= cell.row),
            Self::Aztec => {
                let from_middle = |index: u32| if index < n { n - 1 - index } else { index - n };
                Shape::mask(2 * n, 2 * n, |Cell { row, col }| {
                    from_middle(row) + from_middle(col) < n
                })
            }
        }
    }

    /// How many cells the member numbered `n` holds in memory.
    pub fn stored_cells(self, n: u32) -> u64 {
        match self {
            Self::BigL => 0,
            Self::Staircase => u64::from(n).pow(2),
            Self::Aztec => 4 * u64::from(n).pow(2),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_families_have_their_known_areas() {
        for n in 1..9 {
            let area = |family: Family| family.shape(n).unwrap().cell_count() as u32;
            assert_eq!(area(Family::BigL), 3 * n * n);
            assert_eq!(area(Family::Staircase), n * (n + 1) / 2);
            assert_eq!(area(Family::Aztec), 2 * n * (n + 1));
        }
    }
}
