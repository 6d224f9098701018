//! Counting: the frontier moves cell by cell, with a count of the paths to each of its states.

use super::key::Key;
use super::moves::{Move, Moves};
use crate::base::error::Result;
use crate::solve::Count;
use crate::solve::steps::{Limited, Shortage, Steps};

/// The memory for the states at one cell. Two such layers are held at a time.
const MAX_LAYER_BYTES: usize = 400 << 20;

/// The states at one cell, sorted, each with a number.
pub(super) struct Layer<K> {
    pub states: Vec<K>,
    /// The numbers, one after another, each of `limbs` words with the lowest first.
    pub numbers: Vec<u64>,
    pub limbs: usize,
}

impl<K: Key> Layer<K> {
    /// One state, with the number 1 unless `limbs` is 0.
    pub fn single(state: K, limbs: usize) -> Self {
        Self { states: vec![state], numbers: vec![1; limbs], limbs }
    }

    #[inline(always)]
    pub fn number(&self, index: usize) -> &[u64] {
        &self.numbers[index * self.limbs..][..self.limbs]
    }

    pub fn number_of(&self, state: K) -> Option<&[u64]> {
        self.states.binary_search(&state).ok().map(|index| self.number(index))
    }

    /// How many words hold any sum of so many `terms` from this layer.
    pub fn limbs_for_sum(&self, terms: usize) -> usize {
        if self.limbs == 0 {
            return 0;
        }
        let tops = self.numbers.iter().skip(self.limbs - 1).step_by(self.limbs);
        let top = tops.fold(0, |all, top| all | top);
        self.limbs + usize::from(top.leading_zeros() <= terms.ilog2())
    }

    pub fn bytes(&self) -> usize {
        self.states.len() * size_of::<K>() + self.numbers.len() * 8
    }
}

/// `sum` has at least as many words as `term`, and room for the result.
#[inline(always)]
pub(super) fn add(sum: &mut [u64], term: &[u64]) {
    let mut carry = false;
    for (word, &other) in sum.iter_mut().zip(term) {
        (*word, carry) = word.carrying_add(other, carry);
    }
    if carry {
        sum[term.len()] += 1;
    }
}

pub(super) fn to_count(words: &[u64]) -> Count {
    Count::new(words.iter().flat_map(|&word| [word as u32, (word >> 32) as u32]).collect())
}

/// The states that one step leads to, in order.
struct Stream<'a, K> {
    step: Option<&'a Move<K>>,
    /// The next of those states, and the index of the one from which it comes.
    head: K,
    index: usize,
}

impl<K: Key> Stream<'_, K> {
    /// Goes to the first state from `start` on that allows the step, if there is one.
    #[inline(always)]
    fn seek(&mut self, moves: &Moves<K>, states: &[K], start: usize) -> bool {
        self.index = start;
        while self.index < states.len() {
            if let Some(head) = moves.after(states[self.index], self.step) {
                self.head = head;
                return true;
            }
            self.index += 1;
        }
        false
    }
}

/// Fills `next` with the layer after `cell`. Returns false if it outgrows its memory.
pub(super) fn advance<K: Key>(
    moves: &Moves<K>,
    cell: usize,
    layer: &Layer<K>,
    next: &mut Layer<K>,
) -> bool {
    let mut streams: Vec<Stream<'_, K>> =
        moves.steps_at(cell).map(|step| Stream { step, head: K::ZERO, index: 0 }).collect();
    next.limbs = layer.limbs_for_sum(streams.len());
    next.states.clear();
    next.numbers.clear();
    streams.retain_mut(|stream| stream.seek(moves, &layer.states, 0));
    let most = MAX_LAYER_BYTES / (size_of::<K>() + 8 * next.limbs);
    while let Some(least) = streams.iter().map(|stream| stream.head).min() {
        if next.states.len() == most {
            return false;
        }
        next.states.push(least);
        let start = next.numbers.len();
        (0..next.limbs).for_each(|_| next.numbers.push(0));
        let mut index = 0;
        while let Some(stream) = streams.get_mut(index) {
            index += 1;
            if stream.head == least {
                add(&mut next.numbers[start..], layer.number(stream.index));
                if !stream.seek(moves, &layer.states, stream.index + 1) {
                    index -= 1;
                    streams.swap_remove(index);
                }
            }
        }
    }
    true
}

/// Foresees the work that is left, so that too much of it is refused early.
pub(super) struct Forecast {
    /// How many of the cells ahead have each width.
    ahead: Vec<u64>,
}

impl Forecast {
    pub fn new(widths: &[u32]) -> Self {
        let mut ahead = vec![0; widths.iter().max().map_or(0, |&widest| widest as usize + 1)];
        widths.iter().for_each(|&width| ahead[width as usize] += 1);
        Self { ahead }
    }

    /// Passes a cell of `width`, and says at how many cells, from this one on, the frontier is at
    /// least as wide, and so is likely to have at least as many states.
    pub fn pass(&mut self, width: u32) -> u64 {
        let cells = self.ahead[width as usize..].iter().sum();
        self.ahead[width as usize] -= 1;
        cells
    }
}

pub(super) fn count<K: Key>(moves: &Moves<K>, steps: &mut Steps<'_>) -> Result<Limited<Count>> {
    let (mut layer, mut next) = (Layer::single(K::ZERO, 1), Layer::single(K::ZERO, 1));
    let (mut forecast, cells) = (Forecast::new(&moves.widths), moves.cell_count());
    for cell in 0..cells {
        let states = layer.states.len();
        let per_state = (moves.at(cell).len() + 3) * size_of::<K>() / 8;
        // Numbers grow steadily, so the rest of the work has about this many words in each.
        let limbs = 1 + (layer.limbs as u64 - 1) * (cells + cell) as u64 / (2 * cell as u64 + 1);
        let work = states as u64 * (per_state as u64 + limbs);
        if work.saturating_mul(forecast.pass(moves.widths[cell])) > steps.left() {
            return Ok(Err(Shortage::Steps));
        }
        if !advance(moves, cell, &layer, &mut next) {
            return Ok(Err(Shortage::Memory));
        }
        steps.reach(cell as f64 / cells as f64);
        steps.take(states * (per_state + layer.limbs))?;
        std::mem::swap(&mut layer, &mut next);
    }
    Ok(Ok(to_count(layer.number_of(moves.last).unwrap_or(&[]))))
}
