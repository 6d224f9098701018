//! Raster frames, each cut down to what differs from the one before.

use std::io;

use rayon::prelude::*;

use crate::base::error::Result;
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
    fn whole(frame: &[Pixel], width: usize) -> Self {
        let height = frame.len() / width;
        Self { left: 0, top: 0, width, height, pixels: frame.to_vec(), overlays: false }
    }

    /// What turns `before` into `frame`; one pixel if they are the same.
    fn between(before: &[Pixel], frame: &[Pixel], width: usize) -> Self {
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
    pub document: &'a Document<'a>,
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
            bail!(InvalidOption, "the frames of an animation must all have one size";
                excess: Excess::FrameSizes);
        }
        png::rasterize(&scene, dpi)
    }

    /// Runs `encode` on all cores, and `write` in order, with each frame's milliseconds. Frames
    /// are whole unless `only_changes`.
    pub fn each<T: Send>(
        &self,
        only_changes: bool,
        encode: fn(Patch) -> T,
        mut write: impl FnMut(T, u32) -> io::Result<()>,
    ) -> Result<()> {
        let at_once = PIXELS_IN_HAND / (self.width * self.height);
        let at_once = at_once.clamp(1, 4 * rayon::current_num_threads());
        let mut before: Option<Vec<Pixel>> = None;
        for start in (0..self.document.count).step_by(at_once) {
            let wave = (start..self.document.count.min(start + at_once)).into_par_iter();
            let mut frames = wave.map(|index| self.draw(index)).collect::<Result<Vec<_>>>()?;
            let patch = |at: usize| match frames[..at].last().or(before.as_ref()) {
                Some(before) if only_changes => Patch::between(before, &frames[at], self.width),
                _ => Patch::whole(&frames[at], self.width),
            };
            let encoded: Vec<T> =
                (0..frames.len()).into_par_iter().map(patch).map(encode).collect();
            for (index, frame) in (start..).zip(encoded) {
                write(frame, super::duration(self.document, index))?;
            }
            before = frames.pop();
        }
        Ok(())
    }
}
