//! Where the points of a lattice fall among the pixels, in one direction.

use std::ops::Range;

use super::device::ToDevice;
use super::pixels::{Area, nearest};
use crate::graphics::geometry::Rect;
use crate::scene::Lattice;

/// A lattice that does not ask to be snapped is blended up to this pitch in pixels.
const MAX_BLENDED_PITCH: f64 = 8.0;

/// How a lattice is brought onto the pixels.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Fit {
    /// The points are a whole number of pixels apart, and stay where they are.
    Whole,
    /// Each point moves to its nearest pixel, so that lines are crisp and equally wide.
    Snapped,
    /// The points are a few pixels apart, and a pixel is the mean of what it covers of a stamp.
    Blended,
    /// The points are less than a pixel apart, and a pixel is the mean of their stamps.
    Averaged,
}

/// All lengths are in pixels.
#[derive(Debug, Clone, Copy)]
pub(super) struct Axis {
    pub fit: Fit,
    pub pitch: f64,
    pub count: u32,
    first: f64,
    /// How far past the points the lines are drawn.
    lean: f64,
    /// Where the picture of the lattice is cut off.
    edges: [f64; 2],
}

impl Axis {
    /// The axes across and down.
    pub fn both(lattice: &dyn Lattice, to_device: ToDevice, clip: Rect) -> [Self; 2] {
        let ((rows, cols), exact) = (lattice.points(), lattice.pitch() * to_device.scale);
        let drift = (exact - exact.round()).abs() * f64::from(rows.max(cols));
        let (fit, pitch) = match lattice.lean() {
            _ if exact > 0.5 && drift <= Area::TOLERANCE => (Fit::Whole, exact.round()),
            _ if exact < 1.0 => (Fit::Averaged, exact),
            None if exact < MAX_BLENDED_PITCH => (Fit::Blended, exact),
            _ => (Fit::Snapped, exact),
        };
        let origin = to_device.point(lattice.origin());
        let lean = lattice.lean().unwrap_or(0.0) * to_device.scale;
        let axis = |count, first, edges| Self { fit, pitch, count, first, lean, edges };
        [
            axis(cols, origin.x, [clip.left, clip.right]),
            axis(rows, origin.y, [clip.top, clip.bottom]),
        ]
    }

    /// Where the vector geometry has `point`.
    #[inline]
    pub fn exact(self, point: i64) -> f64 {
        self.first + point as f64 * self.pitch
    }

    /// Where `point` is drawn.
    #[inline]
    pub fn placed(self, point: i64) -> f64 {
        let exact = self.exact(point);
        match self.fit {
            Fit::Whole | Fit::Blended | Fit::Averaged => exact,
            // A point on an edge moves with the edge, or a frame there would lose a pixel.
            Fit::Snapped => match self.edges.into_iter().find(|edge| (edge - exact).abs() < 0.51) {
                Some(edge) => nearest(edge),
                None => nearest(exact - self.lean),
            },
        }
    }

    /// The place of `point` in `steps` to the pixel, from which its stamp is measured.
    pub fn anchor(self, point: u32, steps: i64) -> i64 {
        match self.fit {
            Fit::Whole => self.first.floor() as i64 + i64::from(point) * self.pitch as i64,
            _ => nearest(self.placed(point.into()) * steps as f64) as i64,
        }
    }

    /// The first pixel that shows the stamp of `point`.
    pub fn start(self, point: u32) -> i64 {
        let point = i64::from(point);
        let between = || (self.placed(point - 1) + self.placed(point)) / 2.0;
        match self.fit {
            Fit::Whole => {
                (self.first - self.pitch / 2.0 + 0.25).floor() as i64 + point * self.pitch as i64
            }
            Fit::Snapped | Fit::Averaged => between().floor() as i64,
            Fit::Blended => nearest(between()) as i64,
        }
    }

    /// The pixels that the stamps reach into.
    pub fn pixels(self) -> Range<i64> {
        self.start(0)..self.start(self.count) + i64::from(self.fit == Fit::Averaged)
    }

    /// The points whose stamps show in `pixels`.
    pub fn points_in(self, pixels: Range<i64>) -> Range<u32> {
        let count_of = |is_before: &dyn Fn(u32) -> bool| {
            let (mut low, mut high) = (0, self.count);
            while low < high {
                let middle = low + (high - low) / 2;
                (low, high) = if is_before(middle) { (middle + 1, high) } else { (low, middle) };
            }
            low
        };
        let shared = i64::from(self.fit == Fit::Averaged);
        count_of(&|point| self.start(point + 1) + shared <= pixels.start)..count_of(&|point| {
            self.start(point) < pixels.end
        })
    }

    /// How far the drawing at `at` moves: with the point that it is near, and evenly from one
    /// point's move to the next in the middle half of the way.
    #[inline]
    pub fn displacement(self, at: f64) -> f64 {
        let along = ((at - self.first) / self.pitch).clamp(0.0, f64::from(self.count - 1));
        let point = along as i64;
        let share = (2.0 * (along - point as f64) - 0.5).clamp(0.0, 1.0);
        let moved = |point: i64| self.placed(point) - self.exact(point);
        moved(point) * (1.0 - share) + moved(point + 1) * share
    }
}
