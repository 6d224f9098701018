//! What the names of cells become when a board is reshaped, or its cells are named in another way.

use std::ops::RangeInclusive;

use super::{Cell, Naming, Origin, Shape};

/// From a board and its naming to another. A name that is off the new board becomes `None`.
pub(crate) struct Relocation<'a> {
    pub from: (&'a Shape, Naming),
    pub to: (&'a Shape, Naming),
    /// How many rows down and columns to the right each cell moves.
    pub shift: (i64, i64),
}

impl Relocation<'_> {
    pub fn cell(&self, pair: (i64, i64)) -> Option<String> {
        let (shape, naming) = self.to;
        let cell = self.moved(pair, 0).filter(|&(row, col)| row >= 0 && col >= 0)?;
        let cell = Cell::new(cell.0.try_into().ok()?, cell.1.try_into().ok()?);
        shape.contains(cell).then(|| naming.name(cell, shape.rows()))
    }

    /// A point of the grid. One that is off the new board moves to its edge, so that a path along
    /// the grid's lines remains one.
    pub fn point(&self, pair: (i64, i64)) -> Option<String> {
        let ((shape, naming), (row, col)) = (self.to, self.moved(pair, 1)?);
        let within = |index: i64, most: u32| index.clamp(0, most.into()) as u32;
        let point = Cell::new(within(row, shape.rows()), within(col, shape.cols()));
        Some(naming.name(point, shape.rows() + 1))
    }

    /// Rows, as far as the new board has them.
    pub fn rows(&self, names: &RangeInclusive<u64>) -> Option<RangeInclusive<u64>> {
        let flipped = |(shape, naming): (&Shape, Naming), (first, last): (i128, i128)| {
            let bottom = i128::from(shape.rows()) - 1;
            match naming.origin {
                Origin::TopLeft => (first, last),
                Origin::BottomLeft => (bottom - last, bottom - first),
            }
        };
        let ((first, last), down) = (flipped(self.from, self.indices(names)), self.shift.0);
        let moved = (first + i128::from(down), last + i128::from(down));
        self.names(flipped(self.to, moved), self.to.0.rows())
    }

    /// Columns, as far as the new board has them.
    pub fn cols(&self, names: &RangeInclusive<u64>) -> Option<RangeInclusive<u64>> {
        let ((first, last), across) = (self.indices(names), i128::from(self.shift.1));
        self.names((first + across, last + across), self.to.0.cols())
    }

    /// A block of `rows` × `cols` cells, given by its `corner` that is nearest the origin.
    pub fn block(&self, corner: (i64, i64), rows: u32, cols: u32) -> Option<String> {
        fn ordered<T>(naming: Naming, (first, second): (T, T)) -> (T, T) {
            if naming.origin == Origin::TopLeft { (first, second) } else { (second, first) }
        }
        let span = |first: i64, count: u32| {
            let last = first.saturating_add(i64::from(count) - 1);
            Some(first.max(0) as u64..=last.try_into().ok()?)
        };
        let (row, col) = ordered(self.from.1, corner);
        let (rows, cols) = (self.rows(&span(row, rows)?)?, self.cols(&span(col, cols)?)?);
        let (first, second) = ordered(self.to.1, (rows.start(), cols.start()));
        let count = |names: &RangeInclusive<u64>| names.end() - names.start() + 1;
        Some(format!("{first},{second},{}x{}", count(&rows), count(&cols)))
    }

    /// The new row and column of `pair`, on a grid with `extra` more of each than the board has.
    fn moved(&self, pair: (i64, i64), extra: u32) -> Option<(i64, i64)> {
        let (shape, naming) = self.from;
        let cell = naming.cell(pair, shape.rows() + extra, shape.cols() + extra)?;
        Some((i64::from(cell.row) + self.shift.0, i64::from(cell.col) + self.shift.1))
    }

    fn indices(&self, names: &RangeInclusive<u64>) -> (i128, i128) {
        let first = i128::from(self.from.1.index_from);
        (i128::from(*names.start()) - first, i128::from(*names.end()) - first)
    }

    fn names(&self, (first, last): (i128, i128), count: u32) -> Option<RangeInclusive<u64>> {
        let (first, last) = (first.max(0), last.min(i128::from(count) - 1));
        let name = |index: i128| index as u64 + u64::from(self.to.1.index_from);
        (first <= last).then(|| name(first)..=name(last))
    }
}
