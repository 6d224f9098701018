//! Boards of one character a cell, where brackets, quotes and commas are labels like any other.
//!
//! A program that prints `'!' + tile` uses every sign there is, and may leave a blank for the hole.

mod rows;

use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use self::rows::{Lattice, Row, filled, goes_on, has_near, is_margin};
use super::{MAX_BOARDS, numbered_lines};
use crate::base::message::Message;
use crate::import::draft::Draft;
use crate::import::echo::MAX_VALUES;
use crate::import::evidence::Tally;
use crate::import::grid::Grid;
use crate::import::label::Vocabulary;
use crate::import::printout::is_rule;
use crate::import::reading::{Evidence, Method, Rank, Reading, Refusal};
use crate::import::{Demands, Layout};

/// The longest text that is searched; so few characters label only small boards.
pub(super) const MAX_BYTES: usize = 1 << 20;

/// The most characters from one cell to the next.
const MAX_PITCH: usize = 6;

/// The fewest cells of a picture that displaces an earlier board.
const MIN_BOARD: usize = 9;

/// How many lines away the other part of an interrupted board is looked for.
const MAX_INTERRUPTION: usize = 4;

struct Page<'a> {
    lines: &'a [&'a str],
    lattice: Lattice,
    rows: &'a [Row],
}

pub(super) fn readings(text: &str, demands: &Demands) -> Vec<Reading> {
    if text.len() > MAX_BYTES || !demands.layout.admits(&Layout::Grid) {
        return Vec::new();
    }
    let lines: Vec<&str> = numbered_lines(text).map(|(_, line)| line).collect();
    let mut found = Vec::new();
    for (pitch, offset) in (1..=MAX_PITCH).flat_map(|pitch| (0..pitch).map(move |at| (pitch, at))) {
        let lattice = Lattice { pitch, offset, step: 1 };
        let rows: Vec<Row> = lines.iter().map(|line| lattice.cells(line)).collect();
        for step in [1, 2] {
            let page = Page { lines: &lines, lattice: Lattice { step, ..lattice }, rows: &rows };
            let runs = page.runs().into_iter().rev().take(MAX_BOARDS + 1);
            found.extend(runs.filter_map(|run| page.read(run, demands)));
        }
    }
    found.sort_by_key(|reading| std::cmp::Reverse(reading.lines.end));
    found.truncate(4 * MAX_BOARDS);
    found
}

