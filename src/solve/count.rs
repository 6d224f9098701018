//! How many tilings a region has, in all or up to symmetry.

use std::ops::ControlFlow;

use super::line::Line;
use super::region::Region;
use super::steps::{Limited, Shortage, Steps};
use super::symmetry::{Symmetry, is_canonical};
use super::{Count, aztec, pinned};
use crate::base::error::Result;
use crate::base::monitor::Monitor;

/// The usual steps for one count or one list.
pub(super) const BUDGET: u64 = 10_000_000_000;

/// What it is worth to read one tiling from a table, and compare it with its images.
const STEPS_PER_SIFTED: u64 = 2_500;

/// The share of the time that the tilings with a symmetry take, at a guess.
const SYMMETRIC_SHARE: f64 = 0.3;

/// A count by the frontier goes before pinning if it takes at most so many steps for each choice
/// that a walk would meet. Pinning takes several times as many.
const STEPS_PER_CHOICE: f64 = 1.0;

/// Counts tilings that `symmetries` map to each other once.
///
/// The area of the region must suit its pieces.
pub(super) fn count(
    region: &Region,
    symmetries: &[Symmetry<'_>],
    budget: u64,
    monitor: &Monitor,
) -> Result<Limited<Count>> {
    if let Some(count) = aztec::count(region).filter(|_| symmetries.is_empty()) {
        return Ok(Ok(count));
    }
    let Some(choices) = pinned::walk_length(region) else {
        return by_frontier(region, symmetries, budget, monitor);
    };
    let allowance = budget.min((choices * STEPS_PER_CHOICE) as u64);
    if let Ok(count) = by_frontier(region, symmetries, allowance, &monitor.between(0.0, 0.2))? {
        return Ok(Ok(count));
    }
    let (mut found, rest) = (0_u64, monitor.between(0.2, 1.0));
    let is_complete = pinned::for_each(region, &mut Steps::new(budget, &rest), &mut |tiles| {
        found += u64::from(is_canonical(symmetries, tiles));
        ControlFlow::Continue(())
    })?;
    if is_complete {
        return Ok(Ok(found.into()));
    }
    let count = match allowance < budget {
        true => by_frontier(region, symmetries, budget, &monitor.between(1.0, 1.0))?.ok(),
        false => None,
    };
    Ok(count.ok_or(Shortage::Steps))
}

fn by_frontier(
    region: &Region,
    symmetries: &[Symmetry<'_>],
    budget: u64,
    monitor: &Monitor,
) -> Result<Limited<Count>> {
    if symmetries.iter().all(|symmetry| symmetry.keeps_pieces) {
        return average_fixed(region, symmetries, budget, monitor);
    }
    // The symmetries map only some tilings to tilings, so Burnside's lemma does not hold.
    let steps = &mut Steps::new(budget, monitor);
    let table = match Line::narrowest(region, None).map(|line| line.numbered(steps)).transpose()? {
        Some(Ok(table)) => table,
        Some(Err(shortage)) => return Ok(Err(shortage)),
        None => return Ok(Err(Shortage::Memory)),
    };
    let (total, mut found) = (u64::try_from(table.count()).unwrap_or(u64::MAX), 0_u64);
    if total > budget / STEPS_PER_SIFTED {
        return Ok(Err(Shortage::Steps));
    }
    for index in 0..total {
        steps.take(8 * region.area as usize)?;
        found += u64::from(is_canonical(symmetries, &table.tiling(&index.into())));
    }
    Ok(Ok(found.into()))
}

/// By Burnside's lemma: the mean number of tilings that a symmetry leaves as they are.
fn average_fixed(
    region: &Region,
    symmetries: &[Symmetry<'_>],
    budget: u64,
    monitor: &Monitor,
) -> Result<Limited<Count>> {
    let split = if symmetries.is_empty() { 1.0 } else { 1.0 - SYMMETRIC_SHARE };
    let parts = symmetries.iter().enumerate().map(|(index, symmetry)| {
        (Some(symmetry), monitor.between(split, 1.0).part(index, symmetries.len()))
    });
    let mut sum = Count::ZERO;
    for (symmetry, monitor) in [(None, monitor.between(0.0, split))].into_iter().chain(parts) {
        let Some(line) = Line::narrowest(region, symmetry) else {
            return Ok(Err(Shortage::Memory));
        };
        match line.count(&mut Steps::new(budget, &monitor))? {
            Ok(fixed) => sum += fixed,
            shortage => return Ok(shortage),
        }
    }
    Ok(Ok(sum / (symmetries.len() + 1)))
}
