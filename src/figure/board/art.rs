//! The picture of one board, replayed for any rectangle of it.

use super::pens::Pens;
use super::progress::{Cuts, Progress};
use super::{Faults, compact};
use crate::board::{Cell, Naming, Region};
use crate::color::Color;
use crate::figure::words::phrase;
use crate::geometry::{Path, Point, Rect};
use crate::scene::{Canvas, Cost, Detail, Group, Item, Lattice, Layer, Paint, Stroke, View};
use crate::style::{Hatch, Shades};
use crate::tiling::{Call, Tile, Tiling, tiles_of_order};

/// Everything on a board but its labels. The top left of `region` is the origin.
pub(super) struct Art {
    pub tiling: Tiling,
    pub region: Region,
    pub pens: Pens,
    pub progress: Progress,
    pub cuts: Cuts,
    pub shades: Shades,
    /// The polygon of each orientation.
    pub polygons: [Path; 4],
    /// For each kind of hatching in use, its lines in each orientation.
    pub hatching: Vec<(Hatch, [Path; 4])>,
    pub hatch_stroke: Stroke,
    /// Shows, instead of the background, through the seams between abutting tiles.
    pub underlay: Option<Color>,
    /// Whether tiles with no outline close their seams with a stroke of their own colour.
    pub sealed: bool,
    /// The marks of the hole and of a bad cell, for a cell at the origin.
    pub hole_mark: Vec<Item>,
    pub fault_mark: Vec<Item>,
    pub faults: Faults,
    /// Whether the frame keeps within the board, for want of a margin.
    pub tight: bool,
    pub naming: Naming,
    pub call_phrase: String,
}

impl Art {
    /// The top-left corner of `cell`.
    #[inline]
    pub fn corner(&self, cell: Cell) -> Point {
        self.pens.scale.corner(cell, self.region)
    }

    pub fn rect(&self, region: Region) -> Rect {
        self.pens.scale.rect(region, self.region)
    }

    /// The cells that are drawn: those just outside a window have lines that reach into it.
    pub fn reach(&self) -> Region {
        self.region.grown(1, self.tiling.board().region())
    }

    /// The cells of `within` that `area` touches.
    pub fn cells_in(&self, area: Rect, within: Region) -> Option<Region> {
        let cell = self.pens.scale.cell;
        let index = |cells: f64, first: u32| (cells + f64::from(first)).max(0.0) as u32;
        let row = index((area.top / cell).floor(), self.region.row);
        let col = index((area.left / cell).floor(), self.region.col);
        let rows = index((area.bottom / cell).ceil(), self.region.row) - row;
        let cols = index((area.right / cell).ceil(), self.region.col) - col;
        Region { row, col, rows, cols }.intersect(within)
    }

    /// The index of the shade of `tile`; `None` if it is not laid yet.
    #[inline(always)]
    pub fn shade_of(&self, tile: &Tile) -> Option<usize> {
        Some(self.shades.index(&self.tiling, tile, self.progress.age(&self.tiling, tile)?))
    }

    pub fn for_each_laid(&self, region: Region, mut visit: impl FnMut(Tile, usize)) {
        if self.progress.laid > 0 {
            self.tiling.for_each_in(region, |tile| {
                if let Some(shade) = self.shade_of(&tile) {
                    visit(tile, shade);
                }
            });
        }
    }

    /// At least as many tiles as are drawn.
    pub fn tile_bound(&self) -> u64 {
        let board = self.tiling.board().region();
        let laid = match self.progress.rank {
            super::Rank::Level if self.tiling.is_recursive() => {
                tiles_of_order(self.progress.laid.min(31) as u32)
            }
            _ => self.progress.laid,
        };
        laid.min(self.region.grown(2, board).area() / 3)
    }

    #[inline]
    pub fn tile_paint(&self, shade: usize) -> Paint {
        let fill = self.shades.get(shade).fill;
        let seal = self.sealed.then(|| Stroke::solid(fill, self.pens.scale.line(0.5)));
        Paint { role: "tile", fill: Some(fill), stroke: self.pens.outline.or(seal) }
    }

    #[inline]
    pub fn hatch_lines(&self, shade: usize, tile: &Tile) -> Option<&Path> {
        let hatch = self.shades.get(shade).hatch;
        let (_, lines) = self.hatching.iter().find(|(kind, _)| *kind == hatch)?;
        Some(&lines[tile.placement.missing as usize])
    }

