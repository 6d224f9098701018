//! The board as stamps: all that shows round a grid point follows from the four cells there.

use std::ops::Range;

use super::layer::BoardLayer;
use super::progress::Cuts;
use crate::board::{Cell, Window};
use crate::graphics::geometry::Point;
use crate::piece::Placement;
use crate::scene::Lattice;

const OFF_BOARD: u16 = 0;
const UNCOVERED: u16 = 1;
const HOLE: u16 = 2;
const FAULT: u16 = 3;
/// Followed, for each shade, by a state for each cell of each form.
const FIRST_TILE: u16 = 16;

impl Lattice for BoardLayer {
    fn origin(&self) -> Point {
        Point::ZERO
    }

    fn pitch(&self) -> f64 {
        self.styles.scale.cell
    }

    fn points(&self) -> (u32, u32) {
        (self.window.rows + 1, self.window.cols + 1)
    }

    fn keys(&self, rows: Range<u32>, cols: Range<u32>, visit: &mut dyn FnMut(u32, &[u128])) {
        let first = Cell::new(self.window.row + rows.start, self.window.col + cols.start);
        let states = self.states(first, rows.len() as u32, cols.len() as u32);
        let lines = states.chunks(cols.len() + 3).skip(1).map(|line| &line[1..]);
        let pair = |cells: &[u16]| u64::from(cells[0]) | u64::from(cells[1]) << 16;
        let mut keys = vec![0; cols.len()];
        for (row, (above, below)) in rows.zip(lines.clone().zip(lines.skip(1))) {
            for (key, (up, down)) in keys.iter_mut().zip(above.windows(2).zip(below.windows(2))) {
                *key = u128::from(pair(up) | pair(down) << 32);
            }
            if self.cuts != Cuts::None {
                for (col, key) in (first.col..).zip(&mut keys) {
                    *key |= u128::from(self.cuts_at(Cell::new(self.window.row + row, col))) << 64;
                }
            }
            visit(row, &keys);
        }
    }
}

impl BoardLayer {
    /// Whether the state of any cell fits its part of a key.
    pub fn has_few_states(&self) -> bool {
        let cells: usize = self.tiling.forms().iter().map(|(_, form)| form.cells().len()).sum();
        cells * self.shades.count() + usize::from(FIRST_TILE) <= usize::from(u16::MAX)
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
        let (mut firsts, mut per_shade) = (Vec::new(), 0);
        for (_, form) in self.tiling.forms().iter() {
            firsts.push(FIRST_TILE + per_shade);
            per_shade += form.cells().len() as u16;
        }
        self.for_each_laid(strip, |tile, shade| {
            let Placement { origin, form } = tile.placement;
            let first = firsts[form.index()] + shade as u16 * per_shade;
            let Some(missing) = form.missing() else {
                let cells = (first..).zip(self.tiling.cells(&tile));
                let shown = cells.filter(|(_, cell)| strip.contains(*cell));
                return shown.for_each(|(state, cell)| states[index(cell)] = state);
            };
            // Without a branch on the orientation, which cannot be predicted.
            for turn in 1..4 {
                let corner = missing as usize ^ turn;
                states[index(origin) + corner / 2 * width + corner % 2] = first + turn as u16 - 1;
            }
        });
        states
    }

    /// Which of the four edges at a grid point are cut, and where in their pattern the dashes are.
    fn cuts_at(&self, point: Cell) -> u64 {
        let board = self.tiling.shape();
        let (mut across, mut down) = (0, 0);
        match &self.cuts {
            Cuts::None => {}
            &Cuts::Every(spacing) => {
                across = 3 * u32::from(
                    point.row.is_multiple_of(spacing) && !point.row.is_multiple_of(board.rows()),
                );
                down = 3 * u32::from(
                    point.col.is_multiple_of(spacing) && !point.col.is_multiple_of(board.cols()),
                );
            }
            Cuts::Calls(calls) => {
                for call in calls {
                    let sides = |at: u32, start: u32| -> u32 {
                        let along = at.wrapping_sub(start);
                        u32::from((1..=call.side()).contains(&along))
                            | u32::from(along < call.side()) << 1
                    };
                    if point.row == call.origin.row + call.side() / 2 {
                        across |= sides(point.col, call.origin.col);
                    }
                    if point.col == call.origin.col + call.side() / 2 {
                        down |= sides(point.row, call.origin.row);
                    }
                }
            }
        }
        let phased = |sides: u32, at: u32| {
            if sides == 0 { 0 } else { sides | (at % self.styles.dash_cells) << 2 }
        };
        u64::from(phased(across, point.col)) | u64::from(phased(down, point.row)) << 32
    }
}
