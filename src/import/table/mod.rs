//! Finds the board among the rows of a printout.

mod damage;
mod edges;
mod lone;
mod margins;
mod overflow;
mod runs;
mod second_look;
mod style;

use std::ops::Range;

use self::damage::Site;
use self::margins::Table;
pub(super) use self::second_look::Alternative;
use self::style::Style;
use super::grid::{Grid, is_untouched};
use super::label::Label;
use super::printout::Printout;
use super::{Demands, tile_list, unreadable};
use crate::base::error::{Error, Result};

/// The widest matrix that is put together from blocks of columns.
const MAX_JOINED_COLUMNS: usize = 256;

pub(super) struct Found {
    pub grid: Result<Grid>,
    /// Another way to read the same lines, to be taken only if it gives a right tiling.
    pub alternative: Option<Alternative>,
    /// How many boards there are, not counting empty ones.
    pub boards: usize,
}

/// How sure it is that a table is the answer. Of equals, the last is taken.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    Weak,
    TileList,
    Board,
}

pub(super) fn find(printout: &mut Printout, demands: &Demands) -> Found {
    runs::align(printout);
    let runs = runs::tables(printout);
    let mut best: Option<(Claim, usize, Table)> = None;
    let (mut boards, mut kept_style) = (0, None);
    for (index, run) in runs.iter().enumerate() {
        let Some((claim, table)) = appraise(printout, run.clone(), demands) else { continue };
        if let Some((_, earlier_index, earlier)) = &mut best
            && continues(printout, earlier, &table)
        {
            *earlier = Table { grid: side_by_side(&earlier.grid, &table.grid), rows: table.rows };
            *earlier_index = index;
            continue;
        }
        if let Some((Claim::Board, ..)) = best
            && claim == Claim::Board
            && kept_style.is_some_and(|board| Style::of(printout, &table).is_remark_after(board))
        {
            continue;
        }
        boards += usize::from(claim == Claim::Board && !is_untouched(&table.grid.labels));
        let wins = best.as_ref().is_none_or(|(earlier_claim, _, earlier)| {
            claim >= *earlier_claim
                || claim == Claim::TileList && is_untouched(&earlier.grid.labels)
        });
        if wins {
            kept_style = Some(Style::of(printout, &table));
            best = Some((claim, index, table));
        }
    }
    let second_look = |printout: &Printout| {
        overflow::cut_again(printout).or_else(|| second_look::blank_hole(printout))
    };
    let Some((_, index, table)) = best else {
        let grid = without_table(printout, &runs, demands);
        return Found { grid, alternative: second_look(printout), boards };
    };
    match (Site { printout, runs: &runs, index, table: &table }).require_whole() {
        Ok(()) => {
            let alternative = second_look::without_echo(printout, &table)
                .or_else(|| overflow::cut_again(printout));
            Found { grid: Ok(table.grid), alternative, boards }
        }
        Err(error) => Found { grid: Err(error), alternative: second_look(printout), boards: 1 },
    }
}

fn appraise(printout: &Printout, run: Range<usize>, demands: &Demands) -> Option<(Claim, Table)> {
    if run.len() == 1 || printout.rows[run.start].width() == 1 {
        let grid = lone::unflatten(printout, run.clone(), demands)?;
        let likeness = grid.likeness();
        let is_alone = run.len() == printout.rows.len();
        let claim = match grid.labels.len() {
            16.. if likeness.is_mostly_bent() && !is_untouched(&grid.labels) => Claim::Board,
            9.. if is_alone || likeness.is_mostly_bent() => Claim::Weak,
            _ if is_alone && likeness.is_mostly_bent() => Claim::Weak,
            _ => return None,
        };
        return Some((claim, Table { rows: run, grid }));
    }
    let table = margins::strip(printout, run);
    let grid = &table.grid;
    if grid.rows() < 2 || grid.cols < 2 {
        return None;
    }
    let likeness = grid.likeness();
    let is_clipped = table.rows.clone().all(|row| printout.rows[row].clipped);
    let is_board = if grid.cols >= 4 {
        likeness.is_mostly_paired()
            || grid.rows() >= 4 && grid.labels.iter().all(|label| label.number().is_some())
    } else {
        // A trace of pairs of coordinates must not displace the board.
        let is_trace = is_clipped || grid.rows() > 3 && !printout.rows[table.rows.start].spaced;
        likeness.is_wholly_bent() || likeness.is_mostly_bent() && !is_trace
    };
    let claim = match () {
        _ if tile_list::is_tile_list(grid) => Claim::TileList,
        _ if is_board => Claim::Board,
        _ if is_clipped => return None,
        _ => Claim::Weak,
    };
    Some((claim, table))
}

