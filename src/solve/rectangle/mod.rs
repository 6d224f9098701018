//! Tilings of any rectangle, or the reason why there is none.
//!
//! The board is cut into a few blocks. Each is either plain, a grid of 2 × 3 bricks, or a small
//! base board that an exact search solves.

mod base;
mod brickwork;
mod cut;
mod obstacle;

pub(crate) use self::brickwork::Brickwork;
use self::obstacle::Obstacle;
use crate::base::error::Result;
use crate::board::{Cell, Corner, MAX_STORED_CELLS, Naming, Rectangle, Window};
use crate::piece::Ell;
use crate::tiling::TileGrid;

/// Boards up to this area are tiled in several ways, in search of one that needs three colours.
const MAX_RETILED_CELLS: u64 = 1024;

const VARIANTS: u32 = 24;

/// Whether `board` has a tiling, in constant time.
pub(crate) fn has_tiling(board: Rectangle) -> bool {
    Obstacle::of(board).is_none()
}

/// Fails with a teacher's reason, and the nearest hole that works, if `board` has no tiling.
pub(crate) fn require_tiling(board: Rectangle, naming: Naming) -> Result<()> {
    Obstacle::of(board).map_or(Ok(()), |obstacle| Err(obstacle.explain(board, naming)))
}

/// The proof's cut of a board that has a tiling into blocks that are tiled each on its own.
///
/// A board of side 2^k is one block, since it keeps the recursive tiling.
pub(crate) fn blocks(board: Rectangle) -> Vec<Window> {
    if board.order().is_some() { vec![board.window()] } else { cut::cut(board) }
}

/// Tiles a board that has a tiling; fails past the size that is held in memory.
pub(crate) fn tile(board: Rectangle) -> Result<TileGrid> {
    let (rows, cols, area) = (board.rows(), board.cols(), board.window().area());
    if area > MAX_STORED_CELLS {
        let side = MAX_STORED_CELLS.isqrt();
        bail!(Limit, "a {rows} × {cols} board has a tiling, but is too large to build", rows, cols;
            hint: "keep to {most} cells, such as {side} × {side}, or to a square of side 2^k",
            most = MAX_STORED_CELLS, side);
    }
    let blocks = cut::cut(board);
    let variants = if area <= MAX_RETILED_CELLS { 0..VARIANTS } else { 0..0 };
    let three_colored = variants
        .map(|variant| fill(board, &blocks, variant))
        .find(|grid| grid.colors().iter().all(|&color| color < 3));
    Ok(three_colored.unwrap_or_else(|| fill(board, &blocks, 0)))
}

/// One of the many tilings that keep to `blocks`.
fn fill(board: Rectangle, blocks: &[Window], variant: u32) -> TileGrid {
    let ells = (1..).zip(blocks).flat_map(|(index, &block)| {
        let hole = board.hole().filter(|&hole| block.contains(hole));
        let plain = hole.is_none() && cut::is_plain(block);
        let mirrored = scramble(variant * index) % 2 == 1;
        let bricks = plain.then(|| tile_plain(block, mirrored)).into_iter().flatten();
        bricks.chain((!plain).then(|| base::tile(block, hole, variant)).into_iter().flatten())
    });
    TileGrid::of_ells(board.rows(), board.cols(), ells)
}

/// Bits that look random, and are all 0 for 0.
fn scramble(seed: u32) -> u32 {
    let mixed = seed.wrapping_mul(0x9e37_79b9);
    (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 16
}

/// Two tiles for each brick of a plain block.
///
/// Bricks that share a long side are mirror images, so the block alone needs only two colours.
fn tile_plain(block: Window, mirrored: bool) -> impl Iterator<Item = Ell> {
    cut::bricks(block).flat_map(move |Window { row, col, rows, cols }| {
        let (first, second) = (Cell::new(row, col), Cell::new(row + rows - 2, col + cols - 2));
        let missing = match rows {
            2 => Corner::from_bits((row - block.row) / 2 + u32::from(!mirrored), 1),
            _ => Corner::from_bits(1, (col - block.col) / 2 + u32::from(!mirrored)),
        };
        [Ell { origin: first, missing }, Ell { origin: second, missing: missing.opposite() }]
    })
}

#[cfg(test)]
mod tests;
