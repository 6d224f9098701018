//! A piece of a figure with its size, ready to be placed.

use crate::graphics::geometry::{Path, Point, Rect};
use crate::scene::{Group, Item, Paint, Text};

#[derive(Clone)]
pub(super) struct Fragment {
    pub items: Vec<Item>,
    /// The room that it takes.
    pub bounds: Rect,
    /// The part by which it is aligned and under which it is captioned: the board, without axes.
    pub focus: Rect,
}

impl Fragment {
    pub fn new(focus: Rect) -> Self {
        Self { items: Vec::new(), bounds: focus, focus }
    }

    /// Adds a shape that takes no room of its own.
    pub fn shape(&mut self, path: Path, paint: Paint) {
        if !path.is_empty() {
            self.items.push(Item::Shape(path, paint));
        }
    }

    pub fn text(&mut self, text: Text) {
        if !text.line.glyphs.is_empty() {
            self.make_room(text.bounds());
            self.items.push(Item::Text(text));
        }
    }

    pub fn make_room(&mut self, room: Rect) {
        self.bounds = self.bounds.union(room);
    }

    /// Adds `inner`, with its origin at `offset`.
    pub fn place(&mut self, name: &'static str, inner: Self, offset: Point) {
        self.make_room(inner.bounds.moved(offset));
        self.items.push(inner.into_group(name, offset));
    }

    pub fn into_group(self, name: &'static str, offset: Point) -> Item {
        Item::Group(Group { name, offset, ..Group::default() }, self.items)
    }
}
