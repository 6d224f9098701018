//! Hatching as real lines, cut to the tile and kept clear of its labels.

use std::ops::Range;

use super::labels::Lettering;
use super::line_styles::LineStyles;
use crate::board::{Cell, boundary};
use crate::graphics::geometry::{Path, Point, Rect};
use crate::piece::{Form, Forms};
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
    forms: &Forms,
    styles: &LineStyles,
    lettering: Option<&Lettering>,
) -> Vec<(Hatch, Vec<Path>)> {
    let cell = styles.scale.cell;
    let of_form = |hatch: Hatch, form: &Form| -> Path {
        let clearing = |at: &Cell| -> Option<Clearing> {
            let lettering = lettering.filter(|it| it.every_cell || *at == form.label_cell())?;
            let centre = Point::new(f64::from(at.col) + 0.5, f64::from(at.row) + 0.5) * cell;
            Some(Clearing { centre, radius: lettering.radius() + 0.06 * cell })
        };
        let clearings: Vec<Clearing> = form.cells().iter().filter_map(clearing).collect();
        of_tile(hatch, form, styles, &clearings)
    };
    let mut hatching: Vec<(Hatch, Vec<Path>)> = Vec::new();
    for hatch in (0..shades.count()).map(|index| shades.get(index).hatch) {
        if hatch != Hatch::None && hatching.iter().all(|(known, _)| *known != hatch) {
            hatching.push((hatch, forms.iter().map(|(_, form)| of_form(hatch, form)).collect()));
        }
    }
    hatching
}

/// The lines of a lone cell at the origin.
pub(super) fn of_cell(hatch: Hatch, styles: &LineStyles) -> Path {
    of_tile(hatch, &Form::of([Cell::new(0, 0)]).0, styles, &[])
}

fn of_tile(hatch: Hatch, form: &Form, styles: &LineStyles, clearings: &[Clearing]) -> Path {
    let (cell, inset) = (styles.scale.cell, styles.inset + 0.3 * styles.radius);
    let per_cell = (cell / styles.scale.line(8.0)).round().clamp(1.0, 24.0) as u32;
    let mut path = Path::default();
    path.append(&lines(hatch, form, (cell, inset), per_cell, clearings), styles.tile_shift());
    path
}

/// The lines of a small sample of a tile, whose box is at the origin.
pub(in crate::figure) fn of_sample(hatch: Hatch, form: &Form, cell: f64, per_cell: u32) -> Path {
    lines(hatch, form, (cell, 0.0), per_cell, &[])
}

/// The lines of one tile, whose box is at the origin. They repeat `per_cell` times in a cell.
fn lines(
    hatch: Hatch,
    form: &Form,
    (cell, inset): (f64, f64),
    per_cell: u32,
    clearings: &[Clearing],
) -> Path {
    let (up, down) = (Point::new(1.0, -1.0), Point::new(1.0, 1.0));
    let (across, upright) = (Point::new(1.0, 0.0), Point::new(0.0, 1.0));
    let directions: &[Point] = match hatch {
        Hatch::None => &[],
        Hatch::Up | Hatch::DenseUp => &[up],
        Hatch::Down | Hatch::DenseDown => &[down],
        Hatch::Cross | Hatch::DenseCross => &[up, down],
        Hatch::Horizontal | Hatch::DenseHorizontal => &[across],
        Hatch::Vertical | Hatch::DenseVertical => &[upright],
        Hatch::Grid | Hatch::DenseGrid => &[across, upright],
    };
    let per_cell = if hatch.is_dense() { 2 * per_cell } else { per_cell };
    let arms: Vec<Rect> = arms(form, cell).into_iter().map(|arm| arm.grown(-inset)).collect();
    let mut path = Path::default();
    for &direction in directions {
        let step = if direction == upright { across } else { upright };
        let reach = ((form.rows() + form.cols()) * per_cell) as i32;
        for index in -reach..reach {
            // Half a step keeps every line off the edges and corners of cells.
            let start = step * ((f64::from(index) + 0.5) * cell / f64::from(per_cell));
            let mut spans = joined(arms.iter().filter_map(|&arm| arm.span_of(start, direction)));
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

/// Rectangles that still make up `form` when each is drawn in as far as its outline is.
fn arms(form: &Form, cell: f64) -> Vec<Rect> {
    let rect = |row: u32, col: u32, rows: usize, cols: usize| {
        let top_left = Point::new(f64::from(col) * cell, f64::from(row) * cell);
        Rect::new(top_left, cols as f64 * cell, rows as f64 * cell)
    };
    let has = |row: u32, col: u32| form.contains(Cell::new(row, col));
    let shortest = form.cells().len().min(2);
    let long = |runs: Vec<Range<u32>>| runs.into_iter().filter(move |run| run.len() >= shortest);
    let mut arms = Vec::new();
    for row in 0..form.rows() {
        let runs = long(boundary::runs((0..form.cols()).filter(|&col| has(row, col))));
        arms.extend(runs.map(|run| rect(row, run.start, 1, run.len())));
    }
    for col in 0..form.cols() {
        let runs = long(boundary::runs((0..form.rows()).filter(|&row| has(row, col))));
        arms.extend(runs.map(|run| rect(run.start, col, run.len(), 1)));
    }
    for row in 1..form.rows() {
        let both = (0..form.cols()).filter(|&col| has(row - 1, col) && has(row, col));
        arms.extend(long(boundary::runs(both)).map(|run| rect(row - 1, run.start, 2, run.len())));
    }
    arms
}

/// `spans`, with those that overlap made one.
fn joined(spans: impl Iterator<Item = Range<f64>>) -> Vec<Range<f64>> {
    let mut apart: Vec<Range<f64>> = Vec::new();
    for mut span in spans {
        apart.retain(|other| {
            let overlaps = span.start.max(other.start) <= span.end.min(other.end) + 1e-9;
            if overlaps {
                span = span.start.min(other.start)..span.end.max(other.end);
            }
            !overlaps
        });
        apart.push(span);
    }
    apart
}

fn span_in_disc(start: Point, direction: Point, disc: Clearing) -> Option<Range<f64>> {
    let dot = |a: Point, b: Point| a.x * b.x + a.y * b.y;
    let speed = dot(direction, direction);
    let nearest = dot(disc.centre - start, direction) / speed;
    let miss = start + direction * nearest - disc.centre;
    let square = (disc.radius * disc.radius - dot(miss, miss)) / speed;
    (square > 0.0).then(|| nearest - square.sqrt()..nearest + square.sqrt())
}
