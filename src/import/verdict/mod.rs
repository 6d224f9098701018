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
use super::{Demands, Report, unreadable};
use crate::base::error::{Error, Result};
use crate::board::Cell;

const SPLIT_NOTE: &str = "tiles with equal labels touch, and split into Ls in only one way";

pub(super) fn judge(mut draft: Draft, demands: &Demands) -> Result<Report> {
    if draft.grid.labels.iter().all(|&label| label == Label::ABSENT) {
        return Err(unreadable("the grid has no cells"));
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
    const OWN_LABELS: &str = "give tiles that touch different labels";
    let at = faults.name(cells);
    let (message, hint) = match doubt {
        _ if cells.len() % 3 == 1 => (
            format!(
                "{label} marks both a tile and the hole, at {at}, so name the hole with --hole"
            ),
            "or print the hole with a mark of its own, such as -1 or X",
        ),
        Doubt::Ambiguous => (
            format!("the cells with the label {label} split into Ls in more than one way: {at}"),
            OWN_LABELS,
        ),
        Doubt::Undecided => (
            format!("too many cells with the label {label} touch to try every split: {at}"),
            OWN_LABELS,
        ),
    };
    unreadable(message).with_hint(hint)
}

fn quoted(words: &Vocabulary, label: Label) -> String {
    match words.word_text(label) {
        Some(word) => format!("`{word}`"),
        None => words.text(label).into_owned(),
    }
}

fn tile_name(words: &Vocabulary, label: Label) -> String {
    if label == Label::BLANK {
        return "a blank tile".to_owned();
    }
    format!("tile {}", quoted(words, label))
}
