//! Finds the cells of a drawing, and the walls between them.

use super::strokes::{ACROSS, DOT, DOWN, FLOOR, Ink, JOINT, LEFT, MARK, RIGHT, TEXT, UP, UPRIGHT};
use crate::board::MAX_STORED_CELLS;

/// The cells of a drawing. A wall is named by the cell below it or to its right.
pub(super) struct Drawing<'a> {
    lines: &'a [Vec<Ink>],
    /// Whether walls across are `_`, on the last line of the cell above them.
    has_floors: bool,
    /// The lines and the columns of text on which walls may lie.
    ys: Vec<usize>,
    xs: Vec<usize>,
}

impl<'a> Drawing<'a> {
    /// `size` is the expected one, for pieces whose walls need not show every row and column.
    pub fn of(lines: &'a [Vec<Ink>], size: Option<(u32, u32)>) -> Option<Self> {
        let count = |mask: Ink| lines.iter().flatten().filter(|&&ink| ink & mask != 0).count();
        let has_floors = count(FLOOR) > count(ACROSS);
        let (across, upright) = match has_floors {
            true => (FLOOR, UPRIGHT),
            false => (ACROSS | JOINT, UPRIGHT | JOINT),
        };
        let mut is_wall = vec![false; lines.iter().map(Vec::len).max()?];
        for line in lines {
            line.iter().zip(&mut is_wall).for_each(|(ink, is_wall)| *is_wall |= ink & upright != 0);
        }
        // The gaps of a top line such as ` _ _ _` show the columns too.
        for (x, three) in (1..).zip(lines[0].windows(3)) {
            is_wall[x] |= three[0] & three[2] == FLOOR && three[1] & !DOT == 0;
        }
        let xs = (0..is_wall.len()).filter(|&x| is_wall[x]).collect();
        let lines_with = |mask: Ink| -> Vec<usize> {
            (0..lines.len()).filter(|&y| lines[y].iter().any(|ink| ink & mask != 0)).collect()
        };
        // On a 2 × 2 board, the mark of the hole may hide the only `_` between the rows.
        let is_one_row = has_floors && lines_with(across).len() == 2;
        let ys = lines_with(if is_one_row { across | MARK } else { across });
        let (ys, xs) = (evenly(ys, size.map(|it| it.0))?, evenly(xs, size.map(|it| it.1))?);
        let drawing = Self { lines, has_floors, ys, xs };
        ((drawing.rows() as u64) * (drawing.cols() as u64) <= MAX_STORED_CELLS).then_some(drawing)
    }

    pub fn rows(&self) -> usize {
        self.ys.len() - 1
    }

    pub fn cols(&self) -> usize {
        self.xs.len() - 1
    }

    /// The line of the drawing, from 0, on which the top wall of `row` lies.
    pub fn line(&self, row: usize) -> usize {
        self.ys[row]
    }

    fn at(&self, y: usize, x: usize) -> Ink {
        self.lines[y].get(x).copied().unwrap_or(0)
    }

    fn across(&self, y: usize, col: usize) -> impl Iterator<Item = Ink> {
        (self.xs[col] + 1..self.xs[col + 1]).map(move |x| self.at(y, x))
    }

    /// The lines of text within `row`.
    fn inside(&self, row: usize) -> std::ops::Range<usize> {
        self.ys[row] + 1..self.ys[row + 1] + usize::from(self.has_floors)
    }

    /// `row` may be one past the last.
    pub fn has_wall_above(&self, row: usize, col: usize) -> bool {
        let (y, left, right) = (self.ys[row], self.xs[col], self.xs[col + 1]);
        match self.has_floors {
            // The mark of a hole takes the place of the `_` below it, as in `|#|`.
            true => self.across(y, col).any(|ink| ink & (FLOOR | MARK) != 0),
            false if right == left + 1 => {
                self.at(y, left) & RIGHT != 0 && self.at(y, right) & LEFT != 0
            }
            false => self.across(y, col).any(|ink| ink & ACROSS == ACROSS),
        }
    }

    /// `col` may be one past the last.
    pub fn has_wall_left(&self, row: usize, col: usize) -> bool {
        let (x, lines) = (self.xs[col], self.inside(row));
        match lines.is_empty() {
            true => self.at(self.ys[row], x) & DOWN != 0 && self.at(self.ys[row + 1], x) & UP != 0,
            false => lines.into_iter().any(|y| self.at(y, x) & UPRIGHT == UPRIGHT),
        }
    }

    /// The dots and text in a cell.
    pub fn content(&self, row: usize, col: usize) -> Ink {
        let inks = self.inside(row).flat_map(|y| self.across(y, col));
        inks.fold(0, |all, ink| all | ink) & (DOT | TEXT)
    }

    /// A line with an upright wall above the top of the drawing or below its bottom.
    pub fn overhang(&self) -> Option<usize> {
        let outside = (0..self.ys[0]).chain(self.ys[self.rows()] + 1..self.lines.len());
        outside.into_iter().find(|&y| self.lines[y].iter().any(|ink| ink & UPRIGHT != 0))
    }
}

/// The places of all rows or columns, from those `known` to have a wall.
fn evenly(known: Vec<usize>, count: Option<u32>) -> Option<Vec<usize>> {
    let steps = known.windows(2).map(|two| two[1] - two[0]);
    let (least, most) = (steps.clone().min()?, steps.clone().max()?);
    let (first, last) = (known[0], known[known.len() - 1]);
    // A drawing made by hand has cells of slightly different sizes.
    if least < most && 2 * most <= 3 * least {
        return Some(known);
    }
    let common = steps.reduce(greatest_common_divisor)?;
    let expected =
        count.map(|count| count as usize).filter(|&count| (last - first).is_multiple_of(count));
    let finer =
        expected.map(|count| (last - first) / count).filter(|&it| common.is_multiple_of(it));
    Some((first..=last).step_by(finer.unwrap_or(common)).collect())
}

fn greatest_common_divisor(one: usize, other: usize) -> usize {
    if other == 0 { one } else { greatest_common_divisor(other, one % other) }
}
