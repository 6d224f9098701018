//! A palette made of a picture's own colours. Flat fills stay exact; only rare shades of edges move.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::changes::Pixel;

type Rgb = [u8; 3];

pub(super) const CLEAR_INDEX: u8 = 0;

/// One colour of the picture, and the nearest so far in the palette.
struct Shade {
    color: Rgb,
    pixels: u64,
    index: u8,
    distance: u64,
}

/// The palette, and an index for each pixel. Pixels that are less than half opaque become clear.
pub(super) fn quantize(pixels: &[Pixel]) -> (Vec<Rgb>, Vec<u8>) {
    let runs = || {
        pixels.chunk_by(|a, b| a == b).map(|run| {
            let [red, green, blue, alpha] = run[0];
            ((alpha >= 128).then_some([red, green, blue]), run.len())
        })
    };
    let mut shades: FxHashMap<Rgb, Shade> = FxHashMap::default();
    for (color, length) in runs().filter_map(|(color, length)| Some((color?, length))) {
        let unmet = Shade { color, pixels: 0, index: CLEAR_INDEX, distance: u32::MAX.into() };
        shades.entry(color).or_insert(unmet).pixels += length as u64;
    }

    // Each entry goes to the colour that is worst served, counting all its pixels.
    let mut palette = vec![[255; 3]];
    for index in CLEAR_INDEX + 1..=u8::MAX {
        let need = |shade: &Shade| (shade.pixels * shade.distance, Reverse(shade.color));
        let Some((1.., Reverse(chosen))) = shades.values().map(need).max() else { break };
        palette.push(chosen);
        for shade in shades.values_mut() {
            let distance = squared_distance(shade.color, chosen);
            if distance < shade.distance {
                (shade.index, shade.distance) = (index, distance);
            }
        }
    }

    let mut indices = Vec::with_capacity(pixels.len());
    for (color, length) in runs() {
        let index = color.map_or(CLEAR_INDEX, |color| shades[&color].index);
        indices.resize(indices.len() + length, index);
    }
    (palette, indices)
}

fn squared_distance(a: Rgb, b: Rgb) -> u64 {
    a.into_iter().zip(b).map(|(a, b)| u64::from(a.abs_diff(b)).pow(2)).sum()
}
