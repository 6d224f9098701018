//! Says what is wrong with the cells that are no tiles.

use rustc_hash::FxHashMap;

use super::cut::{Cut, Rules};
use super::{quoted, tile_name};
use crate::board::Cell;
use crate::import::fault::{FaultKind, FaultList, with_cause};
use crate::import::grid::Grid;
use crate::import::label::{Label, Vocabulary};
use crate::piece::{Form, name_of};

/// The most tiles that are looked at to name the pieces of a grid.
const SAMPLE: usize = 256;

pub(super) fn describe(
    grid: &Grid,
    rules: &Rules,
    cut: &Cut,
    holes: &[u32],
    faults: &mut FaultList,
) {
    let is_hole = |region: &[u32]| region.len() == 1 && holes.binary_search(&region[0]).is_ok();
    let mut named = Vec::new();
    let mut others = Vec::new();
    for region in cut.odd_regions().filter(|region| !is_hole(region)) {
        if rules.names_one_tile(grid.at(region[0])) {
            named.extend_from_slice(region);
        } else {
            others.push(region);
        }
    }
    // The parts of a tile that is in pieces make one fault.
    named.sort_unstable_by_key(|&cell| (grid.at(cell), cell));
    let has_hole = !holes.is_empty();
    for cells in named.chunk_by(|&a, &b| grid.at(a) == grid.at(b)) {
        let label = grid.at(cells[0]);
        let is_hole = holes.first().is_some_and(|&hole| grid.at(hole) == label);
        let total = usize::from(rules.census.count(label)) - usize::from(is_hole);
        describe_one(grid, rules, cells, total, has_hole, faults);
    }
    for region in others {
        if cut.is_flooded && region.len() > 1 {
            describe_flood(grid, rules.words, region, faults);
        } else {
            describe_one(grid, rules, region, region.len(), has_hole, faults);
        }
    }
    if let Some(pieces) = other_pieces(grid, rules, cut, holes) {
        faults.explain_tiles(msg!("if other pieces are meant, give {--pieces={pieces}}", pieces));
    }
}

pub(super) fn describe_flood(
    grid: &Grid,
    words: &Vocabulary,
    region: &[u32],
    faults: &mut FaultList,
) {
    let label = quoted(words, grid.at(region[0]));
    let cells = region.iter().map(|&cell| grid.cell(cell)).collect();
    faults.add(FaultKind::TileShape, cells, |_| {
        msg!("every covered cell has the label {label}, so no tiles can be told apart", label)
    });
}

/// The value of `--pieces` that would accept the grid, if what is no L is several whole tiles of
/// one size, as in `1 1 2 / 3 3 2`. A slip in one cell leaves tiles of two sizes.
fn other_pieces(grid: &Grid, rules: &Rules, cut: &Cut, holes: &[u32]) -> Option<String> {
    let regions = cut.odd_regions().filter(|region| holes.binary_search(&region[0]).is_err());
    let size = regions.clone().nth(1)?.len();
    let is_tile = |region: &[u32]| {
        let label = grid.at(region[0]);
        region.len() == size
            && usize::from(rules.census.count(label)).is_multiple_of(size)
            && !rules.words.is_unset(label)
    };
    if !(2..=5).contains(&size) || !cut.uncovered.is_empty() || !regions.clone().all(is_tile) {
        return None;
    }
    let form = |region: &[u32]| Form::of(region.iter().map(|&cell| grid.cell(cell))).0;
    let mut names: Vec<String> = regions.take(SAMPLE).map(|it| name_of(&form(it))).collect();
    names.sort_unstable();
    names.dedup();
    if names.len() > 2 {
        names = vec![if size == 4 { "tetrominoes" } else { "pentominoes" }.to_owned()];
    }
    names.extend(cut.tiles(grid).next().map(|_| "L".to_owned()));
    Some(names.join(","))
}

