//! Notes, in a column on either side of the board; or above or below it, if braces bar both sides.
//!
//! A leader runs straight from its cell, in a lane of its own, until it has passed all that is
//! round the board, and then slants to its text. The texts keep the order of the lanes, so no two
//! leaders cross.

use super::paragraph::{self, Paragraph};
use super::routes::{self, Texts};
use super::{CellSet, Note, Side, boxes, pen};
use crate::base::error::Result;
use crate::board::Cell;
use crate::figure::fragment::Fragment;
use crate::figure::layout::Layout;
use crate::graphics::geometry::{Path, Point, Rect};
use crate::scene::{Anchor, Paint, Stroke};
use crate::spec::marks::Style;

/// Where in a cell a leader may run, from its middle, and what each lane costs. The outer ones
/// pass over and under numbers.
const LANES: [(f64, f64); 3] = [(0.0, 0.0), (-0.31, 0.6), (0.31, 0.7)];

/// The most rows of a note's cells that are tried for its leader.
const MAX_ROWS: u32 = 16;

/// How far a leader runs straight on past the board, and how far it then slants at least, in ems.
const STRAIGHT: f64 = 0.4;
const LEAST_SLANT: f64 = 0.5;

/// How much farther it may slant; and the same where that room is kept at every step of a series.
const MOST_SLANT: f64 = 3.0;
const ROVING_SLANT: f64 = 0.4;

/// Where a leader starts, and where it goes.
#[derive(Clone, Copy)]
struct Start {
    cell: Cell,
    /// The end on the board.
    dot: Point,
    side: Side,
    crosses_brace: bool,
}

struct Leader {
    start: Start,
    text: Paragraph,
    style: Style,
    is_shown: bool,
}

/// Adds `notes` round what `fragment` has so far, which includes `braces`. If there are `roving`
/// texts, the room that is taken is all that those could take, whichever of them are notes now.
pub(super) fn add(
    fragment: &mut Fragment,
    layout: &Layout<'_>,
    texts: &Texts<'_>,
    braces: &[Rect],
    notes: &[Note],
    roving: &[String],
) -> Result<()> {
    let measure = (0.5 * fragment.focus.width()).clamp(6.5 * layout.em, 11.0 * layout.em);
    let roving = roving.iter().map(|text| Paragraph::new(layout, text, measure));
    let roving: Vec<Paragraph> = roving.collect::<Result<_>>()?;
    let is_braced = |side: Side| {
        braces.iter().any(|it| (it.centre().x - side.of(fragment.focus)) * side.way() > 0.0)
    };
    // Room above and below is kept at every step, so only braces on both sides are worth it.
    let may_be_upright = roving.is_empty() || is_braced(Side::Left) && is_braced(Side::Right);
    let mut leaders: Vec<Leader> = Vec::new();
    for &Note { ref cells, ref text, style } in notes {
        let visible = cells.all.within(texts.ground.board.window);
        let search = Search { layout, texts, fragment, braces, others: &leaders };
        let Some(mut best) = search.best(&visible, [Side::Right, Side::Left]) else { continue };
        if best.1.crosses_brace && may_be_upright {
            let upright = search.best(&visible, [Side::Bottom, Side::Top]);
            best = upright.filter(|upright| upright.0 < best.0).unwrap_or(best);
        }
        let (text, is_shown) =
            (Paragraph::new(layout, text, measure)?, cells.shown.contains(best.1.cell));
        leaders.push(Leader { start: best.1, text, style, is_shown });
    }
    let pairs = [[Side::Left, Side::Right], [Side::Top, Side::Bottom]];
    for sides in pairs.into_iter().take(1 + usize::from(may_be_upright)) {
        let clear = fragment.bounds;
        let room = (!roving.is_empty()).then(|| room_for(layout, &roving, sides[0], clear));
        for side in sides {
            let column = leaders.iter().filter(|leader| leader.start.side == side).collect();
            add_column(fragment, layout, texts, (side, side.of(clear)), column, room);
        }
        fragment.bounds = room.unwrap_or(fragment.bounds);
    }
    Ok(())
}

/// The room between the texts to `side` and that before each, in ems; and how they are aligned.
fn spacing(side: Side) -> (f64, f64, Anchor) {
    match side {
        Side::Left => (0.3, 0.3, Anchor::End),
        Side::Right => (0.3, 0.3, Anchor::Start),
        Side::Top | Side::Bottom => (1.0, 0.0, Anchor::Middle),
    }
}

