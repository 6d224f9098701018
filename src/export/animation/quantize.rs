//! The palette of one frame of a GIF, whose pixels are either clear or opaque.

use super::changes::Pixel;
use crate::export::reduce::Reduction;

pub(super) const CLEAR_INDEX: u8 = 0;

/// The palette, and an index for each pixel. Pixels that are less than half opaque become clear.
pub(super) fn quantize(pixels: &[Pixel]) -> (Vec<[u8; 3]>, Vec<u8>) {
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
