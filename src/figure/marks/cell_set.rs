//! Sets of cells, held as rectangles, so that a quadrant of a huge board costs nothing.

use std::ops::Range;
use std::sync::Arc;

use crate::board::boundary::{self, Vertex};
use crate::board::{Cell, PatternClass, Shape, Window};

/// Any cells. A set has only one form, so equal sets compare equal. Cloning is cheap.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(in crate::figure) struct CellSet(Arc<Vec<Band>>);

/// Rows that have the same stretches of columns: at least one, in order and apart.
#[derive(Debug, Clone, PartialEq, Eq)]
struct Band {
    rows: Range<u32>,
    runs: Vec<Range<u32>>,
}

impl CellSet {
    pub fn of_window(window: Window) -> Self {
        let runs = Some(window.col..window.end_col()).filter(|run| !run.is_empty());
        Self::of_bands([(window.row..window.end_row(), runs.into_iter().collect())])
    }

    pub fn of_cells(cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut cells: Vec<Cell> = cells.into_iter().collect();
        cells.sort_unstable();
        cells.dedup();
        Self::of_bands(cells.chunk_by(|a, b| a.row == b.row).map(|row| {
            (row[0].row..row[0].row + 1, boundary::runs(row.iter().map(|cell| cell.col)))
        }))
    }

    /// The cells of `window` that are in `class`.
    pub fn of_class(class: PatternClass, window: Window) -> Self {
        Self::of_blocks(class, 1, window)
    }

    /// The same, where each cell of the pattern is a block of `side` × `side`.
    pub fn of_blocks(class: PatternClass, side: u32, window: Window) -> Self {
        Self::of_bands((window.row..window.end_row()).map(|row| {
            let is_in_class = |col: &u32| class.contains(Cell::new(row / side, col / side));
            (row..row + 1, boundary::runs((window.col..window.end_col()).filter(is_in_class)))
        }))
    }

    /// The cells of `shape`, holes included, that are in `window`.
    pub fn of_shape(shape: &Shape, window: Window) -> Self {
        let Some(window) = window.intersect(shape.window()) else { return Self::default() };
        if shape.is_rectangle() {
            return Self::of_window(window);
        }
        let runs = |row: u32| shape.runs(row, window.col..window.end_col());
        Self::of_bands((window.row..window.end_row()).map(|row| (row..row + 1, runs(row))))
    }

    /// The cells of any of `sets`.
    pub fn union_of(sets: &[Self]) -> Self {
        match sets {
            [] => Self::default(),
            [only] => only.clone(),
            _ => {
                let (first, second) = sets.split_at(sets.len() / 2);
                Self::union_of(first).with(&Self::union_of(second))
            }
        }
    }

    fn of_bands(bands: impl IntoIterator<Item = (Range<u32>, Vec<Range<u32>>)>) -> Self {
        let mut list: Vec<Band> = Vec::new();
        for (rows, runs) in bands {
            match list.last_mut() {
                _ if rows.is_empty() || runs.is_empty() => {}
                Some(last) if last.rows.end == rows.start && last.runs == runs => {
                    last.rows.end = rows.end;
                }
                _ => list.push(Band { rows, runs }),
            }
        }
        Self(Arc::new(list))
    }

    pub fn with(&self, other: &Self) -> Self {
        self.combine(other, |own, others| own || others)
    }

    pub fn without(&self, other: &Self) -> Self {
        if other.is_empty() {
            self.clone()
        } else {
            self.combine(other, |own, others| own && !others)
        }
    }

    pub fn within(&self, window: Window) -> Self {
        let cols = window.col..window.end_col();
        let bands = overlapping(&self.0, |band| &band.rows, window.row..window.end_row());
        Self::of_bands(bands.iter().map(|band| {
            let runs = overlapping(&band.runs, |run| run, cols.clone()).iter();
            (
                band.rows.start.max(window.row)..band.rows.end.min(window.end_row()),
                runs.map(|run| run.start.max(cols.start)..run.end.min(cols.end)).collect(),
            )
        }))
    }

    /// With rows for columns, and columns for rows.
    pub fn transposed(&self) -> Self {
        let swapped = |Window { row, col, rows, cols }| {
            Self::of_window(Window { row: col, col: row, rows: cols, cols: rows })
        };
        Self::union_of(&Vec::from_iter(self.windows().map(swapped)))
    }

    pub fn shared_with(&self, other: &Self) -> Self {
        self.combine(other, |own, others| own && others)
    }

