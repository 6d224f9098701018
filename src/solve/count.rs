//! How many tilings a region has, in all or up to symmetry.

use std::ops::ControlFlow;

use super::line::Line;
use super::region::{Region, Tile};
use super::steps::Steps;
use super::symmetry::{Symmetry, is_canonical};
use super::{Count, pinned};
use crate::base::error::Result;
use crate::base::monitor::Monitor;

/// The steps for one count or one list.
pub(super) const BUDGET: u64 = 10_000_000_000;

/// The most tilings that are looked at one by one, where a table of them could be made.
const MAX_SIFTED: u32 = 4_000_000;

/// The share of the time that the tilings with a symmetry take, at a guess.
const SYMMETRIC_SHARE: f64 = 0.3;

/// Counts tilings that `symmetries` map to each other once. `None` if that is past the limits.
///
/// The area of the region must suit its pieces.
pub(super) fn count(
    region: &Region,
    symmetries: &[Symmetry<'_>],
    monitor: &Monitor,
) -> Result<Option<Count>> {
    let mut found = 0_u64;
    let mut sift = |tiles: &[Tile]| {
        found += u64::from(is_canonical(symmetries, tiles));
        ControlFlow::Continue(())
    };
    let steps = &mut Steps::new(BUDGET, monitor);
    if pinned::suits(region) {
        return Ok(pinned::for_each(region, steps, &mut sift)?.then(|| found.into()));
    }
    if symmetries.iter().all(|symmetry| symmetry.keeps_pieces) {
        return average_fixed(region, symmetries, monitor);
    }
    // The symmetries map only some tilings to tilings, so Burnside's lemma does not hold.
    let Some(line) = Line::narrowest(region, None) else { return Ok(None) };
    let Some(table) = line.numbered(steps)? else { return Ok(None) };
    let Some(total) = u32::try_from(table.count()).ok().filter(|&it| it <= MAX_SIFTED) else {
        return Ok(None);
    };
    for index in 0..total {
        steps.take(8 * region.area as usize)?;
        let _ = sift(&table.tiling(&index.into()));
    }
    Ok(Some(found.into()))
}

/// By Burnside's lemma: the mean number of tilings that a symmetry leaves as they are.
fn average_fixed(
    region: &Region,
    symmetries: &[Symmetry<'_>],
    monitor: &Monitor,
) -> Result<Option<Count>> {
    let split = if symmetries.is_empty() { 1.0 } else { 1.0 - SYMMETRIC_SHARE };
    let parts = symmetries.iter().enumerate().map(|(index, symmetry)| {
        (Some(symmetry), monitor.between(split, 1.0).part(index, symmetries.len()))
    });
    let mut sum = Count::ZERO;
    for (symmetry, monitor) in [(None, monitor.between(0.0, split))].into_iter().chain(parts) {
        let Some(line) = Line::narrowest(region, symmetry) else { return Ok(None) };
        let Some(fixed) = line.count(&mut Steps::new(BUDGET, &monitor))? else { return Ok(None) };
        sum += fixed;
    }
    Ok(Some(sum / (symmetries.len() + 1)))
}
