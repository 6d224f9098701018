//! Tilings in their order, by their places in it, or at random.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;

use super::line::{Line, Numbered};
use super::region::{Region, Tile};
use super::steps::{Limited, Shortage, Steps};
use super::symmetry::{Symmetry, is_canonical};
use super::{Count, aztec, pinned};
use crate::base::error::Result;
use crate::base::random::Random;

/// The most tiles, over all tilings, that are held to be sorted.
const MAX_GATHERED_TILES: u64 = 1 << 25;

/// Up to this place, walking through the earlier tilings is tried before a table is made.
const MAX_WALKED_PLACE: u64 = 1_000;

/// Which of a puzzle's tilings to list.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Choice {
    /// Every one, in order; an error of kind `Limit` if there are more than `most`.
    All { most: u64 },
    /// Those at these places in the order, counted from 1.
    Places(Vec<u64>),
    /// So many different ones, drawn uniformly.
    Random { count: u64, seed: u64 },
}

impl Choice {
    /// The same choice, if memory has `room` for only so many tilings.
    pub(super) fn within(&self, room: u64) -> Result<Self> {
        let count = match self {
            &Self::All { most } => return Ok(Self::All { most: most.min(room) }),
            Self::Places(places) if places.contains(&0) => {
                bail!(InvalidOption, "tilings are counted from 1");
            }
            Self::Places(places) => places.len() as u64,
            Self::Random { count, .. } => *count,
        };
        if count > room {
            bail!(Limit, "{count} tilings of this board are too many to hold", count;
                hint: "choose at most {room} at a time", room);
        }
        Ok(self.clone())
    }
}

pub(super) enum Listing {
    Tilings(Vec<Vec<Tile>>),
    /// There are only so many, which is fewer than the choice needs, or none.
    TooFew(Count),
    /// There are more than the `most` that can be listed; `count` of them, if that is known.
    TooMany {
        count: Option<Count>,
        most: u64,
    },
    /// The tilings cannot be put in a table.
    TooHard(Shortage),
    /// The places can only be reached by going through all earlier tilings, which takes too long.
    TooFar,
    /// The random tilings are so large a share of all that all would have to be held.
    TooDense,
}

/// Of tilings that `symmetries` map to each other, only the first counts.
pub(super) struct Lister<'a> {
    /// Its area suits its pieces.
    pub region: &'a Region,
    pub symmetries: &'a [Symmetry<'a>],
    pub steps: Steps<'a>,
}

