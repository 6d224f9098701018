//! Backtracking on bit sets, which always covers the first free cell of the line.

use rustc_hash::FxHashSet;

use super::Visit;
use super::key::Key;
use super::moves::Moves;
use crate::base::error::Result;
use crate::base::random::Random;
use crate::solve::steps::Steps;

/// The memory for dead ends. When it is full, they are forgotten.
const MAX_REMEMBERED_BYTES: usize = 112 << 20;

/// The steps that looking up a dead end is worth.
const LOOK_UP: usize = 24;

/// A free cell whose moves are being tried.
#[derive(Clone, Copy)]
struct Branch<K> {
    cell: u32,
    state: K,
    /// The index of the move to try next.
    next: u32,
    /// How many tilings had been seen before.
    seen: u64,
}

pub(super) fn walk<K: Key>(
    moves: &Moves<K>,
    remembers: bool,
    allowance: u64,
    steps: &mut Steps<'_>,
    visit: Visit<'_>,
) -> Result<bool> {
    if moves.cell_count() == 0 {
        let _ = (moves.last == K::ZERO).then(|| visit(&[]));
        return Ok(true);
    }
    let (until, mut dead_ends) = (steps.after(allowance), FxHashSet::default());
    let (mut earlier, mut tiles, mut seen) = (Vec::<Branch<K>>::new(), Vec::new(), 0);
    let mut branch = Branch { cell: 0, state: K::ZERO, next: 0, seen };
    while !steps.is_past(until) {
        let (end, mut work) = (moves.starts[branch.cell as usize + 1], 4);
        while branch.next < end {
            let step = &moves.list[branch.next as usize];
            work += 1;
            if !step.is_in_stock(branch.state) {
                branch.next = step.next_piece;
            } else if step.fits(branch.state) {
                break;
            } else {
                branch.next += 1;
            }
        }
        steps.take(work + usize::from(remembers) * LOOK_UP)?;
        if branch.next == end {
            if remembers && branch.seen == seen {
                if dead_ends.len() * (size_of::<K>() + 8) * 2 >= MAX_REMEMBERED_BYTES {
                    dead_ends.clear();
                }
                dead_ends.insert((branch.cell, branch.state));
            }
            let Some(previous) = earlier.pop() else { return Ok(true) };
            branch = previous;
            continue;
        }
        let state = moves.list[branch.next as usize].apply(branch.state);
        branch.next += 1;
        let (covered, state) = moves.onwards(state);
        let cell = branch.cell + covered;
        if (cell as usize) < moves.cell_count() {
            if !(remembers && dead_ends.contains(&(cell, state))) {
                earlier.push(branch);
                branch = Branch { cell, state, next: moves.starts[cell as usize], seen };
            }
        } else if state == moves.last {
            seen += 1;
            tiles.clear();
            let path = earlier.iter().chain([&branch]);
            tiles.extend(path.map(|branch| moves.list[branch.next as usize - 1].tile));
            steps.take(16 * tiles.len())?;
            if visit(&tiles).is_break() {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

/// Knuth's estimate of how many cells a walk without memory branches at, from random descents.
pub(super) fn estimate<K: Key>(moves: &Moves<K>) -> f64 {
    const DESCENTS: u32 = 2000;
    let (mut random, mut sum) = (Random::new(0), 0.0);
    for _ in 0..DESCENTS {
        let (mut cell, mut state, mut alike) = (0, K::ZERO, 1.0);
        while cell < moves.cell_count() {
            sum += alike;
            let mut open =
                moves.at(cell).iter().filter(|it| it.is_in_stock(state) && it.fits(state));
            let count = open.clone().count() as u64;
            let Some(step) = open.nth(random.below(count) as usize) else { break };
            let (covered, next) = moves.onwards(step.apply(state));
            (cell, state, alike) = (cell + covered as usize, next, alike * count as f64);
        }
    }
    sum / f64::from(DESCENTS)
}
