//! Drawing any rectangle of a board, and what that costs.

use super::compact;
use super::layer::BoardLayer;
use super::progress::Cuts;
use crate::board::{Cell, Window};
use crate::figure::words::phrase;
use crate::graphics::geometry::{Path, Point, Rect};
use crate::scene::{Canvas, Cost, Detail, Group, Item, Lattice, Layer, Paint, View, total_cost};
use crate::tiling::{Call, CallFacts, Covering, PlacedTile};

impl BoardLayer {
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
        if let Some(text) = &self.call_text {
            return text.plain(&CallFacts::of(tiling, recursion, self.naming, call));
        }
        let first = self.naming.name(self.naming.nearest_cell(call.window()), rows);
        phrase(
            self.call_phrase,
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
