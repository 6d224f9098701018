//! Columns of a fixed width: cells that touch, letters with nothing between, a gap for the hole.

use std::ops::Range;
use std::sync::Arc;

use super::Printout;
use crate::base::error::Result;
use crate::import::grid::{Grid, has_pair, reaches_into, require_room};
use crate::import::label::{Label, Vocabulary};

/// The widest column that is tried, in characters.
const MAX_WIDTH: usize = 10;

/// The rows on which the widths are tried.
const SAMPLE_ROWS: usize = 16;

/// What judges have a program print around a board of letters.
const VERDICTS: &[&str] = &["YES", "NO", "OK", "DONE", "END"];

/// Where lines are cut.
#[derive(Clone, Copy)]
struct Columns {
    /// The character at which the first column starts; it may be short of spaces.
    start: isize,
    width: usize,
    count: usize,
}

impl Columns {
    /// The cells of `line`, untrimmed. It may have too few or too many.
    fn cut(self, line: &str) -> Vec<&str> {
        let end = self.start + (self.width * self.count) as isize;
        let used = line.trim_end().len();
        let mut starts: Vec<usize> = (0_isize..)
            .zip(line.char_indices())
            .filter(|&(place, (at, _))| {
                (place == self.start.max(0)
                    || place > self.start && (place - self.start) % self.width as isize == 0)
                    && (place < end || at < used)
            })
            .map(|(_, (at, _))| at)
            .collect();
        // Text to the left of the first column must not be lost.
        if let Some(first) = starts.first_mut().filter(|first| !line[..**first].trim().is_empty()) {
            *first = 0;
        }
        starts.push(line.len());
        starts.windows(2).map(|ends| &line[ends[0]..ends[1]]).collect()
    }
}

/// Splits again those runs of equally long lines that make more sense in fixed columns.
pub(super) fn split_fixed_widths(printout: &mut Printout) -> Result<()> {
    let (mut start, mut settled) = (0, 0);
    while start < printout.rows.len() {
        let length = (start + 1..printout.rows.len())
            .take_while(|&row| are_alike(printout, row - 1, row))
            .count();
        let mut run = start..start + length + 1;
        start = run.end;
        if run.len() < 2 || is_split_well(printout, run.clone()) {
            continue;
        }
        let Some(columns) = best_columns(printout, run.clone()) else { continue };
        while run.len() > 2 && is_title(printout, columns, run.start, run.start + 1) {
            run.start += 1;
        }
        while run.len() > 2 && is_title(printout, columns, run.end - 1, run.end - 2) {
            run.end -= 1;
        }
        // Damaged rows must be split too, or they would pass for titles.
        let mut alphabet: Vec<char> =
            sample(run.clone()).flat_map(|row| printout.source(row).chars()).collect();
        alphabet.sort_unstable();
        let belongs = |&row: &usize| is_stray_row(printout, columns, row, &alphabet);
        let is_close =
            |row: usize| printout.rows[row].above.gap <= printout.rows[run.end - 1].above.gap;
        let above = (settled..run.start).rev().take_while(|row| is_close(row + 1) && belongs(row));
        let below = (run.end..printout.rows.len()).take_while(|row| is_close(*row) && belongs(row));
        run = run.start - above.count()..run.end + below.count();
        for row in run.clone() {
            let first = printout.labels.len() as u32;
            let cells = labels(columns, printout.source(row), Arc::make_mut(&mut printout.words));
            printout.labels.extend(cells);
            require_room(printout.labels.len())?;
            printout.rows[row].labels = first..printout.labels.len() as u32;
        }
        start = start.max(run.end);
        settled = start;
    }
    Ok(())
}

fn labels(columns: Columns, line: &str, words: &mut Vocabulary) -> Vec<Label> {
    columns.cut(line).into_iter().map(|cell| words.label(cell.trim())).collect()
}

fn sample(run: Range<usize>) -> Range<usize> {
    run.end - run.len().min(SAMPLE_ROWS)..run.end
}

fn may_be_row(printout: &Printout, row: usize) -> bool {
    let line = printout.source(row).trim();
    printout.rows[row].spaced && !VERDICTS.iter().any(|word| word.eq_ignore_ascii_case(line))
}

fn is_numeric(line: &str) -> bool {
    let marks = line.bytes().filter(|&byte| byte != b' ').take(64);
    marks.clone().filter(u8::is_ascii_digit).count() * 2 >= marks.count()
}

fn are_alike(printout: &Printout, upper: usize, lower: usize) -> bool {
    let lines = [upper, lower].map(|row| printout.source(row));
    let equally_long = |[upper, lower]: [&str; 2]| upper.chars().count() == lower.chars().count();
    may_be_row(printout, upper)
        && may_be_row(printout, lower)
        && (equally_long(lines) || equally_long(lines.map(str::trim_end)))
        && (is_numeric(lines[0]) == is_numeric(lines[1]) || lines[0].trim_end().len() == 2)
}

