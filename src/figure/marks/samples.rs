//! The small pictures in a legend.

use super::Sign;
use super::fills::{self, Fill};
use super::ground::Backdrop;
use super::signs::Stencil;
use crate::base::error::Result;
use crate::board::{Cell, boundary};
use crate::figure::board::hatch;
use crate::figure::layout::Layout;
use crate::graphics::geometry::{Path, Point, Rect};
use crate::piece::{Form, outline};
use crate::scene::{Item, Paint};
use crate::spec::marks::Style;
use crate::style::Shade;

/// The side of a sample cell, in ems.
const SQUARE: f64 = 1.2;

/// The side of each cell of a sample tile, and the most that the whole tile measures, in ems.
const TILE_CELL: f64 = 0.7;
const LONGEST_TILE: f64 = 2.8;

#[derive(Clone, PartialEq)]
pub(super) enum Sample {
    Cell(Fill, Option<(Sign, Style)>),
    /// A tile of this form, or else a square that is painted as a tile is.
    Tile(Option<Form>, Shade),
}

impl Sample {
    /// The side of one of its cells, in ems.
    fn cell(&self) -> f64 {
        match self {
            Self::Tile(Some(form), _) => {
                TILE_CELL.min(LONGEST_TILE / f64::from(form.rows().max(form.cols())))
            }
            _ => SQUARE,
        }
    }

    pub fn size(&self, em: f64) -> Point {
        let cells = match self {
            Self::Tile(Some(form), _) => Point::new(form.cols().into(), form.rows().into()),
            _ => Point::new(1.0, 1.0),
        };
        cells * (self.cell() * em)
    }

    /// Draws it in `rect`, which has its size.
    pub fn draw(&self, layout: &Layout<'_>, rect: Rect, items: &mut Vec<Item>) -> Result<()> {
        let (look, cell) = (&layout.resources.look, self.cell() * layout.em);
        let edge = layout.stroke(look.ink, layout.hairline(layout.em));
        let (path, color, lines) = match self {
            Self::Cell(fill, _) => {
                let (mut lines, square) = (Path::default(), Rect::new(Point::ZERO, cell, cell));
                fill.hatch
                    .iter()
                    .for_each(|&way| fills::hatch(&mut lines, square, way, cell / 3.0));
                (Path::rect(rect), fill.color, lines)
            }
            Self::Tile(form, shade) => {
                let (first, per_cell) = (Cell::new(0, 0), if form.is_some() { 2 } else { 3 });
                let form = form.clone().unwrap_or_else(|| Form::of([first]).0);
                let rings = outline::scaled(&boundary::of_cells(form.cells()), first, cell, 0.0);
                let lines = hatch::of_sample(shade.hatch, &form, cell, per_cell);
                (outline::path(&rings, rect.top_left(), 0.0), Some(shade.fill), lines)
            }
        };
        items.push(Item::Shape(path, Paint { role: "swatch", fill: color, stroke: Some(edge) }));
        if !lines.is_empty() {
            let paint = Paint::stroke("shade hatch", layout.stroke(look.ink, 0.7 * edge.width));
            items.push(Item::Shape(lines.map(|at| at + rect.top_left()), paint));
        }
        if let Self::Cell(fill, Some((sign, style))) = self {
            let color = color.map_or(look.paper(), |color| color.over(look.paper()));
            let backdrop = Backdrop { color, is_busy: !fill.hatch.is_empty() };
            Stencil::new(layout, (sign, *style), 1.15 * cell)?.draw(
                layout,
                rect.centre(),
                backdrop,
                items,
            );
        }
        Ok(())
    }
}
