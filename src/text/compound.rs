//! Setting fractions, binomials, roots and brackets that grow. Lengths are in ems, and close to
//! TeX's, so that a formula fits its place when a document sets it in TikZ.

use super::signs::{self, AXIS, RULE};
use super::words::Setter;
use super::{Compound, Line, MathSize, Span, Stack, math};
use crate::base::error::Result;
use crate::graphics::geometry::{Path, Point, Rect};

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

pub(super) fn set(setter: &Setter<'_>, compound: &Compound, size: MathSize) -> Result<Line> {
    match compound {
        Compound::Fraction(stack) => {
            let parts = stacked(setter, stack, size)?;
            let width = parts.advance + 2.0 * OVERHANG;
            let mut line = Line { advance: width + 2.0 * BESIDE_BAR, ..Line::default() };
            line.place_all(&parts, Point::new(BESIDE_BAR + OVERHANG, 0.0), 1.0);
            let bar = Rect::new(Point::new(BESIDE_BAR, -AXIS - RULE / 2.0), width, RULE);
            line.draw(Path::rect(bar));
            Ok(line)
        }
        Compound::Binomial(stack) => {
            fenced(setter, Some('('), &stacked(setter, stack, size)?, Some(')'))
        }
        Compound::Root { index, radicand } => root(setter, index, radicand, size),
        Compound::Fenced { open, inside, close } => {
            fenced(setter, *open, &math::set(setter, inside, size)?, *close)
        }
    }
}

/// The two parts, centred above and below the axis.
fn stacked(setter: &Setter<'_>, stack: &Stack, size: MathSize) -> Result<Line> {
    let inner = size.within(stack);
    let scale = inner.share() / size.share();
    let (over, under) =
        (math::set(setter, &stack.over, inner)?, math::set(setter, &stack.under, inner)?);
    // Fractions side by side share their baselines, unless a part would come too near the bar.
    let (rise, drop, gap) = if scale == 1.0 { (0.62, 0.6, 0.14) } else { (0.41, 0.35, 0.1) };
    let rise = f64::max(rise, AXIS + gap + over.ink.bottom * scale);
    let drop = f64::max(drop, gap - AXIS - under.ink.top * scale);
    let mut line = Line { advance: over.advance.max(under.advance) * scale, ..Line::default() };
    for (part, y) in [(over, -rise), (under, drop)] {
        line.place_all(&part, Point::new((line.advance - part.advance * scale) / 2.0, y), scale);
    }
    Ok(line)
}

fn fenced(
    setter: &Setter<'_>,
    open: Option<char>,
    inside: &Line,
    close: Option<char>,
) -> Result<Line> {
    let reach = f64::max(-inside.ink.top - AXIS, inside.ink.bottom + AXIS) * BRACKET_REACH;
    let bracket = |sign: Option<char>| match sign {
        Some(sign) => signs::bracket(setter, sign, reach),
        None => Ok(Line::default()),
    };
    let mut line = bracket(open)?;
    line.advance += INSIDE_BRACKET;
    line.append(inside);
    line.advance += INSIDE_BRACKET;
    line.append(&bracket(close)?);
    Ok(line)
}

fn root(setter: &Setter<'_>, index: &[Span], radicand: &[Span], size: MathSize) -> Result<Line> {
    let radicand = math::set(setter, radicand, size)?;
    let top = radicand.ink.top.min(-LEAST_RADICAND) - UNDER_RADICAL - RULE;
    let radical = signs::radical(top, radicand.ink.bottom.max(0.0) + 0.1, radicand.advance);
    let index = math::set(setter, index, MathSize::Smallest)?;
    let scale = MathSize::Smallest.share() / size.share();
    let mut line = Line::default();
    let left = radical.index_end.x - index.advance * scale;
    let baseline = radical.index_end.y - index.ink.bottom.max(0.0) * scale;
    line.place_all(&index, Point::new(left.max(0.0), baseline), scale);
    line.advance = (-left).max(0.0);
    line.place_all(&radicand, Point::new(line.advance + radical.radicand_left, 0.0), 1.0);
    line.append(&radical.sign);
    Ok(line)
}
