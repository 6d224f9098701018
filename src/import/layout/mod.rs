//! The ways in which programs print a tiling. Each proposes readings, and none has the last word.

mod gap;
mod list;
mod lone;
mod overflow;
mod picture;
mod plain;
mod table;
mod walls;

use super::Demands;
use super::printout::{self, Printout};
use super::reading::{Reading, Refusal};
use crate::base::error::Result;

/// The most readings of one sort that a layout proposes. It keeps the last, and counts the others.
const MAX_READINGS: usize = 16;

pub(super) struct Proposals {
    pub readings: Vec<Reading>,
    /// Boards that were seen, but come too early to be the answer.
    pub earlier_boards: usize,
    /// Why the input is refused, if nothing is proposed.
    pub fallback: Refusal,
}

impl Proposals {
    pub fn new() -> Self {
        Self { readings: Vec::new(), earlier_boards: 0, fallback: Refusal::no_grid(1) }
    }
}

/// A C program that prints `'A' + tile` soon writes bytes past 127, which are in no encoding.
pub(super) fn propose_from_bytes(bytes: &[u8], demands: &Demands, proposals: &mut Proposals) {
    if bytes.len() <= picture::MAX_BYTES && str::from_utf8(bytes).is_err() {
        let text = bytes.iter().copied().map(char::from).collect();
        picture::propose(&printout::strip_escapes(text), demands, proposals);
    }
}

/// The layouts in which every character counts, and which need the text as it was printed.
pub(super) fn propose_from_characters(text: &str, demands: &Demands, proposals: &mut Proposals) {
    if text.len() <= picture::MAX_BYTES {
        picture::propose(text, demands, proposals);
    }
    walls::propose(text, demands, proposals);
}

/// The layouts that are made of words and numbers. `text` is without markup.
pub(super) fn propose_from_words(
    text: &str,
    demands: &Demands,
    proposals: &mut Proposals,
) -> Result<()> {
    let mut printout = Printout::read(text)?;

    list::propose(text, &printout, demands, proposals);
    table::propose(&mut printout, demands, proposals);
    let others = [
        gap::reading(&printout, demands),
        overflow::reading(&printout, demands),
        lone::strings(&printout, demands),
        lone::single_cell(&printout, demands),
    ];
    proposals.readings.extend(others.into_iter().flatten());
    drop(printout);
    if !demands.is_classic() {
        plain::propose(text, demands, proposals)?;
    }
    Ok(())
}

/// The lines of text as it was printed, with their numbers, whatever ends them.
fn numbered_lines(text: &str) -> impl Iterator<Item = (u32, &str)> + Clone {
    let end = if text.contains('\n') { '\n' } else { '\r' };
    (1..).zip(text.trim_start_matches('\u{feff}').split(end).map(|it| it.trim_end_matches('\r')))
}
