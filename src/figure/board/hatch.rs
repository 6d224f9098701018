//! Hatching as real lines, cut to the tile and kept clear of its labels.

use std::ops::Range;

use super::labels::Lettering;
use super::pens::Pens;
use crate::board::Corner;
use crate::geometry::{Path, Point, Rect};
use crate::style::{Hatch, Shades};

/// A round space that hatching leaves free.
#[derive(Debug, Clone, Copy)]
struct Clearing {
    centre: Point,
    radius: f64,
}

/// The lines of each kind of hatching that `shades` use.
pub(super) fn of_shades(
    shades: &Shades,
    pens: &Pens,
    lettering: Option<&Lettering>,
) -> Vec<(Hatch, [Path; 4])> {
    let cell = pens.scale.cell;
    let per_cell = (cell / pens.scale.line(8.0)).round().clamp(1.0, 24.0) as u32;
    let oriented = |hatch: Hatch, missing: Corner| -> Path {
        let clearing = |corner: Corner| -> Option<Clearing> {
            let lettering = lettering
                .filter(|lettering| lettering.every_cell || corner == missing.opposite())?;
            let centre =
                Point::new(f64::from(corner.right()) + 0.5, f64::from(corner.down()) + 0.5) * cell;
            (corner != missing)
                .then_some(Clearing { centre, radius: lettering.radius() + 0.06 * cell })
        };
        let clearings: Vec<Clearing> = Corner::ALL.into_iter().filter_map(clearing).collect();
        let inset = pens.inset + 0.3 * pens.radius;
        let mut path = Path::default();
        path.append(&lines(hatch, missing, (cell, inset), per_cell, &clearings), pens.tile_shift());
        path
    };
    let mut hatching: Vec<(Hatch, [Path; 4])> = Vec::new();
    for hatch in (0..shades.count()).map(|index| shades.get(index).hatch) {
        if hatch != Hatch::None && hatching.iter().all(|(known, _)| *known != hatch) {
            hatching.push((hatch, Corner::ALL.map(|missing| oriented(hatch, missing))));
        }
    }
    hatching
}

/// The lines of one tile, whose box is at the origin. They repeat `per_cell` times in a cell.
fn lines(
    hatch: Hatch,
    missing: Corner,
    (cell, inset): (f64, f64),
    per_cell: u32,
    clearings: &[Clearing],
) -> Path {
    let (up, down) = (Point::new(1.0, -1.0), Point::new(1.0, 1.0));
    let (across, upright) = (Point::new(1.0, 0.0), Point::new(0.0, 1.0));
    let directions: &[Point] = match hatch {
        Hatch::None => &[],
        Hatch::Up => &[up],
        Hatch::Down => &[down],
        Hatch::Cross => &[up, down],
        Hatch::Horizontal => &[across],
        Hatch::Vertical => &[upright],
        Hatch::Grid => &[across, upright],
    };
    let elbow = missing.opposite();
    let arms = [
        Rect::new(Point::new(0.0, f64::from(elbow.down()) * cell), 2.0 * cell, cell),
        Rect::new(Point::new(f64::from(elbow.right()) * cell, 0.0), cell, 2.0 * cell),
    ]
    .map(|arm| arm.grown(-inset));
    let mut path = Path::default();
    for &direction in directions {
        let step = if direction == upright { across } else { upright };
        let reach = 4 * per_cell as i32;
        for index in -reach..reach {
            // Half a step keeps every line off the edges and corners of cells.
            let start = step * ((f64::from(index) + 0.5) * cell / f64::from(per_cell));
            let mut spans: Vec<Range<f64>> =
                arms.iter().filter_map(|&arm| span_in_rect(start, direction, arm)).collect();
            if let [first, second] = &spans[..]
                && first.start.max(second.start) <= first.end.min(second.end) + 1e-9
            {
                spans = Vec::from([first.start.min(second.start)..first.end.max(second.end); 1]);
            }
            for gap in clearings.iter().filter_map(|&clear| span_in_disc(start, direction, clear)) {
                let pieces = |span: &Range<f64>| {
                    [span.start..span.end.min(gap.start), span.start.max(gap.end)..span.end]
                };
                spans = spans.iter().flat_map(pieces).filter(|span| !span.is_empty()).collect();
            }
            for span in spans.into_iter().filter(|span| span.end - span.start > cell / 50.0) {
                path.push_line(start + direction * span.start, start + direction * span.end);
            }
        }
    }
    path
}

fn span_in_rect(start: Point, direction: Point, rect: Rect) -> Option<Range<f64>> {
    let between = |start: f64, speed: f64, low: f64, high: f64| -> Option<Range<f64>> {
        if speed == 0.0 {
            return (low..high).contains(&start).then_some(f64::MIN..f64::MAX);
        }
        let (a, b) = ((low - start) / speed, (high - start) / speed);
        Some(a.min(b)..a.max(b))
    };
    let across = between(start.x, direction.x, rect.left, rect.right)?;
    let down = between(start.y, direction.y, rect.top, rect.bottom)?;
    Some(across.start.max(down.start)..across.end.min(down.end)).filter(|span| !span.is_empty())
}

fn span_in_disc(start: Point, direction: Point, disc: Clearing) -> Option<Range<f64>> {
    let dot = |a: Point, b: Point| a.x * b.x + a.y * b.y;
    let speed = dot(direction, direction);
    let nearest = dot(disc.centre - start, direction) / speed;
    let miss = start + direction * nearest - disc.centre;
    let square = (disc.radius * disc.radius - dot(miss, miss)) / speed;
    (square > 0.0).then(|| nearest - square.sqrt()..nearest + square.sqrt())
}