/// `clear`, with room for all of `texts` both to `side` and opposite.
fn room_for(layout: &Layout<'_>, texts: &[Paragraph], side: Side, clear: Rect) -> Rect {
    let (em, (gap, before_text, _)) = (layout.em, spacing(side));
    let sizes = || texts.iter().map(|text| side.swap(Point::new(text.width(), text.height())));
    let length = sizes().map(|size| size.y + gap * em).sum::<f64>() - gap * em;
    let reach = (STRAIGHT + LEAST_SLANT + ROVING_SLANT + before_text) * em
        + sizes().map(|size| size.x).fold(0.0, f64::max);
    let inner = side.swap(Point::new(clear.width(), clear.height()));
    let outer = side.swap(Point::new(inner.x + 2.0 * reach, inner.y.max(length)));
    Rect::around(clear.centre(), outer.x, outer.y)
}

/// Sets the texts of the leaders to `side`, beyond `edge`, and within `room` if that is fixed.
fn add_column(
    fragment: &mut Fragment,
    layout: &Layout<'_>,
    texts: &Texts<'_>,
    (side, edge): (Side, f64),
    mut column: Vec<&Leader>,
    room: Option<Rect>,
) {
    let (em, way) = (layout.em, side.way());
    let lane = |leader: &Leader| side.swap(leader.start.dot).y;
    let size = |leader: &Leader| side.swap(Point::new(leader.text.width(), leader.text.height()));
    let (gap, before_text, anchor) = spacing(side);
    let (gap, before_text) = (gap * em, before_text * em);
    column.sort_by(|a, b| lane(a).total_cmp(&lane(b)));
    let mut middles = paragraph::spread(column.iter().map(|it| (lane(it), size(it).y + gap)));
    if let Some(room) = room {
        let [mut first, last] = [0, 2].map(|at| side.swap(room.corners()[at]).y);
        let mut rest = column.iter().map(|it| size(it).y + gap).sum::<f64>() - gap;
        for (middle, length) in middles.iter_mut().zip(column.iter().map(|it| size(it).y)) {
            *middle = (*middle - length / 2.0).min(last - rest).max(first) + length / 2.0;
            (first, rest) = (*middle + length / 2.0 + gap, rest - length - gap);
        }
    }
    let rises = column.iter().zip(&middles).map(|(leader, y)| (lane(leader) - y).abs());
    let most = if room.is_some() { ROVING_SLANT } else { MOST_SLANT };
    let slant = (0.6 * rises.fold(0.0, f64::max)).min(most * em);
    let bend = edge + way * STRAIGHT * em;
    let end = bend + way * (LEAST_SLANT * em + slant);
    for (leader, y) in column.into_iter().zip(middles) {
        let middle = Point::new(end + way * (before_text + size(leader).x / 2.0), y);
        let room = leader.text.around(side.swap(middle));
        let set = paragraph::colored(leader.text.set(layout, "note", room, anchor), leader.style);
        paragraph::add(fragment, set, room, leader.is_shown);
        if leader.is_shown {
            let [bend, end] =
                [Point::new(bend, lane(leader)), Point::new(end, y)].map(|it| side.swap(it));
            draw_leader(fragment, layout, texts, leader, [bend, end]);
        }
    }
}

struct Search<'a> {
    layout: &'a Layout<'a>,
    texts: &'a Texts<'a>,
    fragment: &'a Fragment,
    braces: &'a [Rect],
    others: &'a [Leader],
}

