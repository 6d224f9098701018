//! The turns and reflections that map a board onto itself.

use super::TypedTile;
use super::region::{Region, Tile};
use crate::board::{Cell, Window};

/// A symmetry of a region, other than the identity.
#[derive(Debug, Clone)]
pub(super) struct Symmetry<'a> {
    region: &'a Region,
    bounds: Window,
    /// Bits that say to exchange rows with columns, then top with bottom, then left with right.
    code: u8,
    /// For each stencil, its image if that is a stencil too, and the offset of the cell that
    /// becomes the image's first.
    stencils: Vec<Option<(u32, u32)>>,
    /// Whether every tiling is mapped to a tiling. It need not be if pieces may not be mirrored.
    pub keeps_pieces: bool,
}

impl<'a> Symmetry<'a> {
    /// The symmetries of `region` that also map the `typed` tiles to each other.
    pub fn all(region: &'a Region, typed: &[TypedTile]) -> Vec<Self> {
        let Some(bounds) = region.bounds(region.window, true) else { return Vec::new() };
        let images = |symmetry: &Self| {
            let mut tiles: Vec<Vec<(i64, i64)>> = (typed.iter())
                .map(|tile| tile.cells.iter().map(|&cell| symmetry.point(cell)).collect())
                .collect();
            tiles.iter_mut().for_each(|tile| tile.sort_unstable());
            tiles.sort_unstable();
            tiles
        };
        let of_code =
            |code| Self { region, bounds, code, stencils: Vec::new(), keeps_pieces: true };
        let unmoved = images(&of_code(0));
        (1..8)
            .filter(|code| code & 4 == 0 || bounds.rows == bounds.cols)
            .map(of_code)
            .filter(|it| region.cells().all(|at| region.is_open(it.cell(at))))
            .filter(|it| images(it) == unmoved)
            .map(Self::with_stencils)
            .filter(|it| it.stencils.iter().any(Option::is_some))
            .collect()
    }

    fn with_stencils(mut self) -> Self {
        let region = self.region;
        self.stencils = vec![None; region.stencils.len()];
        let mut is_seen = vec![false; region.stencils.len()];
        // A stencil that fits nowhere does not matter, and one that fits shows its image by
        // example.
        for tile in region.tiles() {
            if std::mem::replace(&mut is_seen[tile.stencil as usize], true) {
                continue;
            }
            let mut cells: Vec<_> = region.cells_of(tile).map(|at| (self.cell(at), at)).collect();
            cells.sort_unstable();
            let offsets: Vec<u32> = cells.iter().map(|(image, _)| image - cells[0].0).collect();
            let image =
                region.stencils.binary_search_by(|stencil| stencil.offsets.cmp(&offsets)).ok();
            self.stencils[tile.stencil as usize] =
                image.map(|it| (it as u32, cells[0].1 - tile.first));
            let (from, copies) = (region.piece(tile), &region.stock.copies);
            self.keeps_pieces &= image
                .map(|image| region.stencils[image].piece)
                .is_some_and(|to| from == to || (copies[from].is_none() && copies[to].is_none()));
        }
        self
    }

    pub fn is_half_turn(&self) -> bool {
        self.code == 3
    }

    /// Where `cell` goes, which may be off the board.
    fn point(&self, cell: Cell) -> (i64, i64) {
        let Window { row, col, rows, cols } = self.bounds;
        let from = |index: u32, start: u32| i64::from(index) - i64::from(start);
        let (down, across) = (from(cell.row, row), from(cell.col, col));
        let (down, across) = if self.code & 4 == 0 { (down, across) } else { (across, down) };
        let flip = |index: i64, count: u32, bit: u8| match self.code & bit {
            0 => index,
            _ => i64::from(count) - 1 - index,
        };
        (i64::from(row) + flip(down, rows, 2), i64::from(col) + flip(across, cols, 1))
    }

    /// The image of the open cell numbered `at`.
    pub fn cell(&self, at: u32) -> u32 {
        let (row, col) = self.point(self.region.cell(at));
        self.region.number(Cell::new(row as u32, col as u32))
    }

    /// The image of a tile that fits, if a piece may lie that way.
    pub fn tile(&self, tile: Tile) -> Option<Tile> {
        let (stencil, offset) = self.stencils[tile.stencil as usize]?;
        Some(Tile { first: self.cell(tile.first + offset), stencil })
    }

    /// The image of a tiling, sorted, if it is a tiling too.
    pub fn tiling(&self, tiles: &[Tile]) -> Option<Vec<Tile>> {
        let mut image = tiles.iter().map(|&tile| self.tile(tile)).collect::<Option<Vec<_>>>()?;
        if !self.keeps_pieces {
            let mut stock = self.region.stock.clone();
            for piece in image.iter().map(|&tile| self.region.piece(tile)) {
                stock.has(piece).then(|| stock.take(piece))?;
            }
        }
        image.sort_unstable();
        Some(image)
    }
}

/// Whether no image of the sorted tiling `tiles` comes before it.
pub(super) fn is_canonical(symmetries: &[Symmetry<'_>], tiles: &[Tile]) -> bool {
    symmetries.iter().filter_map(|it| it.tiling(tiles)).all(|image| tiles <= &image[..])
}
