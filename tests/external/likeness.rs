//! Whether two renderers drew the same picture, though each smooths and snaps edges its own way.

use crate::common::Image;

/// How far a channel may lie outside the range of the other picture's nearby pixels.
const TOLERANCE: u8 = 12;
/// The same on an edge, where a renderer may widen a thin line or darken it: a black rule one
/// pixel wide is half grey where it straddles two, and poppler snaps it to full black.
const EDGE_TOLERANCE: u8 = 132;

/// The pixels of either picture that the other cannot explain by a shift of one pixel.
pub fn unexplained(a: &Image, b: &Image) -> Vec<(usize, usize)> {
    let same_size = a.width.abs_diff(b.width) <= 1 && a.height.abs_diff(b.height) <= 1;
    assert!(same_size, "{} × {} against {} × {}", a.width, a.height, b.width, b.height);
    // The last row and column may be part pixels.
    let (width, height) = (a.width.min(b.width) - 1, a.height.min(b.height) - 1);
    let pixels = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
    pixels.filter(|&(x, y)| a.at(x, y) != b.at(x, y) && !explained(a, b, x, y)).collect()
}

fn explained(a: &Image, b: &Image, x: usize, y: usize) -> bool {
    (0..3).all(|channel| {
        let [(a_low, a_high), (b_low, b_high)] = [a, b].map(|image| range(image, x, y, channel));
        let on_edge = a_high - a_low > TOLERANCE && b_high - b_low > TOLERANCE;
        let tolerance = if on_edge { EDGE_TOLERANCE } else { TOLERANCE };
        let within = |value: u8, low: u8, high: u8| {
            (low.saturating_sub(tolerance)..=high.saturating_add(tolerance)).contains(&value)
        };
        within(a.at(x, y)[channel], b_low, b_high) && within(b.at(x, y)[channel], a_low, a_high)
    })
}

fn range(image: &Image, x: usize, y: usize, channel: usize) -> (u8, u8) {
    let (mut low, mut high) = (u8::MAX, 0);
    for y in y.saturating_sub(1)..=y + 1 {
        for x in x.saturating_sub(1)..=x + 1 {
            let value = image.at(x, y)[channel];
            (low, high) = (low.min(value), high.max(value));
        }
    }
    (low, high)
}