impl Search<'_> {
    /// The best leader from `cells` to one of two opposite `sides`, after its cost: short, from near
    /// their middle, and clear of text, of braces and of the other leaders.
    fn best(&self, cells: &CellSet, sides: [Side; 2]) -> Option<(f64, Start)> {
        let (ground, em) = (self.texts.ground, self.layout.em);
        let (length, middle) = (ground.board.styles.scale.cell, boxes::middle(ground, cells));
        let cells = if sides[0].is_level() { &cells.transposed() } else { cells };
        let bounds = cells.bounds()?;
        let rows = (bounds.row..bounds.end_row()).step_by(bounds.rows.div_ceil(MAX_ROWS) as usize);
        let mut best: Option<(f64, Start)> = None;
        for (row, side) in rows.flat_map(|row| sides.map(|side| (row, side))) {
            let runs = cells.runs(row);
            let (Some(first), Some(last)) = (runs.first(), runs.last()) else { continue };
            // Among tiny cells, the dot keeps well inside its part of the board.
            let depth = |run: &std::ops::Range<u32>| {
                ((0.6 * em / length) as u32).min((run.end - run.start - 1) / 2)
            };
            let col = if side.way() > 0.0 {
                last.end - 1 - depth(last)
            } else {
                first.start + depth(first)
            };
            for lane in LANES {
                let (cost, start) = self.try_lane(side.swap_cell(Cell::new(row, col)), side, lane);
                let cost = cost + side.swap(start.dot - middle).y.abs() / em;
                if best.is_none_or(|(least, _)| cost < least - 1e-6) {
                    best = Some((cost, start));
                }
            }
        }
        best
    }

    fn try_lane(&self, cell: Cell, side: Side, (lane, price): (f64, f64)) -> (f64, Start) {
        let (ground, em, way) = (self.texts.ground, self.layout.em, side.way());
        let (shape, length) = (ground.board.tiling.shape(), ground.board.styles.scale.cell);
        let (edge, outer) = (side.of(self.fragment.focus), side.of(self.fragment.bounds));
        let is_full = ground.taken.contains(cell) || ground.number_room(cell).is_some();
        let Cell { row, col } = side.swap_cell(cell);
        let next = side.swap_cell(Cell::new(row, col.wrapping_add_signed(way as i32)));
        let is_piece = |cell: Cell| shape.is_hole(cell) || ground.tile_at(cell).is_some();
        let ends_here = is_piece(cell) && !is_piece(next) && shape.contains(next);
        // Beside text, the dot is best on the edge of the cell, if that is the edge of a piece.
        let is_on_edge = is_full && lane == 0.0 && ends_here;
        let aside = match (is_on_edge, is_full) {
            (true, _) => 0.5,
            (_, true) => 0.34,
            _ => 0.0,
        };
        let mut dot = side.swap(ground.centre(cell)) + Point::new(way * aside, lane) * length;
        let others = || self.others.iter().map(|it| (it.start.side, side.swap(it.start.dot)));
        let beside = || others().filter(|other| other.0 == side).map(|other| other.1);
        // When all lanes are taken, a hair's breadth still keeps the order strict.
        while beside().any(|other| (other.y - dot.y).abs() < length / 64.0) {
            dot.y += length / 50.0;
        }
        let (from, to) = (side.swap(dot), |x: f64| side.swap(Point::new(x, dot.y)));
        let gaps = self.texts.gaps(from, to(outer), 2.0 * self.layout.hairline(em)).len();
        let is_crossed =
            |brace: &&Rect| brace.span_of(from, to(outer) - from).is_some_and(|it| it.end > 0.0);
        let braces = self.braces.iter().filter(is_crossed).count();
        let meets = |&(its_side, other): &(Side, Point)| {
            let is_ahead = (other.x - dot.x) * way > -0.2 * length;
            match its_side.is_level() == side.is_level() {
                true => {
                    (other.y - dot.y).abs() < (0.25 * length).min(0.4 * em)
                        && (its_side == side || is_ahead)
                }
                false => is_ahead && (dot.y - other.y) * its_side.way() > -0.2 * length,
            }
        };
        let passed = ground.cells_along(from, to(edge), 0.0).into_iter().take(64);
        let signs = passed
            .filter(|&at| lane == 0.0 && !(is_on_edge && at == cell) && ground.taken.contains(at))
            .count();
        let crowding = 1000.0 * others().filter(meets).count() as f64
            + 40.0 * (gaps + signs) as f64
            + 60.0 * braces as f64
            + 2.5 * beside().filter(|other| (other.y - dot.y).abs() < 1.5 * em).count() as f64;
        let opens_a_column = beside().next().is_none() && !self.others.is_empty();
        let cost = ((edge - dot.x).abs() + 4.0 * (outer - edge).abs()) / em
            + crowding
            + price
            + f64::from(u8::from(is_full))
            + if opens_a_column { 4.0 } else { 0.0 };
        (cost, Start { cell, dot: from, side, crosses_brace: braces > 0 })
    }
}

fn draw_leader(
    fragment: &mut Fragment,
    layout: &Layout<'_>,
    texts: &Texts<'_>,
    leader: &Leader,
    [bend, end]: [Point; 2],
) {
    let (ground, hairline) = (texts.ground, layout.hairline(layout.em));
    let (Start { cell, dot, side, .. }, styles) = (leader.start, &ground.board.styles);
    let stroke = pen::stroke(layout, styles, leader.style, (ground.look.accent, hairline));
    let width = stroke.width.max(hairline);
    let path = |points: &[Point]| routes::smooth_all(&texts.broken(points, 2.0 * width), 0.0);
    let radius = (2.3 * width).min((0.09 * styles.scale.cell).max(1.5 * width));
    let casing_over = |cells: &[Cell]| routes::casing(ground, stroke, cells);
    if let Some(casing) = casing_over(&ground.cells_along(dot, bend, 0.0)) {
        let edge = side.swap(Point::new(side.of(fragment.focus), side.swap(dot).y));
        let casing = Stroke { width: 2.4 * width, ..casing };
        fragment.shape(path(&[dot, edge]), Paint::stroke("casing", casing));
    }
    if let Some(casing) = casing_over(&[cell]) {
        fragment
            .shape(Path::circle(dot, radius + 0.8 * width), Paint::fill("casing", casing.color));
    }
    fragment.shape(path(&[dot, bend, end]), Paint::stroke("leader", stroke));
    fragment.shape(Path::circle(dot, radius), Paint::fill("leader", stroke.color));
}
