//! Tilings in their order, by their places in it, or at random.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;

use super::count::BUDGET;
use super::line::{Line, Numbered};
use super::region::{Region, Tile};
use super::steps::Steps;
use super::symmetry::{Symmetry, is_canonical};
use super::{Count, pinned};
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
    /// The work is past the limits of steps or memory.
    TooHard,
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
        if let Choice::Places(places) = choice
            && let Some(listing) = self.in_order(places)?
        {
            return Ok(listing);
        }
        let Some(table) = self.table()? else { return Ok(Listing::TooHard) };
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
            let &Choice::All { most } = choice else { return Ok(Listing::TooHard) };
            return Ok(Listing::TooMany { count: (orbit == 1).then_some(total), most });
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
    fn table(&mut self) -> Result<Option<Box<dyn Numbered>>> {
        if !pinned::suits(self.region) {
            let line = Line::narrowest(self.region, None);
            return line.map_or(Ok(None), |line| line.numbered(&mut self.steps));
        }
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
        Ok(is_complete.then(|| Box::new(all) as _))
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

    /// The tilings at `places`, if they can be had without gathering all.
    fn in_order(&mut self, places: &[u64]) -> Result<Option<Listing>> {
        let Some(line) = Line::in_order(self.region) else { return Ok(None) };
        let last = places.iter().copied().max().unwrap_or(1);
        let is_pinned = pinned::suits(self.region);
        let has_table = self.symmetries.is_empty() && !is_pinned;
        if last <= MAX_WALKED_PLACE || !(has_table || is_pinned) {
            let mut wanted: BTreeMap<u64, Vec<Tile>> =
                places.iter().map(|&it| (it, vec![])).collect();
            let (mut place, symmetries) = (0, self.symmetries);
            let allowance = BUDGET / if is_pinned { 200 } else { 20 };
            let is_complete = line.walk(!is_pinned, allowance, &mut self.steps, &mut |tiles| {
                if is_canonical(symmetries, tiles) {
                    place += 1;
                    wanted.entry(place).and_modify(|slot| *slot = tiles.to_vec());
                }
                if place < last { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            })?;
            if is_complete {
                return Ok(Some(match place < last {
                    true => Listing::TooFew(place.into()),
                    false => Listing::Tilings(places.iter().map(|it| wanted[it].clone()).collect()),
                }));
            }
        }
        let table = if has_table { line.numbered(&mut self.steps)? } else { None };
        Ok(table.map(|table| pick(&*table, places)))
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
