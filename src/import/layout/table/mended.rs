//! Other readings of a table: with a row or a column more, or with a row less.

use std::ops::Range;
use std::sync::Arc;

use super::Page;
use super::margins::{self, Table};
use super::rows::{gather, is_sequence};
use crate::import::echo::Echo;
use crate::import::evidence::Tally;
use crate::import::grid::{Grid, reaches_into};
use crate::import::label::{Label, Vocabulary};
use crate::import::printout::split_cells;
use crate::import::reading::{Evidence, Method, Rank, Reading};

/// The most cells of a table that is read in several ways. A larger one leaves no doubt.
const MAX_CELLS: usize = 1 << 16;

/// The longest prompt that may run into a row, in characters.
const MAX_PROMPT: usize = 128;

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
    let is_unlike = values.iter().all(is_number) && !rest.grid.labels.iter().any(is_number);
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

/// The table with the end of a line of prose as its first row. A program that asks for its input
/// without ending the line prints `where is the hole-1 1` above `1 1`.
pub(super) fn with_glued_row(page: &Page, index: usize) -> Vec<Reading> {
    let (printout, run) = (page.printout, page.runs[index].clone());
    if run.len() * printout.rows[run.start].width() > MAX_CELLS {
        return Vec::new();
    }
    let table = margins::strip(printout, run.clone());
    let is_square = table.grid.rows() == table.grid.cols && table.grid.cols > 2;
    if is_square && Tally::of(&table.grid, page.words).is_clean() {
        return Vec::new();
    }
    let run = run.start..table.rows.end;
    // That line is the first of the run, if it happens to have as many words as a row has cells.
    let rests = [run.clone(), run.start + 1..run.end].into_iter().filter(|rest| !rest.is_empty());
    let lines = rests.filter_map(|rest| Some((printout.line_above(rest.start)?, rest)));
    let ends = lines.flat_map(|(line, rest)| endings(line).map(move |end| (end, rest.clone())));
    let mut readings: Vec<Reading> =
        ends.filter_map(|(end, rest)| glue(page, index, end, rest)).collect();
    readings.dedup_by(|one, other| one.draft.grid.labels == other.draft.grid.labels);
    readings
}

/// The ends of `line` that may follow a prompt: `hole-1 1` ends in `-1 1` or in `1 1`.
fn endings(line: &str) -> impl Iterator<Item = &str> {
    let starts = line.char_indices().map(|(at, _)| at).take(MAX_PROMPT).filter(move |&at| {
        let prompt = &line[..at];
        prompt.contains(|it: char| it.is_alphabetic() || it == '>')
            && !prompt.ends_with(|last: char| last.is_ascii_digit())
    });
    starts.map(|at| line[at..].trim_end_matches('\r'))
}

/// The reading with the cells of `text` above the rows `rest`, if its tiles go on in them.
fn glue(page: &Page, index: usize, text: &str, rest: Range<usize>) -> Option<Reading> {
    let (printout, below) = (page.printout, page.printout.cells(rest.start));
    let mut cells = Vec::new();
    split_cells(text, &mut |cell| cells.push(cell.to_owned()));
    if cells.len() != below.len() || cells.len() < 2 {
        return None;
    }
    let mut words = Vocabulary::clone(page.words);
    let mut labels: Vec<Label> = cells.iter().map(|cell| words.label(cell)).collect();
    // The `e` of `Case 1` is no cell of a board of numbers.
    let are_words = below[1..].iter().all(|label| label.number().is_none());
    let is_cell = |(cell, label): (&String, &Label)| {
        label.number().is_some()
            || below.contains(label)
            || words.is_hole_mark(*label) && !cell.contains(char::is_lowercase)
    };
    let is_used = |col: &usize| labels[*col] != Label::BLANK || below[*col] != Label::BLANK;
    let columns: Vec<usize> = (0..below.len()).filter(is_used).collect();
    labels = columns.iter().map(|&col| labels[col]).collect::<Vec<_>>();
    let cells: Vec<String> = columns.iter().map(|&col| cells[col].clone()).collect();
    let grid = gather(printout, rest.clone(), &columns);
    // Among words, the hole or a tile that lies in this row alone may have any name.
    let are_cells = cells.iter().zip(&labels).all(is_cell);
    if columns.len() < 2 || !(are_cells || are_words) || !reaches_into(&labels, grid.row(0)) {
        return None;
    }
    labels.extend(grid.labels);
    let is_indexed = rest.len() + 2 == columns.len()
        && is_sequence(&words, labels.iter().copied().step_by(columns.len()));
    let (line, is_square) = (printout.rows[rest.start].line - 1, rest.len() + 1 == columns.len());
    let mut table = Table::whole(rest, Grid { cols: columns.len(), labels });
    if is_indexed {
        let rows = table.grid.labels.chunks(columns.len());
        table.grid = Grid {
            cols: columns.len() - 1,
            labels: rows.flat_map(|row| &row[1..]).copied().collect(),
        };
    }
    let mut reading =
        Page { words: &Arc::new(words), ..*page }.reading(Method::Mended, (index, index), table);
    reading.lines.start = line;
    reading.strays.retain(|stray| stray.line != line);
    reading.doubt = None;
    reading.draft.notes = vec![msg!("the end of line {line} is taken for the first row", line)];
    // Only a square is so surely a board that the row may count against it.
    if !is_square || reading.explained.0 == 0 || !are_cells {
        reading.evidence = Evidence::Faint;
    }
    Some(reading)
}
