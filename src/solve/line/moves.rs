//! What a tile does to a state of the frontier.
//!
//! The low bits of a state count the copies of each counted piece that are laid. Above them is a
//! bit for the present cell and for each later one, set if that cell is covered.

use super::key::Key;
use crate::solve::region::Tile;

#[derive(Clone, Copy)]
pub(super) struct Move<K> {
    pub cells: K,
    /// The bits of the piece's counter, their highest value that still allows the move, and what
    /// the move adds to them. All are 0 for a piece that is not counted.
    pub counter: u64,
    pub most: u64,
    pub added: u64,
    pub tile: Tile,
    /// The index of the next move that is of another piece or cell.
    pub next_piece: u32,
}

impl<K: Key> Move<K> {
    #[inline(always)]
    pub fn is_in_stock(&self, state: K) -> bool {
        state.low() & self.counter <= self.most
    }

    #[inline(always)]
    pub fn fits(&self, state: K) -> bool {
        state & self.cells == K::ZERO
    }

    #[inline(always)]
    pub fn apply(&self, state: K) -> K {
        (state | self.cells).plus(self.added)
    }
}

/// The moves of every cell of a line.
#[derive(Clone)]
pub(super) struct Moves<K> {
    pub list: Vec<Move<K>>,
    /// For each cell, and for the end, the index of its first move.
    pub starts: Vec<u32>,
    pub counter_bits: u32,
    pub counters: K,
    /// The bit of the present cell.
    pub present: K,
    /// The state after a whole tiling.
    pub last: K,
    /// For each cell, how many bits for cells can be set when its turn comes.
    pub widths: Vec<u32>,
    /// As [`super::Line::places`] gives them.
    pub places: Vec<u32>,
}

impl<K: Key> Moves<K> {
    pub fn cell_count(&self) -> usize {
        self.widths.len()
    }

    #[inline(always)]
    pub fn at(&self, cell: usize) -> &[Move<K>] {
        &self.list[self.starts[cell] as usize..self.starts[cell + 1] as usize]
    }

    /// `state`, as it is seen from `cells` further on.
    #[inline(always)]
    pub fn shifted(&self, state: K, cells: u32) -> K {
        (state >> cells) & !self.counters | state & self.counters
    }

    /// How far on the first free cell is, and `state` as it is seen from there.
    #[inline(always)]
    pub fn onwards(&self, state: K) -> (u32, K) {
        let covered = (state >> self.counter_bits).trailing_ones();
        (covered, self.shifted(state, covered))
    }

    /// The state at the next cell, after `step` or else after passing a cell that is covered.
    ///
    /// For each `step` it keeps the order of states, so sorted lists of them can be merged.
    #[inline(always)]
    pub fn after(&self, state: K, step: Option<&Move<K>>) -> Option<K> {
        match step {
            Some(step) => (step.fits(state) & step.is_in_stock(state))
                .then(|| self.shifted(step.apply(state), 1)),
            None => (state & self.present != K::ZERO).then(|| self.shifted(state, 1)),
        }
    }

    /// Everything that can happen at `cell`: each move in order, and then passing.
    pub fn steps_at(&self, cell: usize) -> impl Iterator<Item = Option<&Move<K>>> {
        self.at(cell).iter().map(Some).chain([None])
    }
}
