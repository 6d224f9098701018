//! The number of tilings of each board that the board options name.

use std::cmp::Reverse;

use super::Boards;
use super::boards::blame_puzzle;
use super::entry::Entry;
use crate::base::error::Result;
use crate::solve::Count;
use crate::spec::Spec;

impl Boards {
    /// A count for each board, in order. `spec` is the one from which the boards were listed.
    pub fn counts(&self, spec: &Spec) -> Result<Vec<Count>> {
        // The hardest board goes first, so that a list that ends past the limits is refused early.
        let weight = |entry: &Entry| {
            let window = entry.puzzle.shape.window();
            u128::from(window.area()) << window.rows.min(window.cols).min(32)
        };
        let mut order: Vec<usize> = (0..self.count()).collect();
        order.sort_by_key(|&index| Reverse(weight(&self.list[index])));
        let whole = self.list.iter().map(weight).sum::<u128>() as f64;
        let (mut counts, mut done) = (vec![Count::ZERO; self.count()], 0.0);
        for index in order {
            let (entry, start) = (&self.list[index], done);
            done += weight(entry) as f64 / whole;
            let count = entry.puzzle.count(spec.distinct, &spec.monitor.between(start, done));
            counts[index] = count.map_err(|error| spec.blame(blame_puzzle(error)))?;
        }
        Ok(counts)
    }
}
