//! GIF. Each frame has its own palette, so colours are exact while it adds no more than 255.

use std::io::{self, Write};

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use super::centiseconds;
use super::changes::{Frames, Patch, Pixel};
use crate::base::error::Result;
use crate::export::Document;
use crate::export::reduce::Reduction;

const CLEAR_INDEX: u8 = 0;

pub(in crate::export) fn write(document: &Document<'_>, out: &mut dyn Write) -> Result<()> {
    let frames = Frames::new(document)?;
    let (width, height) = (frames.width as u16, frames.height as u16);
    let mut encoder = Encoder::new(out, width, height, &[]).map_err(io_error)?;
    encoder.set_repeat(Repeat::Infinite).map_err(io_error)?;
    // A GIF frame cannot make a pixel clear, so on a clear background each starts afresh.
    let dispose = if frames.is_opaque { DisposalMethod::Keep } else { DisposalMethod::Background };
    frames.each(frames.is_opaque, compress, |frame, time| {
        let frame = Frame { delay: centiseconds(time), dispose, ..frame };
        encoder.write_lzw_pre_encoded_frame(&frame).map_err(io_error)
    })?;
    encoder.into_inner().map_err(io_error)?;
    Ok(())
}

fn compress(patch: Patch) -> Frame<'static> {
    let (palette, indices) = quantize(&patch.pixels);
    let mut frame = Frame {
        left: patch.left as u16,
        top: patch.top as u16,
        width: patch.width as u16,
        height: patch.height as u16,
        transparent: Some(CLEAR_INDEX),
        palette: Some(palette.into_flattened()),
        buffer: indices.into(),
        ..Frame::default()
    };
    frame.make_lzw_pre_encoded();
    frame
}

/// The palette, and an index for each pixel. Pixels that are less than half opaque become clear.
fn quantize(pixels: &[Pixel]) -> (Vec<[u8; 3]>, Vec<u8>) {
    let runs = || {
        pixels.chunk_by(|a, b| a == b).map(|run| {
            let [red, green, blue, alpha] = run[0];
            ((alpha >= 128).then_some([red, green, blue, 255]), run.len())
        })
    };
    let opaque = runs().filter_map(|(color, length)| Some((color?, length)));
    let reduction = Reduction::new(opaque, u8::MAX);
    let mut indices = Vec::with_capacity(pixels.len());
    for (color, length) in runs() {
        let index = color.map_or(CLEAR_INDEX, |color| 1 + reduction.indices[&color]);
        indices.resize(indices.len() + length, index);
    }
    let colors = reduction.palette.iter().map(|&[red, green, blue, _]| [red, green, blue]);
    ([[255; 3]].into_iter().chain(colors).collect(), indices)
}

/// Keeps the kind of an I/O error, by which a closed pipe is known.
fn io_error(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(cause) => cause,
        other => io::Error::other(other),
    }
}
