//! The board as stamps: all that shows round a grid point follows from the four cells there.

use std::ops::Range;

use super::art::Art;
use super::progress::Cuts;
use crate::board::{Cell, Region};
use crate::geometry::Point;
use crate::scene::Lattice;
use crate::tiling::Placement;

const OFF_BOARD: u16 = 0;
const UNCOVERED: u16 = 1;
const HOLE: u16 = 2;
const FAULT: u16 = 3;
/// Followed by sixteen states for each shade: the orientation, and which cell of the box.
const FIRST_TILE: u16 = 16;

impl Lattice for Art {
    fn origin(&self) -> Point {
        Point::ZERO
    }

    fn pitch(&self) -> f64 {
        self.pens.scale.cell
    }

    fn points(&self) -> (u32, u32) {
        (self.region.rows + 1, self.region.cols + 1)
    }

    fn keys(&self, rows: Range<u32>, cols: Range<u32>, visit: &mut dyn FnMut(u32, &[u128])) {
        let first = Cell::new(self.region.row + rows.start, self.region.col + cols.start);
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
                    *key |= u128::from(self.cuts_at(Cell::new(self.region.row + row, col))) << 64;
                }
            }
            visit(row, &keys);
        }
    }
}

impl Art {
    /// The cells round `rows` × `cols` grid points, row by row, from above and left of `first`.
    /// A border of one cell takes what tiles overhang.
    fn states(&self, first: Cell, rows: u32, cols: u32) -> Vec<u16> {
        let width = cols as usize + 3;
        let mut states = vec![OFF_BOARD; (rows as usize + 3) * width];
        let (row, col) = (first.row.saturating_sub(1), first.col.saturating_sub(1));
        let strip = Region { row, col, rows: first.row + rows - row, cols: first.col + cols - col };
        let Some(strip) = strip.intersect(self.tiling.board().region()) else { return states };
        let index = |cell: Cell| {
            (cell.row + 2 - first.row) as usize * width + (cell.col + 2 - first.col) as usize
        };
        for row in strip.row..strip.end_row() {
            states[index(Cell::new(row, strip.col))..][..strip.cols as usize].fill(UNCOVERED);
        }
        let hole = self.tiling.board().hole().filter(|&hole| strip.contains(hole));
        hole.into_iter().for_each(|hole| states[index(hole)] = HOLE);
        self.faults.within(strip).for_each(|(cell, _)| states[index(*cell)] = FAULT);
        self.for_each_laid(strip, |tile, shade| {
            let Placement { origin, missing } = tile.placement;
            let state = FIRST_TILE + shade as u16 * 16 + missing as u16 * 4;
            // Without a branch on the orientation, which cannot be predicted.
            for turn in 1..4 {
                let corner = missing as usize ^ turn;
                states[index(origin) + corner / 2 * width + corner % 2] = state + corner as u16;
            }
        });
        states
    }

    /// Which of the four edges at a grid point are cut, and where in their pattern the dashes are.
    fn cuts_at(&self, point: Cell) -> u64 {
        let board = self.tiling.board();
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
            if sides == 0 { 0 } else { sides | (at % self.pens.dash_cells) << 2 }
        };
        u64::from(phased(across, point.col)) | u64::from(phased(down, point.row)) << 32
    }
}
