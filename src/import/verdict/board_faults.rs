//! Faults of the board as a whole: its size, its holes and its bare cells, with likely causes.

use super::cut::Cut;
use crate::base::message::Message;
use crate::board::{Cell, Origin};
use crate::import::Demands;
use crate::import::fault::{FaultKind, FaultList, with_cause};
use crate::import::label::Label;

pub(super) fn check_size((rows, cols): (u32, u32), demands: &Demands, faults: &mut FaultList) {
    let Some((want_rows, want_cols)) = demands.box_size().filter(|&size| size != (rows, cols))
    else {
        return;
    };
    let are_square = rows == cols && want_rows == want_cols;
    let cause = if (cols, rows) == (want_rows, want_cols) {
        Some(msg!("rows and columns seem to be swapped"))
    } else if rows.abs_diff(want_rows) <= 1 && cols.abs_diff(want_cols) <= 1 {
        Some(msg!("a loop or an array seems to be off by one"))
    } else if are_square && want_rows.is_power_of_two() && rows == want_rows.ilog2() {
        Some(msg!("the order k seems to be used as the side, which is 2^k"))
    } else if are_square && want_rows.is_power_of_two() && !rows.is_power_of_two() {
        Some(msg!("its side is no power of two"))
    } else if are_square && rows.max(want_rows) / 2 == rows.min(want_rows) {
        Some(msg!("the order seems to be off by one"))
    } else {
        None
    };
    faults.add(FaultKind::BoardSize, Vec::new(), |_| {
        let fault = msg!(
            "the board is {rows} × {cols}, not {want_rows} × {want_cols}",
            rows,
            cols,
            want_rows,
            want_cols
        );
        with_cause(fault, cause)
    });
}

/// A note for a right tiling that looks like a part of a 2^k board, since tile numbers are missing.
pub(super) fn doubt_size(Cut { draft, census, holes, .. }: &Cut) -> Option<Message> {
    let grid = &draft.grid;
    let (rows, cols) = grid.size();
    if rows >= cols || !cols.is_power_of_two() {
        return None;
    }
    let is_tile = |&label: &Label| holes.iter().all(|&hole| grid.at(hole) != label);
    let numbers = grid.labels.iter().copied().filter(is_tile).map(Label::number);
    let (first, last) = (numbers.clone().min()??, numbers.max()??);
    let missing = (first.clamp(0, 1)..last).find(|&it| census.count(Label::of_number(it)) == 0)?;
    Some(msg!(
        "there is a tile {last} but no tile {missing}, so rows may be missing; \
         give {-k} or {--size} to demand a size",
        last,
        missing
    ))
}

/// `holes` are the cells that are marked as holes.
pub(super) fn check_holes(
    size: (u32, u32),
    holes: Vec<Cell>,
    demands: &Demands,
    faults: &mut FaultList,
) {
    let (count, pairs) = (holes.len(), demands.hole_pairs(size));
    match (pairs.as_deref(), &holes[..]) {
        (Some([]), [_, ..]) => faults.add(FaultKind::HoleCount, holes, |at| {
            msg!("there should be no hole, but there is no tile at {at}", at)
        }),
        (Some(pairs @ [_, _, ..]), _) => check_several(size, &holes, pairs, demands, faults),
        (_, [_, _, ..]) => faults.add(FaultKind::HoleCount, holes, |at| {
            let fault = msg!(
                "there are {count} holes, at {at}; a board has one, unless {--hole} names more",
                count,
                at
            );
            with_cause(fault, size_cause(size).filter(|_| demands.is_classic()))
        }),
        (Some(&[pair]), []) => {
            let cell = demands.naming.cell(pair, size.0, size.1);
            faults.add(FaultKind::HoleCount, cell.into_iter().collect(), |_| {
                msg!("no hole is marked, but there should be one at {at}", at = pair_name(pair))
            });
        }
        (Some(&[pair]), &[hole]) if demands.naming.cell(pair, size.0, size.1) != Some(hole) => {
            let cause = place_cause(size, hole, pair, demands);
            faults.add(FaultKind::HolePlace, holes, |at| {
                let wanted = pair_name(pair);
                with_cause(msg!("the hole is at {at}, not at {wanted}", at, wanted), cause)
            });
        }
        _ => {}
    }
}

fn pair_name((first, second): (i64, i64)) -> String {
    format!("({first},{second})")
}

