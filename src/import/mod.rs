//! From a printed tiling to tiles or faults.
//!
//! The stages are [`printout`] (bytes to rows of cells), [`table`] (which rows are the board) and
//! [`verdict`] (tiles, hole and faults).

mod demands;
mod draft;
mod fault;
mod grid;
mod json;
mod label;
mod matrix;
mod printout;
mod report;
mod table;
mod tile_list;
mod verdict;

use std::borrow::Cow;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

pub(crate) use self::demands::{Demands, NamedHole};
use self::draft::Draft;
pub use self::fault::{Fault, FaultKind};
use self::grid::{Grid, is_untouched};
use self::label::Vocabulary;
pub use self::matrix::Matrix;
use self::printout::Printout;
pub use self::report::Report;
use self::table::{Alternative, Found};
use crate::base::error::{Error, ErrorKind, Result, counted};

/// The largest input; order 12 fits even in UTF-16.
const MAX_BYTES: u64 = 512 << 20;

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
    let text = printout::decode(bytes)?;
    if let Some(saved) = json::read(text.trim_start_matches('\u{feff}'))? {
        drop(text);
        return Ok(noting_boards(verdict::judge(saved.draft, demands)?, saved.boards));
    }
    let text = printout::simplify(text);
    let mut printout = Printout::read(&text)?;
    let Found { grid, alternative, mut boards } = table::find(&mut printout, demands);
    let words = Arc::new(printout.into_words());
    // The text is the largest thing in memory, and the tiles come next.
    drop(text);

    let grid = grid.map(|grid| last_of_stack(grid, &words, demands, &mut boards));
    let mut report = grid.and_then(|grid| judge_table(grid, &words, demands));
    if let Some(Alternative { grid, note }) = alternative
        && !report.as_ref().is_ok_and(Report::is_valid)
        && is_right(grid.clone(), &words, demands)
    {
        report = judge_table(grid, &words, demands);
        report.iter_mut().for_each(|report| report.notes.push(note.clone()));
    }
    Ok(noting_boards(report?, boards))
}

/// Whether `grid` is a tiling, if not the one that is demanded.
fn is_right(grid: Grid, words: &Arc<Vocabulary>, demands: &Demands) -> bool {
    let loose = Demands { size: None, strict: false, ..demands.clone() };
    let is_valid =
        |demands: &Demands| judge_table(grid.clone(), words, demands).is_ok_and(|it| it.is_valid());
    is_valid(&Demands::default())
        || (demands.holes.is_some() || !demands.is_classic()) && is_valid(&loose)
}

/// The last of several 2^k boards that follow one another with nothing between them.
fn last_of_stack(
    grid: Grid,
    words: &Arc<Vocabulary>,
    demands: &Demands,
    boards: &mut usize,
) -> Grid {
    let (cols, area) = (grid.cols, grid.cols * grid.cols);
    let is_stack = cols >= 4
        && cols.is_power_of_two()
        && grid.rows() > cols
        && grid.rows().is_multiple_of(cols);
    if !is_stack || demands.size == Some(grid.size()) {
        return grid;
    }
    let (earlier, last) = grid.labels.split_at(grid.labels.len() - area);
    let board = |labels: &[_]| Grid { cols, labels: labels.to_vec() };
    let mut tiled = earlier.chunks(area).filter(|labels| !is_untouched(labels));
    let count = tiled.clone().count();
    if !tiled.all(|labels| is_right(board(labels), words, &Demands::default())) {
        return grid;
    }
    *boards += count;
    board(last)
}

fn judge_table(table: Grid, words: &Arc<Vocabulary>, demands: &Demands) -> Result<Report> {
    if !demands.wants_ells() || !tile_list::is_tile_list(&table) {
        return verdict::judge(Draft::new(table, words.clone()), demands);
    }
    let mut faults = fault::FaultList { naming: demands.naming, ..Default::default() };
    let grid = tile_list::lay(&table, demands, &mut faults)?;
    let note = "the lines are read as `row col shape`, giving each tile's corner cell";
    verdict::judge(Draft { faults, notes: vec![note.to_owned()], ..Draft::numbered(grid) }, demands)
}

fn noting_boards(mut report: Report, boards: usize) -> Report {
    if boards > 1 {
        report.notes.insert(0, format!("there are {boards} boards; the last is taken"));
    }
    report
}

fn unreadable(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Unreadable, message)
}
