//! Notes, in a column on either side of the board.
//!
//! A leader runs level from its cell, in a lane of its own, until it has passed all that is round
//! the board, and then slants to its text. The texts keep the order of the lanes, so no two
//! leaders cross.

use super::paragraph::{self, Paragraph};
use super::routes::{self, Texts};
use super::{CellSet, Note, boxes};
use crate::base::error::Result;
use crate::board::Cell;
use crate::figure::fragment::Fragment;
use crate::figure::layout::Layout;
use crate::graphics::geometry::{Path, Point};
use crate::scene::{Anchor, Paint, Stroke};

/// Where in a cell a leader may run, from its middle, and what each lane costs. The outer ones
/// pass over and under numbers.
const LANES: [(f64, f64); 3] = [(0.0, 0.0), (-0.31, 0.6), (0.31, 0.7)];

/// The most rows of a note's cells that are tried for its leader.
const MAX_ROWS: u32 = 16;

struct Leader {
    cell: Cell,
    /// The end on the board.
    dot: Point,
    /// 1 if the note is on the right, and -1 on the left.
    way: f64,
    text: Paragraph,
    is_shown: bool,
}

pub(super) fn add(
    fragment: &mut Fragment,
    layout: &Layout<'_>,
    texts: &Texts<'_>,
    notes: &[Note],
) -> Result<()> {
    let (clear, em) = (fragment.bounds, layout.em);
    let measure = (0.5 * fragment.focus.width()).clamp(6.5 * em, 11.0 * em);
    let mut leaders: Vec<Leader> = Vec::new();
    for Note { cells, text } in notes {
        let visible = cells.all.within(texts.ground.board.window);
        if let Some((cell, dot, way)) = start(layout, texts, fragment, &visible, &leaders) {
            let (text, is_shown) =
                (Paragraph::new(layout, text, measure)?, cells.shown.contains(cell));
            leaders.push(Leader { cell, dot, way, text, is_shown });
        }
    }
    leaders.sort_by(|a, b| a.dot.y.total_cmp(&b.dot.y));
    for (way, edge) in [(-1.0, clear.left), (1.0, clear.right)] {
        let column: Vec<&Leader> = leaders.iter().filter(|leader| leader.way == way).collect();
        let middles = spread(&column, 0.3 * em);
        let rises = column.iter().zip(&middles).map(|(leader, y)| (leader.dot.y - y).abs());
        let slant = (0.6 * rises.fold(0.0, f64::max)).min(3.0 * em);
        let bend = edge + way * 0.4 * em;
        let end = bend + way * (0.5 * em + slant);
        for (leader, y) in column.into_iter().zip(middles) {
            let text = &leader.text;
            let room = text.around(Point::new(end + way * (0.3 * em + text.width() / 2.0), y));
            let anchor = if way > 0.0 { Anchor::Start } else { Anchor::End };
            paragraph::add(fragment, text.set(layout, "note", room, anchor), room, leader.is_shown);
            if leader.is_shown {
                let points = [leader.dot, Point::new(bend, leader.dot.y), Point::new(end, y)];
                draw_leader(fragment, layout, texts, leader.cell, &points);
            }
        }
    }
    Ok(())
}

