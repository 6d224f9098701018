//! Groups rows into tables: runs of one width, parted where one board ends and the next begins.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::rows::{are_cells, first_of_heading, is_sentence, is_tabular, repeats_word};
use crate::import::echo::Echo;
use crate::import::evidence::Tally;
use crate::import::grid::{Grid, is_untouched, reaches_into};
use crate::import::label::Label;
use crate::import::layout::list::are_joined;
use crate::import::printout::Printout;

/// The most cells of two tables whose labels are compared.
const SAMPLE: usize = 1 << 16;

/// Maximal runs of rows that `belong` and are equally wide.
fn runs(printout: &Printout, belongs: impl Fn(usize) -> bool) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for row in (0..printout.rows.len()).filter(|&row| belongs(row)) {
        let width = printout.rows[row].width();
        // A prompt starts a new board after a square.
        let is_new = |run: &Range<usize>| {
            printout.rows[row].clipped
                && run.len() > 1
                && !printout.rows[row - 1].clipped
                && run.len() == columns(printout, run.clone())
        };
        match runs.last_mut() {
            Some(run)
                if run.end == row && printout.rows[run.start].width() == width && !is_new(run) =>
            {
                run.end += 1
            }
            _ => runs.push(row..row + 1),
        }
    }
    runs
}

/// Narrows the view of rows that words, comment signs or empty cells make wider than the rows beside
/// them, such as `Result 2 2 3 3` above `2 1 3 0`. Each row remembers what sort of thing it lost.
pub(super) fn align(printout: &mut Printout) {
    let runs = runs(printout, |_| true);
    for two in runs.windows(2) {
        trim_to(printout, two[1].clone(), two[0].end - 1);
    }
    for two in runs.windows(2).rev() {
        trim_to(printout, two[0].clone(), two[1].start);
    }
}

/// Trims every row of `run` to the width of the row `model`, or none of them.
fn trim_to(printout: &mut Printout, run: Range<usize>, model: usize) {
    let width = printout.rows[model].width();
    let excess = printout.rows[run.start].width().saturating_sub(width);
    let is_square = run.len() > 3 && run.len() == width + excess;
    if width < 2 || excess == 0 || is_square || !is_tabular(printout, model) {
        return;
    }
    // If both rows end in a separator, as `1,1,2,` does, the wider one really has a cell more.
    let ends_alike = |row: usize| matches!(printout.cells(row), [.., cell, Label::BLANK] if *cell != Label::BLANK);
    let next = if model < run.start { run.start } else { run.end - 1 };
    if ends_alike(model) && ends_alike(next) && !is_sentence(printout, printout.cells(next)) {
        return;
    }
    let words = &printout.words;
    // If the labels are words, a word too many is more likely a cell than a remark.
    let has_names = words.are_mostly_names(printout.cells(model));
    let is_word = |label: Label| words.is_prose(label) && !has_names;
    let is_wide = Echo::of_any(printout.cells(model)) == Echo::No;
    let is_extra = |part: &[Label], inner: Option<&Label>| {
        part.iter().all(|&label| label == Label::BLANK)
            || inner.is_some_and(|&label| is_word(label))
            || inner.is_some_and(|&label| words.is_comment(label))
                && part.iter().any(|&label| is_word(label))
            || part.iter().all(|&label| words.is_comment(label))
            || is_wide && part.iter().take(64).filter(|&&label| is_word(label)).count() > 2
    };
    let front_for = |row: usize| {
        let cells = printout.cells(row);
        [0, excess, 1].into_iter().find(|&front| {
            let (before, after) = (&cells[..front], &cells[front + width..]);
            !repeats_word(printout, before)
                && !repeats_word(printout, after)
                && is_extra(before, before.last())
                && is_extra(after, after.first())
                && are_cells(printout, &cells[front..front + width])
        })
    };
    let Some(fronts) = run.clone().map(front_for).collect::<Option<Vec<_>>>() else { return };
    for (row, front) in run.zip(fronts) {
        let has_words = printout.cells(row).iter().any(|&label| printout.words.is_prose(label));
        let cells = printout.cells(row);
        let mut cut = cells[..front].iter().chain(&cells[front + width..]);
        printout.rows[row].lost_signs |= !has_words && cut.any(|&label| label != Label::BLANK);
        printout.rows[row].clipped |= has_words;
        printout.rows[row].trim(front, excess - front);
    }
}

/// The rows of each table, in order.
pub(super) fn tables(printout: &Printout) -> Vec<Range<usize>> {
    // Three pairs on a line, with no bracket round them all, are the cells of a tile.
    let mut is_listed = Vec::new();
    for line in printout.rows.chunk_by(|one, next| one.line == next.line) {
        let pairs = line.iter().filter(|row| row.width() == 2).count();
        let last = is_listed.len() + line.len() - 1;
        let are_cells = pairs > 2 && printout.is_bracketed(last) && !printout.ends_list(last);
        is_listed.resize(last + 1, are_cells);
    }
    let runs = runs(printout, |row| !is_listed[row] && is_tabular(printout, row));
    runs.into_iter().flat_map(|run| part_at_gaps(printout, run)).collect()
}