/// R, MATLAB and pandas print a wide matrix in parts, each under the number of its first column.
fn continues(printout: &Printout, earlier: &Table, table: &Table) -> bool {
    let Some(row) = table.rows.start.checked_sub(1) else { return false };
    let first = match printout.source(row).trim_start().strip_prefix("Columns ") {
        Some(range) => range.split(' ').next().and_then(|first| first.parse().ok()),
        None => margins::first_of_heading(&printout.words, printout.cells(row)),
    };
    let done = earlier.grid.cols as i32;
    earlier.grid.cols < MAX_JOINED_COLUMNS
        && earlier.grid.rows() == table.grid.rows()
        && first.is_some_and(|at| at == done || at == done + 1)
}

fn side_by_side(left: &Grid, right: &Grid) -> Grid {
    let rows = (0..left.rows()).flat_map(|row| left.row(row).iter().chain(right.row(row)));
    Grid { cols: left.cols + right.cols, labels: rows.copied().collect() }
}

/// The last resorts, and failing those, why there is no board.
fn without_table(
    printout: &mut Printout,
    runs: &[Range<usize>],
    demands: &Demands,
) -> Result<Grid> {
    const HINT: &str = "print one line for each row of the board, with a label in each cell";
    if printout.rows.is_empty() {
        return Err(unreadable("there is no grid: the input is empty").with_hint(HINT));
    }
    let mut last_rows = (0..printout.rows.len()).rev().take(8);
    if let Some(grid) = lone::single_cell(printout, demands)
        .or_else(|| last_rows.find_map(|row| lone::from_strings(printout, row)))
    {
        return Ok(grid);
    }
    let width = |row: usize| printout.rows[row].width();
    let widest = runs.iter().map(|run| run.end - 1).max_by_key(|&row| width(row));
    let Some(widest) = widest.filter(|&row| width(row) > 1) else {
        return Err(no_grid(printout, 0).with_hint(HINT));
    };
    let is_numbers = printout.cells(widest).iter().all(|label| label.number().is_some());
    if width(widest) == 3 && is_numbers && runs.len() == 1 {
        return match demands.size {
            Some((2, 2)) => Ok(Grid { cols: 3, labels: printout.cells(widest).to_vec() }),
            _ => Err(no_grid(printout, widest)
                .with_hint("if this line lists the one tile of a 2 × 2 board, add -k 1")),
        };
    }
    let is_uneven = |&row: &usize| {
        row < printout.rows.len()
            && runs::is_tabular(printout, row)
            && width(row) != width(widest)
            && printout
                .cells(row)
                .iter()
                .any(|&label: &Label| printout.cells(widest).first() == Some(&label))
    };
    match [widest + 1, widest.wrapping_sub(1)].into_iter().find(is_uneven) {
        Some(row) => Err(damage::uneven(printout, row, width(widest))),
        None => Err(no_grid(printout, widest).with_hint(HINT)),
    }
}

fn no_grid(printout: &Printout, row: usize) -> Error {
    printout.error(row, "is no part of a grid, and there is none elsewhere")
}
