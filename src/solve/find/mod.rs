//! Finding one tiling, or proving that there is none.
//!
//! Quick methods that prove little take turns with complete ones, with more steps in each round.

mod cover;
mod matching;
mod peel;
mod sweep;

use std::ops::ControlFlow;

use self::cover::Cover;
pub(super) use self::matching::Matching;
use self::peel::Peeler;
use self::sweep::{Counted, Strategy, sweep};
use super::line::Line;
use super::region::Region;
use super::steps::{Outcome, Steps};
use super::why;
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::piece::Placement;

/// The steps for any region, and those that each of its cells adds for each way to cover it.
const BUDGET: u64 = 2_000_000_000;
const BUDGET_PER_TILE: u64 = 200;

const ROUNDS: u32 = 8;

/// The steps for each method in the first round. They grow fourfold.
const FIRST_ALLOWANCE: u64 = 1 << 17;

/// The search that takes the hardest cell first looks at every cell for each tile.
const MAX_COVERED_CELLS: u32 = 20_000;

/// How near to the holes strips are peeled off, round by round.
const MARGINS: [u32; ROUNDS as usize] = [2, 4, 3, 6, 5, 9, 7, 12];

/// How many steps [`find`] may take.
pub(super) fn budget(region: &Region) -> u64 {
    BUDGET + sweep_allowance(region)
}

fn sweep_allowance(region: &Region) -> u64 {
    BUDGET_PER_TILE * u64::from(region.area) * region.tiles_per_cell() as u64
}

pub(super) fn find(region: &Region, monitor: &Monitor) -> Result<Outcome<Vec<Placement>>> {
    let mut steps = Steps::new(budget(region), monitor);
    search(region, ROUNDS, Some(&mut Peeler::default()), &mut steps)
}

fn search(
    region: &Region,
    rounds: u32,
    mut peeler: Option<&mut Peeler>,
    steps: &mut Steps<'_>,
) -> Result<Outcome<Vec<Placement>>> {
    steps.take(8 * region.end())?;
    if why::is_plainly_impossible(region) {
        return Ok(Outcome::Impossible);
    }
    if let Some(matching) = Matching::of(region, steps)? {
        let tiles = matching.tiling();
        return Ok(tiles.map_or(Outcome::Impossible, |it| Outcome::Found(region.placements(&it))));
    }
    macro_rules! attempt {
        ($method:expr) => {
            match $method? {
                Outcome::Unknown => {}
                outcome => return Ok(outcome.map(|tiles| region.placements(&tiles))),
            }
        };
    }
    let (mut cover, mut line) = (None, None);
    for round in 0..rounds {
        let allowance = FIRST_ALLOWANCE << (2 * round);
        for is_inward in [false, true] {
            let counted = [Counted::Early, Counted::First, Counted::Last][round as usize % 3];
            let strategy =
                Strategy { is_inward, counted, is_varied: round == 0 && !is_inward, round };
            attempt!(sweep(region, strategy, allowance + sweep_allowance(region), steps));
            if round == 0 && !is_inward && why::is_locally_impossible(region, steps)? {
                return Ok(Outcome::Impossible);
            }
            if let Some(peeler) = peeler.as_deref_mut().filter(|_| !is_inward)
                && let Some(tiles) =
                    peeler.tile(region, MARGINS[round as usize], round + 1, steps)?
            {
                return Ok(Outcome::Found(tiles));
            }
        }
        if let Some(line) = line.get_or_insert_with(|| Line::narrowest(region, None)) {
            let mut found = None;
            let is_complete = line.walk(true, allowance, steps, &mut |tiles| {
                found = Some(tiles.to_vec());
                ControlFlow::Break(())
            })?;
            let nothing = if is_complete { Outcome::Impossible } else { Outcome::Unknown };
            attempt!(Result::<_>::Ok(found.map_or(nothing, Outcome::Found)));
        }
        if cover.is_none() && region.area <= MAX_COVERED_CELLS {
            let cells: Vec<u32> = region.cells().collect();
            cover.insert(Cover::default()).load(region, &cells, |at| region.is_open(at), steps)?;
        }
        if let Some(cover) = &mut cover {
            attempt!(cover.search(&region.stock, allowance, steps));
        }
        if steps.left() == 0 {
            break;
        }
    }
    Ok(Outcome::Unknown)
}
