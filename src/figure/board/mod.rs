//! One board, with its tiles, marks, labels and axes. Every figure is built from these.

mod art;
mod axes;
mod compact;
mod faults;
mod hatch;
mod label_set;
mod labels;
mod lattice;
pub(super) mod marks;
mod pens;
mod progress;
mod rules;

use std::sync::Arc;

use self::art::Art;
pub(crate) use self::faults::Faults;
pub(super) use self::label_set::LabelSet;
pub(super) use self::labels::LABEL_FILL;
use self::labels::{LabelLayer, Lettering};
pub(super) use self::pens::Pens;
pub(crate) use self::progress::{Cuts, Progress, Rank};
use super::block::Block;
use super::sketch::{LEGIBLE_SIZE, Sketch};
use crate::board::{Cell, Corner, Region};
use crate::color::Color;
use crate::error::Result;
use crate::geometry::{Point, Rect};
use crate::outline;
use crate::scene::{Group, Item, Stroke};
use crate::spec::Labels;
use crate::style::{Age, Coloring, Shades};
use crate::tiling::Tiling;

/// How to draw a board. Figures start from [`BoardPlan::new`] and change what they need.
pub(super) struct BoardPlan<'a> {
    pub tiling: &'a Tiling,
    pub region: Region,
    pub pens: Pens,
    pub progress: Progress,
    pub cuts: Cuts,
    pub coloring: Coloring,
    pub labels: Labels,
    pub axes: bool,
    pub hole: bool,
    pub stand_ins: Vec<Cell>,
    /// Cells that the figure covers with something else.
    pub unlabelled: Vec<Cell>,
    pub faults: Faults,
    /// Drawn over the tiles, and cut off with them at the edge of a window.
    pub overlay: Vec<Item>,
}

impl<'a> BoardPlan<'a> {
    /// The finished tiling, as the options ask for it.
    pub fn new(sketch: &Sketch<'_>, tiling: &'a Tiling, region: Region) -> Self {
        let studio = sketch.studio;
        Self {
            tiling,
            region,
            pens: Pens::new(sketch, sketch.scale(region)),
            progress: Progress::COMPLETE,
            cuts: Cuts::None,
            coloring: Coloring::By(studio.look.color_by),
            labels: studio.spec.labels,
            axes: studio.spec.axes,
            hole: true,
            stand_ins: Vec::new(),
            unlabelled: Vec::new(),
            faults: Faults::default(),
            overlay: Vec::new(),
        }
    }

    /// For figures that have no use for numbers unless they are asked for.
    pub fn without_auto_labels(mut self) -> Self {
        if self.labels == Labels::Auto {
            self.labels = Labels::None;
        }
        self
    }

    /// Where `region` is drawn. What lies far outside a window is cut short.
    pub fn rect(&self, region: Region) -> Option<Rect> {
        let near = region.intersect(self.region.grown(2, self.tiling.board().region()))?;
        Some(self.pens.scale.rect(near, self.region))
    }

    /// A crisp line of the theme's `width` for an overlay, and how far to move it off the grid.
    pub fn bold(&self, sketch: &Sketch<'_>, color: Color, width: f64) -> (Stroke, Point) {
        let width = self.pens.whole(self.pens.scale.line(width));
        (sketch.stroke(color, width), self.pens.shift(width))
    }

    pub fn draw(mut self, sketch: &Sketch<'_>) -> Result<Block> {
        let (look, board) = (&sketch.studio.look, self.tiling.board());
        let complete = self.progress.is_complete(self.tiling);
        let covered = complete && self.faults.count() == 0;
        if complete {
            (self.pens.grid, self.cuts) = (None, Cuts::None);
        }
        if self.pens.frame.is_none() && self.hole {
            // With no frame, the lines inside still need an edge.
            self.pens.frame = self
                .pens
                .outline
                .filter(|_| !self.pens.leaves_gaps() && covered)
                .or(self.pens.plain_edge());
        }
        let tight = self.region != board.region()
            || self.pens.frame.is_some_and(|edge| edge.width > sketch.margin);
        let lettering = self.lettering(sketch, tight)?;
        let art = Arc::new(self.art(sketch, lettering.as_ref(), tight, covered)?);
        let focus = art.rect(self.region);

        let mut items = vec![Item::Layer(art.clone())];
        items.append(&mut self.overlay);
        for &cell in self.stand_ins.iter().filter(|&&cell| self.region.contains(cell)) {
            let shade = self.tiling.tile_at(cell).and_then(|tile| art.shade_of(&tile));
            let ground = shade.map_or(look.paper(), |shade| art.shades.get(shade).fill);
            let group = Group { name: "stand-in", offset: art.corner(cell), ..Group::default() };
            items.push(Item::Group(group, marks::stand_in(sketch, &self.pens, ground)));
        }
        if let Some(lettering) = lettering {
            sketch.note_type(lettering.size);
            let fault_ink = look.label_on(marks::fault_ground(look));
            items.push(Item::Layer(Arc::new(LabelLayer {
                art,
                lettering,
                marked: [self.stand_ins, self.unlabelled].concat(),
                fault_ink,
            })));
        }
        let mut block = Block::new(focus);
        // Given a margin, the lines along the edge of a window keep their full width.
        let outline = self.pens.outline_width();
        let whole_lines =
            self.region != board.region() && sketch.margin >= outline && !self.pens.leaves_gaps();
        let clip = if whole_lines {
            focus.moved(self.pens.tile_shift()).grown(outline / 2.0)
        } else {
            focus
        };
        let group = Group { name: "board", clip: tight.then_some(clip), ..Group::default() };
        block.items.push(Item::Group(group, items));
        if self.axes {
            axes::add(&mut block, sketch, self.region, board.rows());
        }
        Ok(block)
    }

