//! Putting lines together as fractions, roots and brackets that grow. Lengths are in ems, and close
//! to TeX's, so that a formula fits its place when a document sets it in TikZ.

use super::Line;
use super::words::Setter;
use crate::base::error::Result;
use crate::graphics::geometry::{Path, Point, Rect};

/// The height of the embedded font's minus sign, on which fractions and brackets are centred.
const AXIS: f64 = 0.25;
/// The thickness of a bar.
const RULE: f64 = 0.048;
/// Half the height of an ordinary bracket.
const USUAL_REACH: f64 = 0.45;
/// The room on each side of a fraction's bar, and how far the bar outreaches what it divides.
const BESIDE_BAR: f64 = 0.08;
const OVERHANG: f64 = 0.04;
/// The room between a radicand and the bar over it.
const UNDER_RADICAL: f64 = 0.12;
/// A radical is at least as high as a small letter needs.
const LEAST_RADICAND: f64 = 0.56;
const INSIDE_BRACKET: f64 = 0.03;
/// The share of a formula's height that its brackets span.
const BRACKET_REACH: f64 = 1.04;

/// The [`stacked`] `parts`, with a bar between them.
pub(super) fn fraction(parts: &Line) -> Line {
    let width = parts.advance + 2.0 * OVERHANG;
    let mut line = Line { advance: width + 2.0 * BESIDE_BAR, ..Line::default() };
    line.place_all(parts, Point::new(BESIDE_BAR + OVERHANG, 0.0), 1.0);
    line.draw(Path::rect(Rect::new(Point::new(BESIDE_BAR, -AXIS - RULE / 2.0), width, RULE)));
    line
}

/// The two parts at `scale`, centred above and below the axis.
pub(super) fn stacked(over: Line, under: Line, scale: f64) -> Line {
    // Fractions side by side share their baselines, unless a part would come too near the bar.
    let (rise, drop, gap) = if scale == 1.0 { (0.62, 0.6, 0.14) } else { (0.41, 0.35, 0.1) };
    let rise = f64::max(rise, AXIS + gap + over.ink.bottom * scale);
    let drop = f64::max(drop, gap - AXIS - under.ink.top * scale);
    let mut line = Line { advance: over.advance.max(under.advance) * scale, ..Line::default() };
    for (part, y) in [(over, -rise), (under, drop)] {
        line.place_all(&part, Point::new((line.advance - part.advance * scale) / 2.0, y), scale);
    }
    line
}

pub(super) fn fenced(
    setter: &Setter<'_>,
    open: Option<char>,
    inside: &Line,
    close: Option<char>,
) -> Result<Line> {
    let reach = f64::max(-inside.ink.top - AXIS, inside.ink.bottom + AXIS) * BRACKET_REACH;
    let bracket =
        |sign: Option<char>| sign.map_or(Ok(Line::default()), |it| bracket(setter, it, reach));
    let mut line = bracket(open)?;
    line.advance += INSIDE_BRACKET;
    line.append(inside);
    line.advance += INSIDE_BRACKET;
    line.append(&bracket(close)?);
    Ok(line)
}

/// The embedded font lacks these four brackets, so they are drawn at every size.
pub(super) fn floor_or_ceiling(sign: char) -> Option<Line> {
    "⌊⌋⌈⌉".contains(sign).then(|| square_bracket(sign, USUAL_REACH))
}

/// A bracket that extends at least `reach` above and below the axis.
fn bracket(setter: &Setter<'_>, sign: char, reach: f64) -> Result<Line> {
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
        line.draw(placed.glyph.outline.map(stretch));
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

/// `radicand` under a radical that is drawn to measure, with `index` at `scale` over its hook.
pub(super) fn root(index: &Line, scale: f64, radicand: &Line) -> Line {
    let top = radicand.ink.top.min(-LEAST_RADICAND) - UNDER_RADICAL - RULE;
    let bottom = radicand.ink.bottom.max(0.0) + 0.1;
    let height = bottom - top;
    let hook = bottom - (0.52 * height).min(0.7);
    let (foot, shoulder) = (0.34, 0.54 + 0.08 * height.min(2.0));
    let radicand_left = shoulder + 0.05;
    let end = radicand_left + radicand.advance + 0.04;
    // The stroke runs up a hairline, down a thick stem to the foot, and up again to the bar.
    #[rustfmt::skip]
    let corners = [
        (0.04, hook + 0.085), (0.18, hook), (foot + 0.01, bottom - 0.13 * height.min(1.6)),
        (shoulder - 0.03, top), (end, top), (end, top + RULE), (shoulder + 0.005, top + RULE),
        (foot + 0.015, bottom), (foot - 0.02, bottom), (0.115, hook + 0.08), (0.055, hook + 0.115),
    ];
    let mut sign = Line { advance: end + 0.04, ..Line::default() };
    sign.draw(Path::polygon(&corners.map(|(x, y)| Point::new(x, y))));

    let mut line = Line::default();
    let left = foot + 0.02 - index.advance * scale;
    let baseline = hook - 0.08 - index.ink.bottom.max(0.0) * scale;
    line.place_all(index, Point::new(left.max(0.0), baseline), scale);
    line.advance = (-left).max(0.0);
    line.place_all(radicand, Point::new(line.advance + radicand_left, 0.0), 1.0);
    line.append(&sign);
    line
}

/// `⋮` or `⋱`, which the embedded font lacks.
pub(super) fn dots(symbol: char) -> Option<Line> {
    let slant = match symbol {
        '⋮' => 0.0,
        '⋱' => 0.3,
        _ => return None,
    };
    let mut line = Line { advance: 0.56 + 2.0 * slant, ..Line::default() };
    for index in [0.0, 1.0, 2.0] {
        line.draw(Path::circle(Point::new(0.28 + index * slant, index * 0.31 - 0.66), 0.053));
    }
    Some(line)
}