    fn combine(&self, other: &Self, keep: fn(bool, bool) -> bool) -> Self {
        let rows = stretches(self.0.iter().chain(other.0.iter()).map(|band| &band.rows));
        Self::of_bands(rows.into_iter().map(|rows| {
            let (own, others) = (self.runs(rows.start), other.runs(rows.start));
            let mut runs: Vec<Range<u32>> = Vec::new();
            for cols in stretches(own.iter().chain(others)) {
                match runs.last_mut() {
                    _ if !keep(holds(own, cols.start), holds(others, cols.start)) => {}
                    Some(last) if last.end == cols.start => last.end = cols.end,
                    _ => runs.push(cols),
                }
            }
            (rows, runs)
        }))
    }

    /// The stretches of columns that the set has in `row`.
    pub fn runs(&self, row: u32) -> &[Range<u32>] {
        let bands = overlapping(&self.0, |band| &band.rows, row..row.saturating_add(1));
        bands.first().map_or(&[], |band| &band.runs)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn contains(&self, cell: Cell) -> bool {
        holds(self.runs(cell.row), cell.col)
    }

    pub fn covers(&self, window: Window) -> bool {
        self.within(window).count() == window.area()
    }

    pub fn count(&self) -> u64 {
        self.windows().map(Window::area).sum()
    }

    /// How many rectangles [`Self::windows`] gives.
    pub fn window_count(&self) -> u64 {
        self.0.iter().map(|band| band.runs.len() as u64).sum()
    }

    /// The set as rectangles that do not overlap.
    pub fn windows(&self) -> impl Iterator<Item = Window> + '_ {
        self.0.iter().flat_map(|Band { rows, runs }| {
            runs.iter().map(|run| Window {
                row: rows.start,
                col: run.start,
                rows: rows.end - rows.start,
                cols: run.end - run.start,
            })
        })
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        self.windows().flat_map(Window::cells)
    }

    /// The box round the set.
    pub fn bounds(&self) -> Option<Window> {
        let (row, end_row) = (self.0.first()?.rows.start, self.0.last()?.rows.end);
        let col = self.0.iter().map(|band| band.runs[0].start).min()?;
        let end_col = self.0.iter().map(|band| band.runs[band.runs.len() - 1].end).max()?;
        Some(Window { row, col, rows: end_row - row, cols: end_col - col })
    }

    /// The closed lines round the set.
    pub fn rings(&self) -> Vec<Vec<Vertex>> {
        // Each stretch of like rows stands in as one row.
        let bands = stretches(self.0.iter().map(|band| &band.rows));
        let runs = |index: u32| self.runs(bands[index as usize].start).to_vec();
        let mut rings = boundary::rings(0..bands.len() as u32, runs);
        for Vertex { point, .. } in rings.iter_mut().flatten() {
            let band = bands.get(point.row as usize);
            point.row = band.map_or(bands[bands.len() - 1].end, |rows| rows.start);
        }
        rings
    }
}

/// The stretches between one end of any of `ranges` and the next.
fn stretches<'a>(ranges: impl Iterator<Item = &'a Range<u32>>) -> Vec<Range<u32>> {
    let mut ends: Vec<u32> = ranges.flat_map(|range| [range.start, range.end]).collect();
    ends.sort();
    ends.dedup();
    ends.windows(2).map(|pair| pair[0]..pair[1]).collect()
}

/// Those of `items`, whose ranges are in order and apart, that meet `wanted`.
fn overlapping<T>(items: &[T], range: fn(&T) -> &Range<u32>, wanted: Range<u32>) -> &[T] {
    let rest = &items[items.partition_point(|item| range(item).end <= wanted.start)..];
    &rest[..rest.partition_point(|item| range(item).start < wanted.end)]
}

fn holds(runs: &[Range<u32>], col: u32) -> bool {
    runs.get(runs.partition_point(|run| run.end <= col)).is_some_and(|run| run.start <= col)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn set_operations_agree_with_those_on_bits() {
        let window = Window { row: 1, col: 2, rows: 4, cols: 4 };
        let set = |bits: u32| {
            CellSet::of_cells(
                window.cells().zip(0..).filter(|it| bits >> it.1 & 1 == 1).map(|it| it.0),
            )
        };
        for seed in 0..500_u32 {
            let (a, b) =
                (seed.wrapping_mul(0x9e37_79b9) >> 16, seed.wrapping_mul(0x85eb_ca6b) >> 16);
            assert_eq!(set(a).with(&set(b)), set(a | b));
            assert_eq!(set(a).without(&set(b)), set(a & !b));
            assert_eq!(set(a).shared_with(&set(b)), set(a & b));
            assert_eq!(set(a).within(Window { row: 2, col: 3, rows: 2, cols: 9 }), set(a & 0x0ee0));
            assert_eq!(set(a).count(), u64::from(a.count_ones()));
            let mut cells: Vec<Cell> = set(a).cells().collect();
            cells.sort();
            assert_eq!(set(a).rings(), boundary::of_cells(&cells));
        }
    }
}
