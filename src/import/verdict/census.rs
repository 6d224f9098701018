//! How many cells each label has.

use rustc_hash::FxHashMap;

use crate::import::grid::Grid;
use crate::import::label::Label;

/// A label on this many cells may be meant for two tiles.
pub(super) const TWO_TILES: u8 = 6;

pub(super) struct Census {
    /// By number, for the numbers that a tiler counts up to. Counts stop at 255.
    numbers: Vec<u8>,
    others: FxHashMap<Label, u8>,
}

impl Census {
    pub fn of(grid: &Grid) -> Self {
        let mut census = Self { numbers: vec![0; grid.labels.len()], others: FxHashMap::default() };
        for &label in &grid.labels {
            let count = match census.slot(label) {
                Some(slot) => &mut census.numbers[slot],
                None => census.others.entry(label).or_default(),
            };
            *count = count.saturating_add(1);
        }
        census
    }

    #[inline]
    fn slot(&self, label: Label) -> Option<usize> {
        usize::try_from(label.number()?).ok().filter(|&slot| slot < self.numbers.len())
    }

    #[inline]
    pub fn count(&self, label: Label) -> u8 {
        match self.slot(label) {
            Some(slot) => self.numbers[slot],
            None => self.others.get(&label).copied().unwrap_or(0),
        }
    }
}
