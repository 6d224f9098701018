//! Lays the tiles of a list on a board.

use super::records::Records;
use super::tiles::{Point, Scheme, are_joined, bounds};
use crate::board::{Cell, MAX_STORED_CELLS, Origin};
use crate::import::Demands;
use crate::import::draft::Draft;
use crate::import::fault::{FaultKind, FaultList};
use crate::import::grid::Grid;
use crate::import::label::Label;

pub(super) struct Laid {
    /// The tiles are numbered as they are listed, and those that do not fit are left off.
    pub draft: Draft,
    /// How many tiles are in one piece and fit.
    pub sound: usize,
    /// How many cells each has.
    pub size: usize,
}

/// Where the board lies among the program's points.
#[derive(Clone, Copy)]
struct Frame {
    /// The number of the first row and column.
    base: i64,
    rows: i64,
    cols: i64,
    /// Whether a point is X,Y from the bottom left.
    is_upright: bool,
}

impl Frame {
    fn cell(self, (first, second): Point) -> Option<Cell> {
        let (first, second) = (first - self.base, second - self.base);
        let (row, col) =
            if self.is_upright { (self.rows - 1 - second, first) } else { (first, second) };
        let is_inside = (0..self.rows).contains(&row) && (0..self.cols).contains(&col);
        is_inside.then(|| Cell::new(row as u32, col as u32))
    }
}

impl Laid {
    /// Whether the tiles fit and leave one cell at most, or what the demanded board has not.
    pub fn is_complete(&self, demands: &Demands) -> bool {
        let grid = &self.draft.grid;
        let board = demands.board.as_ref().map(|board| board.cell_count() as usize);
        let holes = demands.hole_cells(grid.size()).len().max(1);
        self.draft.faults.listed.is_empty()
            && self.size * self.sound + holes >= board.unwrap_or(grid.labels.len())
    }

    /// Whether no tile lies on a demanded hole.
    pub fn spares_holes(&self, demands: &Demands) -> bool {
        let grid = &self.draft.grid;
        demands
            .hole_cells(grid.size())
            .iter()
            .all(|&hole| grid.at(grid.index(hole)) == Label::BLANK)
    }
}

/// Whether the points are X,Y. A program that is given cells so may list its tiles either way.
pub(super) fn views(demands: &Demands) -> &'static [bool] {
    match demands.naming.origin {
        Origin::TopLeft => &[false],
        Origin::BottomLeft if demands.layout.is_list() => &[true],
        Origin::BottomLeft => &[false, true],
    }
}

/// `None` if the tiles lie too far apart to be on one board.
pub(super) fn lay(
    records: &Records,
    scheme: &Scheme,
    is_upright: bool,
    demands: &Demands,
) -> Option<Laid> {
    let frame = frame(records, scheme, is_upright, demands)?;
    let labels = vec![Label::BLANK; (frame.rows * frame.cols) as usize];
    let mut grid = Grid { cols: frame.cols as usize, labels };
    let mut faults =
        FaultList { naming: demands.naming, rows: frame.rows as u32, ..FaultList::default() };
    let mut sound = 0;
    for (index, number) in (0..records.len()).zip(1..) {
        let Some(points) = scheme.cells(records, index) else {
            faults.add(FaultKind::TileShape, vec![], |_| {
                msg!("tile {number} of the list has a fifth shape code", number)
            });
            continue;
        };
        let cells = points.clone().filter_map(|point| frame.cell(point));
        let overlap = cells.clone().filter(|&cell| grid.at(grid.index(cell)) != Label::BLANK);
        if cells.clone().count() < scheme.size() {
            faults.add(FaultKind::OffBoard, cells.collect(), |_| {
                msg!("tile {number} of the list reaches off the board", number)
            });
        } else if overlap.clone().next().is_some() {
            faults.add(FaultKind::Overlap, overlap.collect(), |at| {
                msg!("tile {number} of the list overlaps another at {at}", number, at)
            });
        } else {
            sound += usize::from(are_joined(points));
            for cell in cells {
                let index = grid.index(cell) as usize;
                grid.labels[index] = Label::of_number(number);
            }
        }
    }
    let mut notes = Vec::from_iter((!demands.layout.is_list()).then(|| scheme.note()));
    if matches!(scheme, Scheme::Coded { .. }) && !demands.layout.is_list() {
        notes.push(msg!(
            "what the codes mean is inferred; to demand a meaning, state the {--layout}"
        ));
    }
    Some(Laid {
        draft: Draft { faults, notes, ..Draft::numbered(grid) },
        sound,
        size: scheme.size(),
    })
}

fn frame(records: &Records, scheme: &Scheme, is_upright: bool, demands: &Demands) -> Option<Frame> {
    let points = || (0..records.len()).filter_map(|at| scheme.cells(records, at)).flatten();
    let (low, high) = bounds(points());
    let stated = demands.layout.is_list().then_some(i64::from(demands.naming.index_from));
    let base = stated.unwrap_or(low.0.min(low.1).min(1));
    let covered = (scheme.size() * records.len()) as i64;
    let (first, second) = ((high.0 + 1 - base).max(1), (high.1 + 1 - base).max(1));
    let (rows, cols) = if is_upright { (second, first) } else { (first, second) };
    let spanned = Frame { base, rows, cols, is_upright };
    let is_filled = (covered..=covered + 1).contains(&rows.saturating_mul(cols));
    // If the tiles do not just fill the box round them, the demands or their number give the size.
    let side = (covered + 1).isqrt();
    let demanded = demands.box_size().map(|(rows, cols)| (i64::from(rows), i64::from(cols)));
    let counted = (side * side == covered + 1).then_some((side, side));
    let is_small = |&(rows, cols): &(i64, i64)| {
        rows.saturating_mul(cols) <= (64 * covered).clamp(4096, MAX_STORED_CELLS as i64)
    };
    let size =
        demanded.filter(|&(rows, cols)| rows * cols <= 4 * covered).or(counted).filter(is_small);
    let Some((rows, cols)) =
        size.filter(|_| !is_filled || low.0.min(low.1) != base || demands.board.is_some())
    else {
        return is_small(&(rows, cols)).then_some(spanned);
    };
    let is_open = |cell: Cell| demands.board.as_ref().is_none_or(|board| board.is_open(cell));
    let inside = |frame: &Frame| points().filter(|&it| frame.cell(it).is_some_and(is_open)).count();
    [1, 0, base + 1, base]
        .map(|base| Frame { base: stated.unwrap_or(base), rows, cols, is_upright })
        .into_iter()
        .max_by_key(inside)
}
