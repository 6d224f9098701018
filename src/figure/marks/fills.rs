//! Shades: their colours or hatching, and the layer that draws them under the board.

use std::sync::Arc;

use super::{CellSet, Shade, Tint};
use crate::base::error::Result;
use crate::board::Cell;
use crate::figure::board::BoardLayer;
use crate::graphics::color::Color;
use crate::graphics::geometry::{Path, Point, Rect};
use crate::piece::outline;
use crate::scene::{Canvas, Cost, Detail, Group, Layer, Paint, Stroke, View};
use crate::style::Look;

/// More shades than this cannot be told apart in grey.
pub(super) const MAX_SHADES: usize = 8;

/// Renderers fail on very long paths.
const SEGMENTS_PER_PATH: usize = 4096;

const UP: Point = Point::new(1.0, -1.0);
const DOWN: Point = Point::new(1.0, 1.0);
const ACROSS: Point = Point::new(1.0, 0.0);
const UPRIGHT: Point = Point::new(0.0, 1.0);

/// The directions of the lines of each shade, where a theme allows no tints.
const HATCHES: [&[Point]; MAX_SHADES + 1] = [
    &[],
    &[UP],
    &[UP, DOWN],
    &[ACROSS],
    &[DOWN],
    &[UPRIGHT],
    &[ACROSS, UPRIGHT],
    &[UP, ACROSS],
    &[DOWN, UPRIGHT],
];

/// How one shade is painted.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub(super) struct Fill {
    pub color: Option<Color>,
    pub hatch: &'static [Point],
}

pub(super) fn require_few(count: usize) -> Result<()> {
    if count <= MAX_SHADES {
        return Ok(());
    }
    bail!(Limit, "{count} shades cannot be told apart; {MAX_SHADES} is the most", count, MAX_SHADES;
        hint: "name the cells of one shade together, or give colours, as in row:0=gold")
}

/// The fill of each of `shades`.
pub(super) fn choose(look: &Look, shades: &[Shade]) -> Result<Vec<Fill>> {
    let mut chosen =
        shades.iter().filter(|shade| !matches!(shade.tint, Tint::Given(_) | Tint::Bare));
    let count = chosen.clone().count();
    require_few(count)?;
    // The lightest is too like the paper to stand out alone.
    let first = chosen.next().map(|shade| shade.tint);
    let mut next = usize::from(first == Some(Tint::Next));
    let steps = count + next;
    let fill = |shade: &Shade| match shade.tint {
        Tint::Bare => Fill::default(),
        Tint::Given(color) => Fill { color: Some(color), hatch: &[] },
        Tint::Next | Tint::Light | Tint::Class => {
            next += 1;
            match look.is_line_art() {
                true => Fill { color: None, hatch: HATCHES[next - 1] },
                false => Fill {
                    color: Some(tint(look, next - 1, steps, first == Some(Tint::Class))),
                    hatch: &[],
                },
            }
        }
    };
    Ok(shades.iter().map(fill).collect())
}

/// The `index`-th of `count` colours: the palette's hues, at even steps of lightness.
/// A pattern runs from light to dark, and other shades run away from the paper.
fn tint(look: &Look, index: usize, count: usize, is_pattern: bool) -> Color {
    let hue = match look.palette.colors.is_empty() {
        true => Color::WHITE,
        false => look.palette.distinct(count.max(3))[index],
    };
    let depth = (0.10 + 0.09 * count as f64).min(0.5);
    let share = index as f64 / (count.max(2) - 1) as f64;
    let mut color = hue.oklab();
    // On a dark ground the lines are light, and must show on the lightest shade.
    let (first, depth, chroma) = match look.paper().oklab().l {
        // A pale hue turns muddy when it is darkened, so the first is nearly grey.
        ..0.5 if is_pattern => (0.6, depth.min(0.28), if index == 0 { 0.1 } else { 1.0 }),
        ..0.5 => (0.32, -depth.clamp(0.2, 0.28), if index == 0 { 0.1 } else { 1.2 }),
        _ if hue.is_gray() => (1.0, depth, 0.0),
        _ => (0.96, depth - 0.06, 1.0),
    };
    (color.l, color.a, color.b) = (first - depth * share, color.a * chroma, color.b * chroma);
    let mut color = Color::from_oklab(color);
    if hue.is_gray() {
        (color.red, color.blue) = (color.green, color.green);
    }
    color
}

