//! Laying out the pictures of an output, once, and handing them to an exporter.

use std::collections::HashMap;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::outputs::{Output, Packing, Survey};
use super::{Job, advice};
use crate::base::error::Result;
use crate::base::keyword::Keyword;
use crate::export::Document;
use crate::figure::{BoardSizes, Fit, Moment, Page, Panel, PanelPlace, Picture};
use crate::graphics::Format;
use crate::graphics::geometry::{PIXELS_PER_INCH, Point};
use crate::scene::Detail;
use crate::spec::{Each, SvgLayout};
use crate::text::TEX_FONT_SCALE;

/// Up to a board of order 6, each tile is an element of its own.
const MAX_SEPARATE_CELLS: u64 = 64 * 64;

const DEFAULT_DELAY: u32 = 800;

/// Series of many steps play faster unless told otherwise.
const LONG_SERIES: (usize, u32) = (32, 250);

/// How much a job keeps between checking and writing, in cells of stored tilings: some 30 MB.
/// Pictures beyond that are laid out again when they are written.
const MAX_KEPT: u64 = 1 << 22;

/// What a panel takes besides its tiling, in that measure.
const PANEL_WEIGHT: u64 = 1 << 10;

/// How each series is fitted to the width: by its first panel, the format, the boards that it is
/// sized with, and whether its tiles are only foreseen.
pub(super) type Fits = Mutex<HashMap<(usize, Format, BoardSizes, bool), Option<Fit>>>;

