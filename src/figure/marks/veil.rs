//! Making all outside a focus recede by mixing its colours with the paper's.
//!
//! A translucent veil would look the same, but PDF/X-1a and PDF/A-1 forbid transparency.

use std::sync::Arc;

use super::CellSet;
use crate::board::Window;
use crate::figure::board::BoardLayer;
use crate::graphics::color::Color;
use crate::graphics::geometry::{Path, Point, Rect, Segment};
use crate::scene::{
    Canvas, Cost, Data, Detail, Group, Item, Layer, Paint, Stroke, Text, View, total_cost,
};

/// Sets the faded drawing of a symbol apart from its usual one.
const FADED_SYMBOL: u64 = 0x9e37_79b9_7f4a_7c15;

/// `items`, which draw `board`, as they would look with `veil` over all cells but those of `focus`.
pub(super) struct Veiled {
    pub items: Vec<Item>,
    pub board: Arc<BoardLayer>,
    pub focus: CellSet,
    pub veil: Color,
    pub has_background: bool,
}

impl Layer for Veiled {
    fn draw(&self, canvas: &mut dyn Canvas, view: View) {
        let mut mixer = Mixer { canvas, veiled: self, offsets: Some(Vec::new()) };
        self.items.iter().for_each(|item| item.draw(&mut mixer, view));
    }

    fn bounds(&self) -> Rect {
        self.board.bounds().grown(self.board.styles.scale.cell)
    }

    fn cost(&self, detail: Detail) -> Cost {
        // What crosses the edge of a part of the focus is drawn again, and a symbol there unfolds.
        let (plain, parts) = (total_cost(&self.items, detail), self.focus.window_count());
        let edges: u64 =
            self.focus.windows().map(|it| 2 * (u64::from(it.rows) + u64::from(it.cols))).sum();
        let shapes = 16 * parts + (2 * edges).min(parts.saturating_mul(plain.shapes));
        let segments = 256 * parts + (256 * edges).min(parts.saturating_mul(16 * plain.segments));
        plain + Cost { shapes, segments: segments + plain.segments, ..Cost::default() }
    }

    fn core(&self) -> Option<&dyn Layer> {
        Some(&*self.board)
    }
}

/// Passes drawing on to `canvas`, faded where it lies outside the focus.
struct Mixer<'a> {
    canvas: &'a mut dyn Canvas,
    veiled: &'a Veiled,
    /// The offset of each open group; `None` in a symbol that lies wholly outside the focus.
    offsets: Option<Vec<Point>>,
}

/// How much of a shape is in focus.
enum Share {
    All,
    Parts(Vec<Window>),
}

impl Mixer<'_> {
    fn offset(&self) -> Point {
        self.offsets.iter().flatten().fold(Point::ZERO, |sum, &offset| sum + offset)
    }

    fn share(&self, bounds: Rect) -> Share {
        let Veiled { board, focus, .. } = self.veiled;
        // A shape that only touches a cell is not in it.
        let cell = board.styles.scale.cell;
        let inner = |length: f64| (length - cell / 2.0).max(cell / 1000.0);
        let centre = bounds.centre() + self.offset() - board.styles.tile_shift();
        let area = Rect::around(centre, inner(bounds.width()), inner(bounds.height()));
        match board.cells_in(area, board.reach()).filter(|_| self.offsets.is_some()) {
            Some(cells) if focus.covers(cells) => Share::All,
            Some(cells) => Share::Parts(focus.within(cells).windows().collect()),
            None => Share::Parts(Vec::new()),
        }
    }

    fn faded(&self, color: Color) -> Color {
        Color { alpha: color.alpha, ..self.veiled.veil.over(color) }
    }

    fn faded_stroke(&self, stroke: Option<Stroke>) -> Option<Stroke> {
        stroke.map(|stroke| Stroke { color: self.faded(stroke.color), ..stroke })
    }
}

impl Canvas for Mixer<'_> {
    fn shape(&mut self, path: &Path, paint: &Paint, data: Data<'_>) {
        // The frame keeps its ink. So does a grid on an unknown ground, where it could turn lighter.
        let is_kept = paint.role == "frame" || paint.role == "grid" && !self.veiled.has_background;
        let bounds = path.bounds().filter(|_| !is_kept);
        let Some(Share::Parts(parts)) = bounds.map(|bounds| self.share(bounds)) else {
            return self.canvas.shape(path, paint, data);
        };
        let (fill, stroke) =
            (paint.fill.map(|fill| self.faded(fill)), self.faded_stroke(paint.stroke));
        self.canvas.shape(path, &Paint { fill, stroke, ..*paint }, data);
        let (board, styles) = (&self.veiled.board, &self.veiled.board.styles);
        for part in parts {
            // The parts overlap a little, so that no seam shows between them.
            let clip = board
                .rect(part)
                .moved(styles.tile_shift() - self.offset())
                .grown(styles.scale.line(0.5));
            let reach = clip.grown(paint.stroke.map_or(0.0, |stroke| stroke.width));
            self.canvas.begin_group(&Group {
                name: "in focus",
                clip: Some(clip),
                ..Group::default()
            });
            self.canvas.shape(&subpaths_in(path, reach), paint, &[]);
            self.canvas.end_group();
        }
    }

    fn text(&mut self, text: &Text) {
        match self.share(Rect::around(text.bounds().centre(), 0.0, 0.0)) {
            Share::All => self.canvas.text(text),
            Share::Parts(_) => {
                self.canvas.text(&Text { color: self.faded(text.color), ..text.clone() })
            }
        }
    }

    fn begin_group(&mut self, group: &Group) {
        self.offsets.iter_mut().for_each(|offsets| offsets.push(group.offset));
        self.canvas.begin_group(group);
    }

    fn end_group(&mut self) {
        self.offsets.as_mut().and_then(Vec::pop);
        self.canvas.end_group();
    }

    fn symbol(&mut self, id: u64, bounds: Rect, at: Point, draw: &dyn Fn(&mut dyn Canvas)) {
        // A board leaves a cell's room round each of its symbols.
        let (veiled, cell) = (self.veiled, self.veiled.board.styles.scale.cell);
        match self.share(bounds.moved(at).grown(-cell)) {
            Share::All => self.canvas.symbol(id, bounds, at, draw),
            Share::Parts(parts) if parts.is_empty() => {
                let faded =
                    |canvas: &mut dyn Canvas| draw(&mut Mixer { canvas, veiled, offsets: None });
                self.canvas.symbol(id ^ FADED_SYMBOL, bounds, at, &faded);
            }
            Share::Parts(_) => {
                self.begin_group(&Group { offset: at, ..Group::default() });
                draw(self);
                self.end_group();
            }
        }
    }
}

/// The subpaths of `path` that may reach into `area`.
fn subpaths_in(path: &Path, area: Rect) -> Path {
    let subpaths = path.segments.chunk_by(|_, next| !matches!(next, Segment::Move(_)));
    let meets = |subpath: &&[Segment]| {
        let points = subpath.iter().flat_map(|segment| segment.points());
        let bounds = points.map(|point| Rect::new(point, 0.0, 0.0)).reduce(Rect::union);
        bounds.is_some_and(|bounds| bounds.grown(1e-6).meets(area))
    };
    Path { segments: subpaths.filter(meets).flatten().copied().collect() }
}
