//! Pictures as the frames of one file: animated SVG, APNG, GIF and a page that plays them.

pub(super) mod apng;
mod changes;
pub(super) mod gif;
pub(super) mod html;
mod recorder;
pub(super) mod svg;
mod timeline;

use super::{Document, Format, png};
use crate::base::error::{Error, Result};
use crate::base::excess::Excess;
use crate::scene::{Detail, Scene};

const MAX_FRAMES: usize = 10_000;
/// Shapes and glyphs over all frames, each of which is drawn in full: up to a minute of work.
const MAX_DRAWN: u64 = 12_000_000;
/// The elements of an animated SVG or a page; browsers crawl beyond it.
const MAX_ELEMENTS: u64 = 200_000;
/// A frame is held whole, by us and by the viewer.
const MAX_FRAME_PIXELS: u64 = 1 << 24;
const MAX_FRAME_SIDE: u32 = u16::MAX as u32;
const MAX_TOTAL_PIXELS: u64 = 1 << 32;

/// The least that the last frame stays longer than the others, in milliseconds.
const MIN_EXTRA_HOLD: u32 = 1500;

pub(super) fn check(format: Format, document: &Document<'_>) -> Result<()> {
    let count = document.count;
    if count > MAX_FRAMES {
        bail!(Limit, "the animation would have {count} frames; the limit is {most}",
            count, most = MAX_FRAMES; excess: Excess::Frames);
    }
    let is_raster = matches!(format, Format::Png | Format::Gif);
    let mut total = 0_u64;
    for index in 0..count {
        let drawn = (document.scene)(index)?.cost(Detail::Separate).drawn();
        if !is_raster && drawn > MAX_ELEMENTS {
            return Err(too_many_elements());
        }
        total = total.saturating_add(drawn);
        if total > MAX_DRAWN {
            bail!(Limit, "the frames would have more than {most} shapes and letters between them",
                most = MAX_DRAWN; excess: Excess::FrameContent);
        }
    }
    // Last, so that the size it suggests is then enough.
    if is_raster { check_pixels(&(document.scene)(0)?, document) } else { Ok(()) }
}

fn check_pixels(scene: &Scene, document: &Document<'_>) -> Result<()> {
    let (width, height) = png::size(scene, document.dpi);
    let allowed = MAX_FRAME_PIXELS.min(MAX_TOTAL_PIXELS / document.count as u64);
    let by_area = (allowed as f64 / (f64::from(width) * f64::from(height))).sqrt();
    let fitting = by_area.min(f64::from(MAX_FRAME_SIDE) / f64::from(width.max(height)));
    if fitting >= 1.0 {
        return Ok(());
    }
    bail!(Limit, "each frame would be {width} × {height} pixels; the limits are {side} a side, \
        {each} a frame and {total} over all frames",
        width, height, side = MAX_FRAME_SIDE, each = MAX_FRAME_PIXELS, total = MAX_TOTAL_PIXELS;
        excess: Excess::FramePixels { fitting_width: (f64::from(width) * fitting).floor() })
}

fn too_many_elements() -> Error {
    error!(Limit, "the animation would have more than {most} shapes and letters",
        most = MAX_ELEMENTS; excess: Excess::AnimatedElements)
}

/// The milliseconds for which frame `index` is shown.
fn duration(document: &Document<'_>, index: usize) -> u32 {
    let extra = if index + 1 == document.count { document.delay.max(MIN_EXTRA_HOLD) } else { 0 };
    document.delay.saturating_add(extra)
}

/// The same in hundredths of a second. Browsers slow a GIF down if it asks for less than two.
fn centiseconds(milliseconds: u32) -> u16 {
    (milliseconds.saturating_add(5) / 10).clamp(2, u16::MAX.into()) as u16
}
