//! The board as stamps: all that shows round a grid point follows from the four cells there.

use std::ops::Range;

use super::layer::BoardLayer;
use super::progress::Cuts;
use super::rules::Axis;
use crate::board::{Cell, Window};
use crate::graphics::geometry::Point;
use crate::piece::{Form, FormId, Placement};
use crate::scene::Lattice;

/// The state of a cell is its kind, followed by these three bits.
const JOINED_RIGHT: u16 = 1;
const JOINED_BELOW: u16 = 2;
/// Hatching leaves room in this cell for a label.
const CLEARED: u16 = 4;
const KIND: u16 = 8;

const OFF_BOARD: u16 = 0;
const UNCOVERED: u16 = KIND;
const HOLE: u16 = 2 * KIND;
const FAULT: u16 = 3 * KIND;
/// Followed by a kind for each further shade. Whatever their forms, tiles look alike round a
/// point if their shades are alike and they part at the same edges.
const FIRST_TILE: u16 = 16 * KIND;

/// Keeps, of the four states round a point, the joins across the edges that meet there.
const NEAR_JOINS: u64 = !((JOINED_RIGHT as u64) << 16
    | (JOINED_BELOW as u64) << 32
    | ((JOINED_RIGHT | JOINED_BELOW) as u64) << 48);

/// Two edges, a depth, and a place among up to 2^14 cells of a dash pattern.
const CUT_BITS: u32 = 18;

/// The cells whose states are held at once, and the fewest rows of them.
const STRIP: (usize, usize) = (1 << 17, 16);

impl Lattice for BoardLayer {
    fn origin(&self) -> Point {
        Point::ZERO
    }

    fn pitch(&self) -> f64 {
        self.styles.scale.cell
    }

    fn lean(&self) -> Option<f64> {
        let line = self.styles.grid.filter(|_| self.progress.laid == 0);
        let shift = line.map_or(self.styles.tile_shift(), |grid| self.styles.shift(grid.width));
        self.styles.pixel.and(Some(shift.x))
    }

    fn points(&self) -> (u32, u32) {
        (self.window.rows + 1, self.window.cols + 1)
    }

    fn keys(&self, rows: Range<u32>, cols: Range<u32>, visit: &mut dyn FnMut(u32, &[u128])) {
        let height = (STRIP.0 / cols.len().max(1)).max(STRIP.1);
        for top in rows.clone().step_by(height) {
            self.strip_keys(top..rows.end.min(top + height as u32), cols.clone(), visit);
        }
    }
}

impl BoardLayer {
    /// The low bits that a key takes: four states, and the cuts in two directions.
    pub const KEY_BITS: u32 = 64 + 2 * CUT_BITS;

    fn strip_keys(&self, rows: Range<u32>, cols: Range<u32>, visit: &mut dyn FnMut(u32, &[u128])) {
        let first = Cell::new(self.window.row + rows.start, self.window.col + cols.start);
        let states = self.states(first, rows.len() as u32, cols.len() as u32);
        let lines = states.chunks(cols.len() + 3).skip(1).map(|line| &line[1..]);
        let pair = |cells: &[u16]| u64::from(cells[0]) | u64::from(cells[1]) << 16;
        let mut keys = vec![0; cols.len()];
        for (row, (above, below)) in rows.zip(lines.clone().zip(lines.skip(1))) {
            for (key, (up, down)) in keys.iter_mut().zip(above.windows(2).zip(below.windows(2))) {
                *key = u128::from((pair(up) | pair(down) << 32) & NEAR_JOINS);
            }
            if self.cuts != Cuts::None {
                for (col, key) in (first.col..).zip(&mut keys) {
                    *key |= u128::from(self.cuts_at(Cell::new(self.window.row + row, col))) << 64;
                }
            }
            visit(row, &keys);
        }
    }

    /// Whether the state of any cell fits its part of a key.
    pub fn has_few_states(&self) -> bool {
        self.shades.count() <= usize::from((u16::MAX - FIRST_TILE) / KIND)
    }

    /// For each cell of `form`, the bits of its state.
    fn bits(&self, form: &Form) -> Vec<u16> {
        let bits = |&cell: &Cell| {
            let joined = |down: u32, right: u32| form.contains(cell.moved(Cell::new(down, right)));
            let cleared = !self.hatching.is_empty() && cell == form.label_cell();
            (u16::from(joined(0, 1)) * JOINED_RIGHT)
                | (u16::from(joined(1, 0)) * JOINED_BELOW)
                | (u16::from(cleared) * CLEARED)
        };
        form.cells().iter().map(bits).collect()
    }

    /// The cells round `rows` × `cols` grid points, row by row, from above and left of `first`.
    /// A border of one cell takes what Ls overhang.
    fn states(&self, first: Cell, rows: u32, cols: u32) -> Vec<u16> {
        let width = cols as usize + 3;
        let mut states = vec![OFF_BOARD; (rows as usize + 3) * width];
        let (row, col) = (first.row.saturating_sub(1), first.col.saturating_sub(1));
        let strip = Window { row, col, rows: first.row + rows - row, cols: first.col + cols - col };
        let Some(strip) = strip.intersect(self.tiling.shape().window()) else { return states };
        let index = |cell: Cell| {
            (cell.row + 2 - first.row) as usize * width + (cell.col + 2 - first.col) as usize
        };
        let shape = self.tiling.shape();
        for row in strip.row..strip.end_row() {
            for run in shape.runs(row, strip.col..strip.end_col()) {
                states[index(Cell::new(row, run.start))..][..run.len()].fill(UNCOVERED);
            }
        }
        shape.holes_in(strip).for_each(|hole| states[index(hole)] = HOLE);
        self.faults.within(strip).for_each(|(cell, _)| states[index(*cell)] = FAULT);
        let forms = self.tiling.forms();
        let bits: Vec<Vec<u16>> = forms.iter().map(|(_, form)| self.bits(form)).collect();
        let ells: [[(usize, u16); 3]; 4] = std::array::from_fn(|form| {
            let cells = forms[FormId(form as u32)].cells();
            let offset = |at: usize| cells[at].row as usize * width + cells[at].col as usize;
            std::array::from_fn(|at| (offset(at), bits[form][at]))
        });
        self.for_each_laid(strip, |tile, shade| {
            let Placement { origin, form } = tile.placement;
            let kind = FIRST_TILE + shade as u16 * KIND;
            let Some(ell) = ells.get(form.index()) else {
                let cells = self.tiling.cells(&tile).zip(&bits[form.index()]);
                let shown = cells.filter(|(cell, _)| strip.contains(*cell));
                return shown.for_each(|(cell, bits)| states[index(cell)] = kind | bits);
            };
            // Without a branch on the orientation, which cannot be predicted.
            ell.iter().for_each(|(offset, bits)| states[index(origin) + offset] = kind | bits);
        });
        states
    }

    /// Which of the four edges at a grid point are cut, how deep, and where in their pattern the
    /// dashes are.
    fn cuts_at(&self, point: Cell) -> u64 {
        let bits = |axis: Axis, line: u32, at: u32| match self.cut_edges(axis, line, at) {
            0 => 0,
            edges => edges | self.cut_depth(line) << 2 | (at % self.styles.dash_cells) << 4,
        };
        u64::from(bits(Axis::Across, point.row, point.col))
            | u64::from(bits(Axis::Down, point.col, point.row)) << CUT_BITS
    }
}
