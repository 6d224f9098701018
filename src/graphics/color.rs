//! Colours, and the perceptual arithmetic on them.

use palette::color_difference::Wcag21RelativeContrast;
use palette::{FromColor, IntoColor, Mix, Oklab, Srgb};

use crate::base::error::Result;

/// An sRGB colour with straight alpha.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Default)]
pub(crate) struct Color {
    pub red: u8,
    pub green: u8,
    pub blue: u8,
    pub alpha: u8,
}

impl Color {
    pub const BLACK: Self = Self::rgb(0, 0, 0);
    pub const WHITE: Self = Self::rgb(255, 255, 255);

    pub const fn rgb(red: u8, green: u8, blue: u8) -> Self {
        Self { red, green, blue, alpha: 255 }
    }

    /// Reads a CSS colour.
    pub fn parse(text: &str) -> Result<Self> {
        // The parser slices bytes, and no colour needs more than ASCII.
        let parsed =
            Some(text.trim()).filter(|text| text.is_ascii()).and_then(|text| text.parse().ok());
        let Some(svgtypes::Color { red, green, blue, alpha }) = parsed else {
            bail!(InvalidOption, "unknown colour `{text}`", text;
                hint: "write a CSS colour, such as tomato, #e58467 or rgb(229, 132, 103)");
        };
        Ok(Self { red, green, blue, alpha })
    }

    /// Reads a CSS colour, or `none`.
    pub fn parse_optional(text: &str) -> Result<Option<Self>> {
        if text.trim().eq_ignore_ascii_case("none") {
            return Ok(None);
        }
        Ok(Some(Self::parse(text)?).filter(|color| color.alpha > 0))
    }

    /// Splits a list that may hold colours at the `separators` outside `rgb(...)` and the like.
    pub fn split_list(text: &str, separators: fn(char) -> bool) -> Vec<&str> {
        let mut depth = 0_i32;
        let separates = |character| {
            depth += i32::from(character == '(') - i32::from(character == ')');
            depth == 0 && separators(character)
        };
        text.split(separates).collect()
    }

    /// `#rrggbb`, without the alpha.
    pub fn hex(self) -> String {
        format!("#{:02x}{:02x}{:02x}", self.red, self.green, self.blue)
    }

    pub fn opacity(self) -> f64 {
        f64::from(self.alpha) / 255.0
    }

    pub fn is_opaque(self) -> bool {
        self.alpha == 255
    }

    pub fn is_gray(self) -> bool {
        self.red == self.green && self.green == self.blue
    }

    pub fn srgb(self) -> Srgb<f64> {
        Srgb::new(self.red, self.green, self.blue).into_format()
    }

    pub fn oklab(self) -> Oklab<f64> {
        self.srgb().into_color()
    }

    pub fn from_oklab(color: Oklab<f64>) -> Self {
        let (red, green, blue) = Srgb::from_color(color).into_format().into_components();
        Self::rgb(red, green, blue)
    }

    /// The colour `share` of the way to `other`, in Oklab. Two greys give an exact grey.
    pub fn mix(self, other: Self, share: f64) -> Self {
        let mut mixed = Self::from_oklab(self.oklab().mix(other.oklab(), share));
        if self.is_gray() && other.is_gray() {
            (mixed.red, mixed.blue) = (mixed.green, mixed.green);
        }
        let alpha = f64::from(self.alpha) * (1.0 - share) + f64::from(other.alpha) * share;
        Self { alpha: alpha.round() as u8, ..mixed }
    }

    /// What the colour looks like on the opaque `paper`.
    pub fn over(self, paper: Self) -> Self {
        let blend = |top: u8, bottom: u8| -> u8 {
            (f64::from(top) * self.opacity() + f64::from(bottom) * (1.0 - self.opacity())).round()
                as u8
        };
        Self::rgb(
            blend(self.red, paper.red),
            blend(self.green, paper.green),
            blend(self.blue, paper.blue),
        )
    }

    /// The WCAG contrast ratio, from 1 to 21.
    pub fn contrast(self, other: Self) -> f64 {
        self.srgb().relative_contrast(other.srgb())
    }
}
