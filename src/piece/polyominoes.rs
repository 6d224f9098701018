//! All shapes of a given number of cells.

use std::collections::BTreeSet;

use super::{Form, Turns};
use crate::board::Cell;

/// One form of each free polyomino of `size` cells, the longest first. None is taller than wide.
pub(super) fn free(size: usize) -> Vec<Form> {
    let mut shapes = BTreeSet::from([Form::of([Cell::new(0, 0)]).0]);
    for _ in 1..size {
        shapes = shapes.iter().flat_map(with_one_more_cell).map(|it| canonical(&it)).collect();
    }
    let mut shapes: Vec<Form> = shapes.into_iter().collect();
    shapes.sort_by_key(|form| (std::cmp::Reverse(form.cols()), form.rows()));
    shapes
}

fn with_one_more_cell(form: &Form) -> Vec<Form> {
    // Moving the cells away from the edges leaves room above them and on their left.
    let cells: Vec<Cell> = form.cells().iter().map(|cell| cell.moved(Cell::new(1, 1))).collect();
    let around = cells.iter().flat_map(|cell| cell.neighbors()).filter(|at| !cells.contains(at));
    around.map(|added| Form::of(cells.iter().copied().chain([added])).0).collect()
}

/// The same form for a shape however it is turned or mirrored.
pub(super) fn canonical(form: &Form) -> Form {
    let lying = Turns::All.forms_of(form).into_iter().filter(|it| it.rows() <= it.cols());
    lying.min().unwrap_or_else(|| form.clone())
}
