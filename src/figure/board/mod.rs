//! One board, with its tiles, marks, labels and axes. Every figure is built from these.

mod axes;
mod bad_cells;
mod call_frames;
pub(super) mod cell_signs;
mod compact;
mod draw;
mod gaps;
pub(super) mod hatch;
mod label_set;
mod labels;
mod lattice;
mod layer;
mod line_styles;
mod places;
mod progress;
mod rules;
mod tile_key;

use std::sync::Arc;

pub(crate) use self::bad_cells::BadCells;
pub(super) use self::label_set::{LabelSet, letter};
pub(super) use self::labels::LABEL_FILL;
use self::labels::{LabelLayer, Lettering};
pub(super) use self::layer::BoardLayer;
pub(super) use self::line_styles::LineStyles;
pub(crate) use self::progress::{Cuts, Progress, Rank};
pub(super) use self::tile_key::TileKey;
use super::fragment::Fragment;
use super::layout::{Layout, SizeRule};
use super::marks::Marks;
use crate::base::error::Result;
use crate::board::Window;
use crate::graphics::color::Color;
use crate::graphics::geometry::{Point, Rect};
use crate::piece::{Placement, outline};
use crate::scene::{Group, Item, Paint, Stroke};
use crate::spec::{Key, Labels};
use crate::style::{Age, Coloring, Shades};
use crate::tiling::{Covering, PlacedTile};

/// How to draw a board. Figures start from [`BoardPlan::new`] and change what they need.
pub(super) struct BoardPlan<'a> {
    pub tiling: &'a Covering,
    pub window: Window,
    pub styles: LineStyles,
    pub progress: Progress,
    pub cuts: Cuts,
    pub coloring: Coloring,
    pub labels: Labels,
    pub axes: bool,
    pub hole: bool,
    /// The sub-board of the call that is running, and those of the calls that wait for it.
    pub current_call: Option<Window>,
    pub callers: Vec<Window>,
    /// The tile that this step has laid.
    pub new_tile: Option<Placement>,
    /// What marks mean by each of `StepCells::ALL`, in a series of calls or tiles.
    pub step_cells: Option<[Option<Window>; 3]>,
    pub faults: BadCells,
    /// Drawn over the tiles, and cut off with them at the edge of a window.
    pub overlay: Vec<Item>,
    /// The figure's own marks, to which the author's are added.
    pub marks: Marks,
    /// If the board is a model with one tile, the real tile that it shows, and its tiling.
    pub stands_for: Option<(Covering, PlacedTile)>,
}

impl<'a> BoardPlan<'a> {
    /// The finished tiling, as the options ask for it.
    pub fn new(layout: &Layout<'_>, tiling: &'a Covering, window: Window) -> Self {
        let resources = layout.resources;
        Self {
            tiling,
            window,
            styles: LineStyles::new(layout, layout.scale(window)),
            progress: Progress::COMPLETE,
            cuts: Cuts::None,
            coloring: Coloring::By(resources.look.color_by),
            labels: resources.spec.labels,
            axes: resources.spec.axes,
            hole: true,
            current_call: None,
            callers: Vec::new(),
            new_tile: None,
            step_cells: None,
            faults: BadCells::default(),
            overlay: Vec::new(),
            marks: Marks::default(),
            stands_for: None,
        }
    }

    /// For figures that have no use for numbers unless they are asked for.
    pub fn without_auto_labels(mut self) -> Self {
        if self.labels == Labels::Auto {
            self.labels = Labels::None;
        }
        self
    }

    /// Where `window` is drawn. What lies far outside a window is cut short.
    pub fn rect(&self, window: Window) -> Option<Rect> {
        let near = window.intersect(self.window.grown(2, self.tiling.shape().window()))?;
        Some(self.styles.scale.rect(near, self.window))
    }

    /// A crisp line of the theme's `width` for an overlay, and how far to move it off the grid.
    pub fn bold(&self, layout: &Layout<'_>, color: Color, width: f64) -> (Stroke, Point) {
        let width = self.styles.whole(self.styles.scale.line(width));
        (layout.stroke(color, width), self.styles.shift(width))
    }

