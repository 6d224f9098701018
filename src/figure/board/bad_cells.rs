//! The bad cells of a wrong tiling.

use std::sync::Arc;

use crate::board::{Cell, Window};

/// Cells in reading order, each with the label that it had. Cloning is cheap.
#[derive(Debug, Clone, Default)]
pub(crate) struct BadCells(Arc<Vec<(Cell, String)>>);

impl BadCells {
    pub fn new(mut cells: Vec<(Cell, String)>) -> Self {
        cells.sort_by_key(|(cell, _)| *cell);
        Self(Arc::new(cells))
    }

    pub fn count(&self) -> u64 {
        self.0.len() as u64
    }

    pub fn within(&self, window: Window) -> impl Iterator<Item = &(Cell, String)> {
        let rows = if self.0.is_empty() { 0..0 } else { window.row..window.end_row() };
        rows.flat_map(move |row| {
            let before = |col: u32| self.0.partition_point(|(cell, _)| *cell < Cell::new(row, col));
            &self.0[before(window.col)..before(window.end_col())]
        })
    }
}
