//! Exact cover for many different pieces with few copies each, such as the 35 hexominoes.
//!
//! It packs as people do: the awkward pieces go in first, and the compact ones are kept for the
//! end, where they can fill what is left in many ways.

use crate::base::error::Result;
use crate::base::random::Random;
use crate::board::boundary;
use crate::solve::region::{Region, Tile};
use crate::solve::steps::{Outcome, Steps};
use crate::solve::stock::Stock;

/// The most cells times tiles over each. Every tile that is laid costs a pass over those that fit.
const MAX_SIZE: u64 = 1 << 21;

/// The most tiles of a tiling, since the search recurses for each.
const MAX_DEPTH: u64 = 400;

/// How many dead ends a short run meets before the search starts afresh.
const DEAD_ENDS: u64 = 2000;

/// How much chance adds to the awkwardness of a tile, so that each run tries another order.
const NOISE: u64 = 200;

pub(super) struct Packing<'a> {
    region: &'a Region,
    /// Every tile that fits, with those of awkward pieces first.
    options: Vec<Candidate>,
    /// For each piece, the most by which it covers more cells of one colour of a chessboard.
    imbalances: Vec<i64>,
    awkwardness: Vec<u64>,
    random: Random,
    runs: u32,
    dead_ends_left: u64,
    stock: Stock,
    is_covered: Vec<bool>,
    /// For each cell, how many tiles can still cover it.
    ways: Vec<u32>,
    laid: Vec<Tile>,
}

#[derive(Clone, Copy)]
struct Candidate {
    tile: Tile,
    piece: u32,
    imbalance: i32,
}

impl<'a> Packing<'a> {
    /// `None` unless the region is small, has several pieces, and counted ones cover most of it.
    pub fn of(region: &'a Region) -> Option<Self> {
        let (stock, area) = (&region.stock, u64::from(region.area));
        let smallest = u64::from(*stock.sizes_where(|_| true).first()?);
        let copies: u64 = stock.copies.iter().flatten().map(|&it| u64::from(it)).sum();
        let is_small = area * region.tiles_per_cell() as u64 <= MAX_SIZE
            && copies + stock.spare / smallest <= MAX_DEPTH;
        (is_small && stock.spare <= area / 2 && stock.pieces().count() > 1).then_some(())?;
        let mut imbalances = vec![0; stock.copies.len()];
        let candidate = |tile: Tile| {
            let (piece, imbalance) = (region.piece(tile), imbalance(region, region.cells_of(tile)));
            imbalances[piece] = imbalance.abs();
            Candidate { tile, piece: piece as u32, imbalance: imbalance as i32 }
        };
        let options = region.tiles().map(candidate).collect();
        Some(Self {
            region,
            options,
            imbalances,
            awkwardness: (0..stock.copies.len()).map(|piece| awkwardness(region, piece)).collect(),
            random: Random::new(0),
            runs: 0,
            dead_ends_left: 0,
            stock: stock.clone(),
            is_covered: vec![false; region.end()],
            ways: vec![0; region.end()],
            laid: Vec::new(),
        })
    }

    /// Searches with restarts until `steps` run out.
    pub fn search(&mut self, steps: &mut Steps<'_>) -> Result<Outcome<Vec<Tile>>> {
        let cells: Vec<u32> = self.region.cells().collect();
        while steps.left() > 0 {
            self.runs += 1;
            // Most runs are short, and now and then one is long enough to be exhaustive.
            self.dead_ends_left = DEAD_ENDS << self.runs.trailing_zeros();
            let mut options = std::mem::take(&mut self.options);
            options.sort_by_cached_key(|it| {
                std::cmp::Reverse(self.awkwardness[it.piece as usize] + self.random.below(NOISE))
            });
            steps.take(32 * options.len())?;
            let excess = imbalance(self.region, self.region.cells());
            let outcome = self.complete(&options, &cells, excess, steps);
            self.options = options;
            match outcome? {
                Outcome::Unknown => {}
                outcome => return Ok(outcome),
            }
        }
        Ok(Outcome::Unknown)
    }

