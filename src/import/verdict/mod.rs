//! From a grid of labels to tiles, holes and faults.

mod board_faults;
mod census;
mod classic;
mod cut;
mod extent;
mod general;
mod holes;
mod split;
mod tile_faults;

use self::cut::Doubt;
use super::draft::Draft;
use super::fault::FaultList;
use super::label::{Label, Vocabulary};
use super::{Demands, Report};
use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::board::Cell;

fn split_note() -> Message {
    msg!("tiles with equal labels touch, and split into Ls in only one way")
}

pub(super) fn judge(mut draft: Draft, demands: &Demands) -> Result<Report> {
    if draft.grid.labels.iter().all(|&label| label == Label::ABSENT) {
        bail!(Unreadable, "the grid has no cells");
    }
    draft.grid.require_short_labels()?;
    extent::settle(&mut draft, demands);
    (draft.faults.naming, draft.faults.rows) = (demands.naming, draft.grid.size().0);
    let is_region = draft.grid.labels.contains(&Label::ABSENT);
    if demands.is_classic() && draft.pieces.is_none() && !is_region {
        return classic::judge(draft, demands);
    }
    general::judge(draft, demands)
}

fn doubt_error(label: &str, cells: &[Cell], doubt: Doubt, faults: &FaultList) -> Error {
    let at = faults.name(cells);
    match doubt {
        _ if cells.len() % 3 == 1 => error!(Unreadable,
            "{label} marks both a tile and the hole, at {at}, so name the hole with {--hole}",
            label, at;
            hint: "or print the hole with a mark of its own, such as -1 or X"),
        Doubt::Ambiguous => error!(Unreadable,
            "the cells with the label {label} split into Ls in more than one way: {at}", label, at;
            hint: "give tiles that touch different labels"),
        Doubt::Undecided => error!(Unreadable,
            "too many cells with the label {label} touch to try every split: {at}", label, at;
            hint: "give tiles that touch different labels"),
    }
}

fn quoted(words: &Vocabulary, label: Label) -> String {
    match words.word_text(label) {
        Some(word) => format!("`{word}`"),
        None => words.text(label).into_owned(),
    }
}

fn tile_name(words: &Vocabulary, label: Label) -> Message {
    match label {
        Label::BLANK => msg!("a blank tile"),
        _ => msg!("tile {label}", label = quoted(words, label)),
    }
}
