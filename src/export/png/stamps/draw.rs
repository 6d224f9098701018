//! One stamp, as resvg draws it: pixel for pixel, or enlarged and then averaged down.

use super::strip::Strip;
use super::survey::Sighting;
use crate::base::error::Result;
use crate::export::png::axis::Fit;
use crate::export::png::device::{ToDevice, render};
use crate::export::png::partition::Grid;
use crate::export::png::pixels::{Area, CLEAR, Mean, Pixel};
use crate::graphics::geometry::Point;

/// The side at which a stamp of a few pixels is drawn.
pub(super) const SAMPLES: usize = 16;

/// For each pixel along a stamp, the samples that it covers and its share of each.
type Weights = Vec<Vec<(usize, f32)>>;

pub(super) struct Painter<'a> {
    grid: &'a Grid<'a>,
    strips: &'a [Strip; 2],
    paper: Pixel,
    weights: [Weights; 2],
}

impl<'a> Painter<'a> {
    pub fn new(grid: &'a Grid<'a>, strips: &'a [Strip; 2], paper: Pixel) -> Self {
        Self { grid, strips, paper, weights: strips.each_ref().map(weights) }
    }

    /// The pixels, row by row. An averaged stamp has one, and no paper under it.
    pub fn stamp(&self, sighting: Sighting) -> Result<Vec<Pixel>> {
        let Grid { across, down, to_device, .. } = *self.grid;
        let (row, col) = sighting.point;
        let exact = Point::new(across.exact(col.into()), down.exact(row.into()));
        if matches!(across.fit, Fit::Whole | Fit::Snapped) {
            let area = Area::new(self.strips[0].reach(col), self.strips[1].reach(row));
            let placed = Point::new(across.placed(col.into()), down.placed(row.into()));
            let to_device = ToDevice { origin: to_device.origin + (placed - exact), ..to_device };
            return self.draw(area, self.grid.shown, to_device, sighting.sides);
        }
        let (scale, half) = (SAMPLES as f64 / across.pitch, SAMPLES as i64 / 2);
        let enlarged = ToDevice { scale, origin: exact * -scale };
        let to_device =
            ToDevice { scale: to_device.scale * scale, origin: enlarged.point(to_device.origin) };
        let area = Area::new(-half..half, -half..half);
        let shown = Area::nearest(enlarged.rect(self.grid.clip));
        Ok(self.averaged(&self.draw(area, shown, to_device, sighting.sides)?))
    }

    /// Pixels that are cut off wherever the stamp is used copy their nearest neighbour, so that
    /// they add no colour to the palette or to a mean.
    fn draw(&self, area: Area, shown: Area, to_device: ToDevice, sides: u8) -> Result<Vec<Pixel>> {
        let paper = if self.grid.fit() == Fit::Averaged { CLEAR } else { self.paper };
        let view = to_device.view(area);
        let pixels = render(area, paper, to_device, |canvas| self.grid.layer.draw(canvas, view))?;
        let shown = area.intersection(shown);
        if sides == 0 || shown.pixels() == 0 {
            return Ok(pixels);
        }
        let on = |side: u8| if sides >> side & 1 == 1 { shown } else { area };
        let nearest = |x: i64, y: i64| {
            let x = x.clamp(on(0).left, on(2).right - 1);
            let y = y.clamp(on(1).top, on(3).bottom - 1);
            pixels[(y - area.top) as usize * area.width() + (x - area.left) as usize]
        };
        Ok(area.rows().flat_map(|y| area.cols().map(move |x| nearest(x, y))).collect())
    }

    fn averaged(&self, samples: &[Pixel]) -> Vec<Pixel> {
        let [across, down] = &self.weights;
        let mut pixels = Vec::with_capacity(across.len() * down.len());
        for rows in down {
            let mut line = [Mean::default(); SAMPLES];
            for &(row, share) in rows {
                let samples = line.iter_mut().zip(&samples[row * SAMPLES..]);
                samples.for_each(|(mean, &sample)| mean.add(sample.into(), share));
            }
            pixels.extend(across.iter().map(|cols| {
                let mut mean = Mean::default();
                cols.iter().for_each(|&(col, share)| mean.add(line[col], share));
                mean.pixel()
            }));
        }
        pixels
    }
}

/// Where a pixel reaches past the stamp, the stamp's mirror image stands in for the next one,
/// which shows the other half of the same cells.
fn weights(strip: &Strip) -> Weights {
    let (axis, side) = (strip.axis, SAMPLES as i64);
    let per_pixel = SAMPLES as f64 / axis.pitch;
    let covered = |distance: i64| {
        let start = distance as f64 / strip.steps as f64 * per_pixel + SAMPLES as f64 / 2.0;
        let share = |sample: i64| {
            let covered = (start + per_pixel).min(sample as f64 + 1.0) - start.max(sample as f64);
            let folded = sample.rem_euclid(2 * side);
            (folded.min(2 * side - 1 - folded) as usize, (covered / per_pixel) as f32)
        };
        (start.floor() as i64..(start + per_pixel).ceil() as i64).map(share).collect()
    };
    match axis.fit {
        Fit::Whole | Fit::Snapped => Vec::new(),
        Fit::Blended => strip.distances().map(covered).collect(),
        Fit::Averaged => vec![(0..SAMPLES).map(|sample| (sample, 1.0 / SAMPLES as f32)).collect()],
    }
}