/// Adds lines in `direction` across `rect`. They keep in step with those of any other rectangle.
pub(super) fn hatch(path: &mut Path, rect: Rect, direction: Point, pitch: f64) {
    let level = |point: Point| point.x * direction.y - point.y * direction.x;
    let levels = rect.corners().map(level);
    let low = levels.into_iter().fold(f64::MAX, f64::min);
    let high = levels.into_iter().fold(f64::MIN, f64::max);
    // Half a step keeps every line off the edges and corners of cells.
    for index in (low / pitch - 0.5).ceil() as i64..=(high / pitch - 0.5).floor() as i64 {
        let at = (index as f64 + 0.5) * pitch;
        let start = if direction == UPRIGHT { Point::new(at, 0.0) } else { Point::new(0.0, -at) };
        if let Some(span) = rect.span_of(start, direction) {
            path.push_line(start + direction * span.start, start + direction * span.end);
        }
    }
}

pub(super) struct FillLayer {
    pub board: Arc<BoardLayer>,
    pub fills: Vec<(CellSet, Fill)>,
    pub hatch_stroke: Stroke,
    pub hatch_pitch: f64,
    /// Whether a shade is drawn in and rounded, as the theme's tiles are.
    pub like_tiles: bool,
}

impl FillLayer {
    fn draw_fill(&self, canvas: &mut dyn Canvas, cells: &CellSet, fill: Fill) {
        let (board, styles) = (&self.board, &self.board.styles);
        let mut draw = |paint: Paint, add: &dyn Fn(&mut Path, Rect)| {
            let mut path = Path::default();
            for window in cells.windows() {
                add(&mut path, board.rect(window).moved(styles.tile_shift()));
                if path.segments.len() >= SEGMENTS_PER_PATH {
                    canvas.shape(&std::mem::take(&mut path), &paint, &[]);
                }
            }
            if !path.is_empty() {
                canvas.shape(&path, &paint, &[]);
            }
        };
        if let Some(color) = fill.color {
            draw(Paint::fill("shade", color), &|path, rect| {
                path.append(&Path::rect(rect), Point::ZERO)
            });
        }
        for &direction in fill.hatch {
            let add = |path: &mut Path, rect| hatch(path, rect, direction, self.hatch_pitch);
            draw(Paint::stroke("shade hatch", self.hatch_stroke), &add);
        }
    }
}

impl Layer for FillLayer {
    fn draw(&self, canvas: &mut dyn Canvas, view: View) {
        let (board, styles) = (&self.board, &self.board.styles);
        let area = view.area.grown(styles.scale.cell);
        let Some(window) = board.cells_in(area, board.reach()) else { return };
        canvas.begin_group(&Group { name: "shades", ..Group::default() });
        for (cells, fill) in self.fills.iter().filter(|(cells, _)| !cells.is_empty()) {
            match fill.color {
                Some(color) if self.like_tiles && cells.window_count() <= 256 => {
                    let first = Cell::new(board.window.row, board.window.col);
                    let rings =
                        outline::scaled(&cells.rings(), first, styles.scale.cell, styles.inset);
                    let path = outline::path(&rings, styles.tile_shift(), styles.radius);
                    canvas.shape(&path, &Paint::fill("shade", color), &[]);
                }
                _ => self.draw_fill(canvas, &cells.within(window), *fill),
            }
        }
        canvas.end_group();
    }

    fn bounds(&self) -> Rect {
        self.board.rect(self.board.reach()).grown(self.board.styles.scale.cell)
    }

    fn cost(&self, _: Detail) -> Cost {
        let per_cell = (self.board.styles.scale.cell / self.hatch_pitch).ceil() as u64;
        let segments = self.fills.iter().map(|(cells, fill)| {
            let sides: u64 =
                cells.windows().map(|window| u64::from(window.rows + window.cols)).sum();
            12 * cells.window_count() + 2 * per_cell * sides * fill.hatch.len() as u64
        });
        let segments: u64 = segments.sum();
        let shapes = segments / SEGMENTS_PER_PATH as u64 + 3 * self.fills.len() as u64;
        Cost { shapes, segments, ..Cost::default() }
    }
}
