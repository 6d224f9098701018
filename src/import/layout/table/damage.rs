//! Tells the lines around a table from rows that have broken off it.

use std::ops::Range;

use super::margins::Table;
use super::rows::{first_of_heading, is_sentence, is_tabular, repeats_word};
use super::runs::are_two_boards;
use crate::base::message::Message;
use crate::import::echo::Echo;
use crate::import::grid::{has_pair, reaches_into};
use crate::import::label::{Label, Vocabulary};
use crate::import::layout::MAX_READINGS;
use crate::import::printout::Printout;
use crate::import::reading::Refusal;

/// The most lines of other text that are looked across for the rest of a board.
const MAX_INTERRUPTION: usize = 3;

/// The widest row of words that could be mistaken for a sentence. A wider row has some word twice
/// side by side, which gives it away.
const MAX_WORD_ROW: usize = 16;

/// One table, among all that were found.
pub(super) struct Site<'a> {
    pub printout: &'a Printout<'a>,
    pub words: &'a Vocabulary,
    pub runs: &'a [Range<usize>],
    pub index: usize,
    pub table: &'a Table,
}

impl Site<'_> {
    /// The lines that must be ignored if the table is to be all of its board, the worst first.
    pub fn strays(&self, notes: &mut Vec<Message>) -> Vec<Refusal> {
        let (above, below) = (self.runs[..self.index].last(), self.runs.get(self.index + 1));
        let [above, below] = [above, below].map(|run| self.neighbor(run?.clone(), notes));
        let found = [
            self.open_bracket(),
            self.elision(),
            above,
            below,
            self.first_part(),
            self.row_of_words(),
        ];
        found.into_iter().flatten().chain(self.lost_rows()).collect()
    }

    fn run(&self) -> Range<usize> {
        self.runs[self.index].clone()
    }

    fn width(&self) -> usize {
        self.printout.rows[self.run().start].width()
    }

    fn line(&self, row: usize) -> u32 {
        self.printout.rows[row].line
    }

    fn is_square(&self) -> bool {
        self.table.grid.rows() == self.table.grid.cols
    }

    fn echo(&self, row: usize) -> Echo {
        Echo::of(self.printout.cells(row), &self.table.grid, self.words)
    }

    /// `[[1, 1, 2], [1, 2, 2],` is a right board only because the rest is missing.
    fn open_bracket(&self) -> Option<Refusal> {
        let (last, line) = (self.table.rows.end - 1, self.line(self.table.rows.end - 1));
        self.printout.is_cut_short(last).then(|| {
            let problem = msg!("line {line} is the last row of a list that is never closed", line);
            Refusal::new(line, problem, msg!("the output seems to be cut short"))
        })
    }

    /// NumPy prints `[4 4 5 ... 30 31 31]` for a row of a large array.
    fn elision(&self) -> Option<Refusal> {
        let printout = self.printout;
        let is_elision = |&label: &Label| {
            label != Label::OVERLONG
                && matches!(self.words.word_text(label), Some("..." | "…" | "⋯" | "⋮"))
        };
        let row = (self.run().start.saturating_sub(1)..self.run().end)
            .find(|&row| printout.cells(row).iter().any(is_elision) && is_tabular(printout, row))?;
        let (line, hint) =
            (self.line(row), msg!("print the whole board; in Python, print `board.tolist()`"));
        Some(Refusal::new(line, msg!("line {line} leaves cells out", line), hint))
    }

    /// Whether `row` names every column. It may be a cell shorter than the rows, which have an index.
    fn is_heading(&self, row: usize) -> bool {
        let (cells, cols) = (self.printout.cells(row), self.table.grid.cols);
        let names = if cols > self.width() { 0 } else { cols };
        cells.iter().filter(|&&label| label != Label::BLANK).count() >= names
            && first_of_heading(self.words, cells).is_some()
    }

    /// What a table of another width is that comes directly before or after: a title, another board
    /// or the input, or else rows of this board that have lost or gained cells.
    fn neighbor(&self, other: Range<usize>, notes: &mut Vec<Message>) -> Option<Refusal> {
        let (printout, run) = (self.printout, self.run());
        let is_above = other.end == run.start;
        let (row, edge) =
            if is_above { (other.end - 1, run.start) } else { (other.start, run.end - 1) };
        let width = printout.rows[row].width();
        if row.abs_diff(edge) != 1 || width == self.width() {
            return None;
        }
        let cells: Vec<Label> =
            printout.cells(row).iter().copied().filter(|&label| label != Label::BLANK).collect();
        let usual_gap = printout.rows[run.end - 1].above.gap;
        let lower = &printout.rows[row.max(edge)];
        let has_gap = lower.above.gap > usual_gap || lower.clipped;
        let is_foreign = !reaches_into(&cells, printout.cells(edge));
        let is_short = Echo::of_any(&cells) == Echo::Possible;
        let is_sentence = printout.rows[row].clipped && (is_short || is_foreign)
            || is_sentence(printout, &cells)
            || self.is_square() && cells.first().is_some_and(|&it| self.words.is_prose(it));
        let is_board = other.len() > 1 && (has_gap || other.len() == width && self.is_square());
        if is_sentence || is_board || self.is_heading(row) {
            return None;
        }
        // Among the rows of a list, `[5]` is a row that has lost the rest.
        let is_in_list =
            cells.len() == 1 && printout.is_bracketed(row) && printout.is_bracketed(edge);
        let may_be_input = !is_in_list
            && (other.len() == 1 || width < self.width().max(3))
            && !self.ends_a_tile(&cells, edge);
        match self.echo(row) {
            Echo::Confirmed if may_be_input && (is_short || is_above && is_foreign) => None,
            Echo::Possible if may_be_input && self.is_complete_without(&cells, edge, is_above) => {
                let note =
                    msg!("line {line} is taken for no part of the board", line = self.line(row));
                notes.extend((!self.is_square()).then_some(note));
                None
            }
            _ if other.len() > run.len() => Some(uneven(printout, edge, width)),
            _ => Some(uneven(printout, other.start, self.width())),
        }
    }

    /// Whether `values` are one cell whose tile has another in the `edge` row of a board two wide.
    /// Without them, that other cell would pass for the hole.
    fn ends_a_tile(&self, values: &[Label], edge: usize) -> bool {
        let grid = &self.table.grid;
        grid.cols == 2
            && matches!(values, [value] if self.printout.cells(edge).contains(value)
                && !self.words.is_hole_mark(*value)
                && grid.labels.iter().filter(|&label| label == value).count() == 1)
    }

    /// Whether the board misses nothing if a few `values` beside its `edge` row are left out.
    fn is_complete_without(&self, values: &[Label], edge: usize, is_above: bool) -> bool {
        let grid = &self.table.grid;
        let is_new = !values.iter().any(|label| self.printout.cells(edge).contains(label));
        // A time such as `0.003` or a shell's prompt may follow the board.
        let is_no_label = |&label: &Label| {
            self.words.word_text(label).is_some_and(|text| text.contains(['.', '$', '>']))
        };
        // Output is cut short at its end, so a short line above is seldom a part of the board.
        self.is_square() && (is_above || grid.cols.is_power_of_two())
            || values.iter().all(is_no_label)
            || is_above && (is_new || values.len() == 1 || grid.likeness().is_wholly_bent())
    }

    /// The line that parts the table from the top of the same board, a few lines further up.
    fn first_part(&self) -> Option<Refusal> {
        let (printout, run) = (self.printout, self.run());
        let nearby = self.runs[..self.index]
            .iter()
            .rev()
            .take_while(|upper| run.start - upper.end <= MAX_INTERRUPTION);
        let mut alike = nearby.filter(|upper| printout.rows[upper.start].width() == self.width());
        let upper = alike.next().filter(|upper| upper.end < run.start)?;
        if self.is_apart_from(upper.clone()) {
            return None;
        }
        Some(match is_tabular(printout, upper.end) {
            true => uneven(printout, upper.end, self.width()),
            false => Refusal::interruption(self.line(upper.end)),
        })
    }

    /// Whether the equally wide rows `upper`, and the lines after them, are no part of this board.
    fn is_apart_from(&self, upper: Range<usize>) -> bool {
        let (printout, run, grid) = (self.printout, self.run(), &self.table.grid);
        let is_row = |&row: &usize| {
            let hangs_on = printout.rows[row].width() == self.width()
                && reaches_into(printout.cells(row), printout.cells(row - 1));
            (is_tabular(printout, row) || hangs_on)
                && !printout.rows[row].clipped
                && !self.is_heading(row)
        };
        let between: Vec<usize> = (upper.end..run.start).filter(is_row).collect();
        // The last two rows of any board two wide look like a 2 × 2 board, but mark no hole.
        let is_whole =
            grid.cols > 2 || grid.labels.iter().any(|&label| self.words.is_hole_mark(label));
        if self.is_square() && grid.cols.is_power_of_two() && is_whole {
            return between.is_empty() || [1, run.len()].contains(&upper.len()) || grid.cols == 2;
        }
        if upper.len() == 1 {
            let cells = printout.cells(upper.start);
            let is_top = grid.rows() + 1 == grid.cols && reaches_into(cells, grid.row(0));
            let is_other = self.echo(upper.start) != Echo::No && !is_top || !has_pair(cells);
            return is_other && (between.is_empty() || self.is_square());
        }
        // `Case 1` and `Case 2` are the titles of two boards.
        let title = |run: &Range<usize>| {
            let line = printout.source(run.start.checked_sub(1)?);
            Some(line.replace(|next: char| !next.is_alphabetic(), "")).filter(|it| !it.is_empty())
        };
        let is_input = |&row: &usize| {
            self.echo(row) != Echo::No
                && printout.rows[row].width() < self.width().div_ceil(2).max(3)
        };
        title(&run).is_some() && title(&run) == title(&upper)
            || between.iter().all(is_input)
                && are_two_boards(printout, upper, self.table.rows.clone())
    }

    /// If the labels are words, a row that repeats none, such as `red pink green`, reads like a
    /// sentence. It gives itself away by sharing a word with a line beside it, as a tile does.
    fn row_of_words(&self) -> Option<Refusal> {
        let (printout, run, labels) = (self.printout, self.run(), &self.table.grid.labels);
        if self.is_square() || !self.words.are_mostly_names(labels) {
            return None;
        }
        let rows = 0..printout.rows.len();
        let is_row = |&row: &usize| {
            let names = printout.cells(row).iter().filter(|&&label| self.words.is_name(label));
            let mut beside =
                [row.wrapping_sub(1), row + 1].into_iter().filter(|at| rows.contains(at));
            printout.rows[row].width() <= MAX_WORD_ROW.min(self.width() + 1)
                && beside.any(|other| names.clone().any(|it| printout.cells(other).contains(it)))
        };
        let ends = [run.start.wrapping_sub(1), run.end];
        let row = ends.into_iter().filter(|row| rows.contains(row)).find(is_row)?;
        let hint = msg!("print every row whole, or number the tiles instead of naming them");
        Some(Refusal { hint, ..Refusal::misfit(self.line(row)) })
    }

    /// A line just above or below that has the labels of the row next to it, as a lost row would;
    /// or a first row of numbers that may start with the last word of a prompt.
    pub fn doubt(&self) -> Option<Refusal> {
        let (printout, Table { rows, grid, .. }) = (self.printout, self.table);
        let is_like = |line: &str, edge: usize| {
            let words = line.split(|it: char| it.is_whitespace() || ",;:|?[]()'\"".contains(it));
            let words: Vec<&str> =
                words.filter(|word| !word.is_empty()).take(MAX_WORD_ROW * 4).collect();
            let is_shared = |&&label: &&Label| words.contains(&&*self.words.text(label));
            words.len() >= grid.cols
                && grid.row(edge).iter().filter(is_shared).count() * 4 >= grid.cols
        };
        let is_word = |label: Label| label.number().is_none() && !self.words.is_hole_mark(label);
        if printout.rows[rows.start].clipped
            && matches!(grid.labels[..], [first, next, ..] if is_word(first) && next.number().is_some())
        {
            return Some(Refusal::misfit(self.line(rows.start)));
        }
        if grid.rows() >= grid.cols || grid.cols > MAX_WORD_ROW * 4 {
            return None;
        }
        let (top, bottom) = (self.line(rows.start), self.line(rows.end - 1));
        let has_below = rows.end < printout.rows.len() && self.line(rows.end) == bottom + 1;
        let above = printout.line_above(rows.start).filter(|line| is_like(line, 0));
        let below = has_below && is_like(printout.source(rows.end), grid.rows() - 1);
        above.map(|_| top - 1).or(below.then_some(bottom + 1)).map(Refusal::misfit)
    }

    /// Later lines that are too like rows to be ignored: they may be the start of a last board.
    fn lost_rows(&self) -> impl Iterator<Item = Refusal> {
        let printout = self.printout;
        let is_row = move |&row: &usize| {
            let cells = printout.cells(row);
            let is_as_wide = cells.len() == self.width();
            let has_word_labels = is_as_wide && repeats_word(printout, cells);
            let is_wide = Echo::of_any(cells) == Echo::No || is_as_wide && cells.len() > 3;
            let is_wordy = cells.iter().any(|&label| self.words.is_prose(label));
            let pairs = cells.windows(2).filter(|two| has_pair(two)).count();
            (has_word_labels || is_wide && !is_wordy)
                && pairs * 8 >= cells.len()
                && !printout.rows[row].clipped
        };
        let later = self.runs[self.index + 1..].iter();
        let rows = later.filter_map(move |run| run.clone().find(is_row)).take(MAX_READINGS);
        rows.map(|row| self.line(row)).map(|line| {
            Refusal::out_of_place(
                line,
                msg!(
                    "line {line} looks like a row, but stands apart from the board above it",
                    line
                ),
            )
        })
    }
}

pub(super) fn uneven(printout: &Printout, row: usize, usual: usize) -> Refusal {
    let mut refusal = Refusal::uneven(printout.rows[row].line, printout.rows[row].width(), usual);
    let mut digits = printout.source(row).split(|next: char| !next.is_ascii_digit());
    if digits.any(|run| run.len() > 9)
        && printout.rows[row].spaced
        && !printout.source(row).contains('.')
    {
        refusal.hint =
            msg!("if the numbers are too wide for their columns, print a space after each");
    }
    refusal
}
