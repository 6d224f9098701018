//! Says what is wrong with the cells that are no tiles.

use std::collections::BTreeMap;

use super::census::TWO_TILES;
use super::cut::Cut;
use crate::base::message::list;
use crate::board::Cell;
use crate::import::draft::Draft;
use crate::import::fault::{FaultKind, FaultList, with_cause};
use crate::import::label::Label;
use crate::piece::{Form, Turns, name_of};

/// The most tiles that are looked at to name the pieces of a grid.
const SAMPLE: usize = 256;

pub(super) fn describe(cut: &Cut, faults: &mut FaultList) {
    let Draft { grid, words, is_numbered, .. } = cut.draft;
    for cells in &cut.unlaid {
        faults.add(FaultKind::TileShape, grid.cells(cells), |at| {
            msg!("the board lays one tile at {at}, but the grid has no such tile", at)
        });
    }
    // The parts of a scattered tile make one fault.
    let names_one_tile = |region: &&[u32]| {
        *is_numbered || cut.pieces.is_plain_l() && cut.census.count(grid.at(region[0])) < TWO_TILES
    };
    let mut parts: Vec<u32> = cut.odd.iter().filter(names_one_tile).flatten().copied().collect();
    parts.sort_unstable_by_key(|&cell| (grid.at(cell), cell));
    for cells in parts.chunk_by(|&a, &b| grid.at(a) == grid.at(b)) {
        let label = grid.at(cells[0]);
        let is_hole = cut.holes.first().is_some_and(|&hole| grid.at(hole) == label);
        describe_one(cut, cells, usize::from(cut.census.count(label) - u8::from(is_hole)), faults);
    }
    for region in cut.odd.iter().filter(|region| !names_one_tile(region)) {
        describe_one(cut, region, region.len(), faults);
    }
    if let Some(&first) = cut.flood.first() {
        let label = words.quoted(grid.at(first));
        faults.add(FaultKind::TileShape, grid.cells(&cut.flood), |_| {
            msg!("every covered cell has the label {label}, so no tiles can be told apart", label)
        });
    }
    if let Some(pieces) = other_pieces(cut) {
        faults.explain_tiles(msg!("if other pieces are meant, give {--pieces={pieces}}", pieces));
    }
    if faults.listed.is_empty() && cut.unclear.is_none() {
        check_copies(cut, faults);
    }
}

/// The value of `--pieces` that would accept the grid, if Ls are demanded and what is no L is
/// several whole tiles of one size, as in `1 1 2 / 3 3 2`. A slip leaves tiles of two sizes.
fn other_pieces(cut: &Cut) -> Option<String> {
    let (grid, size) = (&cut.draft.grid, cut.odd.iter().nth(1)?.len());
    let is_tile = |region: &[u32]| {
        region.len() == size
            && usize::from(cut.census.count(grid.at(region[0]))).is_multiple_of(size)
    };
    let are_tiles = (2..=5).contains(&size) && cut.bare.is_empty() && cut.odd.iter().all(is_tile);
    if !are_tiles || !cut.pieces.is_plain_l() {
        return None;
    }
    let name = |region: &[u32]| name_of(&Form::of(grid.cells(region)).0);
    let mut names: Vec<String> = cut.odd.iter().take(SAMPLE).map(name).collect();
    names.sort_unstable();
    names.dedup();
    if names.len() > 2 {
        names = vec![if size == 4 { "tetrominoes" } else { "pentominoes" }.to_owned()];
    }
    names.extend(cut.tiles.first().map(|_| "L".to_owned()));
    Some(names.join(","))
}

