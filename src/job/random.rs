//! Cells in a random order.

use std::collections::HashMap;

use crate::base::random::Random;
use crate::board::Cell;

/// Every cell of a board once: a Fisher–Yates shuffle that stores only the places it has touched.
pub(super) fn shuffled_cells(rows: u32, cols: u32, seed: u64) -> impl Iterator<Item = Cell> {
    let (area, cols) = (u64::from(rows) * u64::from(cols), u64::from(cols));
    let (mut random, mut moved) = (Random::new(seed), HashMap::new());
    (0..area).map(move |taken| {
        let place = taken + random.below(area - taken);
        let front = moved.get(&taken).copied().unwrap_or(taken);
        let index = moved.insert(place, front).unwrap_or(place);
        Cell::new((index / cols) as u32, (index % cols) as u32)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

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
