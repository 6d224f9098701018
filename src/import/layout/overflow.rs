//! Columns too narrow for their numbers, as when `%3d` prints 1000: cells touch, and shift.

use crate::import::Demands;
use crate::import::draft::Draft;
use crate::import::grid::Grid;
use crate::import::label::{Label, whole_number};
use crate::import::printout::Printout;
use crate::import::reading::{Method, Reading};

/// The smallest and largest sides that are tried.
const SIDES: std::ops::RangeInclusive<usize> = 8..=512;

/// The most ways of cutting the start of a row that are followed at once.
const BEAM: usize = 16;

/// One way of cutting a row as far as some cell.
#[derive(Clone, Copy)]
struct Cut {
    end: usize,
    label: Label,
    /// How often a cell so far equals the one to its left or above.
    matches: usize,
    /// Which cut as far as the cell before it goes on from.
    previous: usize,
}

/// The last 2^k lines of digits, cut so that the most cells equal their neighbours.
pub(super) fn reading(printout: &Printout, demands: &Demands) -> Option<Reading> {
    let line = |row: usize| printout.source(row).trim_end_matches('\r');
    let is_row = |&row: &usize| {
        let text = line(row).as_bytes();
        let others = text.iter().take(256).filter(|byte| !b" 0123456789".contains(byte));
        printout.rows[row].spaced && text.len() >= *SIDES.start() && others.count() <= 2
    };
    let end = (0..printout.rows.len()).rfind(is_row)? + 1;
    let side = (0..end).rev().take_while(is_row).count();
    let lengths = (end - side..end).map(|row| line(row).len());
    let width = lengths.clone().min()? / side;
    let overflows = lengths.max()? > width * side;
    if !(SIDES.contains(&side) && side.is_power_of_two() && width > 0 && overflows) {
        return None;
    }
    let mut labels = Vec::new();
    for row in end - side..end {
        let above = &labels[labels.len().saturating_sub(side)..];
        labels.extend(cut_row(line(row), side, width, above)?);
    }
    let note =
        msg!("numbers overflow columns {width} wide, and are cut so that tiles match", width);
    let draft = Draft::new(Grid { cols: side, labels }, printout.words.clone());
    let reading = Reading::of_grid(Method::Mended, printout.lines(end - side..end), draft, demands);
    // Where no cells touch, the table has read the same labels, and nothing was guessed.
    let is_cut = (end - side..end)
        .any(|row| printout.cells(row) != reading.draft.grid.row(row + side - end));
    is_cut.then(|| reading.guessing(note))
}

fn cut_row(line: &str, side: usize, width: usize, above: &[Label]) -> Option<Vec<Label>> {
    let mut steps = vec![vec![Cut { end: 0, label: Label::BLANK, matches: 0, previous: 0 }]];
    for col in 0..side {
        let left = side - col - 1;
        let mut cuts = Vec::new();
        for (previous, cut) in steps[col].iter().enumerate() {
            for end in [cut.end + width, cut.end + width + 1] {
                let fits = (end + left * width..=end + left * (width + 1)).contains(&line.len());
                let cell = line.get(cut.end..end).filter(|_| fits);
                let Some(label) = cell.and_then(|cell| label(cell, width, side)) else { continue };
                let beside = [Some(&cut.label), above.get(col)];
                let matches = cut.matches + beside.iter().filter(|&&it| it == Some(&label)).count();
                cuts.push(Cut { end, label, matches, previous });
            }
        }
        cuts.sort_by_key(|cut| (cut.end, cut.label, std::cmp::Reverse(cut.matches)));
        cuts.dedup_by_key(|cut| (cut.end, cut.label));
        cuts.sort_by_key(|cut| std::cmp::Reverse(cut.matches));
        cuts.truncate(BEAM);
        steps.push(cuts);
    }
    let (mut labels, mut best) = (vec![Label::BLANK; side], 0);
    for (label, cuts) in labels.iter_mut().zip(&steps[1..]).rev() {
        let cut = cuts.get(best)?;
        (*label, best) = (cut.label, cut.previous);
    }
    Some(labels)
}

/// What `cell` says, if a tiler could have printed it. Any mark but a number gives a blank.
fn label(cell: &str, width: usize, side: usize) -> Option<Label> {
    let text = cell.trim();
    if cell.len() > width && text != cell || text.len() > 1 && text.starts_with('0') {
        return None;
    }
    if !text.contains(|next: char| next.is_ascii_digit()) {
        return Some(Label::BLANK);
    }
    let last_tile = (side * side / 3 + 1) as i32;
    whole_number(text).filter(|number| (-1..=last_tile).contains(number)).map(Label::of_number)
}
