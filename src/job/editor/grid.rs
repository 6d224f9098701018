//! A board as the signs of its picture, which the tools change one by one.

use std::collections::{BTreeMap, HashSet};

use crate::board::{Cell, Shape};
use crate::solve::Puzzle;

/// A larger board is neither reshaped nor tiled by hand, since its cells are too small to point at.
pub(super) const MAX_EDITED_CELLS: u64 = 128 * 128;

/// A row and a column, which may lie off the board.
pub(super) type Place = (i64, i64);

pub(super) fn place(cell: Cell) -> Place {
    (cell.row.into(), cell.col.into())
}

/// The sign of each cell that the board has.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Grid {
    signs: BTreeMap<Place, char>,
    /// The top-left corner of its box, and the bottom-right one.
    corners: (Place, Place),
}

impl Grid {
    pub fn of(Puzzle { shape, laid, .. }: &Puzzle) -> Option<Self> {
        if !Self::fits(shape) {
            return None;
        }
        let sign = |cell| (place(cell), if shape.is_hole(cell) { '*' } else { '#' });
        let bare = shape.window().cells().filter(|&cell| shape.contains(cell)).map(sign);
        let typed =
            laid.iter().flat_map(|it| it.cells.iter().map(|&cell| (place(cell), it.letter)));
        let last = place(Cell::new(shape.rows() - 1, shape.cols() - 1));
        Some(Self { signs: bare.chain(typed).collect(), corners: ((0, 0), last) })
    }

    pub fn fits(shape: &Shape) -> bool {
        shape.window().area() <= MAX_EDITED_CELLS
    }

    pub fn sign(&self, place: Place) -> char {
        self.signs.get(&place).copied().unwrap_or('.')
    }

    pub fn fill(&mut self, places: impl IntoIterator<Item = Place>, sign: char) {
        self.signs.extend(places.into_iter().map(|place| (place, sign)));
        self.signs.retain(|_, sign| *sign != '.');
    }

    /// Shrinks or widens the box to the cells, and tells how far that moves them. `None` if there
    /// are no cells.
    pub fn crop(&mut self) -> Option<Place> {
        let (rows, cols) = (self.signs.keys().map(|it| it.0), self.signs.keys().map(|it| it.1));
        let (top, left) = (rows.clone().min()?, cols.clone().min()?);
        self.corners = ((top, left), (rows.max()?, cols.max()?));
        Some((-top, -left))
    }

    /// A letter for a tile on `places`. Equal letters are one tile only where they touch, so they
    /// are used again once all are taken.
    pub fn free_letter(&self, places: &[Place]) -> Option<char> {
        let around = |&(row, col): &Place| {
            [(row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col)].map(|it| self.sign(it))
        };
        let touching: HashSet<char> = places.iter().flat_map(around).collect();
        let used: HashSet<char> = self.signs.values().copied().collect();
        let first_not_in = |taken: HashSet<char>| {
            ('A'..='Z').chain('a'..='z').find(|letter| !taken.contains(letter))
        };
        first_not_in(used).or_else(|| first_not_in(touching))
    }

    pub fn lines(&self) -> Vec<String> {
        let ((top, left), (bottom, right)) = self.corners;
        (top..=bottom)
            .map(|row| (left..=right).map(|col| self.sign((row, col))).collect())
            .collect()
    }
}
