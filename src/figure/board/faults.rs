//! The bad cells of a wrong tiling.

use std::sync::Arc;

use crate::board::{Cell, Region};

/// Cells in reading order, each with the label that it had. Cloning is cheap.
#[derive(Debug, Clone, Default)]
pub(crate) struct Faults(Arc<Vec<(Cell, String)>>);

impl Faults {
    pub fn new(mut cells: Vec<(Cell, String)>) -> Self {
        cells.sort_by_key(|(cell, _)| *cell);
        Self(Arc::new(cells))
    }

    pub fn count(&self) -> u64 {
        self.0.len() as u64
    }

    pub fn within(&self, region: Region) -> impl Iterator<Item = &(Cell, String)> {
        let rows = if self.0.is_empty() { 0..0 } else { region.row..region.end_row() };
        rows.flat_map(move |row| {
            let before = |col: u32| self.0.partition_point(|(cell, _)| *cell < Cell::new(row, col));
            &self.0[before(region.col)..before(region.end_col())]
        })
    }
}