/// The cell, point and direction of the best leader from `cells`: short, from near their middle,
/// and clear of text and of the `others`.
fn start(
    layout: &Layout<'_>,
    texts: &Texts<'_>,
    fragment: &Fragment,
    cells: &CellSet,
    others: &[Leader],
) -> Option<(Cell, Point, f64)> {
    let (ground, bounds, em) = (texts.ground, cells.bounds()?, layout.em);
    let (side, middle) = (ground.board.styles.scale.cell, boxes::middle(ground, cells));
    let (board, clear) = (fragment.focus, fragment.bounds);
    let rows = (bounds.row..bounds.end_row()).step_by(bounds.rows.div_ceil(MAX_ROWS) as usize);
    let mut best: Option<(f64, (Cell, Point, f64))> = None;
    for (row, way) in rows.flat_map(|row| [(row, 1.0), (row, -1.0)]) {
        let runs = cells.runs(row);
        let (Some(first), Some(last)) = (runs.first(), runs.last()) else { continue };
        // Among tiny cells, the dot keeps well inside its part of the board.
        let depth = |run: &std::ops::Range<u32>| {
            ((0.6 * em / side) as u32).min((run.end - run.start - 1) / 2)
        };
        let (col, edge, outer) = match way > 0.0 {
            true => (last.end - 1 - depth(last), board.right, clear.right),
            false => (first.start + depth(first), board.left, clear.left),
        };
        let cell = Cell::new(row, col);
        let is_full = ground.taken.contains(cell) || ground.number_room(cell).is_some();
        let (shape, next) =
            (ground.board.tiling.shape(), Cell::new(row, col.wrapping_add_signed(way as i32)));
        let is_piece = |cell: Cell| shape.is_hole(cell) || ground.tile_at(cell).is_some();
        let ends_here = is_piece(cell) && !is_piece(next) && shape.contains(next);
        let beside = || others.iter().filter(move |other| other.way == way);
        for (lane, price) in LANES {
            // Beside text, the dot is best on the edge of the cell, if that is the edge of a piece.
            let is_on_edge = is_full && lane == 0.0 && ends_here;
            let aside = match (is_on_edge, is_full) {
                (true, _) => 0.5,
                (_, true) => 0.34,
                _ => 0.0,
            };
            let mut dot = ground.centre(cell) + Point::new(way * aside, lane) * side;
            // When all lanes are taken, a hair's breadth still keeps the order strict.
            while beside().any(|other| (other.dot.y - dot.y).abs() < side / 64.0) {
                dot.y += side / 50.0;
            }
            let gaps = texts.gaps(dot, Point::new(outer, dot.y), 2.0 * layout.hairline(em)).len();
            let near = |other: &&Leader, room: f64| (other.dot.y - dot.y).abs() < room;
            let meets = |other: &&Leader| {
                near(other, (0.25 * side).min(0.4 * em))
                    && (other.way == way || (other.dot.x - dot.x) * way > -0.2 * side)
            };
            let passed = ground.cells_along(dot, Point::new(edge, dot.y), 0.0).into_iter().take(64);
            let signs = passed
                .filter(|&at| {
                    lane == 0.0 && !(is_on_edge && at == cell) && ground.taken.contains(at)
                })
                .count();
            let crowding = 1000.0 * others.iter().filter(meets).count() as f64
                + 40.0 * (gaps + signs) as f64
                + 2.5 * beside().filter(|other| near(other, 1.5 * em)).count() as f64;
            let opens_a_column = beside().next().is_none() && !others.is_empty();
            let lengths =
                (edge - dot.x).abs() + 4.0 * (outer - edge).abs() + (dot.y - middle.y).abs();
            let cost = lengths / em
                + crowding
                + price
                + f64::from(u8::from(is_full))
                + if opens_a_column { 4.0 } else { 0.0 };
            if best.is_none_or(|(least, _)| cost < least - 1e-6) {
                best = Some((cost, (cell, dot, way)));
            }
        }
    }
    best.map(|(_, start)| start)
}

/// The middles of the texts of `column`: in order, `gap` apart, and as near their lanes as can be.
fn spread(column: &[&Leader], gap: f64) -> Vec<f64> {
    // Less the room of the texts above it, no middle may be under the one before. Runs that break
    // this rule move to their mean.
    let (mut offsets, mut runs, mut above) = (Vec::new(), Vec::<(f64, usize)>::new(), 0.0);
    for leader in column {
        let offset = above + leader.text.height() / 2.0;
        above += leader.text.height() + gap;
        offsets.push(offset);
        let (mut sum, mut count) = (leader.dot.y - offset, 1);
        while let Some((more, others)) =
            runs.pop_if(|run| run.0 / run.1 as f64 > sum / count as f64)
        {
            (sum, count) = (sum + more, count + others);
        }
        runs.push((sum, count));
    }
    let means =
        runs.into_iter().flat_map(|(sum, count)| std::iter::repeat_n(sum / count as f64, count));
    means.zip(offsets).map(|(mean, offset)| mean + offset).collect()
}

fn draw_leader(
    fragment: &mut Fragment,
    layout: &Layout<'_>,
    texts: &Texts<'_>,
    cell: Cell,
    points: &[Point; 3],
) {
    let (ground, width) = (texts.ground, layout.hairline(layout.em));
    let stroke = layout.stroke(ground.look.accent, width);
    let path = |points: &[Point]| routes::smooth_all(&texts.broken(points, 2.0 * width), 0.0);
    let (dot, side) = (points[0], ground.board.styles.scale.cell);
    let radius = (2.3 * width).min((0.09 * side).max(1.5 * width));
    let passed = ground.cells_along(dot, points[1], 0.0);
    let casing_over = |cells: &[Cell]| routes::casing(ground, stroke, cells);
    if let Some(casing) = casing_over(&passed) {
        let edge = Point::new(points[1].x.clamp(fragment.focus.left, fragment.focus.right), dot.y);
        let casing = Stroke { width: 2.4 * width, ..casing };
        fragment.shape(path(&[dot, edge]), Paint::stroke("casing", casing));
    }
    if let Some(casing) = casing_over(&[cell]) {
        fragment
            .shape(Path::circle(dot, radius + 0.8 * width), Paint::fill("casing", casing.color));
    }
    fragment.shape(path(points), Paint::stroke("leader", stroke));
    fragment.shape(Path::circle(dot, radius), Paint::fill("leader", stroke.color));
}