impl Page<'_> {
    /// The row on line `at`, counted from 0; empty past either end of the text.
    fn row(&self, at: usize) -> &[char] {
        self.rows.get(at).map_or(&[], Vec::as_slice)
    }

    /// Whether most cells on line `at` have an equal one beside, above or below them.
    fn is_row(&self, at: usize) -> bool {
        let (row, step) = (self.row(at), self.lattice.step);
        let is_linked = |&(col, sign): &(usize, char)| {
            [col.wrapping_sub(1), col + 1].iter().any(|&beside| row.get(beside) == Some(&sign))
                || has_near(self.row(at.wrapping_sub(step)), col, sign)
                || has_near(self.row(at + step), col, sign)
        };
        !row.is_empty() && filled(row).filter(is_linked).count() * 2 >= filled(row).count()
    }

    /// The lines of each stretch of rows.
    fn runs(&self) -> Vec<Vec<usize>> {
        let step = self.lattice.step;
        let is_divider = |at: usize| self.lines[at].trim().is_empty() || is_rule(self.lines[at]);
        let mut runs: Vec<Vec<usize>> = Vec::new();
        for at in
            (0..self.rows.len()).filter(|&at| (step == 1 || !is_divider(at)) && self.is_row(at))
        {
            match runs.last_mut() {
                Some(run)
                    if run[run.len() - 1] + step == at && (step == 1 || is_divider(at - 1)) =>
                {
                    run.push(at);
                }
                _ => runs.push(vec![at]),
            }
        }
        runs
    }

    fn read(&self, mut run: Vec<usize>, demands: &Demands) -> Option<Reading> {
        let mut lengths: Vec<usize> = run.iter().map(|&at| self.row(at).len()).collect();
        lengths.sort_unstable();
        let width = lengths[lengths.len() / 2];
        let is_foreign = |edge: usize, inner: usize| {
            let edge = self.row(edge);
            edge.len() * 2 < width
                || !goes_on(edge, self.row(inner)) && (edge.len() != width || is_margin(edge))
        };
        while run.len() > 1 && is_foreign(run[0], run[1]) {
            run.remove(0);
        }
        while run.len() > 1 && is_foreign(run[run.len() - 1], run[run.len() - 2]) {
            run.pop();
        }
        let rows: Vec<Row> = run.iter().map(|&at| self.row(at).to_vec()).collect();
        let mut notes = Vec::new();
        let columns = without_margins(&rows, width, &mut notes)?;
        let mut draft = draft(&rows, columns.clone())?;
        let tally = Tally::of(&draft.grid, &draft.words);
        let has_ells =
            tally.ells > 0 && (tally.is_mostly_tiles() || draft.grid.likeness().is_mostly_bent());
        let is_right = tally.ells + tally.unset.min(4) + 1 >= tally.cells && tally.cells > 4;
        let is_tight = self.lattice.pitch == 1;
        let is_attempt =
            has_ells && (self.has_signs(&rows, columns.clone()) || is_right && is_tight);
        // Other pieces have no shape to know them by, so they count only if they are right.
        let is_letters = is_tight
            && !cells(&rows, columns.clone()).any(|it| ",;|".contains(it))
            && cells(&rows, columns.clone()).any(|it| !it.is_ascii_digit());
        if !(is_attempt || is_letters && (tally.is_mostly_tiles() || has_ells)) {
            return None;
        }
        let ends = columns.end..=width;
        let mut strays = Vec::from_iter(uneven_row(&run, &rows, ends, &draft.grid));
        let (first, last) = (run[0], run[run.len() - 1]);
        strays.extend(self.beyond(first, -1, width, &draft.grid, &mut notes));
        strays.extend(self.beyond(last, 1, width, &draft.grid, &mut notes));
        draft.notes = notes;
        let lines = first as u32 + 1..last as u32 + 2;
        let reading = Reading::of_grid(Method::Picture, lines, draft, demands);
        let evidence = match is_attempt {
            false => Evidence::Guess,
            true if tally.is_mostly_tiles() => Evidence::Firm,
            true => reading.evidence,
        };
        // A few signs make an L by chance.
        let rank = if tally.cells < MIN_BOARD || !is_attempt { Rank::Aside } else { Rank::Board };
        Some(Reading { strays, evidence, rank, ..reading })
    }

    /// Whether there are other cells than letters and digits, which a plain table has too. Digits
    /// that touch are more likely numbers with several, unless they run on into `:` and `;`.
    fn has_signs(&self, rows: &[Row], columns: Range<usize>) -> bool {
        let cells = cells(rows, columns);
        let count = |test: fn(&char) -> bool| cells.clone().filter(test).count();
        let are_numbers = self.lattice.pitch == 1
            && count(char::is_ascii_digit) * 3 >= cells.clone().count() * 2
            && count(|sign| (':'..='@').contains(sign)) < 3;
        count(|sign| !sign.is_ascii_alphanumeric()) > 0 && !are_numbers
    }

    /// A line beyond the `edge` row, in the `direction` -1 or 1, that seems to be part of the board.
    fn beyond(
        &self,
        edge: usize,
        direction: isize,
        width: usize,
        grid: &Grid,
        notes: &mut Vec<Message>,
    ) -> Option<Refusal> {
        let away =
            |rows: usize| edge.wrapping_add_signed(direction * (rows * self.lattice.step) as isize);
        let (next, line) = (self.row(away(1)), away(1).wrapping_add(1) as u32);
        let is_square = grid.rows() == grid.cols;
        let is_input =
            filled(next).count() <= MAX_VALUES && filled(next).all(|it| it.1.is_ascii_digit());
        let is_word = self.lattice.pitch == 1
            && filled(next).filter(|it| it.1.is_alphabetic()).count() * 4 >= next.len() * 3;
        let fits = next.len().abs_diff(width) <= 1 || goes_on(next, self.row(edge));
        if !next.is_empty() && fits {
            let is_foreign =
                (is_word || is_square && next.len() != width) && !goes_on(next, self.row(edge));
            if is_margin(next) || is_square && is_input || is_foreign {
                let note = msg!("line {line} is taken for no part of the board", line);
                notes.extend((!is_word).then_some(note));
                return None;
            }
            return Some(match next.len() == width {
                true => Refusal::misfit(line),
                false => Refusal::uneven(line, next.len(), width),
            });
        }
        let has_text = self.lines.get(away(1)).is_some_and(|text| !text.trim().is_empty());
        let is_part = |rows: usize| self.row(away(rows)).len() == width && self.is_row(away(rows));
        let is_interrupted = !is_square
            && (has_text || width.is_power_of_two() && grid.rows() < width)
            && (2..=MAX_INTERRUPTION).any(is_part);
        is_interrupted.then(|| Refusal::interruption(line))
    }
}

