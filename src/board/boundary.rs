//! The closed lines round any set of cells.

use std::ops::Range;

use super::Cell;

/// A corner of a boundary.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Vertex {
    /// The grid point at the top left of this cell.
    pub point: Cell,
    /// Whether the set lies below the vertex's level edge, and right of its upright one.
    pub inside_below: bool,
    pub inside_right: bool,
}

/// Increasing numbers, as stretches with no gap.
pub(crate) fn runs(numbers: impl IntoIterator<Item = u32>) -> Vec<Range<u32>> {
    let mut runs: Vec<Range<u32>> = Vec::new();
    for number in numbers {
        match runs.last_mut() {
            Some(run) if run.end == number => run.end += 1,
            _ => runs.push(number..number + 1),
        }
    }
    runs
}

/// The rings round `cells`, which are in reading order.
pub(crate) fn of_cells(cells: &[Cell]) -> Vec<Vec<Vertex>> {
    let (Some(first), Some(last)) = (cells.first(), cells.last()) else { return Vec::new() };
    rings(first.row..last.row + 1, |row| {
        let from = cells.partition_point(|cell| cell.row < row);
        runs(cells[from..].iter().take_while(|cell| cell.row == row).map(|cell| cell.col))
    })
}

/// The rings round the cells that `runs_of` gives for each of `rows`: outer ones clockwise, inner
/// ones the other way. Where two cells touch only at a corner, the line goes round each.
pub(crate) fn rings(
    rows: Range<u32>,
    runs_of: impl Fn(u32) -> Vec<Range<u32>>,
) -> Vec<Vec<Vertex>> {
    // The two ends of each level edge, in the order of travel, and whether the set is below it.
    let mut ends: Vec<(Cell, bool)> = Vec::new();
    let mut above = Vec::new();
    for row in rows.start..=rows.end {
        let below = if row < rows.end { runs_of(row) } else { Vec::new() };
        for top in difference(&below, &above) {
            ends.extend([top.start, top.end].map(|col| (Cell::new(row, col), true)));
        }
        for bottom in difference(&above, &below) {
            ends.extend([bottom.end, bottom.start].map(|col| (Cell::new(row, col), false)));
        }
        above = below;
    }
    // Down each grid line, the ends pair up into upright edges.
    let mut sorted: Vec<usize> = (0..ends.len()).collect();
    sorted.sort_unstable_by_key(|&end| (ends[end].0.col, ends[end].0.row, ends[end].1));
    let mut partner = vec![0; ends.len()];
    for pair in sorted.chunks_exact(2) {
        (partner[pair[0]], partner[pair[1]]) = (pair[1], pair[0]);
    }
    let vertex = |end: usize| {
        let (point, inside_below) = ends[end];
        let partner_is_above = ends[partner[end]].0.row < point.row;
        // The set lies to the right of the way of travel, which leaves the odd ends.
        Vertex { point, inside_below, inside_right: partner_is_above == (end % 2 == 1) }
    };
    let (mut rings, mut travelled) = (Vec::new(), vec![false; ends.len() / 2]);
    for mut edge in 0..travelled.len() {
        let mut ring = Vec::new();
        while !std::mem::replace(&mut travelled[edge], true) {
            ring.extend([vertex(2 * edge), vertex(2 * edge + 1)]);
            edge = partner[2 * edge + 1] / 2;
        }
        rings.extend((!ring.is_empty()).then_some(ring));
    }
    rings
}

/// The parts of `kept` that are not in `taken`.
fn difference(kept: &[Range<u32>], taken: &[Range<u32>]) -> Vec<Range<u32>> {
    let mut parts = Vec::new();
    for run in kept {
        let (mut start, first) = (run.start, taken.partition_point(|gap| gap.end <= run.start));
        for gap in taken[first..].iter().take_while(|gap| gap.start < run.end) {
            parts.push(start..gap.start);
            start = gap.end;
        }
        parts.push(start..run.end);
    }
    parts.retain(|part| !part.is_empty());
    parts
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Window;

    #[test]
    fn every_set_of_twelve_cells_is_enclosed_exactly() {
        let window = Window { row: 1, col: 1, rows: 3, cols: 4 };
        for set in 0..1 << 12 {
            let picked = window.cells().enumerate().filter(|(index, _)| set >> index & 1 == 1);
            let cells: Vec<Cell> = picked.map(|(_, cell)| cell).collect();
            let mut area = 0;
            for ring in of_cells(&cells) {
                for (vertex, next) in ring.iter().zip(ring.iter().cycle().skip(1)) {
                    let (from, to) = (vertex.point, next.point);
                    assert!((from.row == to.row) != (from.col == to.col));
                    area += i64::from(from.col) * (i64::from(to.row) - i64::from(from.row));
                    let row = from.row - u32::from(!vertex.inside_below);
                    let col = from.col - u32::from(!vertex.inside_right);
                    assert!(cells.contains(&Cell::new(row, col)), "{cells:?}");
                }
            }
            assert_eq!(area, cells.len() as i64);
        }
    }

    #[test]
    fn cells_that_touch_at_a_corner_get_a_ring_each() {
        for cells in [[Cell::new(0, 0), Cell::new(1, 1)], [Cell::new(0, 1), Cell::new(1, 0)]] {
            assert_eq!(of_cells(&cells).iter().map(Vec::len).collect::<Vec<_>>(), [4, 4]);
        }
    }
}
