//! Boards of one character a cell, where brackets, quotes and commas are labels like any other.
//!
//! A program that prints `'!' + tile` uses every sign there is, and may leave a blank for the hole.

use std::ops::Range;
use std::sync::Arc;

use super::{MAX_READINGS, Proposals, numbered_lines};
use crate::import::Demands;
use crate::import::draft::Draft;
use crate::import::echo::MAX_VALUES;
use crate::import::evidence::Tally;
use crate::import::grid::Grid;
use crate::import::label::Vocabulary;
use crate::import::printout::is_rule;
use crate::import::reading::{Evidence, Ignored, Layout, Reading, Refusal};

/// The longest text that is searched; so few characters label only small boards.
pub(super) const MAX_BYTES: usize = 1 << 20;

/// The most characters from one cell to the next.
const MAX_PITCH: usize = 6;

/// What may stand between the cells.
const SEPARATORS: &str = " \t,;|[]{}'\"";

/// How many lines away the other part of an interrupted board is looked for.
const MAX_INTERRUPTION: usize = 4;

/// The characters of a line that are cells, without blanks at its end. Empty if it has none.
type Row = Vec<char>;

/// The places of the cells in the text.
#[derive(Clone, Copy)]
struct Lattice {
    /// The characters from one cell to the next, and those before the first.
    pitch: usize,
    offset: usize,
    /// The lines from one row to the next.
    step: usize,
}

struct Page<'a> {
    lines: &'a [&'a str],
    lattice: Lattice,
    rows: &'a [Row],
}

pub(super) fn propose(text: &str, demands: &Demands, proposals: &mut Proposals) {
    let lines: Vec<&str> = numbered_lines(text).map(|(_, line)| line).collect();
    let mut found = Vec::new();
    for (pitch, offset) in (1..=MAX_PITCH).flat_map(|pitch| (0..pitch).map(move |at| (pitch, at))) {
        let lattice = Lattice { pitch, offset, step: 1 };
        let rows: Vec<Row> = lines.iter().map(|line| lattice.cells(line)).collect();
        for step in [1, 2] {
            let page = Page { lines: &lines, lattice: Lattice { step, ..lattice }, rows: &rows };
            let runs = page.runs().into_iter().rev().take(MAX_READINGS);
            found.extend(runs.filter_map(|run| page.read(run, demands)));
        }
    }
    found.sort_by_key(|reading| std::cmp::Reverse(reading.lines.end));
    proposals.readings.extend(found.into_iter().take(4 * MAX_READINGS));
}

impl Lattice {
    fn cells(self, line: &str) -> Row {
        let mut row = Row::new();
        for (at, sign) in line.chars().map(|it| if it == '\0' { ' ' } else { it }).enumerate() {
            if at % self.pitch == self.offset {
                row.push(if sign == '\t' { ' ' } else { sign });
            } else if !SEPARATORS.contains(sign) {
                return Row::new();
            }
        }
        while row.pop_if(|last| *last == ' ').is_some() {}
        row
    }
}

fn filled(row: &[char]) -> impl Iterator<Item = (usize, char)> + Clone {
    row.iter().copied().enumerate().filter(|&(_, sign)| sign != ' ')
}

/// Whether `other` has `sign` in column `col` or next to it, as the next row of an L does.
fn has_near(other: &[char], col: usize, sign: char) -> bool {
    other.iter().take(col + 2).skip(col.saturating_sub(1)).any(|&near| near == sign)
}

/// Whether at least half of the cells of `edge` go on in the `inner` row or column.
fn goes_on(edge: &[char], inner: &[char]) -> bool {
    let linked = filled(edge).filter(|&(col, sign)| has_near(inner, col, sign)).count();
    linked > 0 && linked * 2 >= filled(edge).count()
}