/// The columns that are left without indentation, borders, comment signs and an index.
fn without_margins(rows: &[Row], width: usize, notes: &mut Vec<Message>) -> Option<Range<usize>> {
    let column =
        |col: usize| -> Row { rows.iter().map(|row| *row.get(col).unwrap_or(&' ')).collect() };
    // Two rows are too few to tell their names by counting, but a bar sets them off.
    let mut has_lost = column(1).iter().all(|&sign| sign == '|')
        && column(0).iter().all(char::is_ascii_alphanumeric);
    let mut columns = 2 * usize::from(has_lost)..width;
    while rows.len() > 1 && columns.len() > 1 {
        let mut is_lost = |edge: usize, inner: usize| {
            let edge = column(edge);
            let is_margin = is_margin(&edge)
                // The last row of a list has no comma after it.
                && !edge[..rows.len() - 1].contains(&' ')
                && (!goes_on(&edge, &column(inner)) || rows.len() > 3 && edge[0] == edge[1]);
            has_lost |= is_margin;
            is_margin || filled(&edge).next().is_none()
        };
        if is_lost(columns.start, columns.start + 1) {
            columns.start += 1;
        } else if is_lost(columns.end - 1, columns.end - 2) {
            columns.end -= 1;
        } else {
            let note = || msg!("a column at the edge is taken for row names or decoration");
            notes.extend(has_lost.then(note));
            return Some(columns);
        }
    }
    None
}

fn cells(rows: &[Row], columns: Range<usize>) -> impl Iterator<Item = char> + Clone {
    rows.iter().flat_map(move |row| columns.clone().map(|col| *row.get(col).unwrap_or(&' ')))
}

/// The board, unless so many cells are blank that the blanks are rather separators, or so many are
/// strokes that the lines are a drawing.
fn draft(rows: &[Row], columns: Range<usize>) -> Option<Draft> {
    let (cells, area) = (cells(rows, columns.clone()), rows.len() * columns.len());
    let is_stroke =
        |sign: &char| "+-|_".contains(*sign) || ('\u{2500}'..='\u{257f}').contains(sign);
    let is_drawing = area >= MIN_BOARD && cells.clone().filter(is_stroke).count() * 2 > area;
    if is_drawing || cells.clone().filter(|&sign| sign == ' ').count() * 4 > area {
        return None;
    }
    let mut words = Vocabulary::default();
    let labels =
        cells.map(|sign| words.label(sign.encode_utf8(&mut [0; 4]).trim_matches(' '))).collect();
    Some(Draft::new(Grid { cols: columns.len(), labels }, Arc::new(words)))
}

/// A row of another length. One may be a cell short, if a blank hole at its end was trimmed off.
fn uneven_row(
    run: &[usize],
    rows: &[Row],
    lengths: RangeInclusive<usize>,
    grid: &Grid,
) -> Option<Refusal> {
    let width = *lengths.end();
    let mut uneven = run.iter().zip(rows).filter(|(_, row)| !lengths.contains(&row.len()));
    let (&at, row) = uneven.next()?;
    let mut labels = grid.labels.clone();
    labels.sort_unstable();
    let singles = labels.chunk_by(PartialEq::eq).filter(|same| same.len() == 1).count();
    let is_hole = row.len() + 1 == width && uneven.next().is_none() && labels.len() % 3 == 1;
    (!(is_hole && singles == 1)).then(|| Refusal::uneven(at as u32 + 1, row.len(), width))
}
