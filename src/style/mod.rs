//! Themes and palettes, and which tile gets which colour.

mod fills;
mod kinds;
mod palette;
mod shades;
#[cfg(test)]
mod tests;
mod theme;
mod theme_file;

pub(crate) use self::kinds::Kinds;
pub(crate) use self::palette::Palette;
pub(crate) use self::shades::{Age, ColorBy, Coloring, Shade, Shades};
pub use self::theme::Theme;
pub(crate) use self::theme::{Hatch, HoleMark, LineStyle, Look};
