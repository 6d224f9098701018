//! Exact cover, hardest cell first: a complete search, for patches and for whole regions.

use crate::base::error::Result;
use crate::base::random::Random;
use crate::solve::region::{Region, Tile};
use crate::solve::steps::{Outcome, Steps};
use crate::solve::stock::Stock;

/// How many dead ends the first run meets before the search starts afresh.
const FIRST_DEAD_ENDS: u64 = 24;

/// Some cells must be covered, and other free cells may be. The buffers serve many patches.
#[derive(Default)]
pub(super) struct Cover {
    /// For each cell of the region, one more than its index in `spots`, or 0.
    indices: Vec<u32>,
    /// The required cells come first.
    spots: Vec<Spot>,
    required: usize,
    options: Vec<Candidate>,
    /// The spots of each option, and the options on each spot, in stretches.
    spots_of: Vec<u32>,
    options_on: Vec<u32>,
    /// The options that are ruled out, in the order in which that happened.
    trail: Vec<u32>,
}

#[derive(Clone, Copy, Default)]
struct Spot {
    at: u32,
    options: (u32, u32),
    live: u32,
    /// Grows with each dead end at this cell, so that the search turns to where the trouble is.
    weight: u32,
    is_covered: bool,
}

#[derive(Clone, Copy)]
struct Candidate {
    tile: Tile,
    piece: u32,
    spots: (u32, u32),
    is_live: bool,
}

/// A cell whose options are being tried.
struct Branch {
    spot: usize,
    /// The option to begin with, and how many have been tried.
    start: u32,
    tried: u32,
    trail: usize,
    laid: Option<u32>,
}

fn stretch((start, end): (u32, u32)) -> std::ops::Range<usize> {
    start as usize..end as usize
}

impl Cover {
    /// Sets the task of covering the `required` cells with tiles on cells that are free.
    pub fn load(
        &mut self,
        region: &Region,
        required: &[u32],
        is_free: impl Fn(u32) -> bool,
        steps: &mut Steps<'_>,
    ) -> Result<()> {
        if self.indices.is_empty() {
            self.indices = vec![0; region.end()];
        }
        self.spots.drain(..).for_each(|spot| self.indices[spot.at as usize] = 0);
        self.options.clear();
        self.trail.clear();
        self.spots_of.clear();
        self.required = required.len();
        for &at in required {
            self.spot_at(at);
        }
        for (index, &at) in (1..).zip(required) {
            for tile in region.tiles_over(at) {
                // A tile that has an earlier required cell is an option already.
                let is_new =
                    |at: u32| is_free(at) && !(1..index).contains(&self.indices[at as usize]);
                if region.cells_of(tile).all(is_new) {
                    self.add(region, tile);
                }
            }
        }
        let mut end = 0;
        for spot in &mut self.spots {
            spot.options = (end, end);
            end += spot.live;
        }
        self.options_on.resize(end as usize, 0);
        for (index, option) in (0..).zip(&self.options) {
            for &spot in &self.spots_of[stretch(option.spots)] {
                let end = &mut self.spots[spot as usize].options.1;
                self.options_on[*end as usize] = index;
                *end += 1;
            }
        }
        steps.take(2 * required.len() * region.tiles_per_cell() + 3 * self.spots_of.len())
    }

    fn spot_at(&mut self, at: u32) -> u32 {
        if self.indices[at as usize] == 0 {
            self.spots.push(Spot { at, weight: 1, ..Spot::default() });
            self.indices[at as usize] = self.spots.len() as u32;
        }
        self.indices[at as usize] - 1
    }

    fn add(&mut self, region: &Region, tile: Tile) {
        let start = self.spots_of.len() as u32;
        for at in region.cells_of(tile) {
            let spot = self.spot_at(at);
            self.spots[spot as usize].live += 1;
            self.spots_of.push(spot);
        }
        let (piece, spots) = (region.piece(tile) as u32, (start, self.spots_of.len() as u32));
        self.options.push(Candidate { tile, piece, spots, is_live: true });
    }

    /// Searches with restarts: each run may meet more dead ends, and tries options in a new order.
    pub fn search(
        &mut self,
        stock: &Stock,
        allowance: u64,
        steps: &mut Steps<'_>,
    ) -> Result<Outcome<Vec<Tile>>> {
        let (until, seed) = (steps.after(allowance), steps.taken().saturating_add(allowance));
        let (mut dead_ends, mut random) = (FIRST_DEAD_ENDS, None);
        loop {
            let outcome = self.run(stock.clone(), dead_ends, random.as_mut(), until, steps)?;
            if outcome != Outcome::Unknown || steps.is_past(until) {
                return Ok(outcome);
            }
            dead_ends += dead_ends / 2;
            random.get_or_insert_with(|| Random::new(seed));
        }
    }

