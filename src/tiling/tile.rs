//! One tile of a covering.

use crate::piece::Placement;

/// A placed form, and what its covering knows of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct PlacedTile {
    pub placement: Placement,
    /// Unique in its covering.
    pub number: u64,
    /// The depth of the call that laid the tile, from 1; `None` unless the tiling is recursive.
    pub level: Option<u32>,
}
