//! The cells that are left to cover, numbered for the solvers.

use super::stock::Stock;
use crate::board::{Cell, Window};
use crate::piece::{Form, FormId, Pieces, Placement};

/// A form of a piece, as the offsets of its cells in the numbering of a region.
#[derive(Debug, Clone)]
pub(super) struct Stencil {
    /// How far each cell's number is from the first cell's; ascending.
    pub offsets: Vec<u32>,
    pub piece: usize,
    form: FormId,
    /// Where the first cell is in the form's box, on the board.
    first: Cell,
}

/// A tile in a region. Tilings whose tiles are sorted compare in the order of `--tilings all`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Tile {
    pub first: u32,
    pub stencil: u32,
}

/// Cells are numbered row by row, or column by column if the board is wider than it is tall, so
/// that the lines are short. Unused numbers between the lines keep tiles from wrapping round.
#[derive(Debug, Clone)]
pub(super) struct Region {
    pub window: Window,
    is_transposed: bool,
    /// The difference between the numbers of neighbours in two lines.
    pub stride: u32,
    open: Vec<bool>,
    pub area: u32,
    pub pieces: Pieces,
    pub stock: Stock,
    /// The forms that fit the window, sorted by their offsets.
    pub stencils: Vec<Stencil>,
}

impl Region {
    /// The cells of `window` for which `is_open` holds, to be covered by `copies` of `pieces`.
    pub fn new(
        window: Window,
        pieces: &Pieces,
        copies: Vec<Option<u32>>,
        is_open: impl Fn(Cell) -> bool,
    ) -> Self {
        let is_transposed = window.cols > window.rows;
        let along = |rows: u32, cols: u32| if is_transposed { (cols, rows) } else { (rows, cols) };
        let fits = |form: &Form| form.rows() <= window.rows && form.cols() <= window.cols;
        let forms: Vec<(usize, FormId, &Form)> = (pieces.forms().iter())
            .filter_map(|(id, form)| Some((pieces.piece_of(id)?, id, form)))
            .filter(|&(piece, _, form)| copies[piece] != Some(0) && fits(form))
            .collect();
        let widest = forms.iter().map(|(.., form)| along(form.rows(), form.cols()).1).max();
        let (lines, length) = along(window.rows, window.cols);
        let stride = length + widest.unwrap_or(0).max(2) - 1;
        let number = |cell: Cell| {
            let (line, place) = along(cell.row, cell.col);
            line * stride + place
        };
        let stencil = |(piece, id, form): (usize, FormId, &Form)| {
            let mut cells = form.cells().to_vec();
            cells.sort_unstable_by_key(|&cell| number(cell));
            let offsets = cells.iter().map(|&cell| number(cell) - number(cells[0])).collect();
            Stencil { offsets, piece, form: id, first: cells[0] }
        };
        let mut stencils: Vec<Stencil> = forms.into_iter().map(stencil).collect();
        stencils.sort_by(|a, b| a.offsets.cmp(&b.offsets));
        let (mut open, mut area) = (vec![false; (lines * stride) as usize], 0);
        for cell in (Window { row: 0, col: 0, ..window }).cells() {
            if is_open(cell.moved(Cell::new(window.row, window.col))) {
                open[number(cell) as usize] = true;
                area += 1;
            }
        }
        let (stock, pieces) = (Stock::new(pieces, copies, area.into()), pieces.clone());
        Self { window, is_transposed, stride, open, area, pieces, stock, stencils }
    }

    /// Takes `cells` out of what is to be covered.
    pub fn close(&mut self, cells: impl Iterator<Item = Cell>) {
        for cell in cells {
            let at = self.number(cell) as usize;
            self.area -= u32::from(std::mem::take(&mut self.open[at]));
        }
        self.stock.spare = u64::from(self.area).saturating_sub(self.stock.counted_area());
    }

    /// One more than the highest number.
    pub fn end(&self) -> usize {
        self.open.len()
    }

    #[inline]
    pub fn is_open(&self, at: u32) -> bool {
        matches!(self.open.get(at as usize), Some(true))
    }

