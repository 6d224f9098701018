//! Pixels, and rectangles of them.

use std::ops::Range;

use resvg::tiny_skia::{ColorU8, PremultipliedColorU8};

use crate::graphics::color::Color;
use crate::graphics::geometry::{Point, Rect};

/// Red, green and blue, each multiplied by the alpha that follows them.
pub(super) type Pixel = [u8; 4];

pub(super) const CLEAR: Pixel = [0; 4];

pub(super) fn premultiplied(color: Option<Color>) -> Pixel {
    let Some(Color { red, green, blue, alpha }) = color else { return CLEAR };
    let color = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
    [color.red(), color.green(), color.blue(), alpha]
}

/// `top` laid over `bottom`.
#[inline]
pub(super) fn over(top: Pixel, bottom: Pixel) -> Pixel {
    if top[3] == 255 {
        return top;
    }
    let shining_through = |value: u8| (u16::from(value) * u16::from(255 - top[3]) + 127) / 255;
    std::array::from_fn(|channel| {
        top[channel].saturating_add(shining_through(bottom[channel]) as u8)
    })
}

/// RGBA as files hold it.
#[inline]
pub(super) fn straight(pixel: Pixel) -> [u8; 4] {
    let [red, green, blue, alpha] = pixel;
    match PremultipliedColorU8::from_rgba(red, green, blue, alpha) {
        Some(color) if alpha != 0 && alpha != 255 => {
            let color = color.demultiply();
            [color.red(), color.green(), color.blue(), alpha]
        }
        _ => pixel,
    }
}

/// A sum of pixels, each with its share.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Mean([f32; 4]);

impl From<Pixel> for Mean {
    #[inline]
    fn from(pixel: Pixel) -> Self {
        Self(pixel.map(f32::from))
    }
}

impl Mean {
    #[inline]
    pub fn add(&mut self, other: Self, share: f32) {
        self.0 = std::array::from_fn(|channel| self.0[channel] + other.0[channel] * share);
    }

    #[inline]
    pub fn pixel(self) -> Pixel {
        // Adding 2^23 leaves the rounded value in the lowest bits, far faster than a cast.
        self.0.map(|channel| (channel + 8_388_608.0).to_bits() as u8)
    }
}

/// The nearest whole number. Ties go up, whatever rounding errors came before.
#[inline]
pub(super) fn nearest(length: f64) -> f64 {
    (length + 0.5 + Area::TOLERANCE).floor()
}

/// A rectangle of whole pixels, which may reach outside the picture.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Area {
    pub left: i64,
    pub top: i64,
    pub right: i64,
    pub bottom: i64,
}

impl Area {
    /// The distance from a whole number of pixels that is put down to rounding errors.
    pub const TOLERANCE: f64 = 1e-4;

    pub fn new(cols: Range<i64>, rows: Range<i64>) -> Self {
        Self { left: cols.start, top: rows.start, right: cols.end, bottom: rows.end }
    }

    /// The pixels that `rect` reaches into.
    pub fn covering(rect: Rect) -> Self {
        let Rect { left, top, right, bottom } = rect.grown(-Self::TOLERANCE);
        let [left, top] = [left, top].map(|side| side.floor() as i64);
        let [right, bottom] = [right, bottom].map(|side| side.ceil() as i64);
        Self { left, top, right, bottom }
    }

    /// `rect`, with each side at the nearest place between pixels.
    pub fn nearest(rect: Rect) -> Self {
        let [left, top, right, bottom] =
            [rect.left, rect.top, rect.right, rect.bottom].map(|side| nearest(side) as i64);
        Self { left, top, right, bottom }
    }

    /// `rect`, if its sides lie between pixels.
    pub fn exactly(rect: Rect) -> Option<Self> {
        let area = Self::covering(rect);
        let sides = [rect.left, rect.top, rect.right, rect.bottom];
        let mut pairs = sides.into_iter().zip([area.left, area.top, area.right, area.bottom]);
        pairs.all(|(side, whole)| (side - whole as f64).abs() <= Self::TOLERANCE).then_some(area)
    }

    pub fn moved(self, x: i64, y: i64) -> Self {
        Self::new(self.left + x..self.right + x, self.top + y..self.bottom + y)
    }

    pub fn intersection(self, other: Self) -> Self {
        let cols = self.left.max(other.left)..self.right.min(other.right);
        Self::new(cols, self.top.max(other.top)..self.bottom.min(other.bottom))
    }

    pub fn width(self) -> usize {
        (self.right - self.left).max(0) as usize
    }

    pub fn height(self) -> usize {
        (self.bottom - self.top).max(0) as usize
    }

    pub fn pixels(self) -> usize {
        self.width().saturating_mul(self.height())
    }

    pub fn rows(self) -> Range<i64> {
        self.top..self.bottom
    }

    pub fn cols(self) -> Range<i64> {
        self.left..self.right
    }

    pub fn rect(self) -> Rect {
        let top_left = Point::new(self.left as f64, self.top as f64);
        Rect::new(top_left, self.width() as f64, self.height() as f64)
    }

    /// The area cut into bands of `height` rows, but for the last.
    pub fn bands(self, height: usize) -> Vec<Self> {
        let band = |top: i64| Self { top, bottom: self.bottom.min(top + height as i64), ..self };
        self.rows().step_by(height).map(band).collect()
    }
}
