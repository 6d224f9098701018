//! Areas that the tiles cannot add up to.

use super::{Argument, sorted_cells};
use crate::board::Cell;
use crate::solve::region::Region;
use crate::solve::stock::Stock;

/// Cells that touch no other cell to cover, and that tiles of these sizes cannot add up to.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Misfit {
    pub cells: Vec<Cell>,
    pub sizes: Vec<u32>,
}

/// Which numbers are sums of given sizes.
pub(super) struct Sums {
    sizes: Vec<u32>,
    /// For each remainder by the least size, the least sum that has it.
    least: Vec<u64>,
}

impl Sums {
    /// `sizes` ascend.
    fn new(sizes: Vec<u32>) -> Self {
        let mut least = vec![u64::MAX; sizes.first().map_or(0, |&size| size as usize)];
        let mut waiting = vec![0];
        while let Some(sum) = waiting.pop().filter(|_| !least.is_empty()) {
            let remainder = (sum % least.len() as u64) as usize;
            if sum < least[remainder] {
                least[remainder] = sum;
                waiting.extend(sizes[1..].iter().map(|&size| sum + u64::from(size)));
                waiting.sort_unstable_by(|a, b| b.cmp(a));
                waiting.dedup();
            }
        }
        Self { sizes, least }
    }

    /// The sums of all pieces in stock, as if none were counted.
    pub fn of(stock: &Stock) -> Self {
        Self::new(stock.sizes_where(|_| true))
    }

    pub fn has(&self, area: u64) -> bool {
        let remainder = area.checked_rem(self.least.len() as u64);
        remainder.map_or(area == 0, |remainder| self.least[remainder as usize] <= area)
    }

    pub fn misfit(&self, region: &Region, cells: &[u32]) -> Misfit {
        Misfit { cells: sorted_cells(region, cells), sizes: self.sizes.clone() }
    }
}

pub(in crate::solve) fn of_whole(area: u64, stock: &Stock) -> Option<Argument> {
    let (counted, sums) = (stock.counted_area(), Sums::new(stock.sizes_where(Option::is_none)));
    let suits = area.checked_sub(counted).is_some_and(|rest| sums.has(rest));
    (!suits).then_some(Argument::Area { area, counted, sizes: sums.sizes })
}

/// The smallest connected part whose area does not suit the tiles.
pub(super) fn of_part(region: &Region) -> Option<Misfit> {
    let sums = Sums::of(&region.stock);
    let part = region.parts().filter(|part| !sums.has(part.len() as u64)).min_by_key(Vec::len)?;
    Some(sums.misfit(region, &part))
}
