//! How the pixels of a stamp are stored, in one direction, and where they go in the picture.

use std::ops::Range;

use crate::export::png::axis::{Axis, Fit};

/// The pixels that one point gives to a row or column.
#[derive(Debug, Clone, Copy)]
pub(super) struct Run {
    /// Where they start in the stamp.
    pub source: u32,
    pub length: u32,
}

/// A stamp holds a pixel for every distance from its point at which one is shown. Distances are
/// in steps, and those that are a whole pixel apart are stored side by side.
pub(super) struct Strip {
    pub axis: Axis,
    /// The steps to a pixel: 1, unless the stamp is blended.
    pub steps: i64,
    shown: Range<i64>,
    least_distance: i64,
    /// The pixels that are stored side by side.
    length: i64,
}

impl Strip {
    pub fn new(axis: Axis, steps: i64, shown: Range<i64>) -> Self {
        let mut strip = Self { axis, steps, shown, least_distance: 0, length: 1 };
        if axis.fit != Fit::Averaged {
            let (mut least, mut most) = (i64::MAX, i64::MIN);
            for point in axis.points_in(strip.shown.clone()) {
                let pixels = strip.pixels(point);
                least = least.min(strip.distance(point, pixels.start));
                most = most.max(strip.distance(point, pixels.end - 1));
            }
            (strip.least_distance, strip.length) = (least, (most - least) / steps + 1);
        }
        strip
    }

    /// The side of a stamp.
    pub fn side(&self) -> usize {
        (self.length * self.steps) as usize
    }

    /// For each pixel of a stamp, the steps from the point to where the pixel starts.
    pub fn distances(&self) -> impl Iterator<Item = i64> + '_ {
        let steps = self.steps;
        (0..self.length * steps)
            .map(move |at| self.least_distance + at / self.length + at % self.length * steps)
    }

    /// The pixels of the picture that show `point`.
    pub fn pixels(&self, point: u32) -> Range<i64> {
        self.axis.start(point).max(self.shown.start)..self.axis.start(point + 1).min(self.shown.end)
    }

    pub fn run(&self, point: u32) -> Run {
        let (pixels, steps) = (self.pixels(point), self.steps);
        let distance = self.distance(point, pixels.start) - self.least_distance;
        let source = distance % steps * self.length + distance / steps;
        Run { source: source as u32, length: (pixels.end - pixels.start) as u32 }
    }

    /// The pixels that the whole stamp of `point` would cover, if steps are whole pixels.
    pub fn reach(&self, point: u32) -> Range<i64> {
        let start = self.axis.anchor(point, self.steps) + self.least_distance;
        start..start + self.length
    }

    fn distance(&self, point: u32, pixel: i64) -> i64 {
        pixel * self.steps - self.axis.anchor(point, self.steps)
    }
}
