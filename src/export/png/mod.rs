//! PNG, made in bands on all cores, in memory that follows the width alone.

mod axis;
mod bands;
mod colors;
mod device;
mod encode;
mod partition;
mod pixels;
mod snapped;
mod stamps;
#[cfg(test)]
mod tests;

use std::io::Write;

use self::bands::Bands;
pub(super) use self::encode::{density, io_error};
use self::partition::Partition;
use self::pixels::{Area, straight};
use self::stamps::{Stamped, Threshold};
use super::Document;
use crate::base::error::Result;
use crate::base::excess::Excess;
use crate::graphics::geometry::PIXELS_PER_INCH;
use crate::scene::{Detail, Scene};

const MAX_SIDE: f64 = (1 << 18) as f64;
const MAX_PIXELS: f64 = (1_u64 << 32) as f64;
/// Shapes and glyphs that are drawn one by one: a minute or two of work.
const MAX_DRAWN: u64 = 12_000_000;

/// The width and height in pixels.
pub(super) fn size(scene: &Scene, dpi: f64) -> (u32, u32) {
    let pixels = |length: f64| (length * dpi / PIXELS_PER_INCH).round().max(1.0) as u32;
    (pixels(scene.width), pixels(scene.height))
}

fn whole_area(scene: &Scene, dpi: f64) -> Area {
    let (width, height) = size(scene, dpi);
    Area::new(0..width.into(), 0..height.into())
}

pub(super) fn check(document: &Document<'_>) -> Result<()> {
    let scene = (document.scene)(0)?;
    let [width, height] =
        [scene.width, scene.height].map(|length| (length * document.dpi / PIXELS_PER_INCH).round());
    let fitting = (MAX_SIDE / width.max(height)).min((MAX_PIXELS / (width * height)).sqrt());
    if fitting < 1.0 {
        bail!(Limit, "the PNG would be {width} × {height} pixels, and the limit is {side} a side \
            and {most} in all", width, height, side = MAX_SIDE, most = MAX_PIXELS;
            excess: Excess::Pixels { fitting_width: (width * fitting).floor() });
    }
    // Lattices are taken to repeat, since finding out takes as long as drawing them.
    let partition = Partition::new(&scene, document.dpi, Some(Threshold::FASTER.points));
    let drawn = partition.rest.cost(Detail::Separate).drawn();
    if drawn > MAX_DRAWN {
        bail!(Limit, "the PNG would need up to {drawn} shapes and letters; the limit is {most}",
            drawn, most = MAX_DRAWN; excess: Excess::Rasterized);
    }
    Ok(())
}

pub(super) fn write(document: &Document<'_>, out: &mut dyn Write) -> Result<()> {
    let scene = (document.scene)(0)?;
    match Stamped::new(&scene, document.dpi, Threshold::FASTER)? {
        Some(stamped) => stamped.write(out),
        None => Bands::new(&scene, document.dpi).write(out),
    }
}

/// The whole picture, of [`size`], row by row, with straight alpha.
pub(super) fn rasterize(scene: &Scene, dpi: f64) -> Result<Vec<[u8; 4]>> {
    let mut pixels = match Stamped::new(scene, dpi, Threshold::FASTER)? {
        Some(stamped) => stamped.all_pixels()?,
        None => Bands::new(scene, dpi).all_pixels()?,
    };
    pixels.iter_mut().for_each(|pixel| *pixel = straight(*pixel));
    Ok(pixels)
}
