//! Tile numbers, as a layer over the board.

use std::sync::Arc;

use super::label_set::{Label, LabelSet};
use super::layer::BoardLayer;
use crate::board::Cell;
use crate::figure::marks::{Ground, Numbers};
use crate::graphics::color::Color;
use crate::graphics::geometry::{Point, Rect};
use crate::scene::{Anchor, Canvas, Cost, Detail, Group, Layer, Text, View};

/// The share of the free width of a cell that a label may take.
pub(in crate::figure) const LABEL_FILL: f64 = 0.84;

/// One size for all the labels of a board, so that they look even.
pub(super) struct Lettering {
    pub set: Arc<LabelSet>,
    pub size: f64,
    pub every_cell: bool,
}

impl Lettering {
    /// The room of which marks keep clear.
    pub fn numbers(&self) -> Numbers {
        Numbers { extent: self.set.extent * self.size, every_cell: self.every_cell }
    }

    /// The radius of a circle round any label.
    pub fn radius(&self) -> f64 {
        let Point { x, y } = self.set.extent * (self.size / 2.0);
        (x * x + y * y).sqrt()
    }
}

pub(super) struct LabelLayer {
    pub layer: Arc<BoardLayer>,
    pub lettering: Lettering,
    pub fault_ink: Color,
    /// On a board with marks, this decides the cell and the ink of each label.
    pub ground: Option<Arc<Ground>>,
}

impl LabelLayer {
    fn put(&self, canvas: &mut dyn Canvas, (line, middle): &Label, cell: Cell, color: Color) {
        let (styles, size) = (&self.layer.styles, self.lettering.size);
        let half = styles.scale.cell / 2.0;
        let mut within = Point::new(half, half) + styles.tile_shift() - *middle * size;
        if let Some(pixel) = styles.pixel {
            // Few distinct offsets let a rasteriser reuse its glyphs.
            let quarter = |length: f64| (length * 4.0 / pixel).round() * pixel / 4.0;
            within = Point::new(quarter(within.x), quarter(within.y));
        }
        if !line.glyphs.is_empty() {
            let (origin, line) = (self.layer.corner(cell) + within, line.clone());
            canvas.text(&Text { role: "label", line, origin, anchor: Anchor::Middle, size, color });
        }
    }
}

impl Layer for LabelLayer {
    fn draw(&self, canvas: &mut dyn Canvas, view: View) {
        let (layer, set) = (&self.layer, &self.lettering.set);
        let Some(cells) = layer.cells_in(view.area, layer.window) else { return };
        canvas.begin_group(&Group { name: "labels", ..Group::default() });
        layer.for_each_laid(cells, |tile, shade| {
            let (tiling, best) = (&layer.tiling, layer.tiling.label_cell(&tile));
            let places = tiling.cells(&tile).filter(|&cell| match &self.ground {
                Some(ground) => ground.holds_number(&tile, cell),
                None => self.lettering.every_cell || cell == best,
            });
            let mut label = None;
            for cell in places.filter(|cell| cells.contains(*cell)) {
                let label = label.get_or_insert_with(|| set.of_tile(tiling, &tile));
                let ink = self.ground.as_ref().map(|ground| ground.prepare_number(canvas, cell));
                self.put(canvas, label, cell, ink.unwrap_or(layer.shades.get(shade).label));
            }
        });
        for (cell, label) in layer.faults.within(cells) {
            self.put(canvas, &set.of_printed(label), *cell, self.fault_ink);
        }
        canvas.end_group();
    }

    fn bounds(&self) -> Rect {
        self.layer.rect(self.layer.window)
    }

    fn cost(&self, _: Detail) -> Cost {
        let (layer, tiles) = (&self.layer, self.layer.tile_bound());
        let largest = layer.tiling.forms().iter().map(|(_, form)| form.cells().len() as u64).max();
        let cells = tiles.saturating_mul(largest.unwrap_or(1)).min(layer.window.area());
        let texts = layer.faults.count() + if self.lettering.every_cell { cells } else { tiles };
        // Among marks, each label may clear the hatching under it.
        let clears = self.ground.as_ref().is_some_and(|it| !it.look.hatch.is_empty());
        Cost {
            shapes: if clears { texts } else { 0 },
            texts,
            glyphs: texts.saturating_mul(self.lettering.set.most_glyphs),
            ..Cost::default()
        }
    }
}
