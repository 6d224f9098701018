//! From a printed tiling to tiles or faults.
//!
//! [`printout`] turns bytes into text and rows of cells. Each [`layout`] proposes readings of some
//! lines, without regard to the pieces. [`choice`] takes some of them for boards or refuses all,
//! and [`verdict`] finds a board's tiles, holes and faults.

mod candidate;
mod cases;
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
mod stated;
#[cfg(test)]
mod tests;
mod verdict;

use std::borrow::Cow;
use std::io::Read;
use std::path::Path;

pub(crate) use self::demands::{Demands, NamedHole};
use self::draft::Draft;
pub use self::fault::{Fault, FaultKind};
use self::layout::MAX_BOARDS;
pub use self::matrix::Matrix;
use self::printout::Screen;
pub use self::printout::decode_printout;
use self::reading::Refusal;
pub use self::report::Report;
pub(crate) use self::stated::Layout;
use crate::base::error::{Error, Result};

/// The largest input; order 12 fits even in UTF-16.
pub(crate) const MAX_BYTES: u64 = 512 << 20;

/// The verdict on the last board in `bytes`.
pub(crate) fn read<'a>(bytes: impl Into<Cow<'a, [u8]>>, demands: &Demands) -> Result<Report> {
    let mut boards = find_boards(bytes.into(), demands, false)?;
    let (count, most) = (boards.len(), MAX_BOARDS);
    let mut draft = boards.swap_remove(count - 1)?;
    if count > most {
        draft.notes.insert(0, msg!("there are over {most} boards; the last is taken", most));
    } else if count > 1 {
        draft.notes.insert(0, msg!("there are {boards} boards; the last is taken", boards = count));
    }
    verdict::judge(draft, demands)
}

/// Every board in `bytes`, or why it is unreadable. There is at least one.
pub(crate) fn read_boards<'a>(
    bytes: impl Into<Cow<'a, [u8]>>,
    demands: &Demands,
) -> Result<Vec<Result<Matrix>>> {
    let boards = find_boards(bytes.into(), demands, true)?;
    if boards.len() > MAX_BOARDS {
        bail!(Limit, "the input has over {most} boards", most = MAX_BOARDS; hint: "split the file");
    }
    Ok(boards.into_iter().map(|board| board.map(Matrix::of_draft)).collect())
}

pub(crate) fn read_file(path: &Path, demands: &Demands) -> Result<Report> {
    read(load_file(path)?, demands).map_err(|error| error.in_file(path.display()))
}

pub(crate) fn load_file(path: &Path) -> Result<Vec<u8>> {
    let failed = |cause| Error::io(msg!("cannot read {path}", path = path.display()), cause);
    let file = std::fs::File::open(path).map_err(failed)?;
    let length = file.metadata().map_err(failed)?.len();
    load(file, length).map_err(|error| error.in_file(path.display()))
}

/// `length` is that of the input, or 0 if it is not known.
pub(crate) fn load(reader: impl Read, length: u64) -> Result<Vec<u8>> {
    require_length(length)?;
    let mut bytes = Vec::with_capacity(length as usize);
    let read = reader.take(MAX_BYTES + 1).read_to_end(&mut bytes);
    read.map_err(|cause| Error::io(msg!("cannot read it"), cause))?;
    Ok(bytes)
}

fn require_length(length: u64) -> Result<()> {
    if length > MAX_BYTES {
        bail!(Limit, "the input is over {most} MiB", most = MAX_BYTES >> 20;
            hint: "check one board at a time, of order 12 at most");
    }
    Ok(())
}

/// Unless `every` board is to be judged, only the last is fit for that. The input is the largest
/// thing in memory, so it is taken here, and is gone before the tiles are made.
fn find_boards(bytes: Cow<'_, [u8]>, demands: &Demands, every: bool) -> Result<Vec<Result<Draft>>> {
    require_length(bytes.len() as u64)?;
    let text = printout::without_padding(decode_printout(&bytes))?;
    let Some(screen) = Screen::of(&text) else { return boards_in(&text, &bytes, demands, every) };
    let by_text = boards_in(&screen.text(), &bytes, demands, every)?;
    let Some(text) = screen.text_by_color() else { return Ok(by_text) };
    // Equal signs have different colours. Either may tell the tiles apart, so one reading alone
    // may not call the tiling wrong.
    let by_color = boards_in(&text, &[], demands, every)?;
    let merit = |boards: &[Result<Draft>]| -> Option<(bool, u64)> {
        let judged = boards.iter().rev().take(if every { usize::MAX } else { 1 });
        let mut reports = judged.map(|it| verdict::judge(it.as_ref().ok()?.clone(), demands).ok());
        reports.try_fold((true, 0), |(all, tiles), report| {
            report.map(|it| (all && it.is_valid(), tiles + it.good_tiles().tile_count()))
        })
    };
    Ok(match (merit(&by_text), merit(&by_color)) {
        (Some((false, tiles)), Some((false, more))) if more > tiles => by_color,
        (Some((false, _)) | None, Some((true, _))) | (Some((false, _)), None) => by_color,
        _ => by_text,
    })
}

/// `bytes` are those that `text` was decoded from.
fn boards_in(
    text: &str,
    bytes: &[u8],
    demands: &Demands,
    every: bool,
) -> Result<Vec<Result<Draft>>> {
    if demands.layout.admits(&Layout::Grid)
        && let Some(saved) = json::read(text)?
    {
        return Ok(saved);
    }
    let plain = printout::simplify(text);
    if plain.trim().is_empty() {
        bail!(Unreadable, "there is no grid: the input is empty";
            hint: "print one line for each row of the board, with a label in each cell");
    }
    let boards = choice::choose(layout::propose(text, &plain, bytes, demands)?, demands, every);
    let error = |refusal: Refusal| refusal.into_error(&plain, &demands.layout);
    Ok(boards.into_iter().map(|board| board.map_err(error)).collect())
}