    fn lettering(&self, sketch: &Sketch<'_>, tight: bool) -> Result<Option<Lettering>> {
        let (share, auto) = (sketch.studio.look.label_size, self.labels == Labels::Auto);
        let hopeless = auto && Lettering::wanted_size(&self.pens, share) < LEGIBLE_SIZE;
        if self.labels == Labels::None || self.progress.laid == 0 || hopeless {
            return Ok(None);
        }
        let Some(set) = sketch.studio.label_set(self.tiling, &self.faults)? else {
            return Ok(None);
        };
        let size = Lettering::fitted_size(&set, &self.pens, share, tight);
        let lettering = Lettering { set, size, every_cell: self.labels == Labels::Cell };
        Ok((!auto || size >= LEGIBLE_SIZE).then_some(lettering))
    }

    fn art(
        &self,
        sketch: &Sketch<'_>,
        lettering: Option<&Lettering>,
        tight: bool,
        covered: bool,
    ) -> Result<Art> {
        let (studio, pens) = (sketch.studio, self.pens);
        let look = &studio.look;
        // An empty board has no use for a colouring that it cannot have.
        let coloring = if self.progress.laid == 0 { Coloring::Same } else { self.coloring };
        let shades = Shades::new(look, coloring, self.tiling)?;
        let polygons = Corner::ALL.map(|missing| {
            let corners = outline::corners(missing, pens.scale.cell, pens.inset);
            outline::rounded(&corners.map(|corner| corner + pens.tile_shift()), pens.radius)
        });
        let hatching = hatch::of_shades(&shades, &pens, lettering);
        let hatch_width = pens.scale.line(0.7).min(pens.scale.cell / 10.0);
        let laid = self.progress.laid > 0;
        let drawn = [
            pens.outline.filter(|_| laid),
            pens.frame,
            pens.grid,
            pens.cut.filter(|_| self.cuts != Cuts::None),
        ];
        let hatch_stroke = Stroke::solid(look.outline.color.unwrap_or(look.ink), hatch_width);
        for stroke in drawn
            .into_iter()
            .flatten()
            .chain((laid && !hatching.is_empty()).then_some(hatch_stroke))
        {
            sketch.stroke(stroke.color, stroke.width);
        }
        let fills =
            shades.of_age(if self.progress.new_from.is_some() { Age::Earlier } else { Age::Plain });
        let seams = !pens.leaves_gaps()
            && !look.palette.colors.is_empty()
            && fills.iter().all(|shade| shade.fill.is_opaque());
        let mean = (1..).zip(fills).fold(fills[0].fill, |mean, (count, shade)| {
            mean.mix(shade.fill, 1.0 / f64::from(count))
        });
        let underlay = (seams && covered && self.tiling.tile_count() > 1).then_some(mean);
        Ok(Art {
            tiling: self.tiling.clone(),
            region: self.region,
            pens,
            progress: self.progress,
            cuts: self.cuts.clone(),
            polygons,
            hatching,
            hatch_stroke,
            underlay,
            sealed: seams && !covered && look.outline.color.is_none() && pens.pixel.is_none(),
            shades,
            hole_mark: if self.hole { marks::hole(sketch, &pens)? } else { Vec::new() },
            fault_mark: marks::fault(look, &pens, lettering.is_some()),
            faults: self.faults.clone(),
            tight,
            naming: studio.spec.naming,
            call_phrase: studio.words.about.call.clone(),
        })
    }
}
