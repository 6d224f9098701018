//! Every tiling by single copies of many pieces, such as the twelve pentominoes.
//!
//! Their states are too many for a table. Instead one piece is pinned at each of its places in
//! turn, up to symmetry, and the rest is walked.

use std::ops::ControlFlow;

use super::line::{Line, Visit};
use super::region::{Region, Tile};
use super::steps::Steps;
use super::symmetry::Symmetry;
use crate::base::error::Result;

/// With fewer single copies, a table is quicker.
const MIN_SINGLE_PIECES: usize = 8;

/// A place of the pinned piece may take this many times its share of the steps.
const UNEVENNESS: u64 = 4;

/// Pinning never brings a walk within its budget if it has so many choices for each step.
const HOPELESS_CHOICES: f64 = 10.0;

pub(super) fn suits(region: &Region) -> bool {
    let singles = region.stock.copies.iter().filter(|&&copies| copies == Some(1)).count();
    singles >= MIN_SINGLE_PIECES && region.stock.spare < u64::from(region.area) / 4
}

/// About how many choices a walk through all tilings meets, if pinning [`suits`] the region.
pub(super) fn walk_length(region: &Region) -> Option<f64> {
    suits(region).then(|| Line::by_piece(region))?.map(|line| line.walk_length())
}

/// Shows every tiling, sorted, in no order. Returns false if it stopped before the last.
pub(super) fn for_each(region: &Region, steps: &mut Steps<'_>, visit: Visit<'_>) -> Result<bool> {
    if walk_length(region).is_none_or(|choices| choices > HOPELESS_CHOICES * steps.left() as f64) {
        return Ok(false);
    }
    let mut symmetries = Symmetry::all(region, &[]);
    symmetries.retain(|symmetry| symmetry.keeps_pieces);
    let singles = region.stock.pieces().filter(|&piece| region.stock.copies[piece] == Some(1));
    let places_of = |piece: usize| region.tiles().filter(|&it| region.piece(it) == piece).collect();
    let mut places: Vec<Tile> = singles.map(places_of).min_by_key(Vec::len).unwrap_or_default();
    places.retain(|&tile| symmetries.iter().all(|symmetry| symmetry.tile(tile) >= Some(tile)));
    let allowance = steps.left() / places.len().max(1) as u64 * UNEVENNESS;
    for (index, &pinned) in places.iter().enumerate() {
        steps.reach(index as f64 / places.len() as f64);
        // One symmetry for each other place to which the pinned piece can be mapped.
        let mut movers: Vec<&Symmetry<'_>> = symmetries.iter().collect();
        movers.retain(|symmetry| symmetry.tile(pinned) != Some(pinned));
        movers.sort_by_key(|symmetry| symmetry.tile(pinned));
        movers.dedup_by_key(|symmetry| symmetry.tile(pinned));
        let mut rest = region.clone();
        rest.stock.take(region.piece(pinned));
        rest.close(region.cells_of(pinned).map(|at| region.cell(at)));
        let (Some(line), mut is_stopped) = (Line::by_piece(&rest), false) else { return Ok(false) };
        let is_complete = line.walk(false, allowance, steps, &mut |others| {
            let mut tiles = [others, &[pinned]].concat();
            tiles.sort_unstable();
            let mut images = movers.iter().filter_map(|symmetry| symmetry.tiling(&tiles));
            is_stopped = visit(&tiles).is_break() || images.any(|image| visit(&image).is_break());
            if is_stopped { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        if is_stopped || !is_complete {
            return Ok(false);
        }
    }
    Ok(true)
}
