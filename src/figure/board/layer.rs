//! The picture of one board, replayed for any rectangle of it.

use super::line_styles::LineStyles;
use super::progress::{Cuts, Progress};
use super::{BadCells, compact};
use crate::board::{Cell, Naming, Window};
use crate::figure::marks::CellSet;
use crate::figure::words::phrase;
use crate::graphics::color::Color;
use crate::graphics::geometry::{Path, Point, Rect};
use crate::scene::{
    Canvas, Cost, Detail, Group, Item, Lattice, Layer, Paint, Stroke, View, total_cost,
};
use crate::style::{Age, Hatch, Shades};
use crate::tiling::{Call, Covering, PlacedTile, tiles_of_order};

/// Everything on a board but its labels. The top left of `window` is the origin.
pub(in crate::figure) struct BoardLayer {
    pub tiling: Covering,
    pub window: Window,
    pub styles: LineStyles,
    pub progress: Progress,
    pub cuts: Cuts,
    pub shades: Shades,
    /// The polygon of each form.
    pub polygons: Vec<Path>,
    /// For each kind of hatching in use, its lines in each form.
    pub hatching: Vec<(Hatch, Vec<Path>)>,
    pub hatch_stroke: Stroke,
    /// Shows, instead of the background, through the seams between abutting tiles.
    pub underlay: Option<Color>,
    /// Whether tiles with no outline close their seams with a stroke of their own colour.
    pub sealed: bool,
    /// Whether tiles are outlines only, over a shaded board.
    pub hollow: bool,
    /// Tiles with none of these cells recede, in a theme that allows no veil.
    pub focus: Option<CellSet>,
    /// The stroke of the grid, if it shows inside tiles too.
    pub inner_grid: Option<Stroke>,
    /// The marks of the hole and of a bad cell, for a cell at the origin.
    pub hole_mark: Vec<Item>,
    pub fault_mark: Vec<Item>,
    pub faults: BadCells,
    /// Whether the frame keeps within the board, for want of a margin.
    pub tight: bool,
    /// The tile of another tiling whose number, level and call the tiles tell.
    pub stands_for: Option<(Covering, PlacedTile)>,
    pub naming: Naming,
    pub call_phrase: String,
}

impl BoardLayer {
    /// The top-left corner of `cell`.
    #[inline]
    pub fn corner(&self, cell: Cell) -> Point {
        self.styles.scale.corner(cell, self.window)
    }

    pub fn rect(&self, window: Window) -> Rect {
        self.styles.scale.rect(window, self.window)
    }

    /// The cells that are drawn: those just outside a window have lines that reach into it.
    pub fn reach(&self) -> Window {
        self.window.grown(1, self.tiling.shape().window())
    }

    /// The cells of `within` that `area` touches.
    pub fn cells_in(&self, area: Rect, within: Window) -> Option<Window> {
        let cell = self.styles.scale.cell;
        let index = |cells: f64, first: u32| (cells + f64::from(first)).max(0.0) as u32;
        let row = index((area.top / cell).floor(), self.window.row);
        let col = index((area.left / cell).floor(), self.window.col);
        let rows = index((area.bottom / cell).ceil(), self.window.row) - row;
        let cols = index((area.right / cell).ceil(), self.window.col) - col;
        Window { row, col, rows, cols }.intersect(within)
    }

    /// The index of the shade of `tile`; `None` if it is not laid yet.
    #[inline(always)]
    pub fn shade_of(&self, tile: &PlacedTile) -> Option<usize> {
        let mut age = self.progress.age(&self.tiling, tile)?;
        if let Some(focus) = &self.focus
            && !self.tiling.cells(tile).any(|cell| focus.contains(cell))
        {
            age = Age::Earlier;
        }
        Some(self.shades.index(&self.tiling, tile, age))
    }

    pub fn shows_hole(&self, cell: Cell) -> bool {
        !self.hole_mark.is_empty() && self.tiling.shape().is_hole(cell)
    }

    pub fn for_each_laid(&self, window: Window, mut visit: impl FnMut(PlacedTile, usize)) {
        if self.progress.laid > 0 {
            self.tiling.for_each_in(window, |tile| {
                if let Some(shade) = self.shade_of(&tile) {
                    visit(tile, shade);
                }
            });
        }
    }

    /// At least as many tiles as are drawn.
    pub fn tile_bound(&self) -> u64 {
        let board = self.tiling.shape().window();
        let laid = match self.progress.rank {
            super::Rank::Level if self.tiling.is_recursive() => {
                tiles_of_order(self.progress.laid.min(31) as u32)
            }
            // Tiles that have no level are laid all at once.
            super::Rank::Level if self.progress.laid > 0 => u64::MAX,
            _ => self.progress.laid,
        };
        let sizes = self.tiling.forms().iter().map(|(_, form)| form.cells().len() as u64);
        let spans = self.tiling.forms().iter().map(|(_, form)| form.rows().max(form.cols()));
        let near = self.window.grown(spans.max().unwrap_or(2), board);
        laid.min(self.tiling.tile_count()).min(near.area() / sizes.min().unwrap_or(3))
    }

    #[inline]
    pub fn tile_paint(&self, shade: usize) -> Paint {
        let fill = self.shades.get(shade).fill;
        let seal = self.sealed.then(|| Stroke::solid(fill, self.styles.scale.line(0.5)));
        Paint {
            role: "tile",
            fill: (!self.hollow).then_some(fill),
            stroke: self.styles.outline.or(seal),
        }
    }