fn is_split_well(printout: &Printout, mut run: Range<usize>) -> bool {
    let width = printout.rows[run.start].width();
    let is_value = |&label: &Label| label.number().is_some() || printout.words.is_comment(label);
    let are_numbers = |row| printout.cells(row).iter().all(is_value);
    printout.rows[run.clone()].iter().all(|row| row.width() == width)
        && (run.clone().any(|row| has_pair(printout.cells(row)))
            || width > 1 && run.all(are_numbers))
}

/// The cut under which the lines look most like a tiling, if any does.
fn best_columns(printout: &Printout, run: Range<usize>) -> Option<Columns> {
    let lines = run.clone().map(|row| printout.source(row));
    let left = lines.clone().map(|line| line.len() - line.trim_start().len()).min()?;
    let right = lines.map(|line| line.trim_end().chars().count()).max()?;
    let lines: Vec<&str> = sample(run).map(|row| printout.source(row)).collect();
    let cuts = (1..=MAX_WIDTH.min(right - left - 1)).flat_map(|width| {
        let count = (right - left).div_ceil(width);
        [left as isize, right as isize - (count * width) as isize].map(|start| Columns {
            start,
            width,
            count,
        })
    });
    // Of equals the widest wins, since `1111` is more likely two cells than four.
    let scored = cuts.filter_map(|columns| Some((score(columns, &lines)?, columns)));
    scored.max_by_key(|&(score, _)| score).map(|(_, columns)| columns)
}

fn score(columns: Columns, lines: &[&str]) -> Option<usize> {
    let mut words = Vocabulary::default();
    let mut grid = Grid { cols: columns.count.min(256), labels: Vec::new() };
    let (mut flush_left, mut flush_right, mut parts_words) = (true, true, false);
    for line in lines {
        let cells = columns.cut(line);
        for cell in cells.iter().take(grid.cols) {
            if cell.trim().contains(' ') {
                return None;
            }
            flush_left &= cell.trim().is_empty() || !cell.starts_with(' ');
            flush_right &= cell.trim().is_empty() || !cell.ends_with(' ');
            grid.labels.push(words.label(cell.trim()));
        }
        parts_words |=
            cells.windows(2).any(|two| !two[0].ends_with(' ') && !two[1].starts_with(' '));
        grid.labels.resize(grid.labels.len().next_multiple_of(grid.cols), Label::BLANK);
    }
    let likeness = grid.likeness();
    let is_board = (flush_left || flush_right || !parts_words)
        && likeness.cells * 4 >= grid.labels.len() * 3
        && likeness.side_by_side * 4 >= likeness.cells
        && likeness.is_mostly_paired();
    is_board.then(|| (likeness.paired + likeness.bent) * 100 / likeness.cells.max(1))
}

/// Whether `row` is a word that happens to be as long as the `inner` row next to it.
fn is_title(printout: &Printout, columns: Columns, row: usize, inner: usize) -> bool {
    let mut words = Vocabulary::default();
    let [cells, inner] = [row, inner].map(|row| labels(columns, printout.source(row), &mut words));

    let is_linked = reaches_into(&cells, &inner);
    let likeness = Grid { cols: cells.len(), labels: cells }.likeness();
    !is_linked && !likeness.is_mostly_paired() && !is_numeric(printout.source(row))
}

/// Whether a line of another length is made like the rows beside it.
fn is_stray_row(printout: &Printout, columns: Columns, row: usize, alphabet: &[char]) -> bool {
    let line = printout.source(row);
    if !may_be_row(printout, row) || printout.rows[row].clipped {
        return false;
    }
    let cells = columns.cut(line);
    if cells.is_empty() || cells.iter().any(|cell| cell.trim().contains(' ')) {
        return false;
    }
    let is_known = line.chars().all(|character| alphabet.binary_search(&character).is_ok());
    let pairs = cells.windows(2).filter(|two| two[0] == two[1]).count();
    let has_pairs = pairs * 4 >= cells.len() && !line.contains(|next: char| "=-*".contains(next));
    let is_long = cells.len() * 2 >= columns.count;
    let mut words = Vocabulary::default();
    let own = labels(columns, line, &mut words);
    let is_linked = [row.wrapping_sub(1), row + 1].into_iter().any(|other| {
        other < printout.rows.len()
            && own.len() > 2
            && reaches_into(&own, &labels(columns, printout.source(other), &mut words))
    });
    (is_known && (pairs > 0 || !is_numeric(line)) || has_pairs || is_linked)
        && (is_long || !is_numeric(line))
}
