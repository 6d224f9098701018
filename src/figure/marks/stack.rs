//! A board with its shades and its inner grid, as one layer that a rasteriser can stamp.

use std::ops::Range;
use std::sync::Arc;

use super::CellSet;
use crate::figure::board::BoardLayer;
use crate::graphics::geometry::{Point, Rect};
use crate::scene::{Canvas, Cost, Detail, Lattice, Layer, View};

/// The bits of a key that tell the shade of one cell.
const SHADE_BITS: usize = 6;

pub(super) struct Stack {
    pub board: Arc<BoardLayer>,
    /// From the bottom, the board among them. Round a grid point, the drawing of each follows
    /// from the board's key and the shades of the four cells.
    pub layers: Vec<Arc<dyn Layer>>,
    /// The cells of each shade, which do not overlap.
    pub shades: Vec<CellSet>,
}

impl Stack {
    /// The shade, from 1, of each cell of `row` that touches one of the grid points `cols`.
    fn shades_of(&self, row: Option<u32>, cols: Range<u32>) -> Vec<u8> {
        let mut line = vec![0; cols.len() + 1];
        let place = |col: u32| (col + 1).clamp(cols.start, cols.end + 1) - cols.start;
        for (shade, cells) in (1..).zip(&self.shades) {
            for run in row.map_or(&[][..], |row| cells.runs(row)) {
                line[place(run.start) as usize..place(run.end) as usize].fill(shade);
            }
        }
        line
    }
}

impl Layer for Stack {
    fn draw(&self, canvas: &mut dyn Canvas, view: View) {
        self.layers.iter().for_each(|layer| layer.draw(canvas, view));
    }

    fn bounds(&self) -> Rect {
        self.layers.iter().fold(self.board.bounds(), |all, layer| all.union(layer.bounds()))
    }

    fn cost(&self, detail: Detail) -> Cost {
        self.layers.iter().fold(Cost::default(), |sum, layer| sum + layer.cost(detail))
    }

    fn core(&self) -> Option<&dyn Layer> {
        Some(&*self.board)
    }

    fn lattice(&self) -> Option<&dyn Lattice> {
        (self.board.lattice().is_some() && self.shades.len() < 1 << SHADE_BITS).then_some(self)
    }
}

impl Lattice for Stack {
    fn origin(&self) -> Point {
        self.board.origin()
    }

    fn pitch(&self) -> f64 {
        self.board.pitch()
    }

    fn lean(&self) -> Option<f64> {
        self.board.lean()
    }

    fn points(&self) -> (u32, u32) {
        self.board.points()
    }

    fn keys(&self, rows: Range<u32>, cols: Range<u32>, visit: &mut dyn FnMut(u32, &[u128])) {
        let window = self.board.window;
        let points = window.col + cols.start..window.col + cols.end;
        let mut above = self.shades_of((window.row + rows.start).checked_sub(1), points.clone());
        let mut shaded = Vec::new();
        self.board.keys(rows, cols, &mut |row, keys| {
            let below = self.shades_of(Some(window.row + row), points.clone());
            let pair = |cells: &[u8]| u128::from(cells[0]) << SHADE_BITS | u128::from(cells[1]);
            let shades = above.windows(2).zip(below.windows(2)).map(|(up, down)| {
                (pair(up) << (2 * SHADE_BITS) | pair(down)) << BoardLayer::KEY_BITS
            });
            shaded.clear();
            shaded.extend(keys.iter().zip(shades).map(|(key, shades)| key | shades));
            visit(row, &shaded);
            above = below;
        });
    }
}
