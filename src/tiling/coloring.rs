//! Colour indices under which tiles that share an edge differ.

use super::grid::TileGrid;
use super::tile::Placement;

/// Three colours suffice for the recursive tiling, by a rule that needs no neighbour.
#[inline]
pub(super) fn recursive_color(placement: Placement) -> u8 {
    let (row, col) = (placement.origin.row + 1, placement.origin.col + 1);
    if row % 2 == 0 { 2 } else { ((row / 2 + col / 2) % 2) as u8 }
}

/// A colour below six for each tile; the colours in use are 0, 1, 2 and so on, with no gap.
pub(super) fn color_neighbors(_grid: &TileGrid) -> Vec<u8> {
    todo!()
}
