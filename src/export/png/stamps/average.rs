//! Rows of pixels that each cover several points of a lattice.

use std::rc::Rc;

use super::set::{SharedRows, StampSet};
use crate::export::png::axis::Axis;
use crate::export::png::pixels::{Area, Mean, Pixel};

impl StampSet<'_> {
    /// Lays over the `rows` of `band` the mean of the stamps, by the area that each has in a pixel.
    pub fn average<T: Copy>(
        &self,
        band: Area,
        rows: &mut SharedRows<T>,
        mut blend: impl FnMut(Pixel, T) -> T,
    ) {
        let (grid, shown) = (&self.grid, self.grid.shown.intersection(band));
        if shown.pixels() == 0 {
            return;
        }
        let (cols, points) = (grid.shown_cols(), grid.down.points_in(shown.rows()));
        let colors: Vec<Mean> = self.pixels.iter().map(|&pixel| pixel.into()).collect();
        let across: Vec<_> = cols.clone().map(|col| shares(grid.across, col)).collect();
        let mut finish = |y: i64, columns: &[Mean]| {
            if !shown.rows().contains(&y) {
                return;
            }
            // A pixel to spare at each end takes what lies outside.
            let mut line = vec![Mean::default(); shown.width() + 2];
            for (&column, &(x, here, next)) in columns.iter().zip(&across) {
                let at = (x + 1 - shown.left) as usize;
                line[at].add(column, here);
                line[at + 1].add(column, next);
            }
            let row = &mut Rc::make_mut(&mut rows[(y - band.top) as usize])[shown.left as usize..];
            for (under, mean) in row.iter_mut().zip(&line[1..=shown.width()]) {
                *under = blend(mean.pixel(), *under);
            }
        };
        // For each column of points, its sum over the pixel row that is being made.
        let mut columns = vec![Mean::default(); cols.len()];
        let mut numbers = Vec::new();
        grid.lattice.keys(points.clone(), cols, &mut |row, keys| {
            self.number(keys, &mut numbers);
            let add = |columns: &mut [Mean], share: f32| {
                let stamps = numbers.iter().map(|&number| colors[number as usize]);
                columns.iter_mut().zip(stamps).for_each(|(sum, color)| sum.add(color, share));
            };
            let (y, here, next) = shares(grid.down, row);
            add(&mut columns, here);
            if grid.down.start(row + 1) > y {
                finish(y, &columns);
                columns.fill(Mean::default());
                add(&mut columns, next);
            }
        });
        finish(grid.down.start(points.end), &columns);
    }
}

/// The first pixel that the stamp of `point` lies in, and how much it covers of that and the next.
fn shares(axis: Axis, point: u32) -> (i64, f32, f32) {
    let (pixel, start) = (axis.start(point), axis.exact(point.into()) - axis.pitch / 2.0);
    let here = (pixel as f64 + 1.0 - start).min(axis.pitch);
    (pixel, here as f32, (axis.pitch - here) as f32)
}