/// `total` counts the tile's cells that make a sound L too.
fn describe_one(
    grid: &Grid,
    rules: &Rules,
    cells: &[u32],
    total: usize,
    has_hole: bool,
    faults: &mut FaultList,
) {
    let label = grid.at(cells[0]);
    let cells: Vec<Cell> = cells.iter().map(|&cell| grid.cell(cell)).collect();
    let (count, first, last) = (cells.len(), cells[0], cells[cells.len() - 1]);
    let tile = || tile_name(rules.words, label);
    if rules.words.is_unset(label) && rules.names_one_tile(label) && (count < 3 || total > count) {
        return faults.add(FaultKind::Uncovered, cells, |at| {
            msg!("{at} {count:is|are} not covered", at, count)
        });
    }
    match count {
        _ if total > count && count < 6 => faults.add(FaultKind::TileSize, cells, |at| {
            msg!(
                "{tile} has {total} cells, not 3: besides its L, it is at {at}",
                tile = tile(),
                total,
                at
            )
        }),
        3 => {
            let is_straight = last.row - first.row + first.col.abs_diff(last.col) == 2
                && (first.row == last.row || cells.iter().all(|cell| cell.col == first.col));
            faults.add(FaultKind::TileShape, cells, |at| match is_straight {
                true => msg!("{tile} is straight, not an L: it is at {at}", tile = tile(), at),
                false => msg!("{tile} is scattered, not an L: it is at {at}", tile = tile(), at),
            });
        }
        _ if count < 6 || !rules.may_split => {
            let may_hold_hole = count == 4 && !has_hole && grid.labels.len() % 3 == 1;
            faults.add(FaultKind::TileSize, cells, |at| {
                let (tile, sizes) = (tile(), 3);
                with_cause(
                    msg!(
                        "{tile} has {count} {count:cell|cells}, not {sizes}: it is at {at}",
                        tile,
                        count,
                        sizes,
                        at
                    ),
                    may_hold_hole.then(|| msg!("if one is the hole, it needs a mark of its own")),
                )
            });
        }
        _ => faults.add(FaultKind::TileShape, cells, |at| {
            let label = quoted(rules.words, label);
            msg!(
                "{count} touching cells with the label {label} do not split into Ls: {at}",
                count,
                label,
                at
            )
        }),
    }
}

/// A fault for each label that several Ls have.
pub(super) fn describe_reuse(grid: &Grid, rules: &Rules, cut: &Cut, faults: &mut FaultList) {
    let unclear = cut.unclear.iter().map(|(cells, _)| &cells[..]).filter(|cells| cells.len() > 4);
    let flood = cut.odd_regions().filter(|_| cut.is_flooded);
    let cells = cut.tiles(grid).flat_map(|tile| tile.cells()).map(|cell| grid.index(cell));
    let cells = cells.chain(unclear.chain(flood).flatten().copied());
    let reused = cells.filter(|&cell| !rules.names_one_tile(grid.at(cell)));
    describe_shared_labels(grid, rules.words, reused, 3, faults);
}

/// A fault for each label that is on more than `most` of `cells`.
pub(super) fn describe_shared_labels(
    grid: &Grid,
    words: &Vocabulary,
    cells: impl Iterator<Item = u32>,
    most: usize,
    faults: &mut FaultList,
) {
    let mut by_label: FxHashMap<Label, Vec<Cell>> = FxHashMap::default();
    for cell in cells {
        by_label.entry(grid.at(cell)).or_default().push(grid.cell(cell));
    }
    let mut reused: Vec<_> = by_label.into_iter().filter(|(_, cells)| cells.len() > most).collect();
    reused.sort_unstable_by_key(|&(label, _)| label);
    for (label, cells) in reused {
        let (label, count) = (quoted(words, label), cells.len());
        faults.add(FaultKind::ReusedLabel, cells, |at| {
            msg!(
                "the label {label} is on {count} cells, but must name one tile: {at}",
                label,
                count,
                at
            )
        });
    }
}
