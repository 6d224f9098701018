//! Parting a scene into the lattices that can be stamped, and the rest, which is laid over them.

use std::ops::Range;
use std::sync::Arc;

use super::axis::{Axis, Fit};
use super::device::{ToDevice, reach};
use super::pixels::Area;
use super::snapped::Snapped;
use crate::graphics::geometry::Rect;
use crate::scene::{Group, Item, Lattice, Layer, Scene};

/// A lattice among the pixels.
pub(super) struct Grid<'a> {
    pub layer: &'a dyn Layer,
    pub lattice: &'a dyn Lattice,
    pub to_device: ToDevice,
    pub across: Axis,
    pub down: Axis,
    /// Where the vector geometry cuts the layer off.
    pub clip: Rect,
    /// The pixels that show the layer.
    pub shown: Area,
}

impl<'a> Grid<'a> {
    fn new(layer: &'a dyn Layer, to_device: ToDevice, clip: Rect) -> Option<Self> {
        let lattice = layer.lattice()?;
        let [across, down] = Axis::both(lattice, to_device, clip);
        let all = Area::new(across.pixels(), down.pixels());
        let inked = Area::covering(to_device.rect(layer.bounds()).grown(1.0));
        let cut = if across.fit == Fit::Whole { clip } else { Area::nearest(clip).rect() };
        let shown = Area::exactly(all.intersection(inked).rect().overlap(cut))?;
        let grid = Self { layer, lattice, to_device, across, down, clip, shown };
        (shown.pixels() > 0).then_some(grid)
    }

    pub fn fit(&self) -> Fit {
        self.across.fit
    }

    pub fn shown_rows(&self) -> Range<u32> {
        self.down.points_in(self.shown.rows())
    }

    pub fn shown_cols(&self) -> Range<u32> {
        self.across.points_in(self.shown.cols())
    }

    pub fn points(&self) -> usize {
        self.shown_rows().len().saturating_mul(self.shown_cols().len())
    }
}

pub(super) struct Partition<'a> {
    pub grids: Vec<Grid<'a>>,
    /// The scene without the layers of `grids`.
    pub rest: Scene,
}

impl<'a> Partition<'a> {
    /// Leaves a lattice of fewer than `fewest_points` with the rest, or every lattice for `None`.
    pub fn new(scene: &'a Scene, dpi: f64, fewest_points: Option<usize>) -> Self {
        let mut partitioner = Partitioner { fewest_points, grids: Vec::new(), inked: Vec::new() };
        let to_device = ToDevice::at_dpi(dpi);
        let items = partitioner.part(&scene.items, to_device, super::whole_area(scene, dpi).rect());
        Self { grids: partitioner.grids, rest: Scene { items, ..scene.clone() } }
    }
}

struct Partitioner<'a> {
    fewest_points: Option<usize>,
    grids: Vec<Grid<'a>>,
    /// Boxes around the items so far. Stamps are drawn on bare paper, so none may lie beneath.
    inked: Vec<Rect>,
}

impl<'a> Partitioner<'a> {
    fn part(&mut self, items: &'a [Item], to_device: ToDevice, clip: Rect) -> Vec<Item> {
        let mut rest = Vec::new();
        for item in items {
            let bounds = match item {
                Item::Group(group, items) => {
                    rest.push(self.part_group(*group, items, to_device.inside(group.offset), clip));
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

    /// What shares a group with a lattice is brought onto the pixels together with it.
    fn part_group(
        &mut self,
        mut group: Group,
        items: &'a [Item],
        to_device: ToDevice,
        outer_clip: Rect,
    ) -> Item {
        let clip = group.clip.map_or(outer_clip, |own| to_device.rect(own).overlap(outer_clip));
        let mut rest = self.part(items, to_device, clip);
        let lattice = items.iter().find_map(|item| match item {
            Item::Layer(layer) => layer.lattice(),
            _ => None,
        });
        let axes = lattice.map(|lattice| Axis::both(lattice, to_device, clip));
        if let Some(axes) = axes.filter(|[across, _]| across.fit != Fit::Whole) {
            group.clip = group.clip.map(|own| to_device.on_pixels(own));
            if axes[0].fit == Fit::Snapped {
                let bounds = to_device.back().rect(clip);
                rest =
                    vec![Item::Layer(Arc::new(Snapped { items: rest, axes, to_device, bounds }))];
            }
        }
        Item::Group(group, rest)
    }

    fn stamp(&mut self, layer: &'a dyn Layer, to_device: ToDevice, clip: Rect) -> bool {
        let Some(fewest_points) = self.fewest_points else { return false };
        let Some(grid) = Grid::new(layer, to_device, clip) else { return false };
        let shown = grid.shown.rect();
        if grid.points() < fewest_points || self.inked.iter().any(|ink| ink.meets(shown)) {
            return false;
        }
        self.inked.push(shown);
        self.grids.push(grid);
        true
    }
}