    pub fn draw(mut self, layout: &Layout<'_>) -> Result<Fragment> {
        let (look, board) = (&layout.resources.look, self.tiling.shape());
        let complete = self.progress.is_complete(self.tiling);
        let covered = complete && self.faults.count() == 0;
        let spec = &layout.resources.spec;
        if spec.figure.descriptor().reads(spec, Key::Mark) {
            self.marks.add_authors(
                spec,
                self.tiling,
                self.window,
                self.progress,
                self.step_cells,
            )?;
        }
        let edge = self.styles.plain_edge();
        let inner_grid = self.marks.restyle(layout, &mut self.styles, self.progress, complete);
        if complete {
            self.cuts = Cuts::None;
        }
        if self.styles.frame.is_none() && self.hole {
            // With no frame, the lines inside still need an edge.
            self.styles.frame = self
                .styles
                .outline
                .filter(|_| !self.styles.leaves_gaps() && covered)
                .or(edge.filter(|_| !complete || self.marks.is_shaded()));
        }
        call_frames::restyle(layout, &mut self);
        // With no margin to reach into, the board is clipped and its frame keeps within it.
        let tight = self.window != board.window()
            || self.styles.frame.is_some_and(|edge| edge.width > layout.margin);
        // The empty board of a series is laid out for the labels of its later steps.
        let has_tiles = self.progress.laid > 0 || spec.each.is_some();
        let lettering = if has_tiles { self.lettering(layout, tight)? } else { None };
        let numbers = lettering.as_ref().map(Lettering::numbers);
        if let Some(set) = lettering.as_ref().map(|it| &it.set).filter(|set| set.kind_count() > 0) {
            layout.findings.text_warnings.borrow_mut().extend_from_slice(&set.warnings);
            layout.note_names(set.kind_count());
        }
        let label_size = lettering.as_ref().map_or(self.usual_label_size(layout), |it| it.size);
        let lettering = lettering.filter(|_| self.progress.laid > 0);
        let layer = Arc::new(self.layer(layout, lettering.as_ref(), label_size, tight, covered)?);
        let focus = layer.rect(self.window);

        let marks = Some(std::mem::take(&mut self.marks)).filter(|marks| !marks.is_empty());
        let placed = marks.map(|it| it.place(layout, &layer, numbers, inner_grid)).transpose()?;
        let mut overlay = std::mem::take(&mut self.overlay);
        overlay.extend(self.new_tile_outline(layout));
        overlay.extend(gaps::signs(layout, &layer));
        overlay.extend(call_frames::of_plan(layout, &self, numbers));
        let mut items = match &placed {
            Some(placed) => placed.items(layout, overlay),
            None => [vec![Item::Layer(layer.clone())], overlay].concat(),
        };
        if let Some(lettering) = lettering {
            layout.note_type(lettering.size);
            let fault_ink = cell_signs::fault_shade(look, &self.styles).label;
            let (layer, ground) = (layer.clone(), placed.as_ref().map(|it| it.ground.clone()));
            items.push(Item::Layer(Arc::new(LabelLayer { layer, lettering, ground, fault_ink })));
        }
        let breaks = placed.as_ref().map(|placed| placed.marks.breaks.clone()).unwrap_or_default();
        let items = breaks.apply(layout, &layer, items);
        let mut fragment = Fragment::new(focus);
        // Given a margin, the lines along the edge of a window keep their full width.
        let outline = self.styles.outline_width();
        let whole_lines =
            self.window != board.window() && layout.margin >= outline && !self.styles.leaves_gaps();
        let clip = if whole_lines {
            focus.moved(self.styles.tile_shift()).grown(outline / 2.0)
        } else {
            focus
        };
        let group = Group { name: "board", clip: tight.then_some(clip), ..Group::default() };
        fragment.items.push(Item::Group(group, items));
        if self.axes {
            axes::add(&mut fragment, layout, self.window, board.window(), &breaks);
        }
        placed.map_or(Ok(()), |placed| placed.surround(&mut fragment, layout))?;
        Ok(fragment)
    }

    /// A pale new tile would not stand out by its colour alone.
    fn new_tile_outline(&self, layout: &Layout<'_>) -> Option<Item> {
        let (styles, forms) = (self.styles, self.tiling.forms());
        let near = self.window.grown(1, self.tiling.shape().window());
        let tile = self.new_tile.filter(|&it| forms.cells(it).any(|cell| near.contains(cell)))?;
        if self.progress.new_from.is_none() || styles.outline.is_none() {
            return None;
        }
        let (stroke, _) = self.bold(layout, layout.resources.look.ink, 2.8);
        let at = styles.scale.corner(tile.origin, self.window)
            + styles.shift(2.0 * styles.inset + stroke.width);
        let rings = outline::of_form(forms, tile.form, styles.scale.cell, styles.inset);
        let path = outline::path(&rings, at, styles.radius);
        Some(Item::Shape(path, Paint::stroke("new tile", stroke)))
    }

    /// The size of labels that have room.
    fn usual_label_size(&self, layout: &Layout<'_>) -> f64 {
        let scale = self.styles.scale;
        layout.number_size.apply(layout.resources.look.label_size * scale.cell.min(1.5 * scale.pen))
    }

