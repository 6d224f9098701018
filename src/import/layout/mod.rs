//! The ways in which programs print a tiling. Each proposes readings, and none has the last word.

mod gap;
mod list;
mod lone;
mod overflow;
mod picture;
mod table;
mod walls;

use super::printout::{Printout, Screen};
use super::reading::{Reading, Refusal};
use super::{Demands, Layout};
use crate::base::error::Result;

/// The most boards of one input that are told apart. A layout keeps one more, and the last ones.
pub(super) const MAX_BOARDS: usize = 4096;

/// The most ways in which a layout tries to read the same lines.
const MAX_READINGS: usize = 16;

pub(super) struct Proposals {
    pub readings: Vec<Reading>,
    /// Why the input is refused, if nothing is proposed.
    pub fallback: Refusal,
    /// The lines that have several values, in order.
    pub value_lines: Vec<u32>,
}

impl Proposals {
    pub fn new(layout: &Layout) -> Self {
        let (readings, value_lines) = Default::default();
        let hint = match layout {
            Layout::Auto | Layout::Grid => {
                return Self { readings, fallback: Refusal::no_grid(1), value_lines };
            }
            Layout::Cells => {
                msg!("print a line for each tile, with the row and column of each cell")
            }
            Layout::Walls => msg!("draw the outer wall all the way round"),
            Layout::Shapes(..) => msg!("print a line for each tile, with its point and its code"),
        };
        let problem = msg!("nothing is printed in the stated {--layout}");
        Self { readings, fallback: Refusal::new(1, problem, hint), value_lines }
    }
}

/// The layouts in which every character counts, and which need the text as it was printed.
pub(super) fn propose_from_characters(
    text: &str,
    bytes: &[u8],
    demands: &Demands,
    proposals: &mut Proposals,
) {
    if demands.layout.admits(&Layout::Grid) && text.len() <= picture::MAX_BYTES {
        // A C program that prints `'A' + tile` soon writes bytes past 127, which are no text.
        if str::from_utf8(bytes).is_err() {
            let signs: String = bytes.iter().copied().map(char::from).collect();
            picture::propose(&Screen::of(&signs).map_or(signs, |it| it.text()), demands, proposals);
        }
        picture::propose(text, demands, proposals);
    }
    if demands.layout.admits(&Layout::Walls) {
        walls::propose(text, demands, proposals);
    }
}

/// The layouts that are made of words and numbers. `text` is without markup.
pub(super) fn propose_from_words(
    text: &str,
    demands: &Demands,
    proposals: &mut Proposals,
) -> Result<()> {
    let mut printout = Printout::read(text)?;
    if demands.layout == Layout::Auto || demands.layout.is_list() {
        list::propose(text, &printout, demands, proposals);
    }
    if demands.layout.admits(&Layout::Grid) {
        table::propose(&mut printout, demands, proposals);
        let has_values =
            |&row: &usize| printout.rows[row].width() > 1 && table::is_tabular(&printout, row);
        let rows = (0..printout.rows.len()).filter(has_values);
        proposals.value_lines = rows.map(|row| printout.rows[row].line).collect();
        proposals.value_lines.dedup();
        let others =
            [gap::reading, gap::fitted, overflow::reading, lone::strings, lone::single_cell];
        proposals.readings.extend(others.iter().filter_map(|read| read(&printout, demands)));
    }
    Ok(())
}

/// The lines of text as it was printed, with their numbers, whatever ends them.
fn numbered_lines(text: &str) -> impl Iterator<Item = (u32, &str)> + Clone {
    let end = if text.contains('\n') { '\n' } else { '\r' };
    (1..).zip(text.trim_start_matches('\u{feff}').split(end).map(|it| it.trim_end_matches('\r')))
}
