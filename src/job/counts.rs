//! The number of tilings of each board that the board options name.

use std::cmp::Reverse;

use super::Boards;
use super::boards::blame_puzzle;
use super::entry::Entry;
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::solve::{Count, Puzzle, representatives};
use crate::spec::Spec;

/// The counts of a list of boards, which are found one at a time, in order.
pub(crate) struct Counts<'a> {
    list: &'a [Entry],
    spec: &'a Spec,
    /// For each board, the first one that is a turn or a mirror image of it, and so has its count.
    firsts: Vec<usize>,
    known: Vec<Option<Count>>,
    /// How much of the work is done, and how much there is, in [`weight`]s.
    work: (u128, u128),
}

/// Grows with the time that the count of a board takes.
fn weight(entry: &Entry) -> u128 {
    let window = entry.puzzle.shape.window();
    u128::from(window.area()) << window.rows.min(window.cols).min(32)
}

impl Boards {
    /// `spec` is the one from which the boards were listed.
    pub fn counts<'a>(&'a self, spec: &'a Spec) -> Counts<'a> {
        let firsts = representatives(&Vec::from_iter(self.list.iter().map(|it| &it.puzzle)));
        let own = firsts.iter().enumerate().filter(|&(index, &first)| index == first);
        let work = (0, own.map(|(index, _)| weight(&self.list[index])).sum());
        Counts { list: &self.list, spec, firsts, known: vec![None; self.count()], work }
    }

    /// Adds a note on a count that would surprise: 1 with no cell to cover, or 0 since a set has
    /// its mirror images.
    pub(super) fn explain_odd_counts(&mut self) {
        let Puzzle { laid, .. } = &self.list[0].puzzle;
        if self.notes.is_empty() && !laid.is_empty() && self.list[0].puzzle.area_left() == 0 {
            self.notes.push(msg!(
                "letters are tiles that are already laid, and here {count} \
                 {count:tile covers|tiles cover} the whole board; draw the cells to cover as `#`",
                count = laid.len()
            ));
        }
        let mut sizes = self.list.chunk_by(|a, b| a.puzzle.area_left() == b.puzzle.area_left());
        self.notes.extend(sizes.find_map(|alike| alike[0].puzzle.without_mirror_images()));
    }
}

impl Counts<'_> {
    /// The count of the board at `index`. `monitor` is told the progress of the whole list.
    pub fn get(&mut self, index: usize, monitor: &Monitor) -> Result<Count> {
        if self.work.0 == 0 {
            // The hardest board goes first, so that a list that ends past the limits is refused
            // before anything is printed.
            let hardest = (0..self.list.len()).min_by_key(|&at| Reverse(weight(&self.list[at])));
            self.count(hardest.unwrap_or(index), monitor)?;
        }
        self.count(index, monitor)
    }

    fn count(&mut self, index: usize, monitor: &Monitor) -> Result<Count> {
        let first = self.firsts[index];
        if let Some(count) = &self.known[first] {
            return Ok(count.clone());
        }
        let (entry, (done, whole)) = (&self.list[first], self.work);
        self.work.0 += weight(entry);
        let [from, to] = [done, self.work.0].map(|work| work as f64 / whole as f64);
        let count = entry.puzzle.count(self.spec.distinct, &monitor.between(from, to));
        let count = count.map_err(|error| self.spec.blame(blame_puzzle(error)))?;
        Ok(self.known[first].insert(count).clone())
    }
}