/// Whether `edge` repeats one sign, as a rule or a column of `#` does, or counts up as an index does.
fn is_margin(edge: &[char]) -> bool {
    let signs: Vec<char> = filled(edge).map(|(_, sign)| sign).collect();
    let is_rule = signs.iter().all(|&sign| sign == signs[0] && !sign.is_alphanumeric());
    let counts =
        |two: &[char]| two[0].is_alphanumeric() && u32::from(two[0]).abs_diff(two[1].into()) == 1;
    signs.len() > 1 && is_rule || signs.len() > 3 && signs[1..].windows(2).all(counts)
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
            !goes_on(edge, self.row(inner)) && (edge.len() != width || is_margin(edge))
        };
        while run.len() > 1 && is_foreign(run[0], run[1]) {
            run.remove(0);
        }
        while run.len() > 1 && is_foreign(run[run.len() - 1], run[run.len() - 2]) {
            run.pop();
        }
        let mut rows: Vec<Row> = run.iter().map(|&at| self.row(at).to_vec()).collect();
        let mut ignored = Vec::new();
        if let Some((at, row)) = self.glued_row(run[0], width, &rows) {
            let note = format!("the end of line {} is taken for the first row", at + 1);
            ignored.push(Ignored::Margin(note));
            rows.insert(0, row);
            run.insert(0, at);
        }
        let columns = without_margins(&rows, width, &mut ignored)?;
        let draft = draft(&rows, columns.clone(), self.lattice.pitch)?;
        let tally = Tally::of(&draft.grid, &draft.words, demands);
        if tally.pieces == 0 || !(tally.is_mostly_tiles() || draft.grid.likeness().is_mostly_bent())
        {
            return None;
        }
        ignored.extend(uneven_row(&run, &rows, width, &draft.grid).map(Ignored::Stray));
        let (first, last) = (run[0], run[run.len() - 1]);
        ignored.extend(self.beyond(first, -1, width, &draft.grid));
        ignored.extend(self.beyond(last, 1, width, &draft.grid));
        let lines = first as u32 + 1..last as u32 + 2;
        let reading = Reading::of_grid(Layout::Picture, lines, draft, demands);
        let evidence = if tally.is_mostly_tiles() { Evidence::Firm } else { reading.evidence };
        Some(Reading { ignored, evidence, ..reading })
    }

    /// The end of the line above `first`, if a prompt has run into the first row there.
    fn glued_row(&self, first: usize, width: usize, rows: &[Row]) -> Option<(usize, Row)> {
        let at = first.checked_sub(self.lattice.step)?;
        let line = self.lines[at];
        let longest = width * self.lattice.pitch + 2;
        let starts = line.char_indices().rev().take(longest).map(|(start, _)| start);
        let prompts = starts.filter(|&start| line[..start].contains(char::is_alphabetic));
        let ends = prompts.map(|start| self.lattice.cells(&line[start..]));
        // The tiles of a first row are not yet whole in the rows below it.
        let is_unfinished =
            |sign: char| rows.iter().take(3).flatten().filter(|&&it| it == sign).count() < 3;
        let joined = |row: &Row| {
            let is_joined =
                |&(col, sign): &(usize, char)| has_near(&rows[0], col, sign) && is_unfinished(sign);
            let straight =
                filled(row).filter(|&(col, sign)| rows[0].get(col) == Some(&sign)).count();
            (filled(row).filter(is_joined).count(), straight)
        };
        let row = ends.filter(|row| (width - 1..=width).contains(&row.len())).max_by_key(joined)?;
        (joined(&row).0 * 4 >= filled(&row).count().max(1) * 3).then_some((at, row))
    }

    /// What the lines are that lie beyond the `edge` row, in the `direction` -1 or 1.
    fn beyond(&self, edge: usize, direction: isize, width: usize, grid: &Grid) -> Option<Ignored> {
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
            if is_margin(next) || is_square && is_input || is_word && !goes_on(next, self.row(edge))
            {
                let note = format!("line {line} is taken for no part of the board");
                return (!is_word).then_some(Ignored::Margin(note));
            }
            return Some(Ignored::Stray(match next.len() == width {
                true => Refusal::out_of_place(
                    line,
                    "looks like a row of the board, but does not fit it",
                ),
                false => Refusal::uneven(line, next.len(), width),
            }));
        }
        let has_text = self.lines.get(away(1)).is_some_and(|text| !text.trim().is_empty());
        let is_part = |rows: usize| self.row(away(rows)).len() == width && self.is_row(away(rows));
        let is_interrupted = !is_square
            && (has_text || width.is_power_of_two() && grid.rows() < width)
            && (2..=MAX_INTERRUPTION).any(is_part);
        is_interrupted
            .then(|| Ignored::Stray(Refusal::out_of_place(line, "interrupts the rows of a board")))
    }
}

