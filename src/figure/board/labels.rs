//! Tile numbers, as a layer over the board.

use std::sync::Arc;

use super::art::Art;
use super::label_set::LabelSet;
use super::pens::Pens;
use crate::board::Cell;
use crate::color::Color;
use crate::figure::sketch::LEGIBLE_SIZE;
use crate::geometry::{Point, Rect};
use crate::scene::{Anchor, Canvas, Cost, Detail, Group, Layer, Text, View};
use crate::text::Line;

/// The share of the free width of a cell that a label may take.
pub(in crate::figure) const LABEL_FILL: f64 = 0.84;

/// One size for all the labels of a board, so that they look even.
pub(super) struct Lettering {
    pub set: Arc<LabelSet>,
    pub size: f64,
    pub every_cell: bool,
}

impl Lettering {
    /// The theme's `share` of a cell, or up to a quarter more if that makes it legible.
    pub fn wanted_size(pens: &Pens, share: f64) -> f64 {
        let size = share * pens.scale.cell.min(1.5 * pens.scale.pen);
        if size * 1.25 >= LEGIBLE_SIZE { size.max(LEGIBLE_SIZE) } else { size }
    }

    /// The theme's size, or as much as fits between the lines of any cell.
    pub fn fitted_size(set: &LabelSet, pens: &Pens, share: f64, tight: bool) -> f64 {
        let frame = pens.frame.filter(|_| tight).map_or(0.0, |frame| 2.0 * frame.width);
        let free = pens.scale.cell - (2.0 * pens.inset + pens.outline_width()).max(frame);
        let wanted = Self::wanted_size(pens, share);
        wanted.min(LABEL_FILL * free.max(0.1 * pens.scale.cell) / set.extent.x.max(set.extent.y))
    }

    /// The radius of a circle round any label.
    pub fn radius(&self) -> f64 {
        let Point { x, y } = self.set.extent * (self.size / 2.0);
        (x * x + y * y).sqrt()
    }
}

pub(super) struct LabelLayer {
    pub art: Arc<Art>,
    pub lettering: Lettering,
    /// Cells that hold something else; a label moves to another cell of its tile if it can.
    pub marked: Vec<Cell>,
    pub fault_ink: Color,
}

impl LabelLayer {
    fn put(
        &self,
        canvas: &mut dyn Canvas,
        (line, middle): &(Arc<Line>, Point),
        cell: Cell,
        color: Color,
    ) {
        let (pens, size) = (&self.art.pens, self.lettering.size);
        let half = pens.scale.cell / 2.0;
        let mut within = Point::new(half, half) + pens.tile_shift() - *middle * size;
        if let Some(pixel) = pens.pixel {
            // Few distinct offsets let a rasteriser reuse its glyphs.
            let quarter = |length: f64| (length * 4.0 / pixel).round() * pixel / 4.0;
            within = Point::new(quarter(within.x), quarter(within.y));
        }
        if !line.glyphs.is_empty() {
            let (origin, line) = (self.art.corner(cell) + within, line.clone());
            canvas.text(&Text { role: "label", line, origin, anchor: Anchor::Middle, size, color });
        }
    }
}

impl Layer for LabelLayer {
    fn draw(&self, canvas: &mut dyn Canvas, view: View) {
        let (art, set) = (&self.art, &self.lettering.set);
        let Some(cells) = art.cells_in(view.area, art.region) else { return };
        canvas.begin_group(&Group { name: "labels", ..Group::default() });
        art.for_each_laid(cells, |tile, shade| {
            let (all, mut elbow) = (tile.cells(), [tile.placement.elbow()]);
            if self.marked.contains(&elbow[0]) && art.hatch_lines(shade, &tile).is_none() {
                elbow[0] =
                    all.into_iter().find(|cell| !self.marked.contains(cell)).unwrap_or(elbow[0]);
            }
            let places: &[Cell] = if self.lettering.every_cell { &all } else { &elbow };
            let mut label = None;
            for &cell in
                places.iter().filter(|&cell| cells.contains(*cell) && !self.marked.contains(cell))
            {
                let label = label.get_or_insert_with(|| match art.tiling.own_labels() {
                    None => set.number(tile.number),
                    Some(_) => set.label(&art.tiling.label(&tile)),
                });
                self.put(canvas, label, cell, art.shades.get(shade).label);
            }
        });
        for (cell, label) in art.faults.within(cells) {
            self.put(canvas, &set.label(label), *cell, self.fault_ink);
        }
        canvas.end_group();
    }

    fn bounds(&self) -> Rect {
        self.art.rect(self.art.region)
    }

    fn cost(&self, _: Detail) -> Cost {
        let per_tile = if self.lettering.every_cell { 3 } else { 1 };
        let texts = self.art.tile_bound() * per_tile + self.art.faults.count();
        Cost {
            texts,
            glyphs: texts.saturating_mul(self.lettering.set.most_glyphs),
            ..Cost::default()
        }
    }
}
