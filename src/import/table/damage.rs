//! Tells the lines around a table from rows that have broken off it.

use std::ops::Range;

use super::margins::{Table, first_of_heading};
use super::runs::{are_two_boards, is_sentence, is_tabular, repeats_word};
use crate::base::error::{Error, Result};
use crate::import::counted;
use crate::import::grid::{has_pair, reaches_into};
use crate::import::label::Label;
use crate::import::printout::Printout;

/// The most values that a program is given on one line: sides, and the hole.
pub(super) const MAX_ECHO: usize = 4;

/// The most lines of other text that are looked across for the rest of a board.
const MAX_INTERRUPTION: usize = 3;

/// In a wider row, some tile has two cells side by side, which prose never has.
const MAX_WORD_ROW: usize = 16;

/// The table that was chosen, among all that were found.
pub(super) struct Site<'a> {
    pub printout: &'a Printout<'a>,
    pub runs: &'a [Range<usize>],
    pub index: usize,
    pub table: &'a Table,
}

impl Site<'_> {
    /// Fails unless the table is all of its board.
    pub fn require_whole(&self) -> Result<()> {
        let Self { printout, runs, index, table } = *self;
        let last = table.rows.end - 1;
        if printout.is_cut_short(last) {
            return Err(printout
                .error(last, "is the last row of a list that is never closed")
                .with_hint("the output seems to be cut short"));
        }
        let is_elision = |&label: &Label| {
            label != Label::OVERLONG
                && matches!(printout.words.word_text(label), Some("..." | "…" | "⋯" | "⋮"))
        };
        let nearby = runs[index].start.saturating_sub(1)..runs[index].end;
        if let Some(row) = nearby
            .into_iter()
            .find(|&row| is_tabular(printout, row) && printout.cells(row).iter().any(is_elision))
        {
            return Err(printout
                .error(row, "leaves cells out")
                .with_hint("print the whole board; in Python, print `board.tolist()`"));
        }
        let (above, below) = (runs[..index].last(), runs.get(index + 1));
        for other in above.into_iter().chain(below) {
            self.require_apart(other.clone())?;
        }
        self.require_no_first_part()?;
        self.require_no_row_of_words()?;
        let mut later = runs[index + 1..].iter().flat_map(Range::clone);
        match later.find(|&row| self.is_lost_row(row)) {
            Some(row) => Err(printout
                .error(row, "looks like a row, but stands apart from the board above it")
                .with_hint("print each board whole, with no other text between its rows")),
            None => Ok(()),
        }
    }

    fn run(&self) -> Range<usize> {
        self.runs[self.index].clone()
    }

    fn width(&self) -> usize {
        self.printout.rows[self.run().start].width()
    }

    fn is_square(&self) -> bool {
        self.table.grid.rows() == self.table.grid.cols
    }

    /// A heading may lack the corner cell, but names every column.
    fn is_heading(&self, row: usize) -> bool {
        let (cells, cols) = (self.printout.cells(row), self.table.grid.cols);
        let names = if cols > self.width() { 0 } else { cols };
        cells.iter().filter(|&&label| label != Label::BLANK).count() >= names
            && first_of_heading(&self.printout.words, cells).is_some()
    }

    /// Checks a table of another width that comes directly before or after.
    fn require_apart(&self, other: Range<usize>) -> Result<()> {
        let (printout, run) = (self.printout, self.run());
        let is_above = other.end == run.start;
        let (row, edge) =
            if is_above { (other.end - 1, run.start) } else { (other.start, run.end - 1) };
        let width = printout.rows[row].width();
        if row.abs_diff(edge) != 1 || width == self.width() {
            return Ok(());
        }
        let cells: Vec<Label> =
            printout.cells(row).iter().copied().filter(|&label| label != Label::BLANK).collect();
        let usual_gap = printout.rows[run.end - 1].above.gap;
        let has_gap = printout.rows[row.max(edge)].above.gap > usual_gap;
        let is_foreign = !reaches_into(&cells, printout.cells(edge));
        let is_sentence = printout.rows[row].clipped && (cells.len() <= MAX_ECHO || is_foreign)
            || is_sentence(printout, &cells);
        let is_board = other.len() > 1 && (has_gap || other.len() == width && self.is_square());
        let is_in_list =
            cells.len() == 1 && printout.is_bracketed(row) && printout.is_bracketed(edge);
        let is_aside = is_sentence
            || is_board
            || self.is_heading(row)
            || self.is_square() && is_above && is_foreign && cells.len() == MAX_ECHO + 1
            || cells.len() <= MAX_ECHO
                && !is_in_list
                && (other.len() == 1 || width < self.width().max(3))
                && self.is_echo(&cells, edge, is_above);
        if is_aside {
            return Ok(());
        }
        Err(if other.len() > run.len() {
            uneven(printout, if is_above { run.start } else { run.end - 1 }, width)
        } else {
            uneven(printout, other.start, self.width())
        })
    }

    /// Whether a few values are the program's input, or a count, and not the stump of a row.
    fn is_echo(&self, values: &[Label], edge: usize, is_above: bool) -> bool {
        let grid = &self.table.grid;
        let has = |number: usize| values.contains(&Label::of_number(number as i32));
        let is_new = !values.iter().any(|label| self.printout.cells(edge).contains(label));
        let is_count = values.len() == 1 && (has(grid.labels.len() / 3) || has(grid.rows()));
        let is_fraction = |&label: &Label| {
            self.printout.words.word_text(label).is_some_and(|text| text.contains(['.', '$', '>']))
        };
        // On a narrow board, the rest of the stump's tile would pass for the hole.
        let is_stump = grid.cols == 2
            && matches!(values, [value] if self.printout.cells(edge).contains(value)
                && !self.printout.words.is_hole_mark(*value)
                && grid.labels.iter().filter(|&label| label == value).count() == 1);
        if is_stump {
            return false;
        }
        let is_complete = self.is_square() && (is_above || grid.cols.is_power_of_two());
        is_complete
            || is_count
            || values.iter().all(is_fraction)
            || has(grid.rows()) && has(grid.cols) && (is_above || values.len() == 2)
            || is_above && (is_new || values.len() == 1 || grid.likeness().is_wholly_bent())
            || is_above && grid.cols == 3 && values.len() < 3 && !grid.likeness().is_mostly_bent()
    }

    /// Looks back across a few other lines for the top of the same board.
    fn require_no_first_part(&self) -> Result<()> {
        let (printout, run) = (self.printout, self.run());
        let nearby = self.runs[..self.index]
            .iter()
            .rev()
            .take_while(|upper| run.start - upper.end <= MAX_INTERRUPTION);
        let mut alike = nearby.filter(|upper| printout.rows[upper.start].width() == self.width());
        let Some(upper) = alike.next().filter(|upper| upper.end < run.start) else { return Ok(()) };
        let is_clipped = |mut rows: Range<usize>| rows.all(|row| printout.rows[row].clipped);
        if is_clipped(upper.clone()) && !printout.rows[run.end - 1].clipped && self.is_square() {
            return Ok(());
        }
        let title = |run: &Range<usize>| {
            let line = printout.source(run.start.checked_sub(1)?);
            Some(line.replace(|next: char| !next.is_alphabetic(), "")).filter(|it| !it.is_empty())
        };
        let is_row = |row: usize| {
            let hangs_on = printout.rows[row].width() == self.width()
                && reaches_into(printout.cells(row), printout.cells(row - 1));
            (is_tabular(printout, row) || hangs_on)
                && !printout.rows[row].clipped
                && !self.is_heading(row)
        };
        let widest_between = (upper.end..run.start).filter(|&row| is_row(row));
        let widest_between = widest_between.map(|row| printout.rows[row].width()).max();
        let grid = &self.table.grid;
        // The bottom of any board two wide looks like a 2 × 2 one, but for the hole's mark.
        let is_whole =
            grid.cols > 2 || grid.labels.iter().any(|&label| printout.words.is_hole_mark(label));
        let is_own_board = if self.is_square() && grid.cols.is_power_of_two() && is_whole {
            widest_between.is_none() || [1, run.len()].contains(&upper.len()) || grid.cols == 2
        } else if upper.len() == 1 {
            let cells = printout.cells(upper.start);
            let is_top = grid.rows() + 1 == grid.cols && reaches_into(cells, grid.row(0));
            let is_echo = self.width() <= MAX_ECHO && !is_top || !has_pair(cells);
            is_echo && (widest_between.is_none() || self.is_square())
        } else {
            let is_echo = |width| width <= MAX_ECHO && width < self.width().div_ceil(2).max(3);
            title(&run).is_some() && title(&run) == title(upper)
                || widest_between.is_none_or(is_echo)
                    && are_two_boards(printout, upper.clone(), self.table.rows.clone())
        };
        if is_own_board {
            return Ok(());
        }
        Err(if is_tabular(printout, upper.end) {
            uneven(printout, upper.end, self.width())
        } else {
            printout
                .error(upper.end, "interrupts the rows of a board")
                .with_hint("print each board whole, with no other text between its rows")
        })
    }

    /// Where labels are words, a row that repeats none reads like prose. It gives itself away by
    /// sharing a word with the next line, as a tile does.
    fn require_no_row_of_words(&self) -> Result<()> {
        let (printout, run, labels) = (self.printout, self.run(), &self.table.grid.labels);
        if self.is_square() || !printout.words.are_mostly_names(labels) {
            return Ok(());
        }
        let lines = 0..printout.rows.len();
        let is_row = |&row: &usize| {
            let beside = [row.wrapping_sub(1), row + 1].into_iter().filter(|at| lines.contains(at));
            let shares = |other: usize| {
                printout
                    .cells(row)
                    .iter()
                    .filter(|&&label| printout.words.is_name(label))
                    .any(|word| printout.cells(other).contains(word))
            };
            printout.rows[row].width() <= MAX_WORD_ROW.min(self.width() + 1)
                && beside.into_iter().any(shares)
        };
        let ends = [run.start.wrapping_sub(1), run.end];
        match ends.into_iter().filter(|row| lines.contains(row)).find(is_row) {
            Some(row) => Err(printout
                .error(row, "looks like a row of the board, but does not fit it")
                .with_hint("print every row whole, or number the tiles instead of naming them")),
            None => Ok(()),
        }
    }

    /// Whether a later line is too like a row to be ignored.
    fn is_lost_row(&self, row: usize) -> bool {
        let (printout, cells) = (self.printout, self.printout.cells(row));
        let is_wide = cells.len() > MAX_ECHO
            || cells.len() == self.width() && (cells.len() > 3 || repeats_word(printout, cells));
        let is_wordy = cells.iter().any(|&label| printout.words.is_prose(label))
            && !(cells.len() == self.width() && repeats_word(printout, cells));
        let pairs = cells.windows(2).filter(|two| has_pair(two)).count();
        is_wide && pairs * 8 >= cells.len() && !printout.rows[row].clipped && !is_wordy
    }
}

pub(super) fn uneven(printout: &Printout, row: usize, usual: usize) -> Error {
    let cells = counted(printout.rows[row].width(), "cell");
    let mut digits = printout.source(row).split(|next: char| !next.is_ascii_digit());
    let hint = if digits.any(|run| run.len() > 9)
        && printout.rows[row].spaced
        && !printout.source(row).contains('.')
    {
        "if the numbers are too wide for their columns, print a space after each"
    } else {
        "every row needs the same number of cells, with a mark such as 0 for the hole"
    };
    printout
        .error(row, format_args!("has {cells}, but the rows around it have {usual}"))
        .with_hint(hint)
}
