//! Drawing that moves along with a lattice whose points are put on their nearest pixels.

use super::axis::Axis;
use super::device::ToDevice;
use crate::graphics::geometry::{Path, Point, Rect};
use crate::scene::{self, Canvas, Cost, Data, Detail, Group, Item, Layer, Paint, Text, View};

/// The items of the group that holds a lattice, such as its labels and what is drawn over it.
pub(super) struct Snapped {
    pub items: Vec<Item>,
    pub axes: [Axis; 2],
    pub to_device: ToDevice,
    pub bounds: Rect,
}

impl Layer for Snapped {
    fn draw(&self, canvas: &mut dyn Canvas, view: View) {
        let view = View { area: view.area.grown(1.0 / self.to_device.scale), ..view };
        let (to_device, path) = (vec![self.to_device], Path::default());
        let mut canvas = Moving { canvas, axes: self.axes, to_device, path };
        self.items.iter().for_each(|item| item.draw(&mut canvas, view));
    }

    fn bounds(&self) -> Rect {
        self.bounds
    }

    fn cost(&self, detail: Detail) -> Cost {
        scene::total_cost(&self.items, detail)
    }
}

struct Moving<'a> {
    canvas: &'a mut dyn Canvas,
    axes: [Axis; 2],
    /// For the lattice's group and each one open inside it.
    to_device: Vec<ToDevice>,
    path: Path,
}

impl Moving<'_> {
    fn innermost(&self) -> ToDevice {
        self.to_device[self.to_device.len() - 1]
    }

    #[inline]
    fn displacement(&self, point: Point) -> Point {
        let ([across, down], to_device) = (self.axes, self.innermost());
        let Point { x, y } = to_device.point(point);
        Point::new(across.displacement(x), down.displacement(y)) * (1.0 / to_device.scale)
    }
}

impl Canvas for Moving<'_> {
    fn shape(&mut self, path: &Path, paint: &Paint, data: Data<'_>) {
        let mut segments = std::mem::take(&mut self.path.segments);
        segments.clear();
        let moved = |point: Point| point + self.displacement(point);
        segments.extend(path.segments.iter().map(|segment| segment.map(moved)));
        self.path.segments = segments;
        self.canvas.shape(&self.path, paint, data);
    }

    fn text(&mut self, text: &Text) {
        let origin = text.origin + self.displacement(text.bounds().centre());
        self.canvas.text(&Text { origin, ..text.clone() });
    }

    fn begin_group(&mut self, group: &Group) {
        self.to_device.push(self.innermost().inside(group.offset));
        let clip = group.clip.map(|clip| self.innermost().on_pixels(clip));
        self.canvas.begin_group(&Group { clip, ..*group });
    }

    fn end_group(&mut self) {
        self.to_device.pop();
        self.canvas.end_group();
    }
}
