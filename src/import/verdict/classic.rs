//! Judges a rectangle of Ls with one hole at most, however the hole is marked.

use super::census::Census;
use super::cut::{Cut, Rules};
use super::{board_faults, doubt_error, quoted, split_note, tile_faults};
use crate::base::error::Result;
use crate::base::message::Message;
use crate::board::{Cell, Rectangle};
use crate::import::draft::Draft;
use crate::import::fault::{FaultKind, FaultList};
use crate::import::grid::Grid;
use crate::import::label::Label;
use crate::import::{Demands, Report};
use crate::tiling::TileGrid;

pub(super) fn judge(mut draft: Draft, demands: &Demands) -> Result<Report> {
    let Draft { grid, words, holes: saved, is_numbered, faults, notes, .. } = &mut draft;
    let (size, census) = (grid.size(), Census::of(grid));
    let on_board = |cell: &&Cell| cell.row < size.0 && cell.col < size.1;
    let demanded = demands.hole_cells(size);
    let rules = Rules {
        words,
        census: &census,
        uncovered: if *is_numbered { vec![Label::BLANK] } else { census.uncovered(words) },
        hole: saved.first().filter(on_board).or(demanded.first()).map(|&cell| grid.index(cell)),
        hole_is_saved: !saved.is_empty(),
        may_split: !*is_numbered,
    };
    let mut cut = Cut::of(grid, &rules);
    let holes = find_holes(grid, &rules, &mut cut);
    let cells = |list: &[u32]| -> Vec<Cell> { list.iter().map(|&at| grid.cell(at)).collect() };
    let hole_cells = cells(&holes);

    board_faults::check_size(size, demands, faults);
    let unclear_hole = cut.unclear.as_ref().filter(|(region, _)| region.len() % 3 == 1);
    match unclear_hole {
        Some(_) if holes.is_empty() && demands.hole_pairs(size).is_none() => {}
        Some((region, _)) if rules.hole.is_some_and(|hole| region.contains(&hole)) => {}
        Some((region, _)) => faults.add(FaultKind::HolePlace, cells(region), |at| {
            msg!("one of {at} is no part of a tile, and the hole should not be there", at)
        }),
        None => board_faults::check_holes(size, hole_cells.clone(), demands, faults),
    }
    let tiles = TileGrid::of_ells(size.0, size.1, cut.tiles(grid));
    let uncovered = cells(&cut.uncovered);
    let cause = board_faults::uncovered_cause(size, tiles.tile_count() as usize);
    board_faults::describe_uncovered(uncovered, cause, faults);
    tile_faults::describe(grid, &rules, &cut, &holes, faults);
    if demands.strict {
        tile_faults::describe_reuse(grid, &rules, &cut, faults);
    }
    if faults.listed.is_empty() {
        if let Some((region, doubt)) = &cut.unclear {
            let label = quoted(words, grid.at(region[0]));
            return Err(doubt_error(&label, &cells(region), *doubt, faults));
        }
        notes.extend(readings(grid, &rules, &cut, &holes, faults));
        if demands.box_size().is_none() {
            notes.extend(board_faults::doubt_size(grid, &census, &holes));
        }
    }
    drop((cut, rules));

    let hole = hole_cells.first().copied().filter(|_| hole_cells.len() == 1);
    Ok(Report::new(draft, Rectangle::new(size.0, size.1, hole)?.into(), tiles, hole_cells))
}

/// The cells that are meant as holes, in reading order; they are taken out of the uncovered ones.
fn find_holes(grid: &Grid, rules: &Rules, cut: &mut Cut) -> Vec<u32> {
    let count = |cell: u32| rules.census.count(grid.at(cell));
    let is_marked = |&cell: &u32| rules.words.is_hole_mark(grid.at(cell)) && count(cell) != 3;
    let own_mark = |cell: &u32| is_marked(cell) && count(*cell) == 1;

    let mut holes: Vec<u32> = cut.singles().filter(own_mark).collect();

    if holes.is_empty() {
        holes.extend(cut.singles().filter(is_marked).filter(|&cell| count(cell) <= 4));
    }
    if holes.is_empty() && cut.parted_hole.is_none() && grid.labels.len() % 3 == 1 {
        // Any other mark will do, if there is one cell that no tile misses.
        let spare = cut.singles().filter(|&cell| matches!(count(cell), 1 | 4 | 6..));
        let hole = (rules.hole.filter(|hole| cut.singles().any(|cell| cell == *hole)))
            .or_else(|| only(spare.clone().filter(|&cell| count(cell) == 1)))
            .or_else(|| only(spare));
        holes.extend(hole);
    }
    holes.extend(cut.parted_hole);
    if holes.is_empty() {
        let demanded = rules.hole.and_then(|hole| cut.uncovered.binary_search(&hole).ok());
        let at = demanded.or((cut.uncovered.len() == 1).then_some(0));
        holes.extend(at.map(|at| cut.uncovered.remove(at)));
    }
    holes.sort_unstable();
    holes
}

fn only(mut cells: impl Iterator<Item = u32>) -> Option<u32> {
    cells.next().filter(|_| cells.next().is_none())
}

/// What had to be inferred in order to accept the grid.
fn readings(
    grid: &Grid,
    rules: &Rules,
    cut: &Cut,
    holes: &[u32],
    faults: &FaultList,
) -> Vec<Message> {
    let mut notes = Vec::new();
    if let &[hole] = holes
        && rules.census.count(grid.at(hole)) > 1
    {
        let (label, at) = (quoted(rules.words, grid.at(hole)), faults.name(&[grid.cell(hole)]));
        notes.push(msg!(
            "{label} marks both a tile and the hole, which is taken to be {at}",
            label,
            at
        ));
    }
    if rules.census.count(Label::BLANK) >= 3 {
        notes.push(msg!("blank cells that form an L are taken for a tile"));
    }
    if cut.was_split {
        notes.push(split_note());
    }
    notes
}
