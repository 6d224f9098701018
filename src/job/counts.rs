//! The number of tilings of each board that the board options name.

use std::cmp::Reverse;

use super::Boards;
use super::boards::blame_puzzle;
use super::entry::Entry;
use crate::base::error::Result;
use crate::base::keyword::Keyword;
use crate::board::{Cell, Shape};
use crate::solve::Count;
use crate::spec::Spec;

/// One board, and how many tilings it has.
#[derive(Debug)]
pub(crate) struct Tally {
    /// Without its holes, as `--size` or `--board` takes it: `2x3`, `aztec:4` or `##./###`.
    pub name: String,
    pub shape: Shape,
    pub count: Count,
}

impl Boards {
    /// A tally for each board, in order. `spec` is the one from which the boards were listed.
    pub fn tallies(&self, spec: &Spec) -> Result<Vec<Tally>> {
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
        let tally = |(entry, count): (&Entry, Count)| Tally {
            name: name(entry),
            shape: entry.puzzle.shape.clone(),
            count,
        };
        Ok(self.list.iter().zip(counts).map(tally).collect())
    }
}

fn name(Entry { puzzle, member, .. }: &Entry) -> String {
    let (shape, cols) = (&puzzle.shape, puzzle.shape.cols() as usize);
    match member {
        Some((family, n)) => return format!("{}:{n}", family.word()),
        None if shape.is_rectangle() && puzzle.laid.is_empty() => {
            return format!("{}x{cols}", shape.rows());
        }
        None => {}
    }
    let sign = |cell: Cell| if shape.contains(cell) { '#' } else { '.' };
    let mut signs: Vec<char> = shape.window().cells().map(sign).collect();
    for tile in puzzle.laid.iter() {
        tile.cells
            .iter()
            .for_each(|at| signs[at.row as usize * cols + at.col as usize] = tile.letter);
    }
    signs.chunks(cols).map(String::from_iter).collect::<Vec<_>>().join("/")
}