/// Drops the tables two wide, if several list the cells of a tile on a line each. `1 1 / 1 2 / 2 2`
/// is such a list and a right board too, so one of them must be no board.
pub(super) fn drop_cell_lists(printout: &Printout, runs: &mut Vec<Range<usize>>) {
    let labels = |run: &Range<usize>| run.clone().flat_map(|row| printout.cells(row)).copied();
    let is_list = |run: &Range<usize>| {
        let cells = run.clone().filter_map(|row| match printout.cells(row) {
            [row, col] => Some((row.number()?.into(), col.number()?.into())),
            _ => None,
        });
        let least = if printout.lines(run.clone()).len() == 1 { 2 } else { 3 };
        (least..=6).contains(&run.len()) && cells.clone().count() == run.len() && are_joined(cells)
    };
    let is_board = |run: &Range<usize>| {
        let grid = Grid { cols: 2, labels: labels(run).collect() };
        Tally::of(&grid, &printout.words).is_clean()
    };
    let lists: Vec<_> = runs.iter().filter(|run| is_list(run)).collect();
    // In `[[(0, 0), (0, 1)], [(1, 0)]]`, a bracket closes between two pairs on one line.
    let are_nested = printout.rows.windows(2).any(|two| {
        two.iter().all(|row| row.width() == 2) && two[0].line == two[1].line && two[1].above.gap > 0
    });
    if are_nested || lists.len() > 1 && !lists.into_iter().all(is_board) {
        runs.retain(|run| printout.rows[run.start].width() != 2);
    }
}

/// The width of `run`, without the empty cell that a separator at the end of every row leaves.
fn columns(printout: &Printout, run: Range<usize>) -> usize {
    let ends_blank = |row: usize| printout.cells(row).last() == Some(&Label::BLANK);
    printout.rows[run.start].width() - usize::from(run.take(4).all(ends_blank))
}

/// Parts `run` where more empty lines or rules lie between two rows than usual, if what is above and
/// below are two boards. A program may also leave an empty line between the halves of one.
fn part_at_gaps(printout: &Printout, run: Range<usize>) -> Vec<Range<usize>> {
    let gap = |row: usize| printout.rows[row].above.gap;
    let width = columns(printout, run.clone());
    let mut gaps: Vec<u16> = (run.start + 1..run.end).map(gap).collect();
    gaps.sort_unstable();
    let usual = gaps.get(gaps.len().saturating_sub(1) / 2).copied().unwrap_or(0);
    if run.len() == width && width.is_power_of_two() {
        return vec![run];
    }
    let starts = (run.start..run.end).filter(|&row| row == run.start || gap(row) > usual);
    let (mut tables, mut end) = (Vec::<Range<usize>>::new(), run.end);
    for start in starts.rev() {
        match tables.last_mut() {
            Some(lower) if !are_two_boards(printout, start..end, lower.clone()) => {
                lower.start = start;
            }
            _ => tables.push(start..end),
        }
        end = start;
    }
    tables.reverse();
    tables
}

/// Whether equally wide tables are a board each, rather than parts of one.
pub(super) fn are_two_boards(
    printout: &Printout,
    upper: Range<usize>,
    lower: Range<usize>,
) -> bool {
    let width = columns(printout, lower.clone());
    let is_square = lower.len() == width;
    let (above, below) = (printout.cells(upper.end - 1), printout.cells(lower.start));
    if upper.len() == 1 {
        return is_square && !reaches_into(above, below);
    }
    if lower.len() == 1 {
        return upper.len() == width && !reaches_into(below, above);
    }
    if Echo::of_any(below) == Echo::No && first_of_heading(&printout.words, below).is_some() {
        return true;
    }
    let labels = |rows: Range<usize>| -> Vec<Label> {
        // `lower` may be long, and time must not grow with its length for each small `upper`.
        rows.flat_map(|row| printout.cells(row))
            .copied()
            .take(SAMPLE.min(4 * upper.len() * width))
            .collect()
    };
    let (above, below) = (labels(upper.clone()), labels(lower.clone()));
    let same_height = upper.len() == lower.len();
    let last_rows = upper.end - upper.len().min(lower.len())..upper.end;
    if same_height && is_square || (same_height || is_square) && is_untouched(&labels(last_rows)) {
        return true;
    }
    // A second board starts its numbers again, so the two share most labels. Shared letters show
    // nothing, since one board reuses them too.
    let own: FxHashSet<Label> = below.iter().copied().collect();
    let is_letter =
        |label| printout.words.word_text(label).is_some_and(|it| it.chars().count() < 2);
    let numbers = own.iter().filter(|&&label| !is_letter(label)).count();
    if numbers * 4 >= below.len() {
        let above: FxHashSet<Label> = above.into_iter().collect();
        return own.intersection(&above).count() * 4 > own.len().min(above.len()) * 3;
    }
    same_height || is_square
}
