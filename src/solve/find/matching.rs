//! Dominoes, with or without monominoes, by a largest matching of the two colours of a chessboard.

use rustc_hash::FxHashSet;

use crate::base::error::Result;
use crate::solve::region::{Region, Tile};
use crate::solve::steps::Steps;

const NOBODY: u32 = u32::MAX;

/// From how many unmatched cells a crowded set is sought, in search of a small one.
const CROWDS_TRIED: usize = 16;

/// As many dominoes as a region has room for.
pub(in crate::solve) struct Matching<'a> {
    region: &'a Region,
    /// For each cell, the other cell of its domino.
    mates: Vec<u32>,
}

impl<'a> Matching<'a> {
    /// `None` unless the pieces are a domino that turns, and perhaps the monomino.
    pub fn of(region: &'a Region, steps: &mut Steps<'_>) -> Result<Option<Self>> {
        let Region { stock, pieces, .. } = region;
        let mut larger = stock.pieces().filter(|&piece| stock.sizes[piece] > 1);
        let is_domino =
            |piece: usize| stock.sizes[piece] == 2 && pieces.list()[piece].forms.len() == 2;
        if !larger.next().is_some_and(is_domino) || larger.next().is_some() {
            return Ok(None);
        }
        let mut matching = Self { region, mates: vec![NOBODY; region.end()] };
        let mut single = Vec::new();
        for at in region.cells() {
            if matching.is_single(at) {
                match region.neighbors(at).find(|&next| matching.is_single(next)) {
                    Some(next) => matching.join(at, next),
                    None => single.push(at),
                }
            }
        }
        single.retain(|at| (at / region.stride + at % region.stride).is_multiple_of(2));
        let mut reached = vec![(NOBODY, NOBODY); if single.is_empty() { 0 } else { region.end() }];
        while matching.augment(&single, &mut reached, steps)? {
            single.retain(|&at| matching.is_single(at));
        }
        Ok(Some(matching))
    }

    fn is_single(&self, at: u32) -> bool {
        self.mates[at as usize] == NOBODY
    }

    fn join(&mut self, first: u32, second: u32) {
        (self.mates[first as usize], self.mates[second as usize]) = (second, first);
    }

    /// Grows a tree of alternating paths from each of `roots` at once, and shifts the dominoes along
    /// the first path of a tree that ends on a single cell. Returns whether any did.
    ///
    /// `reached` holds, for each cell of the other colour, the cell and the root it was reached from.
    fn augment(
        &mut self,
        roots: &[u32],
        reached: &mut [(u32, u32)],
        steps: &mut Steps<'_>,
    ) -> Result<bool> {
        let region = self.region;
        let mut queue: Vec<(u32, u32)> = roots.iter().map(|&root| (root, root)).collect();
        let (mut touched, mut done, mut has_grown) = (Vec::new(), 0, false);
        while let Some(&(at, root)) = queue.get(done) {
            done += 1;
            steps.take(4)?;
            for next in region.neighbors(at) {
                if !self.is_single(root) || reached[next as usize].0 != NOBODY {
                    continue;
                }
                reached[next as usize] = (at, root);
                touched.push(next);
                if !self.is_single(next) {
                    queue.push((self.mates[next as usize], root));
                    continue;
                }
                has_grown = true;
                let mut end = next;
                while end != NOBODY {
                    let from = reached[end as usize].0;
                    let before = self.mates[from as usize];
                    self.join(from, end);
                    end = before;
                }
            }
        }
        touched.into_iter().for_each(|at| reached[at as usize].0 = NOBODY);
        Ok(has_grown)
    }

    /// A tiling, if the region has one. Its area must suit its stock.
    pub fn tiling(&self) -> Option<Vec<Tile>> {
        let (region, mut stock) = (self.region, self.region.stock.clone());
        let tile = |first: u32, offsets: &[u32]| {
            let stencil = region.stencils.iter().position(|stencil| stencil.offsets == offsets)?;
            Some(Tile { first, stencil: stencil as u32 })
        };
        let mut tiles = Vec::new();
        let mut lay = |tile: Option<Tile>| {
            let tile = tile.filter(|&tile| stock.has(region.piece(tile)))?;
            stock.take(region.piece(tile));
            tiles.push(tile);
            Some(())
        };
        for at in region.cells() {
            match self.mates[at as usize] {
                NOBODY => lay(tile(at, &[0]))?,
                mate if mate < at => {}
                mate => lay(tile(at, &[0, mate - at]))
                    .or_else(|| lay(tile(at, &[0])).and(lay(tile(mate, &[0]))))?,
            }
        }
        Some(tiles)
    }

    /// Cells of one colour, and all their neighbours, which are fewer; if any cell is single.
    pub fn crowd(&self) -> Option<(Vec<u32>, Vec<u32>)> {
        let single = self.region.cells().filter(|&at| self.is_single(at));
        let crowds = single.take(CROWDS_TRIED).map(|root| {
            let (mut cells, mut neighbors, mut done) = (vec![root], Vec::new(), 0);
            let mut seen = FxHashSet::default();
            while let Some(&at) = cells.get(done) {
                for next in self.region.neighbors(at).filter(|&next| seen.insert(next)) {
                    neighbors.push(next);
                    cells.push(self.mates[next as usize]);
                }
                done += 1;
            }
            (cells, neighbors)
        });
        crowds.min_by_key(|(cells, _)| cells.len())
    }
}
