//! Every state from which a tiling can be finished, with the number of ways to finish it. The
//! tiling of any number is then read off without a search.

use std::cmp::Ordering;

use super::frontier::{Forecast, Layer, add, advance, to_count};
use super::key::Key;
use super::moves::Moves;
use crate::base::error::Result;
use crate::solve::Count;
use crate::solve::region::Tile;
use crate::solve::steps::{Limited, Shortage, Steps};

const MAX_BYTES: u64 = 800 << 20;

/// Tilings that can be had by number.
pub(in crate::solve) trait Numbered {
    fn count(&self) -> Count;

    /// The tiling at `index`, which is from 0 and below the count, with its tiles sorted.
    fn tiling(&self, index: &Count) -> Vec<Tile>;
}

impl Numbered for Vec<Vec<Tile>> {
    fn count(&self) -> Count {
        self.len().into()
    }

    fn tiling(&self, index: &Count) -> Vec<Tile> {
        self[index.iter_u64_digits().next().unwrap_or(0) as usize].clone()
    }
}

struct Table<K> {
    moves: Moves<K>,
    /// For each cell, and for the end.
    layers: Vec<Layer<K>>,
}

pub(super) fn build<K: Key + 'static>(
    moves: Moves<K>,
    steps: &mut Steps<'_>,
) -> Result<Limited<Box<dyn Numbered>>> {
    let (cells, mut forecast) = (moves.cell_count(), Forecast::new(&moves.widths));
    let (mut layers, mut bytes) = (vec![Layer::single(K::ZERO, 0)], 0);
    for cell in 0..cells {
        let (layer, mut next) = (&layers[cell], Layer::single(K::ZERO, 0));
        let work = layer.states.len() * (moves.at(cell).len() + 3);
        let ahead = forecast.pass(moves.widths[cell]);
        // Each state is to get a number too, of about two words.
        let size = (layer.bytes() + 16 * layer.states.len()) as u64;
        let fits = bytes + size * ahead <= MAX_BYTES;
        if fits && 2 * work as u64 * ahead > steps.left() {
            return Ok(Err(Shortage::Steps));
        }
        if !fits || !advance(&moves, cell, layer, &mut next) {
            return Ok(Err(Shortage::Memory));
        }
        bytes += size;
        next.states.shrink_to_fit();
        layers.push(next);
        steps.reach(0.5 * cell as f64 / cells as f64);
        steps.take(work)?;
    }
    layers[cells].states.retain(|&state| state == moves.last);
    (layers[cells].limbs, layers[cells].numbers) = (1, vec![1; layers[cells].states.len()]);
    bytes = layers.iter().map(|layer| layer.bytes() as u64).sum();
    for cell in (0..cells).rev() {
        let states = std::mem::take(&mut layers[cell].states);
        steps.reach(1.0 - 0.5 * cell as f64 / cells as f64);
        steps.take(states.len() * (moves.at(cell).len() + 3))?;
        bytes -= size_of_val(&states[..]) as u64;
        layers[cell] = finishes(&moves, cell, &states, &layers[cell + 1]);
        bytes += layers[cell].bytes() as u64;
        if bytes > MAX_BYTES {
            return Ok(Err(Shortage::Memory));
        }
    }
    Ok(Ok(Box::new(Table { moves, layers })))
}

/// Those of the `states` at `cell` that lead to one of `next`, with their numbers.
fn finishes<K: Key>(moves: &Moves<K>, cell: usize, states: &[K], next: &Layer<K>) -> Layer<K> {
    let mut cursors = vec![0; moves.at(cell).len() + 1];
    let limbs = next.limbs_for_sum(cursors.len());
    let (mut layer, mut sum) =
        (Layer { states: Vec::new(), numbers: Vec::new(), limbs }, Vec::new());
    for &state in states {
        sum.clear();
        for (step, cursor) in moves.steps_at(cell).zip(&mut cursors) {
            let Some(after) = moves.after(state, step) else { continue };
            *cursor += next.states[*cursor..].iter().take_while(|&&other| other < after).count();
            if next.states.get(*cursor) == Some(&after) {
                sum.resize(limbs, 0);
                add(&mut sum, next.number(*cursor));
            }
        }
        layer.states.extend((!sum.is_empty()).then_some(state));
        layer.numbers.extend(&sum);
    }
    layer.states.shrink_to_fit();
    layer.numbers.shrink_to_fit();
    layer
}

/// Takes `term` from `number`, which has at least as many words, unless `term` is greater.
fn subtract(number: &mut [u64], term: &[u64]) -> bool {
    let word = |index: usize| term.get(index).copied().unwrap_or(0);
    let order = (0..number.len()).rev().map(|index| number[index].cmp(&word(index)));
    if order.fold(Ordering::Equal, Ordering::then).is_lt() {
        return false;
    }
    let mut borrow = false;
    for (index, own) in number.iter_mut().enumerate() {
        (*own, borrow) = own.borrowing_sub(word(index), borrow);
    }
    true
}

impl<K: Key> Numbered for Table<K> {
    fn count(&self) -> Count {
        to_count(self.layers[0].number_of(K::ZERO).unwrap_or(&[]))
    }

    fn tiling(&self, index: &Count) -> Vec<Tile> {
        let (mut rest, mut state, mut tiles) = (index.to_u64_digits(), K::ZERO, Vec::new());
        rest.resize(self.layers[0].limbs, 0);
        for (cell, next) in self.layers[1..].iter().enumerate() {
            if let Some(passed) = self.moves.after(state, None) {
                state = passed;
                continue;
            }
            for step in self.moves.at(cell) {
                if let Some(after) = self.moves.after(state, Some(step))
                    && next.number_of(after).is_some_and(|ways| !subtract(&mut rest, ways))
                {
                    tiles.push(step.tile);
                    state = after;
                    break;
                }
            }
        }
        tiles.sort_unstable();
        tiles
    }
}
