//! The tiling that is easiest to see through: as many 2 × 3 bricks as the blocks can hold.

use rustc_hash::FxHashMap;

use super::{cut, tile_plain};
use crate::board::{Cell, Corner, Rectangle, Window};
use crate::piece::Ell;

/// A board cut into blocks, and those into bricks and a few single tiles.
#[derive(Debug, Default)]
pub(crate) struct Brickwork {
    pub blocks: Vec<Window>,
    pub bricks: Vec<Window>,
    pub singles: Vec<Ell>,
}

impl Brickwork {
    /// `board` must have a tiling.
    pub fn of(board: Rectangle) -> Self {
        let mut work = Self { blocks: cut::cut(board), ..Self::default() };
        for block in work.blocks.clone() {
            let hole = board.hole().filter(|&hole| block.contains(hole));
            if hole.is_none() && cut::is_plain(block) {
                work.bricks.extend(cut::bricks(block));
                continue;
            }
            let mut search = Search { block, work: &mut work, failed: FxHashMap::default() };
            let covered = search.bits(hole).unwrap_or(0);
            (0..=block.area() / 3).any(|singles| search.complete(covered, singles));
        }
        work
    }

    /// Two tiles for each brick, and the single ones.
    pub fn tiles(&self) -> impl Iterator<Item = Ell> + '_ {
        let pairs = self.bricks.iter().flat_map(|&brick| tile_plain(brick, false));
        pairs.chain(self.singles.iter().copied())
    }
}

/// Exact search on a block of at most 128 cells.
struct Search<'a> {
    block: Window,
    work: &'a mut Brickwork,
    /// For each set of covered cells, the most single tiles that were not enough to finish it.
    failed: FxHashMap<u128, u64>,
}

impl Search<'_> {
    /// A bit for each of `cells`; `None` if one is outside the block.
    fn bits(&self, cells: impl IntoIterator<Item = Cell>) -> Option<u128> {
        let Window { row, col, cols, .. } = self.block;
        let bit = |cell: Cell| {
            self.block.contains(cell).then(|| 1 << ((cell.row - row) * cols + cell.col - col))
        };
        cells.into_iter().map(bit).sum()
    }

    /// Covers the first free cell in each way, until the rest needs no more than `singles` tiles.
    fn complete(&mut self, covered: u128, singles: u64) -> bool {
        let Some(first) = self.block.cells().nth(covered.trailing_ones() as usize) else {
            return true;
        };
        if self.failed.get(&covered).is_some_and(|&tried| tried >= singles) {
            return false;
        }
        let with = |bits: Option<u128>| bits.filter(|it| it & covered == 0).map(|it| it | covered);
        for (rows, cols) in [(2, 3), (3, 2)] {
            let brick = Window { rows, cols, ..Window::of_cell(first) };
            if with(self.bits(brick.cells())).is_some_and(|next| self.complete(next, singles)) {
                self.work.bricks.push(brick);
                return true;
            }
        }
        for missing in Corner::ALL.into_iter().filter(|_| singles > 0) {
            let Some(col) = first.col.checked_sub((missing == Corner::TopLeft).into()) else {
                continue;
            };
            let ell = Ell { origin: Cell::new(first.row, col), missing };
            if with(self.bits(ell.cells())).is_some_and(|next| self.complete(next, singles - 1)) {
                self.work.singles.push(ell);
                return true;
            }
        }
        self.failed.insert(covered, singles);
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bricks_and_a_few_single_tiles_cover_each_cell_once() {
        for (rows, cols) in [(2, 2), (6, 6), (5, 9), (9, 9), (7, 7), (8, 8), (5, 11), (10, 13)] {
            let window = Window { row: 0, col: 0, rows, cols };
            for hole in window.cells().step_by(3).map(Some).chain([None]) {
                let board = Rectangle::new(rows, cols, hole).unwrap();
                if super::super::has_tiling(board) {
                    let work = Brickwork::of(board);
                    let mut cells: Vec<Cell> =
                        work.tiles().flat_map(Ell::cells).chain(hole).collect();
                    cells.sort();
                    assert_eq!(cells, window.cells().collect::<Vec<_>>());
                    assert!(work.singles.len() <= 8, "{board:?}");
                }
            }
        }
    }
}
