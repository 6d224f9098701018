//! Parting a scene into the lattices that can be stamped, and the rest, which is laid over them.

use crate::export::png::device::{ToDevice, reach};
use crate::export::png::pixels::{Area, overlap};
use crate::graphics::geometry::{Point, Rect};
use crate::scene::{Item, Lattice, Layer, Scene};

/// A lattice whose points are a whole number of pixels apart.
pub(super) struct Grid<'a> {
    pub layer: &'a dyn Layer,
    pub lattice: &'a dyn Lattice,
    pub to_device: ToDevice,
    /// The side of a stamp.
    pub pitch: usize,
    /// The stamp of the first point.
    pub first: Area,
    /// The pixels that show the layer.
    pub shown: Area,
}

impl<'a> Grid<'a> {
    fn new(layer: &'a dyn Layer, to_device: ToDevice, clip: Rect) -> Option<Self> {
        let lattice = layer.lattice()?;
        let (rows, cols) = lattice.points();
        let exact = lattice.pitch() * to_device.scale;
        let pitch = exact.round();
        let drift = (exact - pitch).abs() * f64::from(rows.max(cols));
        if pitch < 1.0 || drift > Area::TOLERANCE {
            return None;
        }
        let corner = to_device.point(lattice.origin()) - Point::new(pitch, pitch) * 0.5;
        let corner = Point::new((corner.x + 0.25).floor(), (corner.y + 0.25).floor());
        let all = Rect::new(corner, pitch * f64::from(cols), pitch * f64::from(rows));
        let inked = Area::covering(to_device.rect(layer.bounds()).grown(1.0));
        let shown = Area::exactly(overlap(overlap(all, inked.rect()), clip))?;
        let first = Area::exactly(Rect::new(corner, pitch, pitch))?;
        let grid = Self { layer, lattice, to_device, pitch: pitch as usize, first, shown };
        (shown.pixels() > 0).then_some(grid)
    }

    pub fn stamp_at(&self, row: u32, col: u32) -> Area {
        let pitch = self.pitch as i64;
        self.first.moved(i64::from(col) * pitch, i64::from(row) * pitch)
    }

    /// The row of points whose stamps hold the pixel row `y`.
    pub fn row_at(&self, y: i64) -> u32 {
        ((y - self.first.top) / self.pitch as i64) as u32
    }

    pub fn shown_rows(&self) -> std::ops::Range<u32> {
        self.row_at(self.shown.top)..self.row_at(self.shown.bottom - 1) + 1
    }

    pub fn shown_cols(&self) -> std::ops::Range<u32> {
        let col_at = |x: i64| ((x - self.first.left) / self.pitch as i64) as u32;
        col_at(self.shown.left)..col_at(self.shown.right - 1) + 1
    }

    pub fn points(&self) -> usize {
        self.shown_rows().len() * self.shown_cols().len()
    }
}

pub(super) struct Plan<'a> {
    pub grids: Vec<Grid<'a>>,
    /// The scene's items without the layers of `grids`.
    pub rest: Vec<Item>,
}

impl<'a> Plan<'a> {
    /// Leaves a lattice of fewer than `fewest_points` with the rest.
    pub fn new(scene: &'a Scene, to_device: ToDevice, area: Area, fewest_points: usize) -> Self {
        let mut planner = Planner { fewest_points, grids: Vec::new(), inked: Vec::new() };
        let rest = planner.part(&scene.items, to_device, area.rect());
        Self { grids: planner.grids, rest }
    }
}

struct Planner<'a> {
    fewest_points: usize,
    grids: Vec<Grid<'a>>,
    /// Boxes around the items so far. Stamps are drawn on bare paper, so none may lie beneath.
    inked: Vec<Rect>,
}

impl<'a> Planner<'a> {
    fn part(&mut self, items: &'a [Item], to_device: ToDevice, clip: Rect) -> Vec<Item> {
        let mut rest = Vec::new();
        for item in items {
            let bounds = match item {
                Item::Group(group, items) => {
                    let inner = to_device.inside(group.offset);
                    let clip = group.clip.map_or(clip, |own| overlap(inner.rect(own), clip));
                    rest.push(Item::Group(*group, self.part(items, inner, clip)));
                    continue;
                }
                Item::Layer(layer) if self.stamp(&**layer, to_device, clip) => continue,
                Item::Layer(layer) => Some(layer.bounds()),
                Item::Shape(path, paint) => path.bounds().map(|bounds| reach(bounds, paint.stroke)),
                Item::Text(text) => Some(text.bounds()),
            };
            self.inked.extend(bounds.map(|bounds| to_device.rect(bounds).grown(1.0)));
            rest.push(item.clone());
        }
        rest
    }

    fn stamp(&mut self, layer: &'a dyn Layer, to_device: ToDevice, clip: Rect) -> bool {
        let Some(grid) = Grid::new(layer, to_device, clip) else { return false };
        let shown = grid.shown.rect();
        if grid.points() < self.fewest_points || self.inked.iter().any(|ink| ink.meets(shown)) {
            return false;
        }
        self.inked.push(shown);
        self.grids.push(grid);
        true
    }
}
