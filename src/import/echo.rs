//! Recognises a program's input, which a console shows among its output.

use super::grid::Grid;
use super::label::{Label, Vocabulary};

/// The most values that a program is given on one line: two sides, and the hole.
pub(super) const MAX_VALUES: usize = 4;

/// Whether a line beside a board is the input from which the board was made.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Echo {
    No,
    /// The line is short enough, but so is the stump of a row.
    Possible,
    /// The line gives the board's size, its hole or its number of tiles.
    Confirmed,
}

impl Echo {
    /// What `values` are, if nothing is known of the board.
    pub fn of_any(values: &[Label]) -> Self {
        let count = values.iter().filter(|&&label| label != Label::BLANK).count();
        if count <= MAX_VALUES { Self::Possible } else { Self::No }
    }

    pub fn of(values: &[Label], board: &Grid, words: &Vocabulary) -> Self {
        let filled = values.iter().filter(|&&label| label != Label::BLANK);
        let numbers: Option<Vec<i32>> = filled.take(8).map(|label| label.number()).collect();
        let (rows, cols) = (board.rows() as i32, board.cols as i32);
        let is_side = |value: i32| {
            rows == cols && (value == rows || 1_i32.checked_shl(value as u32) == Some(rows))
        };
        let is_hole = |first: i32, second: i32| {
            let at = board.labels.iter().position(|&label| words.is_hole_mark(label));
            at.is_some_and(|at| {
                names_cell((first, second), at as i32 / cols, at as i32 % cols, rows)
            })
        };
        let is_confirmed = match numbers.as_deref().unwrap_or_default() {
            &[count] => count == rows || count as usize == board.labels.len() / 3,
            &([first, second] | [first, second, _] | [first, second, _, _])
                if [(rows, cols), (cols, rows)].contains(&(first, second)) =>
            {
                true
            }
            &[first, second] => rows == cols && is_hole(first, second),
            &[one, two, three] => {
                is_side(one) && is_hole(two, three) || is_hole(one, two) && is_side(three)
            }
            // The first call of the recursion has five: its side, its corner and the hole.
            five @ [_, _, _, _, _] => five.iter().any(|&value| is_side(value)),
            _ => false,
        };
        if is_confirmed { Self::Confirmed } else { Self::of_any(values) }
    }
}

/// Whether `pair` is some program's name for a cell: from 0 or 1, either way round, or X,Y upwards.
fn names_cell(pair: (i32, i32), row: i32, col: i32, rows: i32) -> bool {
    [(row, col), (col, row), (row + 1, col + 1), (col + 1, row + 1), (col + 1, rows - row)]
        .contains(&pair)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_confirmed_by_what_it_says_of_the_board() {
        let labels = |numbers: &[i32]| numbers.iter().map(|&it| Label::of_number(it)).collect();
        let board =
            Grid { cols: 4, labels: labels(&[2, 2, 3, 3, 2, 1, 3, 0, 4, 1, 1, 5, 4, 4, 5, 5]) };
        let echo = |values: &[i32]| Echo::of(&labels(values), &board, &Vocabulary::default());
        for values in
            [&[4][..], &[5], &[4, 4, 1, 3], &[1, 3], &[4, 2], &[2, 2, 4], &[4, 0, 0, 1, 3]]
        {
            assert_eq!(echo(values), Echo::Confirmed, "{values:?}");
        }
        assert_eq!(echo(&[2, 2, 3]), Echo::Possible);
        assert_eq!(echo(&[6, 6, 7, 7, 8]), Echo::No);
    }
}
