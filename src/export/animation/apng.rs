//! Animated PNG, with exactly the pixels of the stills. Viewers that do not animate show the last.

use std::io::Write;

use png::{BlendOp, ColorType, EncodingError, Writer};

use super::centiseconds;
use super::changes::{Frames, Patch};
use crate::base::error::Result;
use crate::export::Document;
use crate::export::png::{density, io_error};

pub(in crate::export) fn write(document: &Document<'_>, out: &mut dyn Write) -> Result<()> {
    let frames = Frames::new(document)?;
    let mut writer = start(&frames, out).map_err(io_error)?;
    writer.write_image_data(frames.draw(document.count - 1)?.as_flattened()).map_err(io_error)?;
    let write = |patch, time| write_frame(&mut writer, &patch, time).map_err(io_error);
    frames.each(true, |patch| patch, write)?;
    Ok(writer.finish().map_err(io_error)?)
}

fn start<W: Write>(frames: &Frames<'_>, out: W) -> Result<Writer<W>, EncodingError> {
    let mut encoder = png::Encoder::new(out, frames.width as u32, frames.height as u32);
    encoder.set_color(ColorType::Rgba);
    encoder.set_filter(png::Filter::Up);
    encoder.set_pixel_dims(Some(density(frames.document.dpi)));
    encoder.set_animated(frames.document.count as u32, 0)?;
    encoder.set_sep_def_img(true)?;
    encoder.write_header()
}

fn write_frame(
    writer: &mut Writer<impl Write>,
    patch: &Patch,
    milliseconds: u32,
) -> Result<(), EncodingError> {
    match u16::try_from(milliseconds) {
        Ok(milliseconds) => writer.set_frame_delay(milliseconds, 1000)?,
        Err(_) => writer.set_frame_delay(centiseconds(milliseconds), 100)?,
    }
    writer.set_blend_op(if patch.overlays { BlendOp::Over } else { BlendOp::Source })?;
    // Size and position are each checked against the other as it stands.
    writer.reset_frame_position()?;
    writer.set_frame_dimension(patch.width as u32, patch.height as u32)?;
    writer.set_frame_position(patch.left as u32, patch.top as u32)?;
    writer.write_image_data(patch.pixels.as_flattened())
}
