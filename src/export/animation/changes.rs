//! Raster frames, each cut down to what differs from the one before.

use rayon::prelude::*;

use crate::base::error::{Error, ErrorKind, Result};
use crate::base::excess::Excess;
use crate::export::{Document, png};

/// Straight RGBA.
pub(super) type Pixel = [u8; 4];

const CLEAR: Pixel = [0; 4];

/// The most pixels of the frames that are drawn at once.
const PIXELS_IN_HAND: usize = 1 << 25;

/// A rectangle of a frame.
pub(super) struct Patch {
    pub left: usize,
    pub top: usize,
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<Pixel>,
    /// Whether clear pixels mean "as before"; otherwise the patch replaces what was there.
    pub overlays: bool,
}

impl Patch {
    pub fn whole(frame: &[Pixel], width: usize) -> Self {
        let height = frame.len() / width;
        Self { left: 0, top: 0, width, height, pixels: frame.to_vec(), overlays: false }
    }

    /// What turns `before` into `frame`; one pixel if they are the same.
    pub fn between(before: &[Pixel], frame: &[Pixel], width: usize) -> Self {
        let rows = before.chunks(width).zip(frame.chunks(width)).enumerate();
        let changed = rows.filter(|(_, (old, new))| old != new).filter_map(|(row, (old, new))| {
            let differs = |&col: &usize| old[col] != new[col];
            Some([(0..width).find(differs)?, row, (0..width).rfind(differs)?, row])
        });
        let [left, top, right, bottom] =
            changed.reduce(|a, b| [a[0].min(b[0]), a[1], a[2].max(b[2]), b[3]]).unwrap_or([0; 4]);
        let inside = (top..=bottom).flat_map(|row| row * width + left..row * width + right + 1);
        let overlays = inside.clone().all(|at| before[at] == frame[at] || frame[at][3] == 255);
        let pixel = |at: usize| if overlays && before[at] == frame[at] { CLEAR } else { frame[at] };
        let (width, height) = (right + 1 - left, bottom + 1 - top);
        Self { left, top, width, height, pixels: inside.map(pixel).collect(), overlays }
    }
}

/// The frames of a document as pixels.
pub(super) struct Frames<'a> {
    document: &'a Document<'a>,
    pub width: usize,
    pub height: usize,
    pub is_opaque: bool,
}

impl<'a> Frames<'a> {
    pub fn new(document: &'a Document<'a>) -> Result<Self> {
        let scene = (document.scene)(0)?;
        let (width, height) = png::size(&scene, document.dpi);
        let is_opaque = scene.background.is_some_and(|color| color.is_opaque());
        Ok(Self { document, width: width as usize, height: height as usize, is_opaque })
    }

    pub fn draw(&self, index: usize) -> Result<Vec<Pixel>> {
        let (scene, dpi) = ((self.document.scene)(index)?, self.document.dpi);
        if png::size(&scene, dpi) != (self.width as u32, self.height as u32) {
            let message = msg!("the frames of an animation must all have one size");
            let error = Error::too_much(message, Excess::FrameSizes);
            return Err(error.with_kind(ErrorKind::InvalidOption));
        }
        Ok(png::rasterize(&scene, dpi)?.as_chunks().0.to_vec())
    }

    /// Runs `encode` on all cores, with the frame before each one, and `write` in order.
    pub fn each<T: Send>(
        &self,
        encode: impl Fn(Option<&[Pixel]>, &[Pixel]) -> T + Sync,
        mut write: impl FnMut(usize, T) -> Result<()>,
    ) -> Result<()> {
        let at_once = PIXELS_IN_HAND / (self.width * self.height);
        let at_once = at_once.clamp(1, 4 * rayon::current_num_threads());
        let mut before: Option<Vec<Pixel>> = None;
        for start in (0..self.document.count).step_by(at_once) {
            let wave = (start..self.document.count.min(start + at_once)).into_par_iter();
            let mut frames = wave.map(|index| self.draw(index)).collect::<Result<Vec<_>>>()?;
            let encode = |at: usize| {
                encode(frames[..at].last().or(before.as_ref()).map(Vec::as_slice), &frames[at])
            };
            let encoded: Vec<T> = (0..frames.len()).into_par_iter().map(encode).collect();
            (start..).zip(encoded).try_for_each(|(index, frame)| write(index, frame))?;
            before = frames.pop();
        }
        Ok(())
    }
}
