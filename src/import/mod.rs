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
use crate::base::error::{Error, ErrorKind, Result, counted};

/// The largest input; order 12 fits even in UTF-16.
pub(crate) const MAX_BYTES: u64 = 512 << 20;

pub(crate) fn read(bytes: &[u8], demands: &Demands) -> Result<Report> {
    check(bytes.into(), demands)
}

pub(crate) fn read_file(path: &Path, demands: &Demands) -> Result<Report> {
    let failed = |cause| Error::io(format_args!("cannot read {}", path.display()), cause);
    let file = std::fs::File::open(path).map_err(failed)?;
    let length = file.metadata().map_err(failed)?.len();
    read_from(file, length, demands).map_err(|error| error.in_file(path.display()))
}

/// `length` is that of the input, or 0 if it is not known.
pub(crate) fn read_from(reader: impl Read, length: u64, demands: &Demands) -> Result<Report> {
    require_length(length)?;
    let mut bytes = Vec::with_capacity(length as usize);
    let read = reader.take(MAX_BYTES + 1).read_to_end(&mut bytes);
    read.map_err(|cause| Error::io("cannot read it", cause))?;
    check(bytes.into(), demands)
}

fn require_length(length: u64) -> Result<()> {
    if length > MAX_BYTES {
        return Err(Error::limit(format!("the input is over {} MiB", MAX_BYTES >> 20))
            .with_hint("check one board at a time, of order 12 at most"));
    }
    Ok(())
}

fn check(bytes: Cow<'_, [u8]>, demands: &Demands) -> Result<Report> {
    require_length(bytes.len() as u64)?;
    let mut proposals = Proposals::new();
    layout::propose_from_bytes(&bytes, demands, &mut proposals);
    let text = printout::decode(bytes)?;
    let Choice { draft, boards } = match json::read(text.trim_start_matches('\u{feff}'))? {
        Some(saved) => {
            drop(text);
            saved
        }
        // The text is the largest thing in memory, and is gone before the tiles are made.
        None => choose(text, proposals, demands)?,
    };
    let mut report = verdict::judge(draft, demands)?;
    if boards > 1 {
        report.notes.insert(0, format!("there are {boards} boards; the last is taken"));
    }
    Ok(report)
}

fn choose(text: Cow<'_, str>, mut proposals: Proposals, demands: &Demands) -> Result<Choice> {
    let text = printout::strip_escapes(text);
    layout::propose_from_characters(&text, demands, &mut proposals);
    let text = printout::simplify(text);
    if text.trim().is_empty() {
        return Err(unreadable("there is no grid: the input is empty").with_hint(layout::HINT));
    }
    layout::propose_from_words(&text, demands, &mut proposals)?;
    choice::choose(proposals, demands).map_err(|refusal| refusal.into_error(&text))
}

fn unreadable(message: impl Into<crate::Message>) -> Error {
    Error::new(ErrorKind::Unreadable, message)
}
