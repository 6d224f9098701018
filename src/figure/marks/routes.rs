//! Lines and arrows through cells. They, and the leaders of notes, break off round any text.

use std::ops::Range;

use super::ground::Ground;
use super::{Route, pen};
use crate::board::Cell;
use crate::figure::layout::Layout;
use crate::graphics::geometry::{Path, Point, QUARTER_ARC, Rect, Segment};
use crate::scene::{Item, Paint, Stroke};
use crate::spec::marks::Width;

/// The contrast that a line needs. With less, it gets an edge of the paper's colour.
const LINE_CONTRAST: f64 = 2.2;

fn length(step: Point) -> f64 {
    (step.x * step.x + step.y * step.y).sqrt()
}

/// All the text that a line might run through.
pub(super) struct Texts<'a> {
    pub ground: &'a Ground,
    /// All but the tiles' numbers.
    pub rooms: Vec<Rect>,
}

impl Texts<'_> {
    /// The parts, as shares of the way, in which a line comes within `reach` of text, in order.
    pub fn gaps(&self, from: Point, to: Point, reach: f64) -> Vec<Range<f64>> {
        let ground = self.ground;
        let cells = ground.numbers.map(|_| ground.cells_along(from, to, reach)).unwrap_or_default();
        let numbers = cells.into_iter().filter_map(|cell| ground.number_room(cell));
        let rooms = numbers.chain(self.rooms.iter().copied());
        let spans = rooms.filter_map(|room| room.grown(reach).span_of(from, to - from));
        let mut gaps: Vec<_> = spans.filter(|span| span.start < 1.0 && span.end > 0.0).collect();
        gaps.sort_by(|a, b| a.start.total_cmp(&b.start));
        gaps
    }

    /// What is left of the line through `points`, when it keeps `reach` from all text.
    pub fn broken(&self, points: &[Point], reach: f64) -> Vec<Vec<Point>> {
        let board = &self.ground.board;
        // Far outside a window, coordinates would outgrow a renderer's.
        let near = board.rect(board.window).grown(1e4);
        let mut pieces: Vec<Vec<Point>> = Vec::new();
        for pair in points.windows(2).filter(|pair| pair[0] != pair[1]) {
            let (from, to) = (pair[0], pair[1]);
            let Some(within) = near.span_of(from, to - from) else { continue };
            let at = |share: f64| if share == 1.0 { to } else { from + (to - from) * share };
            let (mut start, end) = (within.start.max(0.0), within.end.min(1.0));
            for gap in self.gaps(from, to, reach).into_iter().chain(Some(end..end)) {
                match pieces.last_mut() {
                    _ if start >= gap.start.min(end) => {}
                    Some(last) if start == 0.0 && last.last() == Some(&from) => {
                        last.push(at(gap.start))
                    }
                    _ => pieces.push(vec![at(start), at(gap.start)]),
                }
                start = start.max(gap.end);
            }
        }
        pieces
    }
}

/// A line through the points of each of `pieces`, with its bends rounded.
pub(super) fn smooth_all(pieces: &[Vec<Point>], radius: f64) -> Path {
    Path { segments: pieces.iter().flat_map(|piece| smooth(piece, radius)).collect() }
}

fn smooth(points: &[Point], radius: f64) -> Vec<Segment> {
    let is_closed = points.len() > 3 && points.first() == points.last();
    // A closed line starts in the middle of a stretch, so that every bend is like the others.
    let middle = [(points[0] + points[1]) * 0.5];
    let points = if is_closed { &[&middle, &points[1..], &middle].concat() } else { points };
    let mut segments = vec![Segment::Move(points[0])];
    for bend in points.windows(3) {
        let (back, corner, ahead) = (bend[0] - bend[1], bend[1], bend[2] - bend[1]);
        let is_straight = (back.x * ahead.y - back.y * ahead.x).abs() < 1e-9;
        let radius = radius.min(length(back) / 2.0).min(length(ahead) / 2.0);
        if is_straight || radius == 0.0 {
            let turns_back = back.x * ahead.x + back.y * ahead.y >= 0.0;
            segments.extend((turns_back || !is_straight).then_some(Segment::Line(corner)));
            continue;
        }
        let [back, ahead] = [back, ahead].map(|step| step * (radius / length(step)));
        let pull = 1.0 - QUARTER_ARC;
        segments.push(Segment::Line(corner + back));
        segments.push(Segment::Cubic(corner + back * pull, corner + ahead * pull, corner + ahead));
    }
    segments.push(if is_closed { Segment::Close } else { Segment::Line(points[points.len() - 1]) });
    segments
}

/// An edge of the paper's colour for a line of `stroke` over `cells`, if it would not show alone.
pub(super) fn casing(ground: &Ground, stroke: Stroke, cells: &[Cell]) -> Option<Stroke> {
    let is_lost = |&cell: &Cell| {
        let backdrop = ground.backdrop(cell);
        backdrop.is_busy || backdrop.color.contrast(stroke.color) < LINE_CONTRAST
    };
    let rim = ground.board.styles.scale.line(1.0);
    cells.iter().any(is_lost).then(|| Stroke::solid(ground.look.paper(), stroke.width + 2.0 * rim))
}