impl Output {
    fn survey(&self) -> MutexGuard<'_, Survey> {
        self.survey.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Job {
    /// Lays out those pictures of `output` that have not been laid out yet.
    pub(super) fn survey<'a>(&self, output: &'a Output) -> Result<MutexGuard<'a, Survey>> {
        let rest = output.survey().count..output.picture_count();
        let sizes = if rest.is_empty() { None } else { self.sizes(output) };
        for index in rest {
            self.picture(output, index, sizes)?;
        }
        Ok(output.survey())
    }

    fn record(&self, output: &Output, index: usize, panels: &[usize], picture: &Arc<Picture>) {
        let mut survey = output.survey();
        if index != survey.count {
            return;
        }
        let (canvas, size) = (survey.canvas, picture.size());
        survey.count += 1;
        survey.canvas = Point::new(canvas.x.max(size.x), canvas.y.max(size.y));
        survey.warnings = super::distinct(survey.warnings.iter().chain(&picture.warnings));
        if index == survey.kept.len() && self.reserve_room(panels) {
            survey.kept.push(picture.clone());
        }
    }

    fn reserve_room(&self, panels: &[usize]) -> bool {
        // The only board of a job is in memory anyway.
        let is_shared = self.panels.boards().count() == 1;
        let weigh = |&index: &usize| match is_shared {
            true => PANEL_WEIGHT,
            false => PANEL_WEIGHT + self.panels.stored_cells(index).min(MAX_KEPT),
        };
        let weight: u64 = panels.iter().map(weigh).sum();
        let add = |kept: u64| Some(kept + weight).filter(|&total| total <= MAX_KEPT);
        self.kept_weight.fetch_update(Ordering::Relaxed, Ordering::Relaxed, add).is_ok()
    }

    pub(super) fn with_document<T>(
        &self,
        output: &Output,
        task: impl FnOnce(&Document<'_>) -> Result<T>,
    ) -> Result<T> {
        let (spec, sizes, count) =
            (&self.resources.spec, self.sizes(output), output.picture_count());
        let scene = |index: usize| {
            let is_frame = output.packing == Packing::Frames;
            let canvas = if is_frame { self.survey(output)?.canvas } else { Point::ZERO };
            let scene = self.picture(output, index, sizes)?.scene(canvas);
            Ok(if output.format.is_tex() { scene.with_landmarks() } else { scene })
        };
        let cells = output.panels.iter().map(|&index| self.panels.window(index).area()).max();
        let compact = match spec.svg_layout {
            SvgLayout::Tiles => false,
            SvgLayout::Compact => true,
            SvgLayout::Auto => cells > Some(MAX_SEPARATE_CELLS),
        };
        let usual_delay = if count > LONG_SERIES.0 { LONG_SERIES.1 } else { DEFAULT_DELAY };
        task(&Document {
            count,
            scene: &scene,
            // A lone frame of an SVG is a still picture.
            animate: output.packing == Packing::Frames
                && (count > 1 || output.format != Format::Svg),
            delay: spec.delay.unwrap_or(usual_delay),
            dpi: spec.dpi.unwrap_or(PIXELS_PER_INCH),
            detail: if compact { Detail::Compact } else { Detail::Separate },
            paper: self.resources.look.paper(),
            language: spec.language.word(),
            jumps: &|| self.jumps(output),
        })
        .map_err(advice::advised)
    }

    /// For each frame of a series that shows its calls, the frames to which a debugger's "step over"
    /// and "step out" lead. If a step is not among the frames, they lead to the last one before it.
    fn jumps(&self, output: &Output) -> Vec<[usize; 2]> {
        let spec = &self.resources.spec;
        if spec.each != Some(Each::Call) && spec.beside.is_empty() {
            return Vec::new();
        }
        let places: Vec<_> = output.panels.iter().map(|&index| self.panels.place(index)).collect();
        let stamp = |place: &PanelPlace| (place.variant, place.moment.as_ref().map(Moment::step));
        let jumps = places.iter().enumerate().map(|(index, place)| {
            let Some(Moment { trace, .. }) = &place.moment else { return [index + 1; 2] };
            let step = stamp(place).1.unwrap_or(0);
            [trace.step_over(step), trace.step_out(step)].map(|target| {
                let reached =
                    places.partition_point(|it| stamp(it) <= (place.variant, Some(target)));
                (reached - 1).max(index + 1)
            })
        });
        jumps.collect()
    }

    /// Pages stand alone; the boards of a sheet or an animation are sized together.
    pub(super) fn sizes(&self, output: &Output) -> Option<BoardSizes> {
        let windows = output.panels.iter().map(|&index| self.panels.drawn_window(index));
        let sizes = (output.packing != Packing::Pages).then(|| BoardSizes::of(windows));
        sizes.map(|sizes| if self.panels.are_mixed() { sizes.at_one_scale() } else { sizes })
    }

    pub(super) fn picture(
        &self,
        output: &Output,
        index: usize,
        sizes: Option<BoardSizes>,
    ) -> Result<Arc<Picture>> {
        if let Some(kept) = output.survey().kept.get(index) {
            return Ok(kept.clone());
        }
        let picture = Arc::new(self.lay_out(output, index, sizes, false)?);
        self.record(output, index, self.panels_of(output, index), &picture);
        Ok(picture)
    }

    fn panels_of<'a>(&self, output: &'a Output, index: usize) -> &'a [usize] {
        if self.resources.spec.is_sheet() { &output.panels } else { &output.panels[index..=index] }
    }

    /// Picture `index` of `output`. If it `is_foreseen`, it lacks the tiles that take a search.
    pub(super) fn lay_out(
        &self,
        output: &Output,
        index: usize,
        sizes: Option<BoardSizes>,
        is_foreseen: bool,
    ) -> Result<Picture> {
        let panel = |at| if is_foreseen { self.panels.foreseen(at) } else { self.panels.get(at) };
        let (is_sheet, indices) = (self.resources.spec.is_sheet(), self.panels_of(output, index));
        let panels: Vec<Panel> = indices.iter().copied().map(panel).collect::<Result<_>>()?;
        let sizes =
            sizes.unwrap_or_else(|| BoardSizes::of(panels.iter().map(|panel| panel.window)));
        let last = (!is_sheet && self.resources.spec.each.is_some())
            .then(|| self.panels.end_of_series(indices[0]));
        let is_raster = matches!(output.format, Format::Png | Format::Gif);
        let font_scale = if output.format.is_tex() { TEX_FONT_SCALE } else { 1.0 };
        let mut page = Page {
            resources: &self.resources,
            panels: &panels,
            sizes,
            is_raster,
            is_game: self.resources.spec.is_game(output.format),
            font_scale,
            last: last.as_ref(),
            fit: None,
        };
        if last.is_some() && self.resources.spec.width.is_some() {
            // The first step decides, so that no size depends on which thread came first.
            let first = self.panels.start_of_series(indices[0]);
            let key = (first, output.format, sizes, is_foreseen);
            let fits = || self.fits.lock().unwrap_or_else(PoisonError::into_inner);
            let known = fits().get(&key).copied();
            page.fit = known.unwrap_or_else(|| {
                let fit = panel(first).and_then(|it| Page { panels: &[it], ..page }.find_fit());
                *fits().entry(key).or_insert(fit.ok())
            });
        }
        page.picture()
    }
}
