//! GIF. Each frame has its own palette, so colours are exact while it adds no more than 255.

use std::io::{self, Write};

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use super::changes::{Frames, Patch};
use super::quantize::{CLEAR_INDEX, quantize};
use super::{centiseconds, duration};
use crate::base::error::Result;
use crate::export::Document;

pub(super) fn write(document: &Document<'_>, out: &mut dyn Write) -> Result<()> {
    let frames = Frames::new(document)?;
    let (width, height) = (frames.width as u16, frames.height as u16);
    let mut encoder = Encoder::new(out, width, height, &[]).map_err(io_error)?;
    encoder.set_repeat(Repeat::Infinite).map_err(io_error)?;
    // A GIF frame cannot make a pixel clear, so on a clear background each starts afresh.
    let dispose = if frames.is_opaque { DisposalMethod::Keep } else { DisposalMethod::Background };
    frames.each(
        |before, frame| match before.filter(|_| frames.is_opaque) {
            Some(before) => compress(&Patch::between(before, frame, frames.width)),
            None => compress(&Patch::whole(frame, frames.width)),
        },
        |index, frame| {
            let frame = Frame { delay: centiseconds(duration(document, index)), dispose, ..frame };
            Ok(encoder.write_lzw_pre_encoded_frame(&frame).map_err(io_error)?)
        },
    )?;
    encoder.into_inner().map_err(io_error)?;
    Ok(())
}

fn compress(patch: &Patch) -> Frame<'static> {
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

/// Keeps the kind of an I/O error, by which a closed pipe is known.
fn io_error(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(cause) => cause,
        other => io::Error::other(other),
    }
}