    fn run(
        &mut self,
        mut stock: Stock,
        mut dead_ends: u64,
        mut random: Option<&mut Random>,
        until: u64,
        steps: &mut Steps<'_>,
    ) -> Result<Outcome<Vec<Tile>>> {
        self.restore(0);
        self.spots.iter_mut().for_each(|spot| spot.is_covered = false);
        for piece in (0..stock.copies.len()).filter(|&piece| !stock.has(piece)) {
            self.rule_out_piece(piece as u32);
        }
        let mut branches: Vec<Branch> = Vec::new();
        while let Some(spot) = self.hardest() {
            if self.spots[spot].live == 0 {
                self.spots[spot].weight += 1;
                dead_ends -= 1;
            }
            if dead_ends == 0 || steps.is_past(until) {
                return Ok(Outcome::Unknown);
            }
            let start = random.as_mut().map_or(0, |random| random.below(1 << 16) as u32);
            branches.push(Branch { spot, start, tried: 0, trail: self.trail.len(), laid: None });
            let work = loop {
                let Some(branch) = branches.last_mut() else { return Ok(Outcome::Impossible) };
                match self.try_next(branch, &mut stock) {
                    Some(work) => break work,
                    None => branches.pop(),
                };
            };
            steps.take(work + self.required / 2)?;
        }
        let laid = branches.iter().filter_map(|branch| branch.laid);
        Ok(Outcome::Found(laid.map(|option| self.options[option as usize].tile).collect()))
    }

    /// The uncovered required cell with the fewest options for its weight.
    fn hardest(&self) -> Option<usize> {
        let (mut best, mut least) = (None, (1, 0));
        for (index, spot) in self.spots[..self.required].iter().enumerate() {
            if spot.is_covered {
                continue;
            }
            if spot.live == 0 {
                return Some(index);
            }
            let choices = (u64::from(spot.live) - 1, u64::from(spot.weight));
            if choices.0 * least.1 < least.0 * choices.1 {
                (best, least) = (Some(index), choices);
            }
        }
        best
    }

    /// Takes back the option that `branch` laid, and lays its next. Returns the steps of that.
    fn try_next(&mut self, branch: &mut Branch, stock: &mut Stock) -> Option<usize> {
        if let Some(laid) = branch.laid.take() {
            let option = self.options[laid as usize];
            self.restore(branch.trail);
            stock.put_back(option.piece as usize);
            for &spot in &self.spots_of[stretch(option.spots)] {
                self.spots[spot as usize].is_covered = false;
            }
        }
        let (first, end) = self.spots[branch.spot].options;
        while branch.tried < end - first {
            let index = first + (branch.start + branch.tried) % (end - first);
            let index = self.options_on[index as usize];
            let option = self.options[index as usize];
            branch.tried += 1;
            if option.is_live {
                branch.laid = Some(index);
                let looked_at = self.lay(option, stock);
                let ruled_out = self.trail.len() - branch.trail;
                return Some(8 + looked_at + ruled_out * stretch(option.spots).len());
            }
        }
        None
    }

    /// Returns how many options it looked at.
    fn lay(&mut self, option: Candidate, stock: &mut Stock) -> usize {
        let mut looked_at = 0;
        for index in stretch(option.spots) {
            let spot = &mut self.spots[self.spots_of[index] as usize];
            spot.is_covered = true;
            looked_at += stretch(spot.options).len();
            stretch(spot.options).for_each(|index| self.rule_out(self.options_on[index]));
        }
        let piece = option.piece as usize;
        let is_counted = stock.copies[piece].is_some();
        stock.take(piece);
        // Uncounted pieces share their area, so laying one can use up any of them.
        for other in if is_counted { piece..piece + 1 } else { 0..stock.copies.len() } {
            if stock.copies[other].is_some() == is_counted && !stock.has(other) {
                self.rule_out_piece(other as u32);
                looked_at += self.options.len() / 2;
            }
        }
        looked_at
    }

    fn rule_out_piece(&mut self, piece: u32) {
        for index in 0..self.options.len() {
            if self.options[index].piece == piece {
                self.rule_out(index as u32);
            }
        }
    }

    #[inline]
    fn rule_out(&mut self, index: u32) {
        let option = &mut self.options[index as usize];
        if std::mem::take(&mut option.is_live) {
            self.trail.push(index);
            for &spot in &self.spots_of[stretch(option.spots)] {
                self.spots[spot as usize].live -= 1;
            }
        }
    }

    fn restore(&mut self, length: usize) {
        for index in self.trail.drain(length..) {
            let option = &mut self.options[index as usize];
            option.is_live = true;
            for &spot in &self.spots_of[stretch(option.spots)] {
                self.spots[spot as usize].live += 1;
            }
        }
    }
}
