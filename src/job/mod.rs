//! A spec, resolved: its files read, its options checked together, its panels listed.

mod advice;
mod boards;
#[cfg(feature = "cli")]
mod defaults;
mod outputs;
mod panels;
mod random;
mod rules;

use std::io::Write;
use std::sync::OnceLock;

pub(crate) use self::boards::Boards;
pub(crate) use self::outputs::Output;
use self::outputs::Packing;
use self::panels::Panels;
use crate::base::error::Result;
use crate::base::keyword::Keyword;
use crate::board::Window;
use crate::export::{self, Document};
use crate::figure::{self, BoardSizes, Page, Panel, Progress, Resources};
use crate::graphics::Format;
use crate::graphics::color::Color;
use crate::graphics::geometry::{PIXELS_PER_INCH, Point};
use crate::scene::{Detail, Scene};
use crate::spec::{FigureKind, Spec, SvgLayout};
use crate::style::{Coloring, Shades};
use crate::tiling::{Covering, PlacedTile};

/// Up to a board of order 6, each tile is an element of its own.
const MAX_SEPARATE_CELLS: u64 = 64 * 64;

const DEFAULT_DELAY: u32 = 800;

/// Series of many steps play faster unless told otherwise.
const LONG_SERIES: (usize, u32) = (32, 250);

pub(crate) struct Job {
    resources: Resources,
    panels: Panels,
}

impl Job {
    pub fn new(spec: &Spec) -> Result<Self> {
        spec.validate()?;
        rules::check_options(spec)?;
        let resources = Resources::new(spec)?;
        let boards = Boards::for_figure(spec)?;
        rules::check_boards(spec, &boards)?;
        Ok(Self { resources, panels: Panels::new(spec, boards)? })
    }

    /// The files of `spec.outputs`; with no outputs, SVG (or `--format`) on standard output.
    pub fn outputs(&self) -> Result<Vec<Output>> {
        outputs::all(&self.resources.spec, &self.panels)
    }

    /// All panels as one file, whatever `spec.outputs` says.
    pub fn single_output(&self, format: Format) -> Result<Output> {
        outputs::single(&self.resources.spec, &self.panels, format)
    }

    /// Finds every error that writing could meet, other than I/O. Returns warnings.
    pub fn check(&self, output: &Output) -> Result<Vec<String>> {
        self.with_document(output, |document| export::check(output.format, document))?;
        let mut warnings = rules::idle_options(&self.resources.spec);
        let sizes = self.sizes(output);
        for picture in 0..output.picture_count() {
            for warning in self.scene(output, picture, sizes, Point::ZERO)?.1 {
                if !warnings.contains(&warning) {
                    warnings.push(warning);
                }
            }
        }
        Ok(warnings)
    }

    pub fn write(&self, output: &Output, out: &mut dyn Write) -> Result<()> {
        self.with_document(output, |document| export::write(output.format, document, out))
    }

    /// The first picture, laid out for `format`.
    #[cfg(test)]
    pub fn first_scene(&self, format: Format) -> Result<Scene> {
        let output = self.single_output(format)?;
        Ok(self.scene(&output, 0, self.sizes(&output), Point::ZERO)?.0)
    }

    pub fn notes(&self) -> &[String] {
        self.panels.boards.notes()
    }

    /// `--alt`, or the generated description.
    pub fn description(&self, output: &Output) -> Result<String> {
        let count = output.panels.len();
        let (first, last) =
            (self.panels.get(output.panels[0])?, self.panels.get(output.panels[count - 1])?);
        figure::description(&self.resources, [&first, &last], count)
    }

    /// `--caption`, with its placeholders filled as for the first panel.
    #[cfg(feature = "cli")]
    pub fn caption(&self) -> Result<Option<crate::text::Caption>> {
        let (spec, place) = (&self.resources.spec, self.panels.place(0));
        let parse = |text| crate::text::Caption::parse(text, &|name| place.placeholder(spec, name));
        spec.caption.as_deref().map(parse).transpose()
    }

