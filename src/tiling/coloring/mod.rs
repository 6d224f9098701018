//! Colour indices under which tiles that share an edge differ.

mod greedy;
mod search;

use super::grid::TileGrid;
use super::tile::Placement;
use crate::board::{Cell, Region};

/// The search takes quadratic time, so only boards up to 64 × 64 get it.
const MAX_SEARCHED_TILES: u32 = 1366;

/// Three colours suffice for the recursive tiling, by a rule that needs no neighbour.
#[inline]
pub(super) fn recursive_color(placement: Placement) -> u8 {
    let (row, col) = (placement.origin.row + 1, placement.origin.col + 1);
    if row % 2 == 0 { 2 } else { ((row / 2 + col / 2) % 2) as u8 }
}

/// A colour below six for each tile; the colours in use are 0, 1, 2 and so on, with no gap.
pub(super) fn color_neighbors(grid: &TileGrid) -> Vec<u8> {
    let search = |count: u8| -> Option<Vec<u8>> {
        (grid.tile_count() <= MAX_SEARCHED_TILES).then(|| search::color(grid, count))?
    };
    let mut colors = search(3).unwrap_or_else(|| greedy::color(grid));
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

/// The tiles across the edges of `tile`; one may come twice.
#[inline]
fn neighbors(grid: &TileGrid, tile: u32) -> impl Iterator<Item = u32> {
    let Placement { origin, missing } = grid.placement(tile);
    let board = Region { row: 0, col: 0, rows: grid.rows(), cols: grid.cols() };
    // Steps from the elbow, towards the missing corner.
    const AROUND: [(i32, i32); 7] = [(-1, 0), (-1, 1), (0, -1), (1, -1), (0, 2), (2, 0), (1, 1)];
    let step = |start: u32, flipped: u32, by: i32| -> u32 {
        start.wrapping_add_signed(if flipped == 1 { by } else { 1 - by })
    };
    AROUND.into_iter().filter_map(move |(down, right)| {
        let row = step(origin.row, missing.down(), down);
        let cell = Cell::new(row, step(origin.col, missing.right(), right));
        board.contains(cell).then(|| grid.owner(cell))?
    })
}

#[cfg(test)]
mod tests;