fn check_several(
    size: (u32, u32),
    holes: &[Cell],
    pairs: &[(i64, i64)],
    demands: &Demands,
    faults: &mut FaultList,
) {
    let demanded = demands.hole_cells(size);
    let less = |all: &[Cell], others: &[Cell]| -> Vec<Cell> {
        all.iter().copied().filter(|cell| others.binary_search(cell).is_err()).collect()
    };
    let (missing, extra) = (less(&demanded, holes), less(holes, &demanded));
    let kind = if holes.len() == pairs.len() { FaultKind::HolePlace } else { FaultKind::HoleCount };
    if let Some(pair) = pairs.iter().find(|&&it| demands.naming.cell(it, size.0, size.1).is_none())
    {
        faults.add(kind, Vec::new(), |_| {
            msg!("there should be a hole at {at}, which is off the board", at = pair_name(*pair))
        });
    }
    if !missing.is_empty() {
        faults.add(kind, missing, |at| msg!("no hole is marked at {at}", at));
    }
    if !extra.is_empty() {
        faults.add(kind, extra, |at| msg!("there should be no hole at {at}", at));
    }
}

fn place_cause(
    (rows, cols): (u32, u32),
    hole: Cell,
    pair: (i64, i64),
    demands: &Demands,
) -> Option<Message> {
    let naming = demands.naming;
    let (first, second) = pair;
    let is_hole = |pair| naming.cell(pair, rows, cols) == Some(hole);
    let is_off = |(first, second): (i64, i64)| {
        [-1, 1].into_iter().any(|by| is_hole((first.saturating_add(by), second.saturating_add(by))))
    };
    let names = match naming.origin {
        Origin::TopLeft => msg!("row and column"),
        Origin::BottomLeft => msg!("X and Y"),
    };
    let wanted = naming.cell(pair, rows, cols);
    let mut flipped = naming;
    flipped.origin = Origin::BottomLeft;
    if is_hole((second, first)) {
        Some(msg!("{names} seem to be swapped", names))
    } else if is_off(pair) {
        Some(msg!("it is off by one, as if counted from 1 where 0 is meant, or the reverse"))
    } else if is_off((second, first)) {
        Some(msg!("{names} seem to be swapped, and off by one", names))
    } else if wanted == Some(Cell::new(rows - 1 - hole.row, hole.col)) {
        Some(msg!("the board seems to be upside down"))
    } else if flipped.cell(pair, rows, cols) == Some(hole) {
        Some(msg!("the pair seems to be taken as X,Y from the bottom left"))
    } else if wanted.is_some_and(|it| it.row.abs_diff(hole.row) + it.col.abs_diff(hole.col) == 1) {
        Some(msg!("it is off by one"))
    } else {
        None
    }
}

pub(super) fn describe_uncovered(cut: &Cut, demands: &Demands, faults: &mut FaultList) {
    let (grid, count) = (&cut.draft.grid, cut.bare.len());
    if count == 0 {
        return;
    }
    let is_dot = |&cell: &u32| cut.draft.words.word_text(grid.at(cell)) == Some(".");
    let cause = match demands.is_classic() {
        true => uncovered_cause(grid.size(), cut.tiles.len()),
        false if demands.box_size().is_some() || !cut.bare.iter().all(is_dot) => None,
        false => Some(msg!("if the board has no such cells, give {--board}")),
    };
    faults.add(FaultKind::Uncovered, grid.cells(&cut.bare), |at| {
        if count < 3 && demands.is_classic() {
            return msg!("{at} {count:is|are} not covered", at, count);
        }
        with_cause(msg!("{count} {count:cell is|cells are} not covered: {at}", count, at), cause)
    });
}

/// Why a rectangle with so many Ls on it is likely to have bare cells.
fn uncovered_cause(size: (u32, u32), tiles: usize) -> Option<Message> {
    let is_recursive_size = size.0 == size.1 && size.0.is_power_of_two();
    // Each complete level of the recursion has four times the tiles of the one before.
    let levels = (3 * tiles + 1).ilog2() / 2;
    if tiles == 0 {
        Some(msg!("no tile has been laid"))
    } else if is_recursive_size && 3 * tiles + 1 == 1 << (2 * levels) {
        Some(msg!(
            "the recursion seems to stop after {levels} {levels:level|levels} of {order}, \
             so check its base case",
            levels,
            order = size.0.ilog2()
        ))
    } else {
        size_cause(size)
    }
}

fn size_cause((rows, cols): (u32, u32)) -> Option<Message> {
    if rows == cols && !rows.is_power_of_two() {
        Some(msg!("the side, {rows}, is no power of two, so halving cannot tile it", rows))
    } else if u64::from(rows) * u64::from(cols) % 3 == 2 {
        Some(msg!("Ls leave at least two cells of a {rows} × {cols} board", rows, cols))
    } else {
        None
    }
}
