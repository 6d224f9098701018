//! A tiling held cell by cell: read from a printout, or built for a rectangle.

use std::sync::OnceLock;

use super::coloring;
use super::tile::Placement;
use crate::board::{Cell, Corner};

/// The most cells of a board that is held in memory.
pub(crate) const MAX_STORED_CELLS: u64 = 1 << 26;

const NO_TILE: u32 = u32::MAX;

/// Tiles that do not overlap. They need not cover the board, so a wrong answer can be drawn.
#[derive(Debug)]
pub(crate) struct TileGrid {
    rows: u32,
    cols: u32,
    /// For each tile, in reading order, its box's cell index times four plus its missing corner.
    tiles: Vec<u32>,
    /// For each cell, the index of its tile.
    owners: Vec<u32>,
    colors: OnceLock<Vec<u8>>,
}

impl TileGrid {
    /// `placements`, in any order, must lie apart on a board within [`MAX_STORED_CELLS`].
    pub fn new(rows: u32, cols: u32, placements: impl IntoIterator<Item = Placement>) -> Self {
        let mut owners = vec![NO_TILE; rows as usize * cols as usize];
        let at = |cell: Cell| (cell.row * cols + cell.col) as usize;
        // Parking each tile on its first cell sorts them in linear time.
        for placement in placements {
            let packed = at(placement.origin) as u32 * 4 + placement.missing as u32;
            owners[at(placement.cells()[0])] = packed;
        }
        let mut tiles = Vec::with_capacity(owners.len() / 3);
        tiles.extend(owners.iter().filter(|&&packed| packed != NO_TILE));
        for (index, &packed) in tiles.iter().enumerate() {
            for cell in unpack(packed, cols).cells() {
                owners[at(cell)] = index as u32;
            }
        }
        Self { rows, cols, tiles, owners, colors: OnceLock::new() }
    }

    pub fn rows(&self) -> u32 {
        self.rows
    }

    pub fn cols(&self) -> u32 {
        self.cols
    }

    pub fn tile_count(&self) -> u32 {
        self.tiles.len() as u32
    }

    /// Tiles are indexed in the reading order of their first cells.
    #[inline]
    pub fn placement(&self, index: u32) -> Placement {
        unpack(self.tiles[index as usize], self.cols)
    }

    /// The index of the tile over `cell`, which must be on the board.
    #[inline]
    pub fn owner(&self, cell: Cell) -> Option<u32> {
        let owner = self.owners[(cell.row * self.cols + cell.col) as usize];
        (owner != NO_TILE).then_some(owner)
    }

    /// A colour index for each tile, such that tiles that share an edge differ.
    pub fn colors(&self) -> &[u8] {
        self.colors.get_or_init(|| coloring::color_neighbors(self))
    }
}

#[inline]
fn unpack(packed: u32, cols: u32) -> Placement {
    let origin = Cell::new(packed / 4 / cols, packed / 4 % cols);
    Placement { origin, missing: Corner::ALL[packed as usize % 4] }
}
