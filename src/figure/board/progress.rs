//! How far the tiling has got in one panel.

use std::ops::Range;

use crate::style::Age;
use crate::tiling::{Call, Covering, PlacedTile, Recursion, Scheme};

/// What puts the tiles in order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Rank {
    Level,
    /// The order in which calls are made.
    Call,
    Position,
}

/// Tiles ranked under `laid` are shown, and those from `new_from` on stand out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Progress {
    pub rank: Rank,
    pub laid: u64,
    pub new_from: Option<u64>,
}

impl Progress {
    pub const EMPTY: Self = Self { rank: Rank::Level, laid: 0, new_from: None };
    pub const COMPLETE: Self = Self { laid: u64::MAX, ..Self::EMPTY };
    /// Every tile, all receding behind something else.
    pub const FADED: Self = Self { new_from: Some(u64::MAX), ..Self::COMPLETE };

    /// Only the tiles that were typed in the picture of the board.
    pub fn typed(tiling: &Covering) -> Self {
        match tiling.typed_count() {
            0 => Self::EMPTY,
            laid => Self { rank: Rank::Position, laid, new_from: None },
        }
    }

    /// How `tile` is shown; `None` if it is not laid yet.
    #[inline(always)]
    pub fn age(self, tiling: &Covering, tile: &PlacedTile) -> Option<Age> {
        self.age_at(match (self.rank, tiling.recursion()) {
            (Rank::Level, _) => tile.level.map_or(0, |level| level - 1).into(),
            (Rank::Call, Some(recursion)) => tiling.numbering().rank(
                Scheme::Preorder,
                recursion,
                Call::laying(tile.placement.origin),
            ),
            _ => tiling.position(tile),
        })
    }

    pub fn is_complete(self, tiling: &Covering) -> bool {
        !tiling.is_partial()
            && self.laid
                >= match self.rank {
                    Rank::Level => tiling.recursion().map_or(1, |recursion| recursion.order.into()),
                    Rank::Call | Rank::Position => tiling.tile_count(),
                }
    }

    /// Whether [`Self::within`] can tell whole sub-boards apart.
    pub fn follows_calls(self, tiling: &Covering) -> bool {
        self.rank != Rank::Position
            || matches!(tiling.numbering().scheme, Scheme::Preorder | Scheme::Postorder)
    }

    /// What is laid in the sub-board of `call`.
    pub fn within(self, tiling: &Covering, recursion: Recursion, call: Call) -> Laid {
        if recursion.tiles_in(call) == 0 {
            return Laid::Nothing;
        }
        let ranks = self.ranks(tiling, recursion, call);
        match (self.age_at(ranks.start), self.age_at(ranks.end - 1)) {
            (None, _) => Laid::Nothing,
            (Some(first), last) if self.rank == Rank::Level || Some(first) == last => Laid::Alike,
            _ => Laid::Partly,
        }
    }

    fn ranks(self, tiling: &Covering, recursion: Recursion, call: Call) -> Range<u64> {
        let (numbering, tiles) = (tiling.numbering(), recursion.tiles_in(call));
        let start = match (self.rank, numbering.scheme) {
            (Rank::Level, _) => return (recursion.level(call) - 1).into()..recursion.order.into(),
            (Rank::Position, Scheme::Postorder) => {
                numbering.rank(Scheme::Postorder, recursion, call) + 1 - tiles
            }
            _ => numbering.rank(Scheme::Preorder, recursion, call),
        };
        start..start + tiles
    }

    #[inline]
    fn age_at(self, rank: u64) -> Option<Age> {
        (rank < self.laid).then_some(match self.new_from {
            None => Age::Plain,
            Some(first) if rank < first => Age::Earlier,
            Some(_) => Age::New,
        })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Laid {
    Nothing,
    /// As in any sub-board of that size whose centre tile is of the same age.
    Alike,
    Partly,
}

/// The dashed lines of the recursion.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Cuts {
    None,
    /// Right across the board, at each multiple of so many cells.
    Every(u32),
    /// Through the middle of each of these sub-boards.
    Calls(Vec<Call>),
}
