//! Colour indices under which tiles that share an edge differ.

mod graph;
mod greedy;
mod inherit;
mod search;

use self::graph::Graph;
use super::grid::TileGrid;
use crate::board::Cell;

/// The search takes quadratic time, so only boards up to 64 × 64 get it.
const MAX_SEARCHED_TILES: u32 = 1366;

/// Three colours suffice for the recursive tiling, by a rule that needs no neighbour.
#[inline]
pub(super) fn recursive_color(origin: Cell) -> u8 {
    let (row, col) = (origin.row + 1, origin.col + 1);
    if row % 2 == 0 { 2 } else { ((row / 2 + col / 2) % 2) as u8 }
}

impl TileGrid {
    /// A colour index for each tile, such that tiles that share an edge differ.
    pub fn colors(&self) -> &[u8] {
        self.colors.get_or_init(|| color_neighbors(self))
    }
}

/// A colour below six for each tile; the colours in use are 0, 1, 2 and so on, with no gap.
fn color_neighbors(grid: &TileGrid) -> Vec<u8> {
    let graph = Graph::of(grid);
    let search = |count: u8| -> Option<Vec<u8>> {
        (grid.tile_count() <= MAX_SEARCHED_TILES).then(|| search::color(&graph, count))?
    };
    let mut colors = search(3).unwrap_or_else(|| greedy::color(&graph));
    if colors.iter().any(|&color| color > 3) {
        colors = search(4).unwrap_or(colors);
    }
    close_gaps(&mut colors);
    colors
}

fn close_gaps(colors: &mut [u8]) {
    let used = colors.iter().fold(0_u8, |used, color| used | 1 << color);
    for color in colors {
        *color = (used & ((1 << *color) - 1)).count_ones() as u8;
    }
}

#[cfg(test)]
mod tests;
