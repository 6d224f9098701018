//! The `d` and `points` attributes, which are most of any file.

use crate::export::number::{PLACES, fixed, push_coordinate};
use crate::graphics::geometry::{Path, Point, Segment};

/// A point in units of the last decimal place, so that relative steps gather no error.
type Fixed = [i64; 2];

#[inline]
fn snap(point: Point) -> Fixed {
    [fixed(point.x, PLACES), fixed(point.y, PLACES)]
}

#[inline]
fn push_command(text: &mut String, command: char, numbers: &[i64]) {
    text.push(command);
    for (index, &units) in numbers.iter().enumerate() {
        if index > 0 && units >= 0 {
            text.push(' ');
        }
        push_coordinate(text, units);
    }
}

/// Appends the value of `d`. Each subpath starts at an absolute point, because viewers add up
/// relative steps in single precision.
pub(super) fn push_path(text: &mut String, path: &Path) {
    let (mut start, mut pen) = ([0; 2], [0; 2]);
    for &segment in &path.segments {
        let step = |point| {
            let [x, y] = snap(point);
            [x - pen[0], y - pen[1]]
        };
        pen = match segment {
            Segment::Move(point) => {
                start = snap(point);
                push_command(text, 'M', &start);
                start
            }
            Segment::Line(end) => {
                match step(end) {
                    [x, 0] => push_command(text, 'h', &[x]),
                    [0, y] => push_command(text, 'v', &[y]),
                    both => push_command(text, 'l', &both),
                }
                snap(end)
            }
            Segment::Cubic(first, second, end) => {
                push_command(text, 'c', [first, second, end].map(step).as_flattened());
                snap(end)
            }
            Segment::Close => {
                text.push('z');
                start
            }
        };
    }
}

/// Whether `path` is one closed subpath with straight edges.
pub(super) fn is_polygon(path: &Path) -> bool {
    matches!(&path.segments[..], [Segment::Move(_), edges @ .., Segment::Close]
        if edges.iter().all(|edge| matches!(edge, Segment::Line(_))))
}

/// Appends the value of `points`, for a path that [`is_polygon`].
pub(super) fn push_points(text: &mut String, path: &Path) {
    for segment in &path.segments {
        let (Segment::Move(corner) | Segment::Line(corner)) = *segment else { continue };
        if matches!(segment, Segment::Line(_)) {
            text.push(' ');
        }
        let [x, y] = snap(corner);
        push_coordinate(text, x);
        text.push(',');
        push_coordinate(text, y);
    }
}
