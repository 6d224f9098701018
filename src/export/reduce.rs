//! Fewer colours, chosen among a picture's own. Flat fills stay exact; only rare shades move.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

type Rgba = [u8; 4];

/// One colour of the picture, and the nearest so far in the palette.
struct Shade {
    color: Rgba,
    pixels: u64,
    index: u8,
    distance: u64,
}

pub(super) struct Reduction {
    pub palette: Vec<Rgba>,
    /// For each colour of the picture, the nearest in the palette.
    pub indices: FxHashMap<Rgba, u8>,
}

impl Reduction {
    /// A palette of up to `most` colours, for a picture of these runs of equal pixels.
    pub fn new(runs: impl Iterator<Item = (Rgba, usize)>, most: u8) -> Self {
        let mut counts: FxHashMap<Rgba, u64> = FxHashMap::default();
        runs.for_each(|(color, length)| *counts.entry(color).or_default() += length as u64);
        let unmet = |(color, pixels)| Shade { color, pixels, index: 0, distance: u32::MAX.into() };
        let mut shades: Vec<Shade> = counts.into_iter().map(unmet).collect();

        // Each entry goes to the colour that is worst served, counting all its pixels.
        let mut palette = Vec::new();
        for index in 0..most {
            let need = |shade: &Shade| {
                (shade.pixels * shade.distance, Reverse(u32::from_be_bytes(shade.color)))
            };
            let Some((1.., Reverse(chosen))) = shades.iter().map(need).max() else { break };
            let chosen = chosen.to_be_bytes();
            palette.push(chosen);
            for shade in &mut shades {
                let distance = squared_distance(shade.color, chosen);
                if distance < shade.distance {
                    (shade.index, shade.distance) = (index, distance);
                }
            }
        }
        Self { palette, indices: shades.iter().map(|shade| (shade.color, shade.index)).collect() }
    }
}

fn squared_distance(a: Rgba, b: Rgba) -> u64 {
    a.into_iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>().into()
}
