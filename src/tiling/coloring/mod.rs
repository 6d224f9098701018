//! Colour indices under which tiles that share an edge differ.

mod greedy;
mod search;

use super::grid::TileGrid;
use crate::board::Cell;
use crate::piece::{Ell, Placement};

/// The search takes quadratic time, so only boards up to 64 × 64 get it.
const MAX_SEARCHED_TILES: u32 = 1366;

/// Three colours suffice for the recursive tiling, by a rule that needs no neighbour.
#[inline]
pub(super) fn recursive_color(origin: Cell) -> u8 {
    let (row, col) = (origin.row + 1, origin.col + 1);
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

/// The tiles across the edges of `tile`; one may come several times.
#[inline]
fn neighbors(grid: &TileGrid, tile: u32) -> impl Iterator<Item = u32> {
    let placement: Placement = grid.placement(tile);
    let ell = placement.ell();
    let others = grid.forms().cells(placement).take(if ell.is_some() { 0 } else { usize::MAX });
    (ell.into_iter().flat_map(around_ell).chain(others.flat_map(Cell::neighbors)))
        .filter_map(move |cell| grid.window().contains(cell).then(|| grid.owner(cell))?)
        .filter(move |&other| other != tile)
}

#[inline]
fn around_ell(Ell { origin, missing }: Ell) -> [Cell; 7] {
    // Steps from the elbow, towards the missing corner.
    const AROUND: [(i32, i32); 7] = [(-1, 0), (-1, 1), (0, -1), (1, -1), (0, 2), (2, 0), (1, 1)];
    let step = |start: u32, flipped: u32, by: i32| -> u32 {
        start.wrapping_add_signed(if flipped == 1 { by } else { 1 - by })
    };
    AROUND.map(|(down, right)| {
        Cell::new(step(origin.row, missing.down(), down), step(origin.col, missing.right(), right))
    })
}

#[cfg(test)]
mod tests;
