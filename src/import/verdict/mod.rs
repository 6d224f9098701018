//! The one judge: from a grid of labels to tiles, holes and faults, for any board and pieces.

mod board_faults;
mod census;
mod cut;
mod extent;
mod marks;
mod split;
mod tile_faults;

use self::cut::{Cut, Doubt};
use super::draft::Draft;
use super::fault::{FaultKind, FaultList};
use super::grid::is_two_tone;
use super::label::Label;
use super::{Demands, Report};
use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::tiling::TileGrid;

pub(super) fn judge(mut draft: Draft, demands: &Demands) -> Result<Report> {
    if draft.grid.labels.iter().all(|&label| label == Label::ABSENT) {
        bail!(Unreadable, "the grid has no cells");
    }
    draft.grid.require_short_labels()?;
    extent::settle(&mut draft, demands);
    let pieces = demands.pieces.clone().or_else(|| draft.pieces.clone()).unwrap_or_default();
    let size = draft.grid.size();
    (draft.faults.naming, draft.faults.rows) = (demands.naming, size.0);
    board_faults::check_size(size, demands, &mut draft.faults);
    let shape = extent::board(&mut draft, demands, &pieces)?;
    extent::describe_spill(&mut draft, &shape);

    let mut faults = std::mem::take(&mut draft.faults);
    let cut = Cut::of(&draft, &shape, &pieces, demands);
    let holes = draft.grid.cells(&cut.holes);
    // Where the holes of another region lie says nothing more.
    let is_board = demands.board.is_none() || demands.box_size() == Some(size);
    let is_open = demands.hole_pairs(size).is_none();
    match &cut.unclear {
        _ if !is_board || is_open && (pieces.is_any() || draft.pieces.is_some()) => {}
        Some((region, Doubt::Hole)) if !is_open => {
            faults.add(FaultKind::HolePlace, draft.grid.cells(region), |at| {
                msg!("one of {at} is no part of a tile, and the hole should not be there", at)
            });
        }
        _ => board_faults::check_holes(size, holes.clone(), demands, &mut faults),
    }
    board_faults::describe_uncovered(&cut, demands, &mut faults);
    tile_faults::describe(&cut, &mut faults);
    if demands.strict {
        tile_faults::describe_reuse(&cut, &mut faults);
    }
    let mut notes = Vec::new();
    if faults.listed.is_empty() {
        if let Some((region, doubt)) = &cut.unclear {
            return Err(doubt_error(&draft, region, *doubt, &faults));
        }
        if cut.was_split && is_two_tone(&draft.grid.labels) {
            bail!(Unreadable,
                "the board has only two labels, so it may show just which cells are covered";
                hint: "give tiles that touch different labels");
        }
        notes = inferences(&cut, demands, &faults);
    }
    let tiles = cut.into_tiles();
    let tiles = TileGrid::new(size.0, size.1, tiles.0, tiles.1);
    // A figure of faults marks surplus holes as faults, and not as holes.
    let is_surplus = holes.len() > 1 && demands.is_classic() && !faults.listed.is_empty();
    let shape = if is_surplus { shape } else { shape.with_holes(holes.iter().copied()) };
    draft.faults = faults;
    draft.notes.extend(notes);
    Ok(Report::new(draft, shape, tiles, holes, pieces))
}

/// What had to be inferred in order to accept the grid.
fn inferences(cut: &Cut, demands: &Demands, faults: &FaultList) -> Vec<Message> {
    let Draft { grid, words, pieces: saved, .. } = cut.draft;
    let labels_tile =
        |label| cut.census.count(label) > 0 && cut.tiles.iter().any(|&it| cut.label(it) == label);
    let mut notes = Vec::new();
    if let &[hole] = &cut.holes[..]
        && cut.census.count(grid.at(hole)) > 1
        && saved.is_none()
        && labels_tile(grid.at(hole))
    {
        let (label, at) = (words.quoted(grid.at(hole)), faults.name(&[grid.cell(hole)]));
        notes.push(msg!(
            "{label} marks both a tile and the hole, which is taken to be {at}",
            label,
            at
        ));
    }
    if cut.census.count(Label::BLANK) >= 3 && labels_tile(Label::BLANK) {
        notes.push(msg!("blank cells that form an L are taken for a tile"));
    }
    if cut.was_split {
        notes.push(msg!("tiles with equal labels touch, and split into Ls in only one way"));
    }
    if !demands.is_classic() && saved.is_none() && labels_tile(Label::of_number(0)) {
        notes.push(msg!(
            "0 is taken for the label of a tile; if it marks holes, name them with {--hole}"
        ));
    }
    if demands.pieces.is_none() && !cut.pieces.is_plain_l() {
        let pieces = cut.pieces.to_string();
        notes.push(msg!("the saved grid names its own pieces: {pieces}", pieces));
    }
    if demands.box_size().is_none() && saved.is_none() {
        notes.extend(board_faults::doubt_size(cut));
    }
    notes
}

fn doubt_error(draft: &Draft, region: &[u32], doubt: Doubt, faults: &FaultList) -> Error {
    let label = draft.words.quoted(draft.grid.at(region[0]));
    let at = faults.name(&draft.grid.cells(region));
    let error = match doubt {
        Doubt::Hole => {
            return error!(Unreadable,
                "{label} marks both a tile and the hole, at {at}, so name the hole with {--hole}",
                label, at;
                hint: "or print the hole with a mark of its own, such as -1 or X");
        }
        Doubt::Ambiguous => error!(
            Unreadable,
            "the cells with the label {label} split into Ls in more than one way: {at}", label, at
        ),
        Doubt::Undecided => error!(
            Unreadable,
            "too many cells with the label {label} touch to try every split: {at}", label, at
        ),
        Doubt::OtherPieces => error!(
            Unreadable,
            "the cells with the label {label} may be several tiles that touch: {at}", label, at
        ),
    };
    error.with_hint(msg!("give tiles that touch different labels"))
}