/// The columns that are left without indentation, borders, comment signs and an index.
fn without_margins(rows: &[Row], width: usize, ignored: &mut Vec<Ignored>) -> Option<Range<usize>> {
    let column =
        |col: usize| -> Row { rows.iter().map(|row| *row.get(col).unwrap_or(&' ')).collect() };
    let (mut columns, mut has_lost) = (0..width, false);
    while rows.len() > 1 && columns.len() > 1 {
        let mut is_lost = |edge: usize, inner: usize| {
            let edge = column(edge);
            let is_margin = is_margin(&edge)
                && filled(&edge).count() == rows.len()
                && (!goes_on(&edge, &column(inner)) || rows.len() > 3 && edge[0] == edge[1]);
            has_lost |= is_margin;
            is_margin || filled(&edge).next().is_none()
        };
        if is_lost(columns.start, columns.start + 1) {
            columns.start += 1;
        } else if is_lost(columns.end - 1, columns.end - 2) {
            columns.end -= 1;
        } else {
            let note = "a column at the edge is taken for row names or decoration";
            ignored.extend(has_lost.then(|| Ignored::Margin(note.to_owned())));
            return Some(columns);
        }
    }
    None
}

/// The board, unless it is of letters and digits alone or mostly blank, and so a plain table.
fn draft(rows: &[Row], columns: Range<usize>, pitch: usize) -> Option<Draft> {
    let cells = rows.iter().flat_map(|row| columns.clone().map(|col| row.get(col).copied()));
    let count = |test: fn(char) -> bool| cells.clone().flatten().filter(|&sign| test(sign)).count();
    let area = rows.len() * columns.len();
    let are_numbers = pitch == 1 && count(|it| it.is_ascii_digit()) * 3 >= area * 2;
    let is_sparse = count(|it| it != ' ') * 4 < area * 3;
    if count(|it| !it.is_ascii_alphanumeric()) == 0 || are_numbers || is_sparse {
        return None;
    }
    let mut words = Vocabulary::new();
    let label = |sign: Option<char>| match sign.filter(|&sign| sign != ' ') {
        Some(sign) => words.label(sign.encode_utf8(&mut [0; 4])),
        None => words.label(""),
    };
    let labels = cells.map(label).collect();
    Some(Draft::new(Grid { cols: columns.len(), labels }, Arc::new(words)))
}

/// A row of another length. One may be a cell short, if a blank hole at its end was trimmed off.
fn uneven_row(run: &[usize], rows: &[Row], width: usize, grid: &Grid) -> Option<Refusal> {
    let mut uneven = run.iter().zip(rows).filter(|(_, row)| row.len() != width);
    let (&at, row) = uneven.next()?;
    let mut labels = grid.labels.clone();
    labels.sort_unstable();
    let has_one_single = labels.chunk_by(PartialEq::eq).filter(|same| same.len() == 1).count() == 1;
    let is_hole = row.len() + 1 == width && uneven.next().is_none() && labels.len() % 3 == 1;
    (!(is_hole && has_one_single)).then(|| Refusal::uneven(at as u32 + 1, row.len(), width))
}
