//! One file or folder for each format. Exporters know nothing of tilings or figures.

mod animation;
mod game;
mod number;
mod page;
mod pdf;
mod png;
mod reduce;
mod svg;
#[cfg(test)]
mod tests;
pub(crate) mod tikz;

use std::io::Write;

use crate::base::error::Result;
use crate::graphics::Format;
use crate::graphics::color::Color;
use crate::scene::{Detail, Scene};

/// The pictures of one file.
pub(crate) struct Document<'a> {
    /// At least 1; more only for pages of a PDF and for frames.
    pub count: usize,
    /// Lays out one picture, which is cheap. Frames all have one size; pages need not.
    pub scene: &'a (dyn Fn(usize) -> Result<Scene> + Sync),
    /// Whether the pictures are frames. Always so for GIF, and for HTML that is no game.
    pub animate: bool,
    /// Milliseconds for each frame but the last.
    pub delay: u32,
    /// A raster has length × dpi / 96 pixels, rounded.
    pub dpi: f64,
    /// For SVG and PDF.
    pub detail: Detail,
    /// The opaque colour on which the pictures are meant to be seen, even if they paint none.
    pub paper: Color,
    /// A BCP 47 tag.
    pub language: &'static str,
    /// For each frame, those to which "step over" and "step out" lead; empty if there are no calls.
    pub jumps: &'a (dyn Fn() -> Vec<[usize; 2]> + Sync),
}

/// Refuses at once what `format` cannot hold, with the excess as data on the error.
pub(crate) fn check(format: Format, document: &Document<'_>) -> Result<()> {
    match format {
        Format::Gif | Format::Html => animation::check(format, document),
        Format::Svg | Format::Png if document.animate => animation::check(format, document),
        Format::Svg => svg::check(document),
        Format::Png => png::check(document),
        Format::Pdf => pdf::check(document),
        Format::Tikz | Format::Tex => tikz::check(document),
    }
}

/// Writes a document that has passed [`check`]. The caller buffers and flushes `out`.
pub(crate) fn write(format: Format, document: &Document<'_>, out: &mut dyn Write) -> Result<()> {
    match format {
        Format::Gif => animation::gif::write(document, out),
        Format::Html => match &(document.scene)(0)? {
            scene @ Scene { game: Some(game), .. } => game::write(document, scene, game, out),
            _ => animation::html::write(document, out),
        },
        Format::Svg if document.animate => animation::svg::write(document, out),
        Format::Png if document.animate => animation::apng::write(document, out),
        Format::Svg => svg::write(document, out),
        Format::Png => png::write(document, out),
        Format::Pdf => pdf::write(document, out),
        Format::Tikz | Format::Tex => tikz::write(format, document, out),
    }
}