/// Says why `region` is none of the pieces. `total` also counts cells that make a sound L.
fn describe_one(cut: &Cut, region: &[u32], total: usize, faults: &mut FaultList) {
    let Draft { grid, words, is_numbered, .. } = cut.draft;
    let (label, count, sizes) = (grid.at(region[0]), region.len(), cut.pieces.sizes());
    let wants_ells = cut.pieces.is_plain_l();
    let has_extra = total > count && count < TWO_TILES.into();
    let is_several = wants_ells && count >= TWO_TILES.into() && !is_numbered;
    let is_shape = !has_extra && (is_several || sizes.contains(&count));
    let kind = if is_shape { FaultKind::TileShape } else { FaultKind::TileSize };
    faults.add(kind, grid.cells(region), |at| {
        let (label, form) = (words.quoted(label), Form::of(grid.cells(region)).0);
        let tile = match grid.at(region[0]) {
            Label::BLANK => msg!("a blank tile"),
            _ => msg!("tile {label}", label),
        };
        let is_piece = |turned: &Form| cut.pieces.piece_like(turned).is_some();
        if has_extra {
            msg!("{tile} has {total} cells, not 3: besides its L, it is at {at}", tile, total, at)
        } else if is_several {
            msg!(
                "{count} touching cells with the label {label} do not split into Ls: {at}",
                count,
                label,
                at
            )
        } else if !is_shape {
            let either = |size, other_size| msg!("{size} or {other_size}", size, other_size);
            let sizes = list(sizes.iter().map(|size| msg!("{size}", size)).reduce(either));
            let fault = msg!(
                "{tile} has {count} {count:cell|cells}, not {sizes}: it is at {at}",
                tile,
                count,
                sizes,
                at
            );
            let may_hold_hole = count == 4 && cut.holes.is_empty() && grid.labels.len() % 3 == 1;
            let cause = || msg!("if one is the hole, it needs a mark of its own");
            with_cause(fault, (wants_ells && may_hold_hole).then(cause))
        } else if !form.is_connected() && wants_ells {
            msg!("{tile} is scattered, not an L: it is at {at}", tile, at)
        } else if wants_ells {
            msg!("{tile} is straight, not an L: it is at {at}", tile, at)
        } else if Turns::All.forms_of(&form).iter().any(is_piece) {
            msg!("{tile} lies in a way that {--turns} does not allow: it is at {at}", tile, at)
        } else {
            let name = name_of(&form);
            msg!("{tile} is the piece {name}, which is not allowed: it is at {at}", tile, name, at)
        }
    });
}

fn check_copies(Cut { pieces, tiles, .. }: &Cut, faults: &mut FaultList) {
    for (index, piece) in pieces.list().iter().enumerate() {
        let Some(copies) = piece.copies else { continue };
        let count = tiles.iter().filter(|tile| pieces.piece_of(tile.form) == Some(index)).count();
        if count != copies as usize {
            faults.add(FaultKind::PieceCount, Vec::new(), |_| {
                let name = &piece.name;
                msg!(
                    "the piece {name} is used {count} {count:time|times}, not {copies}",
                    name,
                    count,
                    copies
                )
            });
        }
    }
}

/// A fault for each label that several tiles have.
pub(super) fn describe_reuse(cut: &Cut, faults: &mut FaultList) {
    let Draft { grid, words, .. } = cut.draft;
    // For each label, the number of its tiles and their cells.
    let mut uses: BTreeMap<Label, (usize, Vec<Cell>)> = BTreeMap::new();
    let mut add = |label: Label, tiles: usize, cells: &mut dyn Iterator<Item = Cell>| {
        let entry = uses.entry(label).or_default();
        entry.0 += tiles;
        entry.1.extend(cells);
    };
    for &tile in &cut.tiles {
        let (label, size) = (cut.label(tile), cut.forms[tile.form].cells().len());
        if usize::from(cut.census.count(label)) != size {
            add(label, 1, &mut cut.forms.cells(tile));
        }
    }
    let unclear = cut.unclear.iter().map(|(region, _)| region);
    for region in unclear.chain([&cut.flood]).filter(|region| region.len() > 4) {
        add(grid.at(region[0]), 2, &mut grid.cells(region).into_iter());
    }
    for (label, (_, cells)) in uses.into_iter().filter(|(_, (tiles, _))| *tiles > 1) {
        let (label, count) = (words.quoted(label), cells.len());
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
