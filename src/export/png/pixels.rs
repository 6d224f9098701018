//! Pixels, and rectangles of them.

use std::ops::Range;

use resvg::tiny_skia::{ColorU8, PremultipliedColorU8};

use crate::color::Color;
use crate::geometry::{Point, Rect};

/// Red, green and blue, each multiplied by the alpha that follows them.
pub(super) type Pixel = [u8; 4];

pub(super) const CLEAR: Pixel = [0; 4];

pub(super) fn premultiplied(color: Option<Color>) -> Pixel {
    let Some(Color { red, green, blue, alpha }) = color else { return CLEAR };
    let color = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
    [color.red(), color.green(), color.blue(), alpha]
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

/// A rectangle of whole pixels, which may reach outside the picture.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Area {
    pub left: i64,
    pub top: i64,
    pub right: i64,
    pub bottom: i64,
}

impl Area {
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
