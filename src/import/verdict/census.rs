//! How many cells each label has.

use rustc_hash::FxHashMap;

use crate::import::grid::Grid;
use crate::import::label::{Label, Vocabulary};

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

    /// The labels that mean "no tile": 0, -1 or a blank on more than four cells, where the other
    /// labels name one tile each, give or take a slip.
    pub fn uncovered(&self, words: &Vocabulary) -> Vec<Label> {
        let numbers = (0..).map(Label::of_number).zip(self.numbers.iter().copied());
        let all = numbers.chain(self.others.iter().map(|(&label, &count)| (label, count)));
        // Among numbers, a sign such as `*` is no tile's name either.
        let numbered = self.numbers.iter().filter(|&&count| count == 3).count();
        let is_filler = |label| words.is_comment(label) && numbered + 1 >= self.others.len().max(2);
        let (mut unset, mut others, mut reused) = (Vec::new(), 0_usize, 0);
        for (label, count) in all.filter(|&(_, count)| count > 0) {
            if !words.is_unset(label) && !is_filler(label) {
                others += 1;
                reused += usize::from(count >= TWO_TILES);
            } else if count > 4 {
                unset.push(label);
            }
        }
        if reused * 10 > others { Vec::new() } else { unset }
    }
}
