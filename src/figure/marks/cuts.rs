//! Paths along the lines of the grid.

use super::ground::Ground;
use super::{Cut, boxes, pen};
use crate::board::Cell;
use crate::figure::layout::Layout;
use crate::graphics::geometry::{Path, Point, Segment};
use crate::scene::Paint;
use crate::spec::marks::Width;

/// The width of a cut, in the units of a theme's lines.
const WEIGHT: f64 = 4.4;

/// How far a cut runs on past the edge of the board, in ems.
const OVERSHOOT: f64 = 0.45;

pub(super) fn shape(layout: &Layout<'_>, ground: &Ground, cut: &Cut) -> (Path, Paint) {
    let (board, styles) = (&ground.board, &ground.board.styles);
    let usual = (ground.look.accent, boxes::width_between_numbers(layout, ground, WEIGHT));
    let stroke = pen::crisp_stroke(layout, styles, cut.style, usual);
    // Far outside a window, coordinates would outgrow a renderer's.
    let (shape, near) =
        (board.tiling.shape(), board.window.grown(2, board.tiling.shape().window()));
    let place = |&Cell { row, col }: &Cell| {
        let point =
            Cell::new(row.clamp(near.row, near.end_row()), col.clamp(near.col, near.end_col()));
        board.corner(point) + styles.shift(stroke.width)
    };
    let mut points: Vec<Point> = cut.points.iter().map(place).collect();
    let last = points.len() - 1;
    if cut.points[0] == cut.points[last] {
        return (Path::polygon(&points[..last]), Paint::stroke("author cut", stroke));
    }
    for (end, before) in [(0, 1), (last, last - 1)] {
        let (tip, way) = (cut.points[end], direction(cut.points[before], cut.points[end]));
        let leaves =
            |at: u32, count: u32, way: f64| way < 0.0 && at == 0 || way > 0.0 && at == count;
        let is_at_edge =
            leaves(tip.col, shape.cols(), way.x) || leaves(tip.row, shape.rows(), way.y);
        // A thin line is a guide, and ends where it is told to.
        let length = match (is_at_edge && cut.style.width != Some(Width::Thin), stroke.dash) {
            (true, None) => OVERSHOOT * layout.em,
            (true, Some(dash)) => dash.on + dash.off,
            (false, None) => stroke.width / 2.0,
            (false, Some(_)) => 0.0,
        };
        points[end] = points[end] + way * length;
    }
    let rest = points[1..].iter().copied().map(Segment::Line);
    let segments = [Segment::Move(points[0])].into_iter().chain(rest).collect();
    (Path { segments }, Paint::stroke("author cut", stroke))
}

/// Which way `to` lies, as -1, 0 or 1 in each coordinate.
pub(super) fn direction(from: Cell, to: Cell) -> Point {
    let sign = |from: u32, to: u32| f64::from(to.cmp(&from) as i8);
    Point::new(sign(from.col, to.col), sign(from.row, to.row))
}
