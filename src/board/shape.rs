//! Any board: a rectangle or a mask, with any holes.

use std::ops::Range;
use std::sync::Arc;

use super::{Cell, Rectangle, Window};
use crate::base::error::Result;

/// The most cells, counted over its box, of a board that is held in memory.
pub(crate) const MAX_STORED_CELLS: u64 = 1 << 26;

/// The cells of a board, and which of them are holes. Cloning is cheap.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Shape {
    rows: u32,
    cols: u32,
    cells: Cells,
    /// In reading order.
    holes: Arc<[Cell]>,
}

/// Which cells of its box a board has. A set of cells has only one of these forms.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
enum Cells {
    All,
    /// A square less its top-right quarter, which the recursion tiles at any size.
    BigL,
    /// A bit for each cell, in reading order.
    Mask(Arc<[u64]>),
}

impl From<Rectangle> for Shape {
    fn from(board: Rectangle) -> Self {
        let holes = board.hole().into_iter().collect();
        Self { rows: board.rows(), cols: board.cols(), cells: Cells::All, holes }
    }
}

impl Shape {
    /// A square of side 2 · `arm` less its top-right quarter.
    pub fn big_l(arm: u32) -> Result<Self> {
        let side = arm.saturating_mul(2);
        Ok(Self { cells: Cells::BigL, ..Rectangle::new(side, side, None)?.into() })
    }

    /// The cells of a `rows` × `cols` box that `has` picks, with no holes.
    pub fn mask(rows: u32, cols: u32, has: impl Fn(Cell) -> bool) -> Result<Self> {
        let whole = Self::from(Rectangle::new(rows, cols, None)?);
        whole.require_storable()?;
        let mut bits = vec![0_u64; whole.window().area().div_ceil(64) as usize];
        let (mut is_whole, mut is_big_l) = (true, rows == cols && rows.is_multiple_of(2));
        for (index, cell) in whole.window().cells().enumerate() {
            let present = has(cell);
            bits[index / 64] |= u64::from(present) << (index % 64);
            is_whole &= present;
            is_big_l &= present == (cell.row >= rows / 2 || cell.col < cols / 2);
        }
        let cells = match (is_whole, is_big_l) {
            (true, _) => Cells::All,
            (_, true) => Cells::BigL,
            _ => Cells::Mask(bits.into()),
        };
        Ok(Self { cells, ..whole })
    }

    /// Refuses a board that is too large to hold cell by cell.
    pub fn require_storable(&self) -> Result<()> {
        if self.window().area() <= MAX_STORED_CELLS {
            return Ok(());
        }
        let (rows, cols, side) = (self.rows, self.cols, MAX_STORED_CELLS.isqrt());
        bail!(Limit, "a {rows} × {cols} board is too large to build", rows, cols;
            hint: "keep to {most} cells, such as {side} × {side}, or to a square of side 2^k with \
            one hole", most = MAX_STORED_CELLS, side)
    }

    /// The same cells, with `holes` as well as its own. They must be on the board.
    pub fn with_holes(&self, holes: impl IntoIterator<Item = Cell>) -> Self {
        let mut holes: Vec<Cell> = self.holes.iter().copied().chain(holes).collect();
        holes.sort_unstable();
        holes.dedup();
        Self { holes: holes.into(), ..self.clone() }
    }

    pub fn without_holes(&self) -> Self {
        Self { holes: Arc::new([]), ..self.clone() }
    }

    pub fn rows(&self) -> u32 {
        self.rows
    }

    pub fn cols(&self) -> u32 {
        self.cols
    }

    /// The box round the board.
    #[inline]
    pub fn window(&self) -> Window {
        Window { row: 0, col: 0, rows: self.rows, cols: self.cols }
    }

    /// In reading order.
    pub fn holes(&self) -> &[Cell] {
        &self.holes
    }

