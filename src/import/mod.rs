//! From a printed tiling to tiles or faults.
//!
//! [`printout`] turns bytes into text and rows of cells. Each [`layout`] proposes readings of some
//! lines, with what it had to ignore. [`choice`] takes one of them or refuses all, and [`verdict`]
//! finds its tiles, holes and faults.

mod choice;
mod demands;
mod draft;
mod echo;
mod evidence;
mod fault;
mod grid;
mod json;
mod label;
mod layout;
mod matrix;
mod printout;
mod reading;
mod report;
#[cfg(test)]
mod tests;
mod verdict;

use std::borrow::Cow;
use std::io::Read;
use std::path::Path;

use self::choice::Choice;
pub(crate) use self::demands::{Demands, NamedHole};
pub use self::fault::{Fault, FaultKind};
use self::layout::Proposals;
pub use self::matrix::Matrix;
pub use self::report::Report;
use crate::base::error::{Error, Result};

/// The largest input; order 12 fits even in UTF-16.
pub(crate) const MAX_BYTES: u64 = 512 << 20;

pub(crate) fn read(bytes: &[u8], demands: &Demands) -> Result<Report> {
    check(bytes.into(), demands)
}

pub(crate) fn read_file(path: &Path, demands: &Demands) -> Result<Report> {
    let failed = |cause| Error::io(msg!("cannot read {path}", path = path.display()), cause);
    let file = std::fs::File::open(path).map_err(failed)?;
    let length = file.metadata().map_err(failed)?.len();
    read_from(file, length, demands).map_err(|error| error.in_file(path.display()))
}

/// `length` is that of the input, or 0 if it is not known.
pub(crate) fn read_from(reader: impl Read, length: u64, demands: &Demands) -> Result<Report> {
    require_length(length)?;
    let mut bytes = Vec::with_capacity(length as usize);
    let read = reader.take(MAX_BYTES + 1).read_to_end(&mut bytes);
    read.map_err(|cause| Error::io(msg!("cannot read it"), cause))?;
    check(bytes.into(), demands)
}

fn require_length(length: u64) -> Result<()> {
    if length > MAX_BYTES {
        bail!(Limit, "the input is over {most} MiB", most = MAX_BYTES >> 20;
            hint: "check one board at a time, of order 12 at most");
    }
    Ok(())
}

fn check(bytes: Cow<'_, [u8]>, demands: &Demands) -> Result<Report> {
    require_length(bytes.len() as u64)?;
    let mut proposals = Proposals::new();
    layout::propose_from_bytes(&bytes, demands, &mut proposals);
    let text = printout::decode(bytes)?;
    let Choice { mut draft, boards } = match json::read(text.trim_start_matches('\u{feff}'))? {
        Some(saved) => {
            drop(text);
            saved
        }
        // The text is the largest thing in memory, and is gone before the tiles are made.
        None => choose(text, proposals, demands)?,
    };
    if boards > 1 {
        draft.notes.insert(0, msg!("there are {boards} boards; the last is taken", boards));
    }
    verdict::judge(draft, demands)
}

fn choose(text: Cow<'_, str>, mut proposals: Proposals, demands: &Demands) -> Result<Choice> {
    let text = printout::strip_escapes(text);
    layout::propose_from_characters(&text, demands, &mut proposals);
    let text = printout::simplify(text);
    if text.trim().is_empty() {
        bail!(Unreadable, "there is no grid: the input is empty";
            hint: "print one line for each row of the board, with a label in each cell");
    }
    layout::propose_from_words(&text, demands, &mut proposals)?;
    choice::choose(proposals, demands).map_err(|refusal| refusal.into_error(&text))
}
