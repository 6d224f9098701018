//! Other readings of a table: with a row or a column more, or with a row less.

use std::sync::Arc;

use super::Page;
use super::margins::{self, Table};
use crate::import::echo::Echo;
use crate::import::evidence::Tally;
use crate::import::grid::{Grid, reaches_into};
use crate::import::label::{Label, Vocabulary, whole_number};
use crate::import::printout::split_cells;
use crate::import::reading::{Evidence, Ignored, Layout, Reading};

/// The most cells of a table that is read in several ways. A larger one leaves no doubt.
const MAX_CELLS: usize = 1 << 16;

/// The most characters of a label that a prompt has run into.
const MAX_GLUED: usize = 6;

/// A narrow table without its first line, if that may be the input: `2 2` above a 2 × 2 board.
pub(super) fn without_echo(page: &Page, index: usize, table: &Table) -> Option<Reading> {
    let (printout, first) = (page.printout, table.rows.start);
    let (values, rest) = (printout.cells(first), first + 1..table.rows.end);
    if Echo::of_any(values) == Echo::No || rest.len() < 2 || values.len() < 2 {
        return None;
    }
    let rest = margins::strip(printout, rest);
    // Nobody types the bars or brackets of a table, though a program may print its size so.
    let is_typed = table.rows.clone().any(|row| printout.rows[row].spaced);
    let size = [rest.grid.rows(), rest.grid.cols].map(|side| Label::of_number(side as i32));
    let is_echo = Echo::of(values, &rest.grid, page.words) == Echo::Confirmed
        && values.iter().filter(|&&label| label != Label::BLANK).count() <= rest.grid.cols
        && (is_typed || values.windows(2).any(|two| two == size));
    is_echo.then(|| {
        let mut reading = page.reading(Layout::Mended, (index, index), rest);
        reading.ignored.retain(|ignored| matches!(ignored, Ignored::Stray(_)));
        reading.guessing(format!("line {} is taken for the input", printout.rows[first].line))
    })
}

/// The table with what was taken for its margins, if those turn out to be parts of tiles. Three
/// straight tiles side by side start with `1 2 3`, just as a heading does.
pub(super) fn with_margins(page: &Page, index: usize, table: &Table) -> Option<Reading> {
    let run = page.runs[index].clone();
    let width = page.printout.rows[run.start].width();
    let area = run.len() * width;
    if area <= table.grid.labels.len() || area > MAX_CELLS {
        return None;
    }
    let is_used =
        |&col: &usize| run.clone().any(|row| page.printout.cells(row)[col] != Label::BLANK);
    let columns: Vec<usize> = (0..width).filter(is_used).collect();
    let grid = margins::gather(page.printout, run.clone(), &columns);
    let explained = |grid: &Grid| Tally::of(grid, page.words, page.demands).explained().0;
    (!columns.is_empty() && explained(&grid) > explained(&table.grid)).then(|| {
        let reading = page.reading(Layout::Mended, (index, index), Table::whole(run, grid));
        let is_clean = Tally::of(&reading.draft.grid, page.words, page.demands).is_clean();
        let is_firm = is_clean || page.demands.wants_ells() && reading.draft.grid.cols > 3;
        let evidence = if is_firm { reading.evidence } else { Evidence::Faint };
        Reading { evidence, ..reading }
    })
}

/// The table with the end of the line above as its first row. A program that asks for its input
/// without ending the line prints `where is the hole-1 1` above `1 1`.
pub(super) fn with_glued_row(page: &Page, index: usize) -> Vec<Reading> {
    let (printout, run) = (page.printout, page.runs[index].clone());
    let (width, line) = (printout.rows[run.start].width(), printout.rows[run.start].line - 1);
    let above = printout.line_above(run.start).filter(|it| it.contains(char::is_alphabetic));
    let Some(above) = above.filter(|_| width > 1 && run.len() * width <= MAX_CELLS) else {
        return Vec::new();
    };
    let mut tokens = Vec::new();
    split_cells(above.trim_end(), &mut |cell| tokens.push(cell.to_owned()));
    let Some(tokens) = tokens.len().checked_sub(width).map(|start| &tokens[start..]) else {
        return Vec::new();
    };
    let read = |first: &str| {
        let mut words = Vocabulary::clone(page.words);
        let texts = std::iter::once(first).chain(tokens[1..].iter().map(String::as_str));
        let mut labels: Vec<Label> = texts.map(|text| words.label(text)).collect();
        let is_cell = |&label: &Label| label.number().is_some() || words.is_hole_mark(label);
        if !labels.iter().all(is_cell) || !reaches_into(&labels, printout.cells(run.start)) {
            return None;
        }
        labels.extend(run.clone().flat_map(|row| printout.cells(row)));
        let table = Table::whole(run.clone(), Grid { cols: width, labels });
        let page = Page { words: &Arc::new(words), ..*page };
        let mut reading = page.reading(Layout::Mended, (index, index), table);
        reading.lines.start = line;
        reading.ignored.retain(|it| !matches!(it, Ignored::Stray(stray) if stray.line == line));
        let note = format!("the end of line {line} is taken for the first row");
        reading.ignored.push(Ignored::Margin(note));
        // Only a square is so surely a board that the row may count against it.
        if run.len() + 1 != width || reading.explained.0 == 0 {
            reading.evidence = Evidence::Faint;
        }
        Some(reading)
    };
    endings(&tokens[0]).filter_map(read).collect()
}

/// The labels in which `token` may end: `hole-1` ends in -1 or in 1.
fn endings(token: &str) -> impl Iterator<Item = &str> {
    let is_number = whole_number(token).is_some();
    let starts = token.char_indices().rev().take(MAX_GLUED).map(|(at, _)| at);
    starts.filter(move |&at| at == 0 || !is_number).map(|at| &token[at..]).filter(|ending| {
        // The `x` of `index` marks no hole.
        whole_number(ending).is_some() || !ending.contains(char::is_lowercase)
    })
}
