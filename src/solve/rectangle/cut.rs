//! Cuts a board into plain blocks and small base boards, in constant time.

use super::obstacle::works;
use crate::board::{Cell, Rectangle, Window};

/// The longest side of the base board around the hole.
///
/// A strip of width 6 is plain, and a longer side always has one to lose away from the hole.
const MAX_BASE_SIDE: u32 = 11;

/// One more block makes a proof as much harder to follow as this many more cells of base board.
const BLOCK_COST: u64 = 6;

/// Whether `block` is a grid of 2 × 3 bricks that all lie the same way.
pub(super) fn is_plain(block: Window) -> bool {
    let fits = |rows, cols| block.rows.is_multiple_of(rows) && block.cols.is_multiple_of(cols);
    fits(2, 3) || fits(3, 2)
}

/// The bricks of a plain block, in reading order.
pub(super) fn bricks(block: Window) -> impl Iterator<Item = Window> {
    let is_lying = block.rows.is_multiple_of(2) && block.cols.is_multiple_of(3);
    let (rows, cols) = if is_lying { (2, 3) } else { (3, 2) };
    (block.row..block.end_row()).step_by(rows as usize).flat_map(move |row| {
        let brick = move |col| Window { row, col, rows, cols };
        (block.col..block.end_col()).step_by(cols as usize).map(brick)
    })
}

/// The blocks in reading order; none if `board` has no tiling.
pub(super) fn cut(board: Rectangle) -> Vec<Window> {
    let mut blocks = Vec::new();
    match board.hole() {
        _ if !super::has_tiling(board) => {}
        Some(hole) => blocks = cut_around(board.window(), hole),
        None => cut_whole(board.window(), &mut blocks),
    }
    blocks.sort_by_key(|block| (block.row, block.col));
    blocks
}

/// Cuts an area that is empty, or has a tiling with no hole.
fn cut_whole(area: Window, blocks: &mut Vec<Window>) {
    let Window { rows, cols, .. } = area;
    if area.area() == 0 {
        return;
    }
    if is_plain(area) || matches!((rows, cols), (5, 9) | (9, 5)) {
        return blocks.push(area);
    }
    // Named as if the columns were the multiple of 3; the rows are odd.
    let turned = !cols.is_multiple_of(3);
    let (height, width) = if turned { (cols, rows) } else { (rows, cols) };
    let (at, between_rows) = match (height, width % 2) {
        (_, 0) => (height - 3, true),
        (5, _) => (9, false),
        _ => (5, true),
    };
    let parts = if between_rows != turned {
        [Window { rows: at, ..area }, Window { row: area.row + at, rows: rows - at, ..area }]
    } else {
        [Window { cols: at, ..area }, Window { col: area.col + at, cols: cols - at, ..area }]
    };
    parts.into_iter().for_each(|part| cut_whole(part, blocks));
}

/// The simplest cut into a base board that holds the hole, and a frame of up to four arms.
fn cut_around(board: Window, hole: Cell) -> Vec<Window> {
    let (mut best, mut lowest_cost) = (vec![board], u64::MAX);
    let mut blocks = Vec::new();
    for base in bases(board, hole) {
        if base.area() >= lowest_cost {
            continue;
        }
        for arms in frames(board, base) {
            if !arms.iter().all(|arm| arm.area() == 0 || works(arm.rows, arm.cols, None)) {
                continue;
            }
            blocks.clear();
            blocks.push(base);
            arms.into_iter().for_each(|arm| cut_whole(arm, &mut blocks));
            let searched = |block: Window| if is_plain(block) { 0 } else { block.area() };
            let cost = blocks.iter().map(|&block| BLOCK_COST + searched(block)).sum();
            if cost < lowest_cost {
                (best, lowest_cost) = (blocks.clone(), cost);
            }
        }
    }
    best
}

/// The small parts of `board` that hold `hole` and have a tiling.
fn bases(board: Window, hole: Cell) -> impl Iterator<Item = Window> {
    let spans = |at: u32, side: u32| {
        (2..=MAX_BASE_SIDE.min(side)).filter(|length| length % 3 != 0).flat_map(move |length| {
            ((at + 1).saturating_sub(length)..=at.min(side - length)).map(move |at| (at, length))
        })
    };
    spans(hole.row, board.rows)
        .flat_map(move |(row, rows)| {
            spans(hole.col, board.cols).map(move |(col, cols)| Window { row, col, rows, cols })
        })
        .filter(move |base| {
            works(base.rows, base.cols, Some(Cell::new(hole.row - base.row, hole.col - base.col)))
        })
}

/// The arms above, below, left and right of `base`, for each way of sharing out the corners.
fn frames(board: Window, base: Window) -> impl Iterator<Item = [Window; 4]> {
    let between = |row, end_row: u32, col, end_col: u32| -> Window {
        Window { row, col, rows: end_row - row, cols: end_col - col }
    };
    (0..16).map(move |sharing: u32| {
        // Where the two arms at a corner end: one at the board's edge, the other at the base's.
        let ends = |corner: u32, outer: (u32, u32), inner: (u32, u32)| -> (u32, u32) {
            if sharing >> corner & 1 == 0 { (inner.0, outer.1) } else { (outer.0, inner.1) }
        };
        let top_left = ends(0, (0, 0), (base.row, base.col));
        let top_right = ends(1, (0, board.cols), (base.row, base.end_col()));
        let bottom_left = ends(2, (board.rows, 0), (base.end_row(), base.col));
        let bottom_right = ends(3, (board.rows, board.cols), (base.end_row(), base.end_col()));
        [
            between(0, base.row, top_left.1, top_right.1),
            between(base.end_row(), board.rows, bottom_left.1, bottom_right.1),
            between(top_left.0, bottom_left.0, 0, base.col),
            between(top_right.0, bottom_right.0, base.end_col(), board.cols),
        ]
    })
}
