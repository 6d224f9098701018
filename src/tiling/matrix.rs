//! A tiling as a matrix of numbers, as the textbook programs hold it.

use super::Covering;
use crate::base::error::Result;
use crate::board::{MAX_STORED_CELLS, Window};

/// The rows of `window` as numbers, with the default mark for a hole and `None` for no cell.
///
/// The labels of a grid that was read are kept if they all are whole numbers.
pub(crate) fn numbers(tiling: &Covering, window: Window) -> Result<Vec<Vec<Option<i64>>>> {
    require_size(window, MAX_STORED_CELLS)?;
    let (shape, first) = (tiling.shape(), tiling.numbering().first);
    let own: Option<Vec<i64>> =
        tiling.own_labels().and_then(|labels| labels.iter().map(|it| it.parse().ok()).collect());
    let hole = match own {
        Some(_) => default_hole_mark(tiling).parse().unwrap_or(0),
        None => -i64::from(first == 0),
    };
    let mut rows = vec![Vec::with_capacity(window.cols as usize); window.rows as usize];
    for cell in window.cells() {
        let number = tiling.tile_at(cell).map(|tile| match &own {
            Some(own) => own[(tile.number - first) as usize],
            None => tile.number as i64,
        });
        rows[(cell.row - window.row) as usize]
            .push(number.or(shape.contains(cell).then_some(hole)));
    }
    Ok(rows)
}

pub(crate) fn require_size(window: Window, most: u64) -> Result<()> {
    if window.area() <= most {
        return Ok(());
    }
    let (Window { rows, cols, .. }, side) = (window, most.isqrt());
    bail!(Limit, "{rows} × {cols} cells are too many to print; the limit is {most} \
        ({side} × {side})", rows, cols, most, side;
        hint: "print a part of the board, as with {--window=0,0,16x16}")
}

/// The first of 0, -1, -2 and so on that is no tile's label.
pub(crate) fn default_hole_mark(tiling: &Covering) -> String {
    let taken: rustc_hash::FxHashSet<&str> = match tiling.own_labels() {
        Some(labels) => labels.iter().filter(|label| label.starts_with(['0', '-'])).collect(),
        None => (tiling.numbering().first == 0).then_some("0").into_iter().collect(),
    };
    let mut marks = (0_i64..).map(|count| (-count).to_string());
    marks.find(|mark| !taken.contains(mark.as_str())).unwrap_or_default()
}
