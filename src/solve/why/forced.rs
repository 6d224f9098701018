//! Tiles that are forced, in a few cases, until a cell is left that nothing can cover.
//!
//! Numbers of copies play no part, so that a reader need only look at the picture.

use std::collections::{BTreeSet, VecDeque};

use rustc_hash::FxHashSet;

use super::Misfit;
use super::area::Sums;
use crate::base::error::Result;
use crate::board::Cell;
use crate::piece::Placement;
use crate::solve::region::{Region, Tile};
use crate::solve::steps::Steps;

const MAX_CASES: usize = 4;

/// A case may turn to any cell with few tiles, however far off, only if there are this few.
const MAX_FAR_CELLS: usize = 32;

/// The largest part that a case may end by cutting off.
const MAX_PART: usize = 4096;

const NOBODY: u32 = u32::MAX;

/// Cases that agree on their first steps go on with the same cell, and between them have every
/// tile that can then cover it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Case {
    pub steps: Vec<Step>,
    pub end: DeadEnd,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Step {
    /// The cell that is to be covered.
    pub cell: Cell,
    pub tile: Placement,
    /// In how many ways it can be covered; 1 if the tile is forced.
    pub ways: usize,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum DeadEnd {
    Cell(Cell),
    Part(Misfit),
}

struct Proof {
    /// The steps of each are in reverse.
    cases: Vec<Case>,
    /// The indices of the tiles, laid before it starts, on which it relies.
    needs: BTreeSet<u32>,
}

struct Prover<'a, 'b> {
    region: &'a Region,
    /// For each cell, the index of its tile in `laid`.
    owners: Vec<u32>,
    /// Each tile, with the cell for which it was laid and the number of tiles that could cover that.
    laid: Vec<(u32, Tile, usize)>,
    /// The cells of the empty region that few tiles can cover.
    tight: Vec<u32>,
    /// Set if a case may end with a part that is cut off.
    sums: Option<Sums>,
    steps: &'a mut Steps<'b>,
    until: u64,
}

/// The argument with the fewest cases, and of those the fewest tiles.
pub(super) fn find(
    region: &Region,
    allowance: u64,
    steps: &mut Steps<'_>,
) -> Result<Option<Vec<Case>>> {
    let owners = vec![NOBODY; region.end()];
    let mut prover =
        Prover { region, owners, laid: Vec::new(), tight: Vec::new(), sums: None, steps, until: 0 };
    for at in region.cells() {
        if prover.ways(at, MAX_CASES)?.len() <= MAX_CASES {
            prover.tight.push(at);
        }
    }
    for sums in [None, Some(Sums::of(&region.stock))] {
        (prover.sums, prover.until) = (sums, prover.steps.after(allowance / 2));
        for most in 1..=MAX_CASES {
            if let Some(mut proof) = prover.prove(None, &[], most)? {
                proof.cases.iter_mut().for_each(|case| case.steps.reverse());
                return Ok(Some(proof.cases));
            }
        }
    }
    Ok(None)
}

impl Prover<'_, '_> {
    fn is_free(&self, at: u32) -> bool {
        self.region.is_open(at) && self.owners[at as usize] == NOBODY
    }

    /// The tiles that can cover the cell `at`, but no more than one past `most`.
    fn ways(&mut self, at: u32, most: usize) -> Result<Vec<Tile>> {
        let region = self.region;
        self.steps.take(16 + region.tiles_per_cell())?;
        let fits = |&tile: &Tile| region.cells_of(tile).all(|at| self.is_free(at));
        Ok(region.tiles_over(at).filter(fits).take(most + 1).collect())
    }

    /// Returns the free cells near the tile.
    fn lay(&mut self, (at, tile, ways): (u32, Tile, usize)) -> Vec<u32> {
        let region = self.region;
        region.cells_of(tile).for_each(|at| self.owners[at as usize] = self.laid.len() as u32);
        self.laid.push((at, tile, ways));
        let near = region.cells_of(tile).flat_map(|at| region.around(at, 2));
        near.filter(|&at| self.is_free(at)).collect::<BTreeSet<u32>>().into_iter().collect()
    }

    /// Refutes the board, after the `choice` if there is one, in at most `most` cases. Earlier
    /// cases came near the cells of `seen`.
    fn prove(
        &mut self,
        choice: Option<(u32, Tile, usize)>,
        seen: &[u32],
        most: usize,
    ) -> Result<Option<Proof>> {
        let (start, mut seen) = (self.laid.len(), seen.to_vec());
        let changed = match choice {
            Some(choice) => self.lay(choice),
            None => self.tight.clone(),
        };
        let mut proof = match self.force(changed, &mut seen)? {
            Some(at) => Some(self.ending(at)),
            None => self.cut_off(start)?,
        };
        if proof.is_none() && most > 1 {
            proof = self.split(seen, most, choice.is_none())?;
        }
        while self.laid.len() > start {
            let (index, region) = (self.laid.len() as u32 - 1, self.region);
            let (at, tile, ways) = self.laid.remove(index as usize);
            region.cells_of(tile).for_each(|at| self.owners[at as usize] = NOBODY);
            // A forced tile on which nothing relies is left out of the picture.
            if let Some(proof) = &mut proof
                && (proof.needs.remove(&index) || ways > 1)
            {
                self.add_needs(at, &mut proof.needs);
                let step = Step { cell: region.cell(at), tile: region.placement(tile), ways };
                proof.cases.iter_mut().for_each(|case| case.steps.push(step));
            }
        }
        Ok(proof)
    }

    /// Lays forced tiles, starting from the `changed` cells, until it finds one that has no tile.
    fn force(&mut self, mut changed: Vec<u32>, seen: &mut Vec<u32>) -> Result<Option<u32>> {
        let mut forced = VecDeque::new();
        loop {
            for at in changed.drain(..) {
                match self.ways(at, 1)?[..] {
                    [] => return Ok(Some(at)),
                    [tile] => forced.push_back((at, tile, 1)),
                    _ => seen.push(at),
                }
            }
            let Some(step) = forced.pop_front().filter(|_| !self.steps.is_past(self.until)) else {
                return Ok(None);
            };
            if self.region.cells_of(step.1).all(|at| self.is_free(at)) {
                changed = self.lay(step);
            } else if self.is_free(step.0) {
                return Ok(Some(step.0));
            }
        }
    }

    fn ending(&self, at: u32) -> Proof {
        let mut needs = BTreeSet::new();
        self.add_needs(at, &mut needs);
        Proof {
            cases: vec![Case { steps: Vec::new(), end: DeadEnd::Cell(self.region.cell(at)) }],
            needs,
        }
    }

    /// Adds, for each tile over the cell `at` that is blocked, one of the tiles that block it.
    fn add_needs(&self, at: u32, needs: &mut BTreeSet<u32>) {
        let region = self.region;
        let blockers = |tile: Tile| -> BTreeSet<u32> {
            let owners = region.cells_of(tile).map(|at| self.owners[at as usize]);
            owners.filter(|&owner| owner != NOBODY).collect()
        };
        let mut all: Vec<_> =
            region.tiles_over(at).filter(|&it| region.fits(it)).map(blockers).collect();
        all.sort_by_key(BTreeSet::len);
        for blockers in all {
            if blockers.is_disjoint(needs) {
                needs.extend(blockers.first());
            }
        }
    }

    /// A part with a wrong area that the tiles from the index `start` on cut off.
    fn cut_off(&mut self, start: usize) -> Result<Option<Proof>> {
        let (region, mut reached) = (self.region, FxHashSet::<u32>::default());
        let Some(sums) = &self.sums else { return Ok(None) };
        let cells = self.laid[start..].iter().flat_map(|&(_, tile, _)| region.cells_of(tile));
        let parts = cells.flat_map(|at| region.neighbors(at)).filter_map(|first| {
            let mut part = FxHashSet::default();
            let admit = |at: u32| self.is_free(at) && part.len() <= MAX_PART && part.insert(at);
            let cells = (!reached.contains(&first)).then(|| region.flood(first, admit))?;
            reached.extend(&cells);
            (cells.len() <= MAX_PART && !sums.has(cells.len() as u64)).then_some(cells)
        });
        let proof = parts.min_by_key(Vec::len).map(|cells| {
            let walls = cells.iter().flat_map(|&at| region.neighbors(at));
            let needs = walls.map(|at| self.owners[at as usize]).filter(|&it| it != NOBODY);
            let end = DeadEnd::Part(sums.misfit(region, &cells));
            Proof { cases: vec![Case { steps: Vec::new(), end }], needs: needs.collect() }
        });
        self.steps.take(32 * reached.len())?;
        Ok(proof)
    }

    /// Tries each of `cells` as the one whose tiles make the cases.
    fn split(&mut self, mut cells: Vec<u32>, most: usize, is_first: bool) -> Result<Option<Proof>> {
        if self.tight.len() <= MAX_FAR_CELLS {
            cells.extend(&self.tight);
        }
        cells.retain(|&at| self.is_free(at));
        cells.sort_unstable();
        cells.dedup();
        let seen = if is_first { &[][..] } else { &cells };
        let size = |proof: &Proof| proof.cases.iter().map(|case| case.steps.len()).sum::<usize>();
        let mut best: Option<Proof> = None;
        for &at in &cells {
            if self.steps.is_past(self.until) {
                break;
            }
            if let Some(proof) = self.split_at(at, seen, most)?
                && best.as_ref().is_none_or(|best| size(&proof) < size(best))
            {
                best = Some(proof);
            }
        }
        Ok(best)
    }

    fn split_at(&mut self, at: u32, seen: &[u32], most: usize) -> Result<Option<Proof>> {
        let tiles = self.ways(at, most)?;
        if !(2..=most).contains(&tiles.len()) {
            return Ok(None);
        }
        let mut whole = Proof { cases: Vec::new(), needs: BTreeSet::new() };
        'tiles: for (index, &tile) in tiles.iter().enumerate() {
            for cases in 1..=most - whole.cases.len() - (tiles.len() - 1 - index) {
                if let Some(proof) = self.prove(Some((at, tile, tiles.len())), seen, cases)? {
                    whole.cases.extend(proof.cases);
                    whole.needs.extend(proof.needs);
                    continue 'tiles;
                }
            }
            return Ok(None);
        }
        Ok(Some(whole))
    }
}
