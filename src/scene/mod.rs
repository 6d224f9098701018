//! A laid-out figure, which every format reads. It knows nothing of tilings.

mod canvas;
mod game;
mod layer;

use std::sync::Arc;

pub(crate) use self::canvas::{Anchor, Canvas, Dash, Data, Group, Paint, Stroke, Text};
pub(crate) use self::game::Game;
pub(crate) use self::layer::{Cost, Detail, Lattice, Layer, View};
use crate::graphics::color::Color;
use crate::graphics::geometry::{Path, Point, Rect};
use crate::graphics::units::Unit;

/// One picture: a file, a page or a frame.
#[derive(Clone)]
pub(crate) struct Scene {
    pub width: f64,
    pub height: f64,
    /// How far down the picture stands on a line of text, for formats that can say so.
    pub baseline: f64,
    /// The unit in which the user gave the size, for formats that can keep it.
    pub unit: Unit,
    /// Painted by the format, before the items.
    pub background: Option<Color>,
    /// Users' text, unescaped.
    pub title: String,
    /// Users' text, unescaped.
    pub description: String,
    pub items: Vec<Item>,
    pub game: Option<Arc<Game>>,
    /// Points that an author's own drawing can refer to, in rows, for formats that can name them.
    /// A name has only ASCII letters, digits and hyphens.
    pub landmarks: Vec<Vec<(String, Point)>>,
}

/// A part of a scene. Later items lie on top.
#[derive(Clone)]
pub(crate) enum Item {
    Shape(Path, Paint),
    Text(Text),
    Group(Group, Vec<Item>),
    Layer(Arc<dyn Layer>),
}

impl Scene {
    pub fn bounds(&self) -> Rect {
        Rect::new(Point::ZERO, self.width, self.height)
    }

    /// Draws all the items.
    pub fn draw(&self, canvas: &mut dyn Canvas, detail: Detail) {
        self.draw_view(canvas, View { area: self.bounds(), detail });
    }

    /// Draws the background as a shape, and then all the items.
    pub fn draw_on_background(&self, canvas: &mut dyn Canvas, detail: Detail) {
        if let Some(color) = self.background {
            canvas.shape(&Path::rect(self.bounds()), &Paint::fill("background", color), &[]);
        }
        self.draw(canvas, detail);
    }

    /// Draws the items that reach into `view`.
    pub fn draw_view(&self, canvas: &mut dyn Canvas, view: View) {
        self.items.iter().for_each(|item| item.draw(canvas, view));
    }

    pub fn cost(&self, detail: Detail) -> Cost {
        total_cost(&self.items, detail)
    }
}

impl Item {
    pub fn draw(&self, canvas: &mut dyn Canvas, view: View) {
        match self {
            Self::Shape(path, paint) => {
                let reach = paint.stroke.map_or(0.0, |stroke| stroke.width) + 1.0;
                if path.bounds().is_some_and(|bounds| bounds.grown(reach).meets(view.area)) {
                    canvas.shape(path, paint, &[]);
                }
            }
            Self::Text(text) if text.bounds().grown(1.0).meets(view.area) => canvas.text(text),
            Self::Group(group, items) => {
                let area = view.area.moved(group.offset * -1.0);
                if group.clip.is_some_and(|clip| !clip.meets(area)) {
                    return;
                }
                let view =
                    View { area: group.clip.map_or(area, |clip| area.overlap(clip)), ..view };
                canvas.begin_group(group);
                items.iter().for_each(|item| item.draw(canvas, view));
                canvas.end_group();
            }
            Self::Layer(layer) if layer.bounds().grown(1.0).meets(view.area) => {
                layer.draw(canvas, view);
            }
            Self::Text(_) | Self::Layer(_) => {}
        }
    }
}

pub(crate) fn total_cost(items: &[Item], detail: Detail) -> Cost {
    let cost = |item: &Item| match item {
        Item::Shape(path, _) => {
            Cost { shapes: 1, segments: path.segments.len() as u64, ..Cost::default() }
        }
        Item::Text(text) => {
            Cost { texts: 1, glyphs: text.line.glyphs.len() as u64, ..Cost::default() }
        }
        Item::Group(_, items) => total_cost(items, detail),
        Item::Layer(layer) => layer.cost(detail),
    };
    items.iter().map(cost).fold(Cost::default(), |sum, cost| sum + cost)
}
