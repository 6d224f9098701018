//! Cells as one polygon, optionally inset and rounded.

use super::{FormId, Forms};
use crate::board::boundary::{self, Vertex};
use crate::board::{Cell, Corner};
use crate::graphics::geometry::{Path, Point, QUARTER_ARC, Segment};

/// The rings round a form whose box is at the origin, drawn in by `inset`.
pub(crate) fn of_form(forms: &Forms, form: FormId, cell: f64, inset: f64) -> Vec<Vec<Point>> {
    match form.missing() {
        Some(missing) => vec![corners(missing, cell, inset).to_vec()],
        None => scaled(&boundary::of_cells(forms[form].cells()), Cell::new(0, 0), cell, inset),
    }
}

/// Where `rings` lie in a picture that starts at the cell `first`, drawn in by `inset`.
pub(crate) fn scaled(rings: &[Vec<Vertex>], first: Cell, cell: f64, inset: f64) -> Vec<Vec<Point>> {
    let along = |index: u32, first: u32, inside_is_ahead: bool| {
        (f64::from(index) - f64::from(first)) * cell + if inside_is_ahead { inset } else { -inset }
    };
    let place = |&Vertex { point, inside_below, inside_right }: &Vertex| {
        Point::new(
            along(point.col, first.col, inside_right),
            along(point.row, first.row, inside_below),
        )
    };
    rings.iter().map(|ring| ring.iter().map(place).collect()).collect()
}

/// `rings` as one path, moved by `offset`, with every corner rounded by `radius`.
pub(crate) fn path(rings: &[Vec<Point>], offset: Point, radius: f64) -> Path {
    let segments = rings.iter().flat_map(|ring| {
        rounded(&ring.iter().map(|&corner| corner + offset).collect::<Vec<_>>(), radius).segments
    });
    Path { segments: segments.collect() }
}

/// The corners of an L in a box of side 2 · `cell` at the origin, drawn in by `inset`.
pub(crate) fn corners(missing: Corner, cell: f64, inset: f64) -> [Point; 6] {
    let (near, middle, far) = (inset, cell - inset, 2.0 * cell - inset);
    let mirror = |length: f64, keep: u32| if keep == 1 { length } else { 2.0 * cell - length };
    let mut corners =
        [(near, near), (far, near), (far, middle), (middle, middle), (middle, far), (near, far)]
            .map(|(x, y)| Point::new(mirror(x, missing.right()), mirror(y, missing.down())));
    // One mirroring turns the winding round; all tiles keep the same one.
    if missing.right() != missing.down() {
        corners[1..].reverse();
    }
    corners
}

/// A polygon whose edges are horizontal and vertical, with every corner rounded by `radius`.
pub(crate) fn rounded(corners: &[Point], radius: f64) -> Path {
    if radius <= 0.0 {
        return Path::polygon(corners);
    }
    let towards = |from: Point, to: Point| -> Point {
        let step = to - from;
        step * (radius / (step.x.abs() + step.y.abs()))
    };
    let mut segments = Vec::new();
    for (index, &corner) in corners.iter().enumerate() {
        let back = towards(corner, corners[(index + corners.len() - 1) % corners.len()]);
        let ahead = towards(corner, corners[(index + 1) % corners.len()]);
        let start = corner + back;
        segments.push(if index == 0 { Segment::Move(start) } else { Segment::Line(start) });
        let pull = 1.0 - QUARTER_ARC;
        segments.push(Segment::Cubic(corner + back * pull, corner + ahead * pull, corner + ahead));
    }
    segments.push(Segment::Close);
    Path { segments }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn signed_area(corners: &[Point; 6]) -> f64 {
        let cross = |index: usize| {
            let (a, b) = (corners[index], corners[(index + 1) % 6]);
            a.x * b.y - b.x * a.y
        };
        (0..6).map(cross).sum::<f64>() / 2.0
    }

    #[test]
    fn every_orientation_has_area_three_and_one_winding() {
        for missing in Corner::ALL {
            assert_eq!(signed_area(&corners(missing, 1.0, 0.0)), 3.0);
        }
    }

    #[test]
    fn an_inset_takes_a_strip_off_the_whole_perimeter() {
        for missing in Corner::ALL {
            assert_eq!(signed_area(&corners(missing, 10.0, 1.0)), 18.0 * 18.0 - 10.0 * 10.0);
        }
    }

    #[test]
    fn rounding_stays_inside_the_box() {
        let path = rounded(&corners(Corner::TopRight, 10.0, 1.0), 2.0);
        assert_eq!(
            path.segments.iter().filter(|step| matches!(step, Segment::Cubic(..))).count(),
            6
        );
        assert_eq!(path.bounds(), Path::polygon(&corners(Corner::TopRight, 10.0, 1.0)).bounds());
    }
}