    /// `None` if labels are not wanted, or were not asked for and would be illegible.
    fn lettering(&self, layout: &Layout<'_>, tight: bool) -> Result<Option<Lettering>> {
        let (styles, legible, size) = (&self.styles, layout.legible, self.usual_label_size(layout));
        let (wanted, least) = match layout.number_size {
            SizeRule::Given(_) => (size, size.min(legible)),
            // Labels grow by up to a quarter, if that makes them legible.
            _ if size * 1.25 >= legible => (size.max(legible), legible),
            _ => (size, legible),
        };
        let is_left_out = |size: f64| self.labels == Labels::Auto && size < least;
        if self.labels == Labels::None || is_left_out(wanted) {
            return Ok(None);
        }
        let Some(set) = layout.resources.label_set(self.tiling, &self.faults)? else {
            return Ok(None);
        };
        // The largest label must fit between the lines of any cell.
        let frame = styles.frame.filter(|_| tight).map_or(0.0, |frame| 2.0 * frame.width);
        let free = styles.scale.cell - (2.0 * styles.inset + styles.outline_width()).max(frame);
        let room = LABEL_FILL * free.max(0.1 * styles.scale.cell);
        let size = wanted.min(room / set.extent.x.max(set.extent.y));
        let every_cell = self.labels == Labels::Cell;
        Ok((!is_left_out(size)).then_some(Lettering { set, size, every_cell }))
    }

    fn layer(
        &self,
        layout: &Layout<'_>,
        lettering: Option<&Lettering>,
        label_size: f64,
        tight: bool,
        covered: bool,
    ) -> Result<BoardLayer> {
        let (resources, styles) = (layout.resources, self.styles);
        let look = &resources.look;
        // An empty board has no use for a colouring that it cannot have, but for a series' legend.
        let has_colors =
            self.progress.laid > 0 || self.marks.legend && resources.spec.each.is_some();
        let coloring = if has_colors { self.coloring } else { Coloring::Same };
        let real = self.stands_for.as_ref().map_or(self.tiling, |(tiling, _)| tiling);
        let mut shades = Shades::among(layout.levels, look, coloring, real)?;
        if !covered || resources.spec.each.is_some() || layout.has_bare_cells {
            shades.set_off_from_paper(look);
        }
        let forms = self.tiling.forms();
        let polygons = forms.iter().map(|(form, _)| {
            let rings = outline::of_form(forms, form, styles.scale.cell, styles.inset);
            outline::path(&rings, styles.tile_shift(), styles.radius)
        });
        let hollow = self.marks.is_shaded();
        // Among marks, numbers may move, and each clears its own room.
        let lettering_in_place = lettering.filter(|_| self.marks.is_empty());
        let mut hatching = hatch::of_shades(&shades, forms, &styles, lettering_in_place);
        hatching.retain(|_| !hollow);
        let hatch_stroke = styles.hatch_stroke(look.outline.color.unwrap_or(look.ink));
        let laid = self.progress.laid > 0;
        let drawn = [
            styles.outline.filter(|_| laid),
            styles.frame,
            styles.grid,
            styles.cut.filter(|_| self.cuts != Cuts::None),
            (laid && !hatching.is_empty()).then_some(hatch_stroke),
        ];
        for stroke in drawn.into_iter().flatten() {
            layout.stroke(stroke.color, stroke.width);
        }
        let fills =
            shades.of_age(if self.progress.new_from.is_some() { Age::Earlier } else { Age::Plain });
        let seams = !styles.leaves_gaps()
            && !hollow
            && !look.palette.colors.is_empty()
            && fills.iter().all(|shade| shade.fill.is_opaque());
        let mean = (1..).zip(fills).fold(fills[0].fill, |mean, (count, shade)| {
            mean.mix(shade.fill, 1.0 / f64::from(count))
        });
        let underlay = (seams && covered && self.tiling.tile_count() > 1).then_some(mean);
        Ok(BoardLayer {
            tiling: self.tiling.clone(),
            window: self.window,
            styles,
            progress: self.progress,
            cuts: self.cuts.clone(),
            polygons: polygons.collect(),
            hatching,
            hatch_stroke,
            underlay,
            sealed: seams && !covered && look.outline.color.is_none() && styles.pixel.is_none(),
            shades,
            hollow,
            focus: self.marks.focused().filter(|_| look.is_line_art()),
            hole_mark: if self.hole {
                cell_signs::hole(layout, &styles, label_size)?
            } else {
                Vec::new()
            },
            fault_mark: cell_signs::fault(look, &styles, lettering.map(|it| it.numbers().extent)),
            faults: self.faults.clone(),
            tight,
            stands_for: self.stands_for.clone(),
            naming: resources.spec.naming,
            call_phrase: resources.words.get("about.call"),
            call_text: resources.spec.call.clone(),
        })
    }
}