    #[inline]
    pub fn hatch_lines(&self, shade: usize, tile: &PlacedTile) -> Option<&Path> {
        let hatch = self.shades.get(shade).hatch;
        let (_, lines) = self.hatching.iter().find(|(kind, _)| *kind == hatch)?;
        Some(&lines[tile.placement.form.index()])
    }

    fn draw_tiles(&self, canvas: &mut dyn Canvas, cells: Window, annotated: bool) {
        let mut path = Path::default();
        let (mut number, mut level) = (itoa::Buffer::new(), itoa::Buffer::new());
        let tiling = self.stands_for.as_ref().map_or(&self.tiling, |(tiling, _)| tiling);
        let numbered = tiling.own_labels().is_none();
        self.for_each_laid(cells, |tile, shade| {
            let at = self.corner(tile.placement.origin);
            path.segments.clear();
            path.append(&self.polygons[tile.placement.form.index()], at);
            let real = self.stands_for.as_ref().map_or(&tile, |(_, real)| real);
            let label =
                if numbered { number.format(real.number).into() } else { tiling.label(real) };
            let call = if annotated { self.describe_call(tiling, real) } else { String::new() };
            let data = [
                ("tile", &*label),
                ("level", level.format(real.level.unwrap_or(0))),
                ("call", &call),
            ];
            let known = if real.level.is_some() { 2 + usize::from(annotated) } else { 1 };
            canvas.shape(&path, &self.tile_paint(shade), &data[..known]);
            if let Some(lines) = self.hatch_lines(shade, &tile) {
                path.segments.clear();
                path.append(lines, at);
                canvas.shape(&path, &Paint::stroke("hatch", self.hatch_stroke), &[]);
            }
        });
    }

    fn describe_call(&self, tiling: &Covering, tile: &PlacedTile) -> String {
        let Some(recursion) = tiling.recursion() else { return String::new() };
        let (call, rows) = (Call::laying(tile.placement.origin), tiling.shape().rows());
        let first = self.naming.name(self.naming.nearest_cell(call.window()), rows);
        phrase(
            &self.call_phrase,
            &[&call.side(), &first, &self.naming.name(recursion.hole_of(call), rows)],
        )
    }

    fn draw_mark(&self, canvas: &mut dyn Canvas, name: &'static str, mark: &[Item], cell: Cell) {
        let area = Rect::new(Point::ZERO, self.styles.scale.cell, self.styles.scale.cell);
        canvas.begin_group(&Group { name, offset: self.corner(cell), ..Group::default() });
        mark.iter().for_each(|item| item.draw(canvas, View { area, detail: Detail::Separate }));
        canvas.end_group();
    }
}

impl Layer for BoardLayer {
    fn draw(&self, canvas: &mut dyn Canvas, view: View) {
        let spill =
            self.styles.frame.map_or(0.0, |frame| frame.width) + self.styles.scale.cell / 4.0;
        let Some(cells) = self.cells_in(view.area.grown(spill), self.reach()) else { return };
        self.draw_underlay(canvas, cells);
        self.draw_grid(canvas, cells);
        self.draw_cuts(canvas, cells);
        if !self.hole_mark.is_empty() {
            for hole in self.tiling.shape().holes_in(cells) {
                self.draw_mark(canvas, "hole", &self.hole_mark, hole);
            }
        }
        if self.progress.laid > 0 {
            let common_stroke = self.styles.outline;
            canvas.begin_group(&Group { name: "tiles", common_stroke, ..Group::default() });
            match view.detail {
                Detail::Compact => compact::draw(self, canvas, cells),
                detail => self.draw_tiles(canvas, cells, detail == Detail::Annotated),
            }
            canvas.end_group();
        }
        for (cell, _) in self.faults.within(cells) {
            self.draw_mark(canvas, "fault", &self.fault_mark, *cell);
        }
        self.draw_frame(canvas, cells);
    }

    fn bounds(&self) -> Rect {
        let frame = self.styles.frame.map_or(0.0, |frame| frame.width);
        self.rect(self.reach()).grown(frame.max(self.styles.scale.cell / 4.0))
    }

    fn cost(&self, detail: Detail) -> Cost {
        let tiles = self.tile_bound();
        let longest = |paths: &[Path]| paths.iter().map(|path| path.segments.len()).max();
        let hatch = self.hatching.iter().filter_map(|(_, lines)| longest(lines)).max();
        let per_tile = (longest(&self.polygons).unwrap_or(0) + hatch.unwrap_or(0)) as u64;
        let (shapes, drawn) = match detail {
            Detail::Compact => compact::cost(self),
            _ => (tiles, tiles),
        };
        let holes = self.tiling.shape().holes_in(self.reach()).count() as u64;
        let marks = total_cost(&self.fault_mark, detail).times(self.faults.count())
            + total_cost(&self.hole_mark, detail).times(holes);
        let (lines, line_shapes) = self.line_bound();
        // The underlay goes round each hole.
        let edges = 5 * holes + self.outline_bound() + 64;
        let board = Cost {
            shapes: shapes.saturating_mul(1 + u64::from(hatch.is_some())) + line_shapes + 2,
            segments: drawn.saturating_mul(per_tile).saturating_add(2 * lines + edges),
            ..Cost::default()
        };
        board + marks
    }

    fn lattice(&self) -> Option<&dyn Lattice> {
        // On one-pixel cells, a cut fills the neighbouring stamp.
        let roomy = self.styles.pixel.is_none_or(|pixel| self.styles.scale.cell > 1.5 * pixel)
            || self.cuts == Cuts::None;
        (roomy && self.has_few_states()).then_some(self)
    }
}