    /// Covers those of `cells` that are bare with some of `options`. On a chessboard, the bare
    /// cells of one colour are `excess` more than those of the other.
    fn complete(
        &mut self,
        options: &[Candidate],
        cells: &[u32],
        excess: i64,
        steps: &mut Steps<'_>,
    ) -> Result<Outcome<Vec<Tile>>> {
        let region = self.region;
        let cells: Vec<u32> =
            cells.iter().copied().filter(|&at| !self.is_covered[at as usize]).collect();
        cells.iter().for_each(|&at| self.ways[at as usize] = 0);
        steps.take(64 + 6 * options.len() + 4 * cells.len())?;
        let fits = |it: &&Candidate| {
            self.stock.has(it.piece as usize)
                && !region.cells_of(it.tile).any(|at| self.is_covered[at as usize])
        };
        let options: Vec<Candidate> = options.iter().filter(fits).copied().collect();
        let mut places = vec![0; self.imbalances.len()];
        for option in &options {
            places[option.piece as usize] += 1;
            region.cells_of(option.tile).for_each(|at| self.ways[at as usize] += 1);
        }
        let Some(&hardest) = cells.iter().min_by_key(|&&at| self.ways[at as usize]) else {
            return Ok(Outcome::Found(self.laid.clone()));
        };
        let has_room = |(copies, places): (&Option<u32>, u32)| copies.unwrap_or(0) <= places;
        if self.ways[hardest as usize] == 0 || !self.stock.copies.iter().zip(places).all(has_room) {
            self.dead_ends_left = self.dead_ends_left.saturating_sub(1);
            return Ok(Outcome::Impossible);
        }
        for option in options.iter().filter(|it| region.cells_of(it.tile).any(|at| at == hardest)) {
            if self.dead_ends_left == 0 || steps.left() == 0 {
                return Ok(Outcome::Unknown);
            }
            let excess = excess - i64::from(option.imbalance);
            self.stock.take(option.piece as usize);
            self.laid.push(option.tile);
            region.cells_of(option.tile).for_each(|at| self.is_covered[at as usize] = true);
            let outcome = match excess.abs() <= self.most_imbalance() {
                true => self.complete(&options, &cells, excess, steps)?,
                false => Outcome::Impossible,
            };
            region.cells_of(option.tile).for_each(|at| self.is_covered[at as usize] = false);
            self.laid.pop();
            self.stock.put_back(option.piece as usize);
            if outcome != Outcome::Impossible {
                return Ok(outcome);
            }
        }
        Ok(Outcome::Impossible)
    }

    /// The largest difference between the two colours that the pieces in stock can make up.
    fn most_imbalance(&self) -> i64 {
        let Stock { copies, sizes, spare } = &self.stock;
        let most = |piece: usize| copies[piece].map_or(spare / u64::from(sizes[piece]), u64::from);
        (0..copies.len()).map(|piece| most(piece) as i64 * self.imbalances[piece]).sum()
    }
}

/// How many more of `cells` have one colour of a chessboard than the other.
fn imbalance(region: &Region, cells: impl Iterator<Item = u32>) -> i64 {
    cells.map(|at| i64::from((at / region.stride + at % region.stride) % 2) * 2 - 1).sum()
}

/// High for a large piece that has a long outline, many corners and few forms.
fn awkwardness(region: &Region, piece: usize) -> u64 {
    let forms = &region.pieces.list()[piece].forms;
    let form = &region.pieces.forms()[forms[0]];
    let edges = form.cells().iter().flat_map(|cell| cell.neighbors());
    let perimeter = edges.filter(|&cell| !form.contains(cell)).count() as u64;
    let corners = boundary::of_cells(form.cells()).concat().len() as u64;
    100 * perimeter + 50 * corners + 400 / forms.len() as u64
}