    /// The numbers of the cells to cover, ascending.
    pub fn cells(&self) -> impl Iterator<Item = u32> + Clone + '_ {
        (0..self.end() as u32).filter(|&at| self.open[at as usize])
    }

    /// The open cells across the edges of the cell `at`.
    #[inline]
    pub fn neighbors(&self, at: u32) -> impl Iterator<Item = u32> + '_ {
        let around = [at.wrapping_sub(self.stride), at.wrapping_sub(1), at + 1, at + self.stride];
        around.into_iter().filter(|&next| self.is_open(next))
    }

    /// The open cells that are at most `radius` lines and places from the cell `at`.
    pub fn around(&self, at: u32, radius: u32) -> impl Iterator<Item = u32> + '_ {
        let (line, place) = (at / self.stride, at % self.stride);
        let places = place.saturating_sub(radius)..(place + radius + 1).min(self.stride);
        (line.saturating_sub(radius)..=line + radius)
            .flat_map(move |line| places.clone().map(move |place| line * self.stride + place))
            .filter(|&at| self.is_open(at))
    }

    /// The cells that edges join to `start` and that `admit` lets in, the nearest first. `admit`
    /// is asked about `start` too, and must let no cell in twice.
    pub fn flood(&self, start: u32, mut admit: impl FnMut(u32) -> bool) -> Vec<u32> {
        let mut cells: Vec<u32> = admit(start).then_some(start).into_iter().collect();
        let mut done = 0;
        while let Some(&at) = cells.get(done) {
            cells.extend(self.neighbors(at).filter(|&next| admit(next)));
            done += 1;
        }
        cells
    }

    /// The connected parts, each flooded from its last cell.
    pub fn parts(&self) -> impl Iterator<Item = Vec<u32>> + '_ {
        let mut waiting = self.open.clone();
        (0..self.end() as u32).rev().filter_map(move |at| {
            let is_new = waiting[at as usize];
            is_new.then(|| self.flood(at, |next| std::mem::take(&mut waiting[next as usize])))
        })
    }

    pub fn cell(&self, at: u32) -> Cell {
        let (line, place) = (at / self.stride, at % self.stride);
        let (row, col) = if self.is_transposed { (place, line) } else { (line, place) };
        Cell::new(self.window.row + row, self.window.col + col)
    }

    /// The number of `cell`, which must be in the window.
    pub fn number(&self, cell: Cell) -> u32 {
        let (row, col) = (cell.row - self.window.row, cell.col - self.window.col);
        if self.is_transposed { col * self.stride + row } else { row * self.stride + col }
    }

    /// The box round the cells for which `is_open` is `wanted`, within `window`.
    pub fn bounds(&self, window: Window, wanted: bool) -> Option<Window> {
        let cells = window.cells().filter(|&cell| self.is_open(self.number(cell)) == wanted);
        cells.map(Window::of_cell).reduce(Window::union)
    }

    pub fn placement(&self, tile: Tile) -> Placement {
        let (cell, stencil) = (self.cell(tile.first), &self.stencils[tile.stencil as usize]);
        let origin = Cell::new(cell.row - stencil.first.row, cell.col - stencil.first.col);
        Placement { origin, form: stencil.form }
    }

    pub fn placements(&self, tiles: &[Tile]) -> Vec<Placement> {
        tiles.iter().map(|&tile| self.placement(tile)).collect()
    }

    #[inline]
    pub fn piece(&self, tile: Tile) -> usize {
        self.stencils[tile.stencil as usize].piece
    }

    #[inline]
    pub fn cells_of(&self, tile: Tile) -> impl ExactSizeIterator<Item = u32> + Clone + '_ {
        self.stencils[tile.stencil as usize].offsets.iter().map(move |offset| tile.first + offset)
    }

    /// The tiles whose first cell is `first`, whether they fit or not.
    #[inline]
    pub fn tiles_from(&self, first: u32) -> impl Iterator<Item = Tile> + use<> {
        (0..self.stencils.len() as u32).map(move |stencil| Tile { first, stencil })
    }

    /// The tiles that have the cell `at`, whether they fit or not.
    #[inline]
    pub fn tiles_over(&self, at: u32) -> impl Iterator<Item = Tile> + '_ {
        (0..).zip(&self.stencils).flat_map(move |(stencil, Stencil { offsets, .. })| {
            let offsets = offsets.iter().take_while(move |&&offset| offset <= at);
            offsets.map(move |offset| Tile { first: at - offset, stencil })
        })
    }

    /// How many [`Self::tiles_over`] a cell there are, at most.
    pub fn tiles_per_cell(&self) -> usize {
        self.stencils.iter().map(|stencil| stencil.offsets.len()).sum()
    }

    #[inline]
    pub fn fits(&self, tile: Tile) -> bool {
        self.cells_of(tile).all(|at| self.is_open(at))
    }

    /// Every tile that fits, sorted.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + '_ {
        self.cells().flat_map(|first| self.tiles_from(first)).filter(|&tile| self.fits(tile))
    }
}
