//! How many steps a series has.

use crate::board::Corner;
use crate::spec::Each;
use crate::tiling::{Base, Covering, Trace};

/// The number of the step that shows all of `tiling`.
pub(crate) fn last_step(each: Each, base: Base, tiling: &Covering) -> u64 {
    match (each, tiling.recursion().map_or(0, |recursion| recursion.order)) {
        (Each::Tile, _) => tiling.tile_count() - tiling.typed_count(),
        (Each::Call, _) => Trace::of(tiling, base).map_or(0, Trace::last_step),
        (Each::Level, order) | (Each::Quadrant, order @ 0..=1) => order.into(),
        (Each::Quadrant, _) => 1 + visited_quadrants(tiling).len() as u64,
    }
}

/// The quadrants that the board has, in the order of the recursion's calls.
pub(super) fn visited_quadrants(tiling: &Covering) -> Vec<Corner> {
    let Some(recursion) = tiling.recursion() else { return Vec::new() };
    let visit = tiling.numbering().visit.of(recursion, recursion.root()).into_iter();
    visit.filter(|&corner| !recursion.is_notched || corner != Corner::TopRight).collect()
}