    /// The holes in `window`, in reading order.
    pub fn holes_in(&self, window: Window) -> impl Iterator<Item = Cell> + '_ {
        let before = |row: u32| self.holes.partition_point(|hole| hole.row < row);
        let rows = &self.holes[before(window.row)..before(window.end_row())];
        rows.iter().copied().filter(move |&hole| window.contains(hole))
    }

    /// The hole, if there is exactly one.
    pub fn hole(&self) -> Option<Cell> {
        self.holes.first().copied().filter(|_| self.holes.len() == 1)
    }

    pub fn is_hole(&self, cell: Cell) -> bool {
        self.holes.binary_search(&cell).is_ok()
    }

    /// Whether the board has `cell`, as a hole or not.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.window().contains(cell)
            && match &self.cells {
                Cells::All => true,
                Cells::BigL => cell.row >= self.rows / 2 || cell.col < self.cols / 2,
                Cells::Mask(bits) => {
                    let index = cell.row as usize * self.cols as usize + cell.col as usize;
                    bits[index / 64] >> (index % 64) & 1 == 1
                }
            }
    }

    /// Whether a tile must cover `cell`.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.contains(cell) && !self.is_hole(cell)
    }

    /// The stretches of `row`, within `cols`, that the board has.
    pub fn runs(&self, row: u32, cols: Range<u32>) -> Vec<Range<u32>> {
        let end = match &self.cells {
            _ if row >= self.rows => 0,
            Cells::All => self.cols,
            Cells::BigL if row < self.rows / 2 => self.cols / 2,
            Cells::BigL => self.cols,
            Cells::Mask(bits) => {
                let first = row as usize * self.cols as usize;
                return runs_of_bits(bits, first, cols.start..cols.end.min(self.cols));
            }
        };
        Some(cols.start..cols.end.min(end)).filter(|run| !run.is_empty()).into_iter().collect()
    }

    /// How many cells the board has, holes included.
    pub fn cell_count(&self) -> u64 {
        match &self.cells {
            Cells::All => self.window().area(),
            Cells::BigL => self.window().area() / 4 * 3,
            Cells::Mask(bits) => bits.iter().map(|word| u64::from(word.count_ones())).sum(),
        }
    }

    /// How many cells tiles must cover.
    pub fn open_count(&self) -> u64 {
        self.cell_count() - self.holes.len() as u64
    }

    /// Whether the board fills its box.
    pub fn is_rectangle(&self) -> bool {
        self.cells == Cells::All
    }

    /// Whether the board is a square less its top-right quarter.
    pub fn is_big_l(&self) -> bool {
        self.cells == Cells::BigL
    }

    /// The board, if it is a rectangle with at most one hole.
    pub fn classic(&self) -> Option<Rectangle> {
        (self.is_rectangle() && self.holes.len() <= 1).then(|| self.box_with(self.hole()))
    }

    /// The box round the board, with `hole`, which must be one of its cells.
    pub fn box_with(&self, hole: Option<Cell>) -> Rectangle {
        Rectangle::new(self.rows, self.cols, hole).expect("a board's sides and cells are in range")
    }

    /// The k of a 2^k × 2^k square; `None` for other boards.
    pub fn order(&self) -> Option<u32> {
        self.box_with(None).order().filter(|_| self.is_rectangle())
    }
}

/// The stretches of `places`, counted from bit `first`, at which `bits` are set.
fn runs_of_bits(bits: &[u64], first: usize, places: Range<u32>) -> Vec<Range<u32>> {
    // The first place from `at` on whose bit is `wanted`, found a word at a time.
    let next = |mut at: u32, wanted: bool| {
        while at < places.end {
            let index = first + at as usize;
            let word = if wanted { bits[index / 64] } else { !bits[index / 64] };
            match word >> (index % 64) {
                0 => at += 64 - (index % 64) as u32,
                rest => return places.end.min(at + rest.trailing_zeros()),
            }
        }
        places.end
    };
    let (mut runs, mut start) = (Vec::new(), next(places.start, true));
    while start < places.end {
        let end = next(start, false);
        runs.push(start..end);
        start = next(end, true);
    }
    runs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_of_cells_has_one_form() {
        let big_l = Shape::mask(6, 6, |cell| cell.row >= 3 || cell.col < 3).unwrap();
        assert_eq!(big_l, Shape::big_l(3).unwrap());
        let whole = Rectangle::new(2, 5, None).unwrap();
        assert_eq!(Shape::mask(2, 5, |_| true).unwrap().classic(), Some(whole));
    }

    #[test]
    fn runs_may_cross_the_words_of_a_mask() {
        let mask = Shape::mask(3, 301, |cell| (cell.row + cell.col) % 230 < 150).unwrap();
        assert_eq!(mask.runs(1, 0..999), [0..149, 229..301]);
        assert_eq!(mask.runs(2, 70..240), [70..148, 228..240]);
        assert_eq!(mask.runs(2, 150..228), []);
    }

    #[test]
    fn runs_and_counts_agree_with_the_cells() {
        let holes = [Cell::new(3, 1), Cell::new(3, 0), Cell::new(3, 1)];
        let mask = Shape::mask(4, 9, |cell| (cell.row + cell.col) % 4 != 2).unwrap();
        for shape in [mask, Shape::big_l(2).unwrap()].map(|shape| shape.with_holes(holes)) {
            let cells: Vec<Cell> =
                shape.window().cells().filter(|&at| shape.contains(at)).collect();
            let of_row =
                |row| shape.runs(row, 0..99).into_iter().flatten().map(move |col| (row, col));
            let from_runs = (0..9).flat_map(of_row).map(|(row, col)| Cell::new(row, col));
            assert_eq!(from_runs.collect::<Vec<_>>(), cells);
            assert_eq!(shape.open_count(), cells.len() as u64 - 2);
        }
    }
}
