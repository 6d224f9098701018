//! Tells rows of cells from sentences and headings.

use std::ops::Range;

use crate::import::grid::{Grid, has_pair};
use crate::import::label::{Label, Vocabulary};
use crate::import::printout::Printout;

/// Whether most of the row could be cells of a board.
pub(in crate::import::layout) fn is_tabular(printout: &Printout, row: usize) -> bool {
    are_cells(printout, printout.cells(row))
}

/// Whether a row has too many words to be a row of a board with a slip in it.
pub(super) fn is_sentence(printout: &Printout, cells: &[Label]) -> bool {
    let prose = cells.iter().filter(|&&label| printout.words.is_prose(label)).count();
    prose > 0 && !repeats_word(printout, cells) && (prose * 4 >= cells.len() || !has_pair(cells))
}

/// Whether a word stands twice in a row, as in `red red blue`. A sentence hardly ever has that, and
/// a row of a board whose labels are words nearly always.
pub(super) fn repeats_word(printout: &Printout, cells: &[Label]) -> bool {
    let is_word = |label: Label| label.number().is_none() && !printout.words.is_comment(label);
    without_dots(printout, cells).windows(2).any(|two| has_pair(two) && is_word(two[0]))
}

/// The dots of `Press any key . . .` are no cells.
fn without_dots<'a>(printout: &Printout, cells: &'a [Label]) -> &'a [Label] {
    let is_dot = |label: &&Label| printout.words.word_text(**label) == Some(".");
    match cells.split_at(cells.len() - cells.iter().rev().take_while(is_dot).count()) {
        (start @ [.., last], _) if printout.words.is_prose(*last) => start,
        _ => cells,
    }
}

pub(super) fn are_cells(printout: &Printout, cells: &[Label]) -> bool {
    let cells = without_dots(printout, cells);
    let prose = cells.iter().filter(|&&label| printout.words.is_prose(label)).count();
    prose == 0 || prose * 2 < cells.iter().filter(|&&label| label != Label::BLANK).count()
}

pub(super) fn gather(printout: &Printout, rows: Range<usize>, columns: &[usize]) -> Grid {
    let mut labels = Vec::with_capacity(rows.len() * columns.len());
    for cells in rows.map(|row| printout.cells(row)) {
        labels.extend(columns.iter().map(|&col| cells[col]));
    }
    Grid { cols: columns.len(), labels }
}

/// The number of the first column, if `cells` count up as a heading does: `0 1 2 3` or `r a b c`.
/// A heading of letters gives 0.
pub(super) fn first_of_heading(words: &Vocabulary, cells: &[Label]) -> Option<i32> {
    let names =
        cells.iter().copied().filter(|&label| label != Label::BLANK && !words.is_prose(label));
    [0, 1].into_iter().find_map(|corner| {
        let mut names = names.clone().skip(corner);
        let is_enough = names.clone().nth(1 + corner).is_some();
        let is_rising = is_enough && steps(words, names.clone()).all(|step| step == Some(1));
        is_rising.then(|| names.next().and_then(Label::number).unwrap_or(0))
    })
}

/// Whether `labels` count up or down by one, as the names of rows do.
pub(super) fn is_sequence(words: &Vocabulary, labels: impl Iterator<Item = Label> + Clone) -> bool {
    [1, -1].into_iter().any(|by| steps(words, labels.clone()).all(|step| step == Some(by)))
}

/// The differences between successive numbers or letters.
fn steps(
    words: &Vocabulary,
    labels: impl Iterator<Item = Label> + Clone,
) -> impl Iterator<Item = Option<i32>> {
    let rank = |label: Label| {
        label.number().or_else(|| match words.word_text(label)?.as_bytes() {
            // So that hexadecimal headings go on from 9 to A.
            [letter] => char::from(*letter).to_digit(36).map(|digit| digit as i32),
            _ => None,
        })
    };
    labels.clone().zip(labels.skip(1)).map(move |(first, next)| Some(rank(next)? - rank(first)?))
}