    /// The last panel's board, for a terminal.
    pub fn preview(&self) -> Result<Preview> {
        let (spec, look) = (&self.resources.spec, &self.resources.look);
        let panel = self.panels.get(self.panels.count() - 1)?;
        let progress = match spec.figure {
            FigureKind::Tiling => figure::progress(spec, &panel),
            FigureKind::Board | FigureKind::Holes => Progress::EMPTY,
            _ => Progress::COMPLETE,
        };
        let coloring =
            if progress == Progress::EMPTY { Coloring::Same } else { Coloring::By(look.color_by) };
        let shades = Shades::new(look, coloring, &panel.tiling)?;
        Ok(Preview { tiling: panel.tiling, window: panel.window, progress, shades })
    }

    fn with_document(
        &self,
        output: &Output,
        task: impl FnOnce(&Document<'_>) -> Result<()>,
    ) -> Result<()> {
        let (spec, sizes, count) =
            (&self.resources.spec, self.sizes(output), output.picture_count());
        let canvas = OnceLock::new();
        let scene = |picture: usize| -> Result<Scene> {
            let least = match output.packing {
                Packing::Frames => *canvas.get_or_init(|| self.largest_frame(output, sizes)),
                _ => Point::ZERO,
            };
            Ok(self.scene(output, picture, sizes, least)?.0)
        };
        let cells = output.panels.iter().map(|&index| self.panels.window(index).area()).max();
        let compact = match spec.svg_layout {
            SvgLayout::Tiles => false,
            SvgLayout::Compact => true,
            SvgLayout::Auto => cells > Some(MAX_SEPARATE_CELLS),
        };
        task(&Document {
            count,
            scene: &scene,
            animate: output.packing == Packing::Frames,
            delay: spec.delay.unwrap_or(if count > LONG_SERIES.0 {
                LONG_SERIES.1
            } else {
                DEFAULT_DELAY
            }),
            dpi: spec.dpi.unwrap_or(PIXELS_PER_INCH),
            detail: if compact { Detail::Compact } else { Detail::Separate },
            language: spec.language.word(),
        })
        .map_err(advice::advised)
    }

    /// Pages stand alone; the boards of a sheet or an animation are sized together.
    fn sizes(&self, output: &Output) -> Option<BoardSizes> {
        let windows = output.panels.iter().map(|&index| self.panels.window(index));
        (output.packing != Packing::Pages).then(|| BoardSizes::of(windows))
    }

    /// A frame that fails to be laid out reports that when its own turn comes.
    fn largest_frame(&self, output: &Output, sizes: Option<BoardSizes>) -> Point {
        (0..output.picture_count())
            .filter_map(|picture| self.scene(output, picture, sizes, Point::ZERO).ok())
            .fold(Point::ZERO, |size, (scene, _)| {
                Point::new(size.x.max(scene.width), size.y.max(scene.height))
            })
    }

    fn scene(
        &self,
        output: &Output,
        picture: usize,
        sizes: Option<BoardSizes>,
        least: Point,
    ) -> Result<(Scene, Vec<String>)> {
        let is_sheet = self.resources.spec.is_sheet();
        let indices = if is_sheet { &output.panels[..] } else { &output.panels[picture..=picture] };
        let panels: Vec<Panel> =
            indices.iter().map(|&index| self.panels.get(index)).collect::<Result<_>>()?;
        let sizes =
            sizes.unwrap_or_else(|| BoardSizes::of(panels.iter().map(|panel| panel.window)));
        let last = (!is_sheet && self.resources.spec.each.is_some())
            .then(|| self.panels.end_of_series(indices[0]));
        let is_raster = matches!(output.format, Format::Png | Format::Gif);
        Page { resources: &self.resources, panels: &panels, sizes, is_raster, last }.scene(least)
    }
}

/// A board as coloured cells.
pub(crate) struct Preview {
    pub tiling: Covering,
    pub window: Window,
    progress: Progress,
    shades: Shades,
}

impl Preview {
    /// The fill and the label ink of `tile`; `None` if it is not laid yet.
    pub fn colors(&self, tile: &PlacedTile) -> Option<(Color, Color)> {
        let age = self.progress.age(&self.tiling, tile)?;
        let shade = self.shades.get(self.shades.index(&self.tiling, tile, age));
        Some((shade.fill, shade.label))
    }
}