impl Lister<'_> {
    pub fn list(&mut self, choice: &Choice) -> Result<Listing> {
        match (choice, aztec::order(self.region)) {
            (&Choice::Random { count, seed }, Some(order)) => self.shuffle(order, count, seed),
            (&Choice::All { most }, Some(_)) => Ok(Listing::TooMany { count: None, most }),
            (Choice::Places(places), _) => self.at_places(choice, places),
            _ => self.by_table(choice),
        }
    }

    /// Tries the ways to the tilings at `places`, from the quickest to the slowest.
    fn at_places(&mut self, choice: &Choice, places: &[u64]) -> Result<Listing> {
        let Some(line) = Line::in_order(self.region) else { return self.by_table(choice) };
        let (is_pinned, budget) = (pinned::suits(self.region), self.steps.left());
        // Only without symmetries are the places those of a table.
        let has_table = self.symmetries.is_empty() && !is_pinned;
        let last = places.iter().copied().max().unwrap_or(1);
        // A walk takes several steps for each cell of each tiling that it passes.
        let mut reach = budget / (4 * u64::from(self.region.area)).max(1);
        if last <= MAX_WALKED_PLACE || !(has_table || is_pinned) {
            let share = if is_pinned { 200 } else { 20 };
            match self.walk(&line, places, budget / share)? {
                Ok(listing) => return Ok(listing),
                Err(passed) => reach = passed * share,
            }
        }
        if has_table && let Ok(table) = line.clone().numbered(&mut self.steps)? {
            return Ok(pick(&*table, places));
        }
        Ok(match self.by_table(choice)? {
            refusal @ (Listing::TooFar | Listing::TooHard(_)) if last <= reach => {
                self.walk(&line, places, budget)?.unwrap_or(refusal)
            }
            listing => listing,
        })
    }

    fn by_table(&mut self, choice: &Choice) -> Result<Listing> {
        let table = match self.table()? {
            Ok(table) => table,
            Err(shortage) => return Ok(Listing::TooHard(shortage)),
        };
        let (total, orbit) = (table.count(), self.symmetries.len() + 1);
        match *choice {
            Choice::All { most } if total > Count::from(most) * orbit => {
                return Ok(Listing::TooMany { count: (orbit == 1).then_some(total), most });
            }
            Choice::Random { count, seed } if total >= Count::from(count) * orbit * 2_u32 => {
                return self.draw(&*table, self.symmetries, count, seed);
            }
            _ => {}
        }
        let Some(all) = self.gather(&*table)? else {
            return Ok(match *choice {
                Choice::All { most } => {
                    Listing::TooMany { count: (orbit == 1).then_some(total), most }
                }
                Choice::Places(_) => Listing::TooFar,
                Choice::Random { .. } => Listing::TooDense,
            });
        };
        Ok(match *choice {
            Choice::All { .. } if all.is_empty() => Listing::TooFew(all.count()),
            Choice::All { most } if all.len() as u64 > most => {
                Listing::TooMany { count: Some(all.count()), most }
            }
            Choice::All { .. } => Listing::Tilings(all),
            Choice::Places(ref places) => pick(&all, places),
            Choice::Random { count, .. } if count > all.len() as u64 => {
                Listing::TooFew(all.count())
            }
            Choice::Random { count, seed } => self.draw(&all, &[], count, seed)?,
        })
    }

    /// All tilings, in whichever order is quickest.
    fn table(&mut self) -> Result<Limited<Box<dyn Numbered>>> {
        let budget = self.steps.left();
        if let Some(all) = self.by_pinning()? {
            return Ok(Ok(Box::new(all)));
        }
        let Some(line) = Line::narrowest(self.region, None) else {
            return Ok(Err(Shortage::Memory));
        };
        match pinned::suits(self.region) {
            // Pinning may have used up the steps, and more of them might have let it finish.
            true => Ok(self.steps.aside(budget, |it| line.numbered(it))?.or(Err(Shortage::Steps))),
            false => line.numbered(&mut self.steps),
        }
    }

    fn by_pinning(&mut self) -> Result<Option<Vec<Vec<Tile>>>> {
        let (mut all, mut tiles) = (Vec::new(), 0);
        let is_complete = pinned::for_each(self.region, &mut self.steps, &mut |tiling| {
            all.push(tiling.to_vec());
            tiles += tiling.len() as u64;
            if tiles > MAX_GATHERED_TILES {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })?;
        Ok(is_complete.then_some(all))
    }

    /// The tilings of `table` that count, in order, unless they are too many to hold.
    fn gather(&mut self, table: &dyn Numbered) -> Result<Option<Vec<Vec<Tile>>>> {
        let (mut all, total) = (Vec::new(), u64::try_from(table.count()).unwrap_or(u64::MAX));
        for index in 0..total {
            let tiles = table.tiling(&index.into());
            if total.saturating_mul(tiles.len() as u64) > MAX_GATHERED_TILES {
                return Ok(None);
            }
            self.steps.take(8 * self.region.area as usize)?;
            all.extend(is_canonical(self.symmetries, &tiles).then_some(tiles));
        }
        all.sort_unstable();
        Ok(Some(all))
    }

    /// The tilings at `places`, if a walk along `line` reaches them within the `allowance` of
    /// steps, or else how many tilings it passed.
    fn walk(
        &mut self,
        line: &Line,
        places: &[u64],
        allowance: u64,
    ) -> Result<Result<Listing, u64>> {
        let mut wanted: BTreeMap<u64, Vec<Tile>> = places.iter().map(|&it| (it, vec![])).collect();
        let (mut place, last) = (0, places.iter().copied().max().unwrap_or(1));
        let (remembers, symmetries) = (!pinned::suits(self.region), self.symmetries);
        let is_complete = line.walk(remembers, allowance, &mut self.steps, &mut |tiles| {
            if is_canonical(symmetries, tiles) {
                place += 1;
                wanted.entry(place).and_modify(|slot| *slot = tiles.to_vec());
            }
            if place < last { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        Ok(match place < last {
            true if is_complete => Ok(Listing::TooFew(place.into())),
            true => Err(place),
            false => Ok(Listing::Tilings(places.iter().map(|it| wanted[it].clone()).collect())),
        })
    }

    /// Random tilings of the Aztec diamond of `order`. It has over 2^170, so no two are the same.
    fn shuffle(&mut self, order: u32, count: u64, seed: u64) -> Result<Listing> {
        let (mut random, mut tilings) = (Random::new(seed), Vec::new());
        while (tilings.len() as u64) < count {
            let tiles = aztec::shuffle(self.region, order, &mut random, &mut self.steps)?;
            tilings.extend(is_canonical(self.symmetries, &tiles).then_some(tiles));
        }
        Ok(Listing::Tilings(tilings))
    }

    /// So many different tilings of `table`, which has at least as many up to `symmetries`.
    fn draw(
        &mut self,
        table: &dyn Numbered,
        symmetries: &[Symmetry<'_>],
        count: u64,
        seed: u64,
    ) -> Result<Listing> {
        let (total, mut random) = (table.count(), Random::new(seed));
        let (mut drawn, mut tilings) = (BTreeSet::new(), Vec::new());
        while (tilings.len() as u64) < count {
            self.steps.take(8 * self.region.area as usize)?;
            let index = below(&total, &mut random);
            let tiles = table.tiling(&index);
            if is_canonical(symmetries, &tiles) && drawn.insert(index) {
                tilings.push(tiles);
            }
        }
        Ok(Listing::Tilings(tilings))
    }
}

fn pick(table: &dyn Numbered, places: &[u64]) -> Listing {
    let total = table.count();
    match places.iter().all(|&place| Count::from(place) <= total) {
        true => Listing::Tilings(places.iter().map(|it| table.tiling(&(it - 1).into())).collect()),
        false => Listing::TooFew(total),
    }
}

/// A uniform number below `bound`, which is not 0.
fn below(bound: &Count, random: &mut Random) -> Count {
    let (bits, words) = (bound.bits(), bound.bits().div_ceil(32));
    loop {
        let digits = (0..words).map(|_| random.below(1 << 32) as u32).collect();
        let number = Count::new(digits) >> (32 * words - bits);
        if number < *bound {
            return number;
        }
    }
}
