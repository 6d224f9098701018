//! Boards of one character a cell, where brackets, quotes and commas are labels like any other.
//!
//! A program that prints `'A' + tile` runs past `Z` into `[\]^_`.

use std::ops::Range;

use super::cells::offset;
use crate::import::grid::{Grid, has_pair, reaches_into};
use crate::import::label::Label;

/// The longest text that is searched; so few characters label only small boards.
const MAX_BYTES: usize = 1 << 20;

/// The fewest rows and columns that tell a board from chance.
const MIN_SIDE: usize = 4;

/// The characters that mean something else to the other stages.
const PUNCTUATION: &str = "[](){}\"':;,=?|&<>/";

struct Line<'a> {
    text: &'a str,
    cells: Vec<Label>,
}

/// The characters of a line, if they all touch or all stand apart.
pub(super) fn cells(line: &str) -> Option<Vec<&str>> {
    let words: Vec<&str> = line.split_ascii_whitespace().collect();
    match words[..] {
        [word] => Some(word.split_inclusive(|_| true).collect()),
        _ => words.iter().all(|word| word.chars().nth(1).is_none()).then_some(words),
    }
}

/// The whole lines of each such board in `text`.
pub(super) fn find(text: &str) -> Vec<Range<usize>> {
    if text.len() > MAX_BYTES {
        return Vec::new();
    }
    let code = |cell: &str| Label::of_number(cell.chars().next().map_or(0, |first| first as i32));
    let lines: Vec<Line> = (text.split_inclusive('\n'))
        .map(|text| Line { text, cells: cells(text).into_iter().flatten().map(code).collect() })
        .collect();
    let is_row = |at: usize| {
        let cells = &lines[at].cells;
        let mut beside = [at.wrapping_sub(1), at + 1].into_iter().filter_map(|at| lines.get(at));
        cells.len() >= MIN_SIDE - 1
            && (cells.windows(2).filter(|two| has_pair(two)).count() * 4 >= cells.len()
                || beside.any(|other| reaches_into(cells, &other.cells)))
    };
    let (mut boards, mut start) = (Vec::new(), 0);
    while start < lines.len() {
        let rows = &lines[start..][..(start..lines.len()).take_while(|&at| is_row(at)).count()];
        if let [first, .., last] = rows
            && is_board(rows)
        {
            boards.push(offset(text, first.text)..offset(text, last.text) + last.text.len());
        }
        start += rows.len() + 1;
    }
    boards
}

fn is_board(rows: &[Line]) -> bool {
    let cols = rows[rows.len() / 2].cells.len();
    let whole = rows.iter().filter(|row| row.cells.len() == cols);
    let grid =
        Grid { cols, labels: whole.clone().flat_map(|row| row.cells.iter().copied()).collect() };
    let characters = || whole.clone().flat_map(|row| row.text.chars());
    // Brackets, bars and prefixes run down a whole column.
    let is_ruled = |col| (1..grid.rows()).all(|row| grid.row(row)[col] == grid.row(0)[col]);
    let likeness = grid.likeness();
    rows.len().min(cols) >= MIN_SIDE
        && characters().any(|next| PUNCTUATION.contains(next))
        && characters().filter(char::is_ascii_digit).count() * 3 < grid.labels.len() * 2
        && !(0..cols).any(is_ruled)
        && likeness.bent * 4 >= likeness.cells * 3
}
