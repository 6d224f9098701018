//! The ways in which programs print a tiling. Each proposes readings, and none has the last word.

mod gap;
mod list;
mod lone;
mod overflow;
mod picture;
mod prompt;
mod table;
mod walls;

use super::cases::Cases;
use super::printout::{Printout, Screen, simplify};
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
    pub cases: Cases,
}

/// The readings of `text`, which was decoded from `bytes`, and is `plain` without its markup.
pub(super) fn propose(
    text: &str,
    plain: &str,
    bytes: &[u8],
    demands: &Demands,
) -> Result<Proposals> {
    let mut proposals = propose_once(text, plain, demands)?;
    prompt::retry(text, &mut proposals.readings, |rest| {
        propose_once(rest, &simplify(rest), demands).map_or(Vec::new(), |it| it.readings)
    });
    // A C program that prints `'A' + tile` soon writes bytes past 127, which are cells and no text.
    if bytes.len() <= picture::MAX_BYTES && str::from_utf8(bytes).is_err() {
        let signs: String = bytes.iter().copied().map(char::from).collect();
        let signs = Screen::of(&signs).map_or(signs, |it| it.text());
        let mut readings = picture::readings(&signs, demands);
        prompt::retry(&signs, &mut readings, |rest| picture::readings(rest, demands));
        proposals.readings.splice(..0, readings);
    }
    Ok(proposals)
}

fn propose_once(text: &str, plain: &str, demands: &Demands) -> Result<Proposals> {
    let (readings, fallback) = (picture::readings(text, demands), absence(&demands.layout));
    let mut proposals =
        Proposals { readings, fallback, value_lines: Vec::new(), cases: Cases::of(plain) };
    if demands.layout.admits(&Layout::Walls) {
        walls::propose(text, demands, &mut proposals);
    }
    let mut printout = Printout::read(plain)?;
    if demands.layout == Layout::Auto || demands.layout.is_list() {
        list::propose(plain, &printout, demands, &mut proposals);
    }
    if demands.layout.admits(&Layout::Grid) {
        table::propose(&mut printout, demands, &mut proposals);
        let has_values =
            |&row: &usize| printout.rows[row].width() > 1 && table::is_tabular(&printout, row);
        let rows = (0..printout.rows.len()).filter(has_values);
        proposals.value_lines = rows.map(|row| printout.rows[row].line).collect();
        proposals.value_lines.dedup();
        proposals.readings.extend(gap::readings(&printout, demands));
        let others = [gap::fitted, overflow::reading, lone::strings, lone::single_cell];
        proposals.readings.extend(others.iter().filter_map(|read| read(&printout, demands)));
    }
    Ok(proposals)
}

/// Why an input is refused that has nothing in `layout`.
fn absence(layout: &Layout) -> Refusal {
    let hint = match layout {
        Layout::Auto | Layout::Grid => return Refusal::no_grid(1),
        Layout::Cells => msg!("print a line for each tile, with the row and column of each cell"),
        Layout::Walls => msg!("draw the outer wall all the way round"),
        Layout::Shapes(..) => msg!("print a line for each tile, with its point and its code"),
    };
    Refusal::new(1, msg!("nothing is printed in the stated {--layout}"), hint)
}

/// The lines of text as it was printed, with their numbers, whatever ends them.
fn numbered_lines(text: &str) -> impl Iterator<Item = (u32, &str)> + Clone {
    let end = if text.contains('\n') { '\n' } else { '\r' };
    (1..).zip(text.trim_start_matches('\u{feff}').split(end).map(|it| it.trim_end_matches('\r')))
}
