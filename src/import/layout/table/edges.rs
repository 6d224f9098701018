//! Tells the first and last rows and columns of a board from headings, indices and rules.

use std::ops::Range;

use super::rows::{first_of_heading, gather, is_sequence};
use crate::import::grid::reaches_into;
use crate::import::label::Label;
use crate::import::printout::Printout;

/// What is left of a table.
pub(super) struct Frame<'a> {
    pub printout: &'a Printout<'a>,
    pub rows: Range<usize>,
    pub columns: Vec<usize>,
    /// Whether a row has been taken off.
    pub had_heading: bool,
    pub lost_columns: usize,
}

impl Frame<'_> {
    /// Takes off one margin, if there is any.
    pub fn peel(&mut self) -> bool {
        let Range { start, end } = self.rows;
        let rests = [start + 1..end - 1, start + 1..end, start..end - 1];
        if let Some(rest) = rests.into_iter().find(|rest| self.may_keep_rows(rest)) {
            (self.rows, self.had_heading) = (rest, true);
            return true;
        }
        match &self.columns[..] {
            [first, rest @ ..] if rest.len() > 1 && self.is_index(*first, rest[0], rest) => {
                self.columns.remove(0);
            }
            [rest @ .., last]
                if rest.len() > 1 && self.is_index(*last, rest[rest.len() - 1], rest) =>
            {
                self.columns.pop();
            }
            _ => return false,
        }
        self.lost_columns += 1;
        true
    }

    pub fn is_narrow(&self) -> bool {
        self.rows.len().min(self.columns.len()) <= 2
    }

    fn is_square(&self) -> bool {
        self.rows.len() == self.columns.len()
    }

    fn row(&self, row: usize) -> Vec<Label> {
        gather(self.printout, row..row + 1, &self.columns).labels
    }

    fn column(&self, col: usize) -> impl Iterator<Item = Label> + Clone {
        self.rows.clone().map(move |row| self.printout.cells(row)[col])
    }

    /// Whether the one or two rows outside `rest` are margins.
    fn may_keep_rows(&self, rest: &Range<usize>) -> bool {
        let (top, bottom) = (self.rows.start, self.rows.end - 1);
        let rule =
            |row| self.sign(self.row(row).into_iter()).filter(|_| rest.len() == self.columns.len());
        let (edge, inner) = match (rest.contains(&top), rest.contains(&bottom)) {
            _ if rest.len() < 2 => return false,
            (false, false) => return rule(top).is_some() && rule(bottom).is_some(),
            (false, true) => (top, top + 1),
            (true, _) => (bottom, bottom - 1),
        };
        // A single `- - - -` may be a row on which nothing was laid, so it needs a second margin.
        rule(edge).is_some_and(|sign| self.had_heading || !self.printout.words.is_unset(sign))
            || self.is_heading(edge, inner) && self.is_sound(rest.clone(), &self.columns)
    }

    /// Whether `row` names the columns. A row of the board with a slip in it, such as `2 2 3 4`,
    /// may count up too, but its labels go on in the `inner` row next to it.
    fn is_heading(&self, row: usize, inner: usize) -> bool {
        let (words, cells) = (&self.printout.words, self.row(row));
        let Some(first) = first_of_heading(words, &cells) else { return false };
        let is_a = |&label: &Label| matches!(words.word_text(label), Some("A" | "a"));
        let starts_count = match cells.last().and_then(|last| last.number()) {
            Some(_) => matches!(first, 0 | 1),
            None => cells.iter().take(2).any(is_a),
        };
        let others = self.rows.clone().filter(|&other| other != row);
        let index = others.map(|other| self.printout.cells(other)[self.columns[0]]);
        let has_corner = starts_count || cells[0].number().is_none() && cells[0] != cells[1];
        !reaches_into(&cells, &self.row(inner))
            || starts_count && row < inner && !self.is_square()
            || has_corner && self.columns.len() > 2 && is_sequence(words, index)
    }

    /// Whether column `col` names or decorates the rows: it counts, repeats a sign or holds words.
    /// `inner` is the column next to it, and `rest` are all others.
    fn is_index(&self, col: usize, inner: usize, rest: &[usize]) -> bool {
        let words = &self.printout.words;
        let is_edge = || {
            let [edge, inner] = [col, inner].map(|col| self.column(col).collect::<Vec<_>>());
            self.is_square() && !self.had_heading && reaches_into(&edge, &inner)
        };
        // If the labels are words, a word on both of two rows is more likely a broken tile.
        let is_name = |label| words.word_text(label).is_some_and(|text| text.len() > 2);
        let is_stump = || self.rows.len() == 2 && self.column(inner).all(is_name);

        self.sign(self.column(col)).is_some_and(|sign| !self.is_bare_board(sign))
            || self.column(col).all(|label| words.is_prose(label)) && !is_stump()
            || is_sequence(words, self.column(col))
                && self.is_sound(self.rows.clone(), rest)
                && !is_edge()
    }

    /// The sign that `labels` repeat, as a rule or a column of comment marks does.
    fn sign(&self, mut labels: impl Iterator<Item = Label>) -> Option<Label> {
        let first = labels.next().filter(|&first| self.printout.words.is_comment(first))?;
        labels.all(|label| label == first).then_some(first)
    }

    /// Whether this is a 2^k board on which `sign` fills the cells that have no tile.
    fn is_bare_board(&self, sign: Label) -> bool {
        let side = self.rows.len();
        let cells = self.rows.clone().flat_map(|row| self.printout.cells(row));
        self.is_square()
            && side.is_power_of_two()
            && cells.filter(|&&label| label == sign).nth(side + 1).is_some()
    }

    /// Whether what is left of a narrow table could be a whole board: it has a marked hole, or needs
    /// none. Otherwise `1 2` would be taken for a heading, and a broken tile's last cell for a hole.
    fn is_sound(&self, rows: Range<usize>, columns: &[usize]) -> bool {
        !self.is_narrow() || {
            let rest = gather(self.printout, rows, columns).labels;
            rest.len().is_multiple_of(3)
                || rest.iter().any(|&label| self.printout.words.is_hole_mark(label))
        }
    }
}
