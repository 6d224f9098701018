//! Other readings of a table: with a row or a column more, or with a row less.

use super::Page;
use super::margins::{self, Table};
use super::rows::gather;
use crate::import::echo::Echo;
use crate::import::evidence::Tally;
use crate::import::label::Label;
use crate::import::reading::{Evidence, Method, Rank, Reading};

/// The most cells of a table that is read in several ways. A larger one leaves no doubt.
const MAX_CELLS: usize = 1 << 16;

/// The table without its first line, if that may be the input: `2 2` above a 2 × 2 board.
pub(super) fn without_echo(page: &Page, index: usize, table: &Table) -> Option<Reading> {
    let (printout, first) = (page.printout, table.rows.start);
    // Lines that words lead up to may be a prompt or a trace, however many and wide they are.
    let clipped = table.rows.clone().take_while(|&row| printout.rows[row].clipped).count();
    let (values, rest) = (printout.cells(first), first + clipped.max(1)..table.rows.end);
    if Echo::of_any(values) == Echo::No && clipped == 0 || rest.len() < 2 || values.len() < 2 {
        return None;
    }
    let rest = margins::strip(printout, rest);
    // Nobody types the bars or brackets of a table, though a program may print its size so.
    let is_typed = table.rows.clone().any(|row| printout.rows[row].spaced);
    let size = [rest.grid.rows(), rest.grid.cols].map(|side| Label::of_number(side as i32));
    let gives_board = Echo::of(values, &rest.grid, page.words) == Echo::Confirmed
        && values.iter().filter(|&&label| label != Label::BLANK).count() <= rest.grid.cols
        && (is_typed || values.windows(2).any(|two| two == size));
    // The values of `Hole: 1 1` need not fit the board, since a prompt leads up to them.
    let is_number = |label: &Label| label.number().is_some();
    let is_unlike = values.iter().all(is_number) && !rest.grid.labels.iter().any(is_number)
        || printout.rows[first].spaced && !printout.rows[rest.rows.start].spaced;
    let is_echo = gives_board || clipped > 0 || is_unlike;
    is_echo.then(|| {
        let mut reading = page.reading(Method::Mended, (index, index), rest);
        reading.draft.notes.clear();
        reading
            .guessing(msg!("line {line} is taken for the input", line = printout.rows[first].line))
    })
}

/// The table with what was taken for its margins, if those turn out to be parts of tiles. Three
/// straight tiles side by side start with `1 2 3`, just as a heading does.
pub(super) fn with_margins(
    page: &Page,
    index: usize,
    table: &Table,
    rank: Rank,
) -> Option<Reading> {
    let run = page.runs[index].clone();
    let width = page.printout.rows[run.start].width();
    let area = run.len() * width;
    if area <= table.grid.labels.len() || area > MAX_CELLS {
        return None;
    }
    let is_used =
        |&col: &usize| run.clone().any(|row| page.printout.cells(row)[col] != Label::BLANK);
    let columns: Vec<usize> = (0..width).filter(is_used).collect();
    let grid = gather(page.printout, run.clone(), &columns);
    if grid.labels.len() <= table.grid.labels.len() {
        return None;
    }
    let [whole, inner] = [&grid, &table.grid].map(|grid| Tally::of(grid, page.words));
    let has_more = whole.explained().0 > inner.explained().0;
    let are_other_pieces = whole.ells == 0 && whole.tiles > inner.tiles && whole.is_mostly_tiles();
    let is_firm = has_more && whole.is_clean()
        || (!inner.is_clean() || whole.tiles > inner.tiles)
            && (has_more && grid.cols > 3 || are_other_pieces);
    let reading = page.reading(Method::Mended, (index, index), Table::whole(run, grid));
    Some(if is_firm { reading } else { Reading { rank, evidence: Evidence::Faint, ..reading } })
}

/// A board of one row or one column, if the input has nothing else.
pub(super) fn as_strip(page: &Page) -> Option<Reading> {
    let (printout, run) = (page.printout, page.runs.first()?.clone());
    let cols = printout.rows[run.start].width();
    let is_strip = (run.len() == 1) != (cols == 1) && run.len() == printout.rows.len();
    is_strip.then(|| {
        let grid = gather(printout, run.clone(), &Vec::from_iter(0..cols));
        let reading = page.reading(Method::Mended, (0, 0), Table::whole(run, grid));
        Reading { rank: Rank::Aside, evidence: Evidence::Guess, ..reading }
    })
}
