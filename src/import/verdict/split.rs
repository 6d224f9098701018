//! Splits touching cells of one label into Ls, if that can be done in exactly one way.

use crate::board::{Cell, Corner};
use crate::import::grid::Grid;
use crate::piece::Ell;

/// The search may look at this many cells, and at [`STEPS_PER_CELL`] more for each on the board.
const BASE_STEPS: usize = 200_000;
const STEPS_PER_CELL: usize = 32;

pub(super) enum Split {
    Impossible,
    /// The tiles, and the cell that is left over if one may be.
    Unique(Vec<Ell>, Option<u32>),
    Ambiguous,
    /// The search was too long.
    Undecided,
}

pub(super) struct Splitter<'a> {
    grid: &'a Grid,
    /// For each cell of the board, whether it is yet to be covered; empty until it is needed.
    free: Vec<bool>,
    steps_left: usize,
    laid: Vec<Ell>,
}

/// A cell that several tiles could cover.
struct Choice {
    /// Its index in the region; all cells before it are covered.
    at: usize,
    laid: usize,
    untried: Vec<Ell>,
}

impl<'a> Splitter<'a> {
    pub fn new(grid: &'a Grid) -> Self {
        let steps_left = BASE_STEPS + STEPS_PER_CELL * grid.labels.len();
        Self { grid, free: Vec::new(), steps_left, laid: Vec::new() }
    }

    /// `region` is in reading order. One of `spare`, if there are any, is left uncovered.
    pub fn split(&mut self, region: &[u32], spare: &[u32]) -> Split {
        self.free.resize(self.grid.labels.len(), false);
        let mut result = Split::Impossible;
        let left_out = spare.iter().copied().map(Some).chain(spare.is_empty().then_some(None));
        for hole in left_out {
            region.iter().for_each(|&cell| self.free[cell as usize] = Some(cell) != hole);
            self.search(region, hole, &mut result);
            self.laid.clear();
            if matches!(result, Split::Ambiguous | Split::Undecided) {
                break;
            }
        }
        region.iter().for_each(|&cell| self.free[cell as usize] = false);
        result
    }

    fn search(&mut self, region: &[u32], hole: Option<u32>, result: &mut Split) {
        let mut choices: Vec<Choice> = Vec::new();
        let (mut unchecked, mut at) = (region.to_vec(), 0);
        self.steps_left = self.steps_left.saturating_sub(region.len());
        loop {
            let is_possible = self.lay_forced(&mut unchecked);
            if self.steps_left == 0 {
                return *result = Split::Undecided;
            }
            if is_possible {
                let covered =
                    region[at..].iter().take_while(|&&cell| !self.free[cell as usize]).count();
                self.steps_left = self.steps_left.saturating_sub(covered / 8);
                at += covered;
                match (region.get(at), &*result) {
                    (Some(&cell), _) => {
                        let untried = self.options(cell).collect();
                        choices.push(Choice { at, laid: self.laid.len(), untried });
                    }
                    (None, Split::Impossible) => *result = Split::Unique(self.laid.clone(), hole),
                    (None, _) => return *result = Split::Ambiguous,
                }
            }
            while choices.pop_if(|choice| choice.untried.is_empty()).is_some() {}
            let Some(choice) = choices.last_mut() else { return };
            for tile in self.laid.split_off(choice.laid) {
                self.set_free(tile, true);
            }
            at = choice.at;
            unchecked.clear();
            if let Some(tile) = choice.untried.pop() {
                self.lay(tile, &mut unchecked);
            }
        }
    }

    /// Lays every tile that is the only one for some cell. Fails if a cell has none.
    fn lay_forced(&mut self, unchecked: &mut Vec<u32>) -> bool {
        while let Some(cell) = unchecked.pop() {
            if !self.free[cell as usize] {
                continue;
            }
            self.steps_left = self.steps_left.saturating_sub(1);
            let first_two = {
                let mut options = self.options(cell);
                (options.next(), options.next())
            };
            match first_two {
                (None, _) => return false,
                (Some(tile), None) => self.lay(tile, unchecked),
                _ => {}
            }
        }
        true
    }

    fn lay(&mut self, tile: Ell, unchecked: &mut Vec<u32>) {
        self.set_free(tile, false);
        self.laid.push(tile);
        let ((rows, cols), Cell { row, col }) = (self.grid.size(), tile.origin);
        for row in row.saturating_sub(1)..rows.min(row + 3) {
            let nearby = (col.saturating_sub(1)..cols.min(col + 3)).map(|col| row * cols + col);
            unchecked.extend(nearby.filter(|&cell| self.free[cell as usize]));
        }
    }

    fn set_free(&mut self, tile: Ell, free: bool) {
        for cell in tile.cells() {
            self.free[self.grid.index(cell) as usize] = free;
        }
    }

    /// The tiles over `cell` that lie on free cells.
    fn options(&self, cell: u32) -> impl Iterator<Item = Ell> + '_ {
        let ((rows, cols), Cell { row, col }) = (self.grid.size(), self.grid.cell(cell));
        let boxes = Corner::ALL.into_iter().filter_map(move |own| {
            let origin = Cell::new(row.checked_sub(own.down())?, col.checked_sub(own.right())?);
            (origin.row + 1 < rows && origin.col + 1 < cols).then_some((origin, own))
        });
        boxes
            .flat_map(|(origin, own)| {
                let others = Corner::ALL.into_iter().filter(move |&missing| missing != own);
                others.map(move |missing| Ell { origin, missing })
            })
            .filter(|tile| {
                tile.cells().iter().all(|&cell| self.free[self.grid.index(cell) as usize])
            })
    }
}
