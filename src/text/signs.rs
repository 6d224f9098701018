//! Signs that are drawn to measure: radicals and tall brackets. Lengths are in ems.

use super::Line;
use super::words::Setter;
use crate::base::error::Result;
use crate::graphics::geometry::{Path, Point};

/// The height of the embedded font's minus sign, on which fractions and brackets are centred.
pub(super) const AXIS: f64 = 0.25;
/// The thickness of a bar.
pub(super) const RULE: f64 = 0.048;

/// Half the height of an ordinary bracket.
const USUAL_REACH: f64 = 0.45;

/// The embedded font lacks these four brackets, so they are drawn at every size.
pub(super) fn floor_or_ceiling(sign: char) -> Option<Line> {
    "⌊⌋⌈⌉".contains(sign).then(|| square_bracket(sign, USUAL_REACH))
}

/// A bracket that extends at least `reach` above and below the axis.
pub(super) fn bracket(setter: &Setter<'_>, sign: char, reach: f64) -> Result<Line> {
    let reach = reach.max(USUAL_REACH);
    if "[]⌊⌋⌈⌉".contains(sign) {
        return Ok(square_bracket(sign, reach));
    }
    let usual = setter.symbols(&sign.to_string())?;
    let taller = 2.0 * reach / usual.ink.height().max(0.1);
    let wider = taller.clamp(1.0, 4.0).sqrt().sqrt();
    let mut line = Line { advance: usual.advance * wider, ..Line::default() };
    for placed in &usual.glyphs {
        let stretch = |point: Point| {
            let Point { x, y } = placed.offset + point * placed.scale;
            Point::new(x * wider, (y - usual.ink.centre().y) * taller - AXIS)
        };
        let segments = placed.glyph.outline.segments.iter().map(|step| step.map(stretch));
        line.draw(Path { segments: segments.collect() });
    }
    Ok(line)
}

fn square_bracket(sign: char, reach: f64) -> Line {
    const ADVANCE: f64 = 0.36;
    const SERIF: f64 = 0.036;
    let (back, front) = (0.12, 0.12 + 1.1 * RULE);
    let tip = |has_serif: bool| if has_serif { ADVANCE - 0.04 } else { front };
    let (upper, lower) = (tip(!"⌊⌋".contains(sign)), tip(!"⌈⌉".contains(sign)));
    let (top, bottom) = (-AXIS - reach, -AXIS + reach);
    #[rustfmt::skip]
    let corners = [
        (back, top), (upper, top), (upper, top + SERIF), (front, top + SERIF),
        (front, bottom - SERIF), (lower, bottom - SERIF), (lower, bottom), (back, bottom),
    ];
    let closes = "]⌋⌉".contains(sign);
    let mut line = Line { advance: ADVANCE, ..Line::default() };
    line.draw(Path::polygon(
        &corners.map(|(x, y)| Point::new(if closes { ADVANCE - x } else { x }, y)),
    ));
    line
}

pub(super) struct Radical {
    /// With the bar over the radicand.
    pub sign: Line,
    pub radicand_left: f64,
    /// The bottom right of the place for an index.
    pub index_end: Point,
}

/// A radical from `top` to `bottom`, over a radicand that is `width` wide.
pub(super) fn radical(top: f64, bottom: f64, width: f64) -> Radical {
    let height = bottom - top;
    let hook = bottom - (0.52 * height).min(0.7);
    let (foot, shoulder) = (0.34, 0.54 + 0.08 * height.min(2.0));
    let radicand_left = shoulder + 0.05;
    let end = radicand_left + width + 0.04;
    // The stroke runs up a hairline, down a thick stem to the foot, and up again to the bar.
    #[rustfmt::skip]
    let corners = [
        (0.04, hook + 0.085), (0.18, hook), (foot + 0.01, bottom - 0.13 * height.min(1.6)),
        (shoulder - 0.03, top), (end, top), (end, top + RULE), (shoulder + 0.005, top + RULE),
        (foot + 0.015, bottom), (foot - 0.02, bottom), (0.115, hook + 0.08), (0.055, hook + 0.115),
    ];
    let mut sign = Line { advance: end + 0.04, ..Line::default() };
    sign.draw(Path::polygon(&corners.map(|(x, y)| Point::new(x, y))));
    Radical { sign, radicand_left, index_end: Point::new(foot + 0.02, hook - 0.08) }
}
