//! What an author's style makes of the line that a mark usually has.

use crate::figure::board::LineStyles;
use crate::figure::layout::Layout;
use crate::graphics::color::Color;
use crate::scene::{Dash, Stroke};
use crate::spec::marks::{Dashes, Style, Width};

/// A thin line is no thinner than this, in the units of a theme's lines, unless the usual one is.
const THINNEST: f64 = 0.9;

/// The stroke of a mark that would have `color` and `width` without its `style`.
pub(super) fn stroke(
    layout: &Layout<'_>,
    styles: &LineStyles,
    style: Style,
    (color, width): (Color, f64),
) -> Stroke {
    // Dots take so little ink that the thinnest would be lost.
    let thinnest = if style.dashes == Some(Dashes::Dotted) { 1.6 * THINNEST } else { THINNEST };
    let width = match style.width {
        None => width,
        Some(Width::Thin) => (0.3 * width).max(styles.scale.line(thinnest).min(0.7 * width)),
        Some(Width::Thick) => 1.6 * width,
        Some(Width::Exact(length)) => length.pixels(),
    };
    dashed(layout.stroke(style.color.unwrap_or(color), width), styles, style)
}

/// The same for a line that runs along the grid, and so can be crisp.
pub(super) fn crisp_stroke(
    layout: &Layout<'_>,
    styles: &LineStyles,
    style: Style,
    (color, width): (Color, f64),
) -> Stroke {
    let rounded = match style.width {
        None => styles.whole(width),
        Some(Width::Exact(_)) => return stroke(layout, styles, style, (color, width)),
        Some(_) => styles.whole(stroke(layout, styles, style, (color, width)).width),
    };
    stroke(layout, styles, Style { width: None, ..style }, (color, rounded))
}

/// Dashes repeat from cell to cell where they can, so that each corner of a path has one.
fn dashed(stroke: Stroke, styles: &LineStyles, style: Style) -> Stroke {
    let (width, scale) = (stroke.width, styles.scale);
    let dash = style.dashes.map(|dashes| {
        let wanted = match dashes {
            Dashes::Dashed => (4.0 * width).max(scale.line(8.0)),
            Dashes::Dotted => (2.2 * width).max(scale.line(3.2)),
        };
        let count = (scale.cell / wanted).round();
        let period = if count >= 1.0 { scale.cell / count } else { wanted };
        let on = if dashes == Dashes::Dashed { 0.62 * period } else { width };
        Dash { on, off: period - on, phase: on / 2.0 }
    });
    Stroke { dash, ..stroke }
}
