//! Lengths as users write them.

use crate::base::keyword::keywords;
use crate::graphics::geometry::PIXELS_PER_INCH;

keywords! {
    /// A CSS unit of length.
    #[derive(Default)]
    pub(crate) enum Unit(msg!("unit")) {
        #[default]
        Pixel = "px",
        Point = "pt",
        Millimetre = "mm",
        Centimetre = "cm",
        Inch = "in",
    }
}

impl Unit {
    /// The CSS pixels in one unit.
    pub fn pixels(self) -> f64 {
        match self {
            Self::Pixel => 1.0,
            Self::Point => PIXELS_PER_INCH / 72.0,
            Self::Millimetre => PIXELS_PER_INCH / 25.4,
            Self::Centimetre => PIXELS_PER_INCH / 2.54,
            Self::Inch => PIXELS_PER_INCH,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Length {
    pub value: f64,
    pub unit: Unit,
}

impl Length {
    pub fn pixels(self) -> f64 {
        self.value * self.unit.pixels()
    }
}