/// The cells whose middles `route` runs through or close by.
pub(super) fn crossed(ground: &Ground, route: &Route) -> Vec<Cell> {
    let side = 0.7 * ground.board.styles.scale.cell;
    let of_stretch = |pair: &[Cell]| {
        let (from, to) = (ground.centre(pair[0]), ground.centre(pair[1]));
        let mut cells = ground.cells_along(from, to, 0.0);
        cells.retain(|&cell| {
            Rect::around(ground.centre(cell), side, side).span_of(from, to - from).is_some()
        });
        cells
    };
    route.cells.windows(2).flat_map(of_stretch).collect()
}

pub(super) fn draw(layout: &Layout<'_>, texts: &Texts<'_>, route: &Route, items: &mut Vec<Item>) {
    let (ground, scale) = (texts.ground, texts.ground.board.styles.scale);
    // With no colour of its own, only its weight tells a path from the edges of tiles.
    let weight = if ground.look.accent == ground.look.ink { 3.6 } else { 2.8 };
    let width = scale.line(weight).max(layout.em / 10.0);
    let stroke =
        pen::stroke(layout, &ground.board.styles, route.style, (ground.look.accent, width));
    // The head of a thin arrow must still be seen.
    let (head, width) = (stroke.width.max(0.6 * width), stroke.width);
    // A thin or broken line is a guide, whose ends need no dots, and whose bends are sharp.
    let is_guide = route.style.width == Some(Width::Thin) || stroke.dash.is_some();
    let mut points: Vec<Point> = route.cells.iter().map(|&cell| ground.centre(cell)).collect();
    if is_guide && !route.is_arrow && points.first() != points.last() {
        reach_the_edge(ground, &route.cells, &mut points);
    }
    let mut pieces = texts.broken(&points, if route.is_arrow { 2.0 } else { 1.3 } * head);
    let mut ends = Path::default();
    if route.is_arrow {
        ends = pieces.last_mut().map(|piece| arrowhead(piece, head)).unwrap_or_default();
    } else if points.first() != points.last() && !is_guide {
        let kept = pieces.iter().flat_map(|piece| [piece[0], piece[piece.len() - 1]]);
        for end in kept.filter(|end| [points.first(), points.last()].contains(&Some(end))) {
            ends.append(&Path::circle(end, 1.3 * width), Point::ZERO);
        }
    }
    let line = smooth_all(&pieces, if is_guide { 0.0 } else { 0.16 * scale.cell });
    let role = if route.is_arrow { "arrow" } else { "line" };
    let mut shapes = Vec::new();
    // A guide may lose its end in the hole to which it points.
    let mut crossed = crossed(ground, route);
    crossed.retain(|&cell| !(is_guide && ground.board.shows_hole(cell)));
    if let Some(casing) = casing(ground, stroke, &crossed) {
        let rim = Stroke { width: casing.width - width, ..casing };
        shapes.push((line.clone(), Paint::stroke("casing", casing)));
        shapes.push((ends.clone(), Paint::stroke("casing", rim)));
    }
    shapes.extend([(line, Paint::stroke(role, stroke)), (ends, Paint::fill(role, stroke.color))]);
    let shapes = shapes.into_iter().filter(|(path, _)| !path.is_empty());
    items.extend(shapes.map(|(path, paint)| Item::Shape(path, paint)));
}

/// Lengthens each end of a guide that points straight out of the board, as far as its edge.
fn reach_the_edge(ground: &Ground, cells: &[Cell], points: &mut [Point]) {
    let (last, half) = (cells.len() - 1, ground.board.styles.scale.cell / 2.0);
    for (end, before) in [(0, 1), (last, last - 1)] {
        let way = super::cuts::direction(cells[before], cells[end]);
        let step = |index: u32, by: f64| index.wrapping_add_signed(by as i32);
        let next = Cell::new(step(cells[end].row, way.y), step(cells[end].col, way.x));
        if way.x * way.y == 0.0 && !ground.board.tiling.shape().contains(next) {
            points[end] = points[end] + way * half;
        }
    }
}

/// The head at the end of `piece`, which is shortened so as not to blunt it.
fn arrowhead(piece: &mut [Point], width: f64) -> Path {
    let last = piece.len() - 1;
    let (tip, back) = (piece[last], piece[last - 1] - piece[last]);
    let along = back * ((4.4 * width).min(length(back)) / length(back).max(1e-9));
    let across = Point::new(-along.y, along.x) * 0.42;
    piece[last] = tip + along * 0.7;
    Path::polygon(&[tip, tip + along + across, tip + along * 0.78, tip + along - across])
}
