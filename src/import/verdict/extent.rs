//! Which cells of a grid are the board.

use crate::base::error::Result;
use crate::board::{Cell, Rectangle, Shape, Window};
use crate::import::Demands;
use crate::import::draft::Draft;
use crate::import::fault::FaultKind;
use crate::import::grid::Grid;
use crate::import::label::Label;
use crate::piece::Pieces;

/// Brings the cells that the input leaves out into line with the demands.
pub(super) fn settle(draft: &mut Draft, demands: &Demands) {
    if draft.pieces.is_some() {
        return;
    }
    if let Some(board) = demands.board.as_ref().filter(|_| draft.faults.listed.is_empty()) {
        let board = board.with_holes(demands.hole_cells((board.rows(), board.cols())));
        pad(&mut draft.grid, &board);
    }
    let Grid { labels, .. } = &mut draft.grid;
    let is_absent = |label: &&mut Label| **label == Label::ABSENT;
    // A drawing may go round a corner hole, and a list of rows may have `None` for its hole.
    let may_have_hole = labels.len() % 3 == 1
        && demands.board.is_none()
        && demands.holes.as_ref().is_none_or(|holes| !holes.is_empty());
    let mut absent = labels.iter_mut().filter(is_absent);
    if let (true, Some(label), None) = (may_have_hole, absent.next(), absent.next()) {
        *label = Label::BLANK;
    }
}

/// Fills out a grid that spans only the cells of `board` that tiles cover, as a drawing does.
fn pad(grid: &mut Grid, board: &Shape) {
    if grid.size() == (board.rows(), board.cols()) || board.require_storable().is_err() {
        return;
    }
    let spans = [span(board, Shape::contains), span(board, Shape::is_open)];
    let Some(span) = spans.into_iter().flatten().find(|it| (it.rows, it.cols) == grid.size())
    else {
        return;
    };
    let label = |cell: Cell| match span.contains(cell) {
        true => grid.at(grid.index(Cell::new(cell.row - span.row, cell.col - span.col))),
        false => Label::ABSENT,
    };
    *grid =
        Grid { cols: board.cols() as usize, labels: board.window().cells().map(label).collect() };
}

/// The box round the cells that `board` `has`.
fn span(board: &Shape, has: fn(&Shape, Cell) -> bool) -> Option<Window> {
    let mut cells = board.window().cells().filter(|&cell| has(board, cell));
    let first = cells.next()?;
    let (left, right, bottom) = cells.fold((first.col, first.col, first.row), |span, cell| {
        (span.0.min(cell.col), span.1.max(cell.col), cell.row)
    });
    Some(Window { row: first.row, col: left, rows: bottom + 1 - first.row, cols: right + 1 - left })
}

/// The board that `draft` is held against, without holes: the demanded one, if it has that size.
pub(super) fn board(draft: &mut Draft, demands: &Demands, pieces: &Pieces) -> Result<Shape> {
    let (rows, cols) = draft.grid.size();
    if demands.box_size() == Some((rows, cols)) {
        return match &demands.board {
            Some(board) => Ok(board.without_holes()),
            None => Ok(Rectangle::new(rows, cols, None)?.into()),
        };
    }
    let Draft { grid, words, .. } = &*draft;
    // A tiler that gives up leaves dots too, so they are no cells only where a region is expected.
    let is_dot = |label: Label| matches!(words.word_text(label), Some("." | ""));
    let has_dots = draft.pieces.is_none()
        && !draft.is_numbered
        && (pieces.is_any() || demands.board.is_some())
        && grid.labels.iter().filter(|&&label| is_dot(label)).nth(1).is_some()
        && !grid.labels.iter().all(|&label| is_dot(label));
    if !has_dots && !grid.labels.contains(&Label::ABSENT) {
        return Ok(Rectangle::new(rows, cols, None)?.into());
    }
    let holes = demands.hole_cells((rows, cols));
    let shape = Shape::mask(rows, cols, |cell| {
        let label = grid.at(grid.index(cell));
        !(label == Label::ABSENT || has_dots && is_dot(label)) || holes.binary_search(&cell).is_ok()
    })?;
    if !shape.is_rectangle() && demands.box_size().is_none() && draft.pieces.is_none() {
        let count = shape.cell_count();
        draft.notes.push(msg!(
            "the board is taken to be a region of {count} cells; \
             give {--board} or {--size} to demand one",
            count
        ));
    }
    Ok(shape)
}

/// A fault if a tile has cells where `shape` has none.
pub(super) fn describe_spill(draft: &mut Draft, shape: &Shape) {
    if shape.is_rectangle() {
        return;
    }
    let Draft { grid, words, faults, .. } = draft;
    let label = |cell: Cell| grid.at(grid.index(cell));
    let is_filler = |label: Label| words.is_hole_mark(label) || words.is_sign(label);
    let outside = shape.window().cells().filter(|&cell| !shape.contains(cell));
    let spilled: Vec<Cell> = outside.filter(|&cell| !is_filler(label(cell))).collect();
    // A filler such as -2 is the same on all those cells, and no tile has it.
    let is_one_filler = spilled.first().is_none_or(|&first| {
        let count = grid.labels.iter().filter(|&&other| other == label(first)).count();
        count as u64 == shape.window().area() - shape.cell_count()
            && count == spilled.len()
            && spilled.iter().all(|&cell| label(cell) == label(first))
            && label(first).number().is_some_and(|number| number < 0)
    });
    if !is_one_filler {
        faults.add(FaultKind::OffBoard, spilled, |at| {
            msg!("the board has no cell at {at}, but a tile lies there", at)
        });
    }
}
