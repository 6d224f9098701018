//! Cells in a random order. A seed must give the same order on every platform and in every
//! release, so the generator is fixed here rather than taken from a crate.

use std::collections::HashMap;

use crate::board::Cell;

/// Every cell of a board once: a Fisher–Yates shuffle, driven by SplitMix64, that stores only
/// the places it has touched.
pub(super) fn shuffled_cells(rows: u32, cols: u32, seed: u64) -> impl Iterator<Item = Cell> {
    let (area, cols) = (u64::from(rows) * u64::from(cols), u64::from(cols));
    let (mut state, mut moved) = (seed, HashMap::new());
    (0..area).map(move |taken| {
        let place =
            taken + ((u128::from(next(&mut state)) * u128::from(area - taken)) >> 64) as u64;
        let front = moved.get(&taken).copied().unwrap_or(taken);
        let index = moved.insert(place, front).unwrap_or(place);
        Cell::new((index / cols) as u32, (index % cols) as u32)
    })
}

fn next(state: &mut u64) -> u64 {
    *state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (*state ^ (*state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ (mixed >> 31)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_generator_gives_the_published_values() {
        let mut state = 0;
        assert_eq!(
            [next(&mut state), next(&mut state)],
            [0xe220_a839_7b1d_cdaf, 0x6e78_9e6a_a1b9_65f4]
        );
    }

    #[test]
    fn every_cell_comes_once() {
        for seed in 0..20 {
            let mut cells: Vec<Cell> = shuffled_cells(5, 7, seed).collect();
            cells.sort();
            cells.dedup();
            assert_eq!((cells.len(), cells[34]), (35, Cell::new(4, 6)));
        }
    }
}
