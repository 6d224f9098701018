//! Finding one tiling, or proving that there is none.
//!
//! Quick methods go first, in rounds that each have more steps. If they have not decided the region
//! soon, the methods of the [`Portfolio`] join in, between one attempt and the next.

mod cover;
mod matching;
mod packing;
mod peel;
mod portfolio;
mod sat;
mod sweep;

use std::ops::ControlFlow;

use self::cover::Cover;
pub(super) use self::matching::Matching;
use self::peel::Peeler;
pub(super) use self::portfolio::Portfolio;
use self::sweep::{Counted, Strategy, sweep};
use super::line::Line;
use super::region::{Region, Tile};
use super::steps::{Outcome, Steps};
use super::why;
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::piece::Placement;

/// The steps for any region, and those that each of its cells adds for each way to cover it.
const BUDGET: u64 = 6_400_000_000;
const BUDGET_PER_TILE: u64 = 200;

/// The last of these rounds has more steps than any budget.
const ROUNDS: u32 = 16;

/// The portfolio waits until the rounds have taken so many steps, about a fifth of a second. A
/// region that they tile sooner keeps its tiling, whichever methods the portfolio has.
const PORTFOLIO_START: u64 = 80_000_000;

/// A region of at most so many cells is small. If the first rounds fail on it, the later ones
/// seldom succeed, so the portfolio takes the lead. On a larger region it is the other way round.
const MAX_SMALL_CELLS: u32 = 2_000;

/// The steps for each method in the first round. They grow fourfold.
const FIRST_ALLOWANCE: u64 = 1 << 17;

/// The search that takes the hardest cell first looks at every cell for each tile.
const MAX_COVERED_CELLS: u32 = 20_000;

/// How near to the holes strips are peeled off, round by round.
const MARGINS: [u32; 8] = [2, 4, 3, 6, 5, 9, 7, 12];

/// How many steps [`find`] usually gets.
pub(super) fn budget(region: &Region) -> u64 {
    BUDGET + sweep_allowance(region)
}

fn sweep_allowance(region: &Region) -> u64 {
    BUDGET_PER_TILE * u64::from(region.area) * region.tiles_per_cell() as u64
}

/// How many steps the portfolio is to have had, by the time that the rounds have `taken` so many.
fn portfolio_steps(region: &Region, taken: u64) -> u64 {
    if region.area > MAX_SMALL_CELLS {
        return taken / 2;
    }
    // Near the end of the usual budget the rounds catch up, so that they get a third of it.
    (2 * PORTFOLIO_START + 5 * taken).min(2 * taken.max(BUDGET / 3))
}

/// The order of the work does not depend on `budget`, so a larger one never changes an answer.
pub(super) fn find(
    region: &Region,
    budget: u64,
    monitor: &Monitor,
) -> Result<Outcome<Vec<Placement>>> {
    let (mut steps, mut whole) = (Steps::new(budget, monitor), Whole::default());
    match search(region, ROUNDS, Some(&mut whole), &mut steps)? {
        Outcome::Unknown => {
            Ok(whole.catch_up(region, budget, &mut steps)?.map(|it| region.placements(&it)))
        }
        outcome => Ok(outcome),
    }
}

/// The methods that only the whole region gets, and not the parts that peeling makes of it.
#[derive(Default)]
struct Whole<'a> {
    peeler: Peeler,
    portfolio: Option<Portfolio<'a>>,
}

impl<'a> Whole<'a> {
    /// Gives the portfolio its share of steps, after the rounds have `taken` so many.
    fn catch_up(
        &mut self,
        region: &'a Region,
        taken: u64,
        steps: &mut Steps<'_>,
    ) -> Result<Outcome<Vec<Tile>>> {
        if taken < PORTFOLIO_START {
            return Ok(Outcome::Unknown);
        }
        if self.portfolio.is_none() && why::is_unbalanced(region) {
            return Ok(Outcome::Impossible);
        }
        let due = portfolio_steps(region, taken);
        self.portfolio.get_or_insert_with(|| Portfolio::new(region)).run(due, steps)
    }
}

fn search<'a>(
    region: &'a Region,
    rounds: u32,
    mut whole: Option<&mut Whole<'a>>,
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
    let placed = |tiles: Vec<Tile>| region.placements(&tiles);
    macro_rules! attempt {
        ($method:expr) => {
            match $method {
                Outcome::Impossible => return Ok(Outcome::Impossible),
                // An attempt that the budget cut short might have found another tiling without it.
                _ if steps.left() == 0 => return Ok(Outcome::Unknown),
                Outcome::Found(tiles) => return Ok(Outcome::Found(tiles)),
                Outcome::Unknown => {}
            }
            if let Some(whole) = whole.as_deref_mut() {
                match whole.catch_up(region, steps.taken(), steps)? {
                    Outcome::Unknown => {}
                    outcome => return Ok(outcome.map(placed)),
                }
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
            attempt!(
                sweep(region, strategy, allowance + sweep_allowance(region), steps)?.map(placed)
            );
            if round == 0 && !is_inward && why::is_locally_impossible(region, steps)? {
                return Ok(Outcome::Impossible);
            }
            if let Some(Whole { peeler, .. }) = whole.as_deref_mut().filter(|_| !is_inward) {
                let margin = MARGINS[round as usize % MARGINS.len()];
                let tiles = peeler.tile(region, margin, round + 1, steps)?;
                attempt!(tiles.map_or(Outcome::Unknown, Outcome::Found));
            }
        }
        if let Some(line) = line.get_or_insert_with(|| Line::narrowest(region, None)) {
            let mut found = None;
            let is_complete = line.walk(true, allowance, steps, &mut |tiles| {
                found = Some(tiles.to_vec());
                ControlFlow::Break(())
            })?;
            let nothing = if is_complete { Outcome::Impossible } else { Outcome::Unknown };
            attempt!(found.map_or(nothing, Outcome::Found).map(placed));
        }
        if cover.is_none() && region.area <= MAX_COVERED_CELLS {
            let cells: Vec<u32> = region.cells().collect();
            cover.insert(Cover::default()).load(region, &cells, |at| region.is_open(at), steps)?;
        }
        if let Some(cover) = &mut cover {
            attempt!(cover.search(&region.stock, allowance, steps)?.map(placed));
        }
    }
    Ok(Outcome::Unknown)
}