    fn draw_tiles(&self, canvas: &mut dyn Canvas, cells: Region, annotated: bool) {
        let mut path = Path::default();
        let (mut number, mut level) = (itoa::Buffer::new(), itoa::Buffer::new());
        let numbered = self.tiling.own_labels().is_none();
        self.for_each_laid(cells, |tile, shade| {
            let at = self.corner(tile.placement.origin);
            path.segments.clear();
            path.append(&self.polygons[tile.placement.missing as usize], at);
            let label =
                if numbered { number.format(tile.number).into() } else { self.tiling.label(&tile) };
            let call = if annotated { self.describe_call(&tile) } else { String::new() };
            let data = [
                ("tile", &*label),
                ("level", level.format(tile.level.unwrap_or(0))),
                ("call", &call),
            ];
            let known = if tile.level.is_some() { 2 + usize::from(annotated) } else { 1 };
            canvas.shape(&path, &self.tile_paint(shade), &data[..known]);
            if let Some(lines) = self.hatch_lines(shade, &tile) {
                path.segments.clear();
                path.append(lines, at);
                canvas.shape(&path, &Paint::stroke("hatch", self.hatch_stroke), &[]);
            }
        });
    }

    fn describe_call(&self, tile: &Tile) -> String {
        let Some(recursion) = self.tiling.recursion() else { return String::new() };
        let (call, rows) = (Call::of(tile.placement), self.tiling.board().rows());
        let first = self.naming.name(self.naming.nearest_cell(call.region()), rows);
        phrase(
            &self.call_phrase,
            &[&call.side(), &first, &self.naming.name(recursion.hole_of(call), rows)],
        )
    }

    fn draw_mark(&self, canvas: &mut dyn Canvas, name: &'static str, mark: &[Item], cell: Cell) {
        let area = Rect::new(Point::ZERO, self.pens.scale.cell, self.pens.scale.cell);
        canvas.begin_group(&Group { name, offset: self.corner(cell), ..Group::default() });
        mark.iter().for_each(|item| item.draw(canvas, View { area, detail: Detail::Separate }));
        canvas.end_group();
    }
}

impl Layer for Art {
    fn draw(&self, canvas: &mut dyn Canvas, view: View) {
        let spill = self.pens.frame.map_or(0.0, |frame| frame.width) + self.pens.scale.cell / 4.0;
        let Some(cells) = self.cells_in(view.area.grown(spill), self.reach()) else { return };
        self.draw_underlay(canvas, cells);
        self.draw_grid(canvas, cells);
        self.draw_cuts(canvas, cells);
        if let Some(hole) = self.tiling.board().hole().filter(|&hole| cells.contains(hole))
            && !self.hole_mark.is_empty()
        {
            self.draw_mark(canvas, "hole", &self.hole_mark, hole);
        }
        if self.progress.laid > 0 {
            let common_stroke = self.pens.outline;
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
        self.draw_frame(canvas);
    }

    fn bounds(&self) -> Rect {
        let frame = self.pens.frame.map_or(0.0, |frame| frame.width);
        self.rect(self.reach()).grown(frame.max(self.pens.scale.cell / 4.0))
    }

    fn cost(&self, detail: Detail) -> Cost {
        let tiles = self.tile_bound();
        let hatch = self.hatching.iter().map(|(_, lines)| lines[0].segments.len()).max();
        let per_tile = (self.polygons[0].segments.len() + hatch.unwrap_or(0)) as u64;
        let (shapes, drawn) = match detail {
            Detail::Compact => compact::cost(self),
            _ => (tiles, tiles),
        };
        let marks = self.faults.count() * (self.fault_mark.len() as u64 + 1);
        let (lines, line_shapes) = self.line_bound();
        Cost {
            shapes: shapes.saturating_mul(1 + u64::from(hatch.is_some())) + marks + line_shapes + 8,
            segments: drawn.saturating_mul(per_tile).saturating_add(5 * marks + 2 * lines + 64),
            ..Cost::default()
        }
    }

    fn lattice(&self) -> Option<&dyn Lattice> {
        // On one-pixel cells, a cut fills the neighbouring stamp.
        let roomy = self.pens.scale.cell > 1.5 * self.pens.pixel? || self.cuts == Cuts::None;
        roomy.then_some(self)
    }
}
