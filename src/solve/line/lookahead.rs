//! A search along the line that looks ahead: it lays no tile beside which some free cell could not
//! be covered any more. A plain walk finds that out only when the cell's turn comes, a row later.

use rustc_hash::FxHashSet;

use super::key::Key;
use super::moves::{Move, Moves};
use crate::base::error::Result;
use crate::solve::region::{Region, Tile};
use crate::solve::steps::{Outcome, Steps};

/// The memory for the states that were met.
const MAX_BYTES: usize = 128 << 20;

/// The steps that looking up a state is worth.
const LOOK_UP: usize = 48;

/// A search that can be stopped and taken up again.
pub(in crate::solve) trait Search {
    /// Goes on until `steps` run out. `None` if its memory has run out.
    fn resume(&mut self, steps: &mut Steps<'_>) -> Result<Option<Outcome<Vec<Tile>>>>;
}

pub(super) struct Lookahead<K> {
    moves: Moves<K>,
    /// For each move, the bits of the later cells that share an edge with its tile.
    beside: Vec<K>,
    /// For each cell, the moves that cover it, each after the cell at which it is made; in order.
    over: Vec<Vec<(u32, u32)>>,
    /// For each cell, the states that were met there. All but those of `path` are dead ends.
    met: Vec<FxHashSet<K>>,
    states_left: usize,
    path: Vec<Branch<K>>,
}

/// A free cell whose moves are being tried.
struct Branch<K> {
    cell: u32,
    state: K,
    /// The index of the move to try next.
    next: u32,
}

impl<K: Key> Lookahead<K> {
    /// `moves` are those of `region`, with no symmetry.
    pub fn new(moves: Moves<K>, region: &Region) -> Self {
        let (cells, place) = (moves.cell_count(), |at: u32| moves.places[at as usize]);
        let (mut beside, mut over) = (Vec::new(), vec![Vec::new(); cells]);
        for cell in 0..cells as u32 {
            for index in moves.starts[cell as usize]..moves.starts[cell as usize + 1] {
                let covered = region.cells_of(moves.list[index as usize].tile);
                covered.clone().for_each(|at| over[place(at) as usize].push((cell, index)));
                let bits = covered
                    .flat_map(|at| region.neighbors(at))
                    .filter_map(|at| Some(moves.counter_bits + place(at).checked_sub(cell)?))
                    .filter(|&bit| (bit as usize) < 8 * size_of::<K>());
                beside.push(bits.fold(K::ZERO, |bits, bit| bits | K::bit(bit)));
            }
        }
        Self {
            moves,
            beside,
            over,
            met: vec![FxHashSet::default(); cells],
            // A hash table is about half full, and has a byte more for each entry.
            states_left: MAX_BYTES / (2 * (size_of::<K>() + 1)),
            path: vec![Branch { cell: 0, state: K::ZERO, next: 0 }],
        }
    }

    /// Whether a later move can cover each free cell among `bits`, in `state` as it is seen from
    /// `cell`. Adds the moves that it looks at to `work`.
    fn can_cover(&self, bits: K, cell: u32, state: K, work: &mut usize) -> bool {
        let mut done = state | !bits;
        while done != !K::ZERO {
            let bit = done.trailing_ones();
            done = done | K::bit(bit);
            let over = &self.over[(cell + bit - self.moves.counter_bits) as usize];
            let mut later = over.iter().rev().take_while(|&&(first, _)| first > cell);
            if !later.any(|&(first, index)| {
                *work += 1;
                allows(self.moves.shifted(state, first - cell), &self.moves.list[index as usize])
            }) {
                return false;
            }
        }
        true
    }

    fn tiles(&self) -> Vec<Tile> {
        self.path.iter().map(|branch| self.moves.list[branch.next as usize - 1].tile).collect()
    }
}

fn allows<K: Key>(state: K, step: &Move<K>) -> bool {
    step.fits(state) && step.is_in_stock(state)
}

impl<K: Key> Search for Lookahead<K> {
    fn resume(&mut self, steps: &mut Steps<'_>) -> Result<Option<Outcome<Vec<Tile>>>> {
        while steps.left() > 0 {
            let Some(branch) = self.path.last_mut() else { return Ok(Some(Outcome::Impossible)) };
            let (cell, state, start) = (branch.cell, branch.state, branch.next);
            let mut untried = start..self.moves.starts[cell as usize + 1];
            let index = untried.find(|&index| allows(state, &self.moves.list[index as usize]));
            branch.next = untried.start;
            let mut work = 4 + (untried.start - start) as usize;
            if let Some(index) = index {
                let state = self.moves.list[index as usize].apply(state);
                let (covered, onwards) = self.moves.onwards(state);
                let ahead = (cell + covered) as usize;
                if ahead == self.moves.cell_count() {
                    if onwards == self.moves.last {
                        return Ok(Some(Outcome::Found(self.tiles())));
                    }
                } else if self.can_cover(self.beside[index as usize], cell, state, &mut work) {
                    work += LOOK_UP;
                    if self.met[ahead].insert(onwards) {
                        let next = self.moves.starts[ahead];
                        self.path.push(Branch { cell: ahead as u32, state: onwards, next });
                        self.states_left -= 1;
                    }
                }
            } else {
                self.path.pop();
            }
            if self.states_left == 0 {
                return Ok(None);
            }
            steps.take(work * size_of::<K>().div_ceil(16))?;
        }
        Ok(Some(Outcome::Unknown))
    }
}
