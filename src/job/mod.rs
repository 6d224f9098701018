//! A spec, resolved: its files read, its options checked together, its panels listed.

mod boards;
mod outputs;
mod panels;
mod random;
mod rules;

use std::io::{BufWriter, Write};
use std::sync::OnceLock;

pub(crate) use self::boards::Boards;
pub(crate) use self::outputs::Output;
use self::outputs::Packing;
use self::panels::Panels;
use crate::board::Region;
use crate::color::Color;
use crate::error::Result;
use crate::export::{self, Document, Format};
use crate::figure::{self, Family, Page, Panel, Progress, Studio};
use crate::geometry::{PIXELS_PER_INCH, Point};
use crate::keyword::Keyword;
use crate::scene::{Detail, Scene};
use crate::spec::{Figure, Spec, SvgLayout};
use crate::style::{Coloring, Shades};
use crate::tiling::{Tile, Tiling};

/// Up to a board of order 6, each tile is an element of its own.
const MAX_SEPARATE_CELLS: u64 = 64 * 64;

const DEFAULT_DELAY: u32 = 800;

/// Series of many steps play faster unless told otherwise.
const LONG_SERIES: (usize, u32) = (32, 250);

impl Spec {
    /// Draws the figure into `out`. Several panels need a sheet, an animation or a PDF.
    ///
    /// Nothing is written unless the whole spec is sound. `output` and `format` keys are for
    /// the command, and play no part here.
    pub fn write(&self, format: Format, out: impl Write) -> Result<()> {
        let job = Job::new(self)?;
        let output = job.single_output(format)?;
        job.check(&output)?;
        let mut out = BufWriter::new(out);
        job.write(&output, &mut out)?;
        Ok(out.flush()?)
    }

    /// The bytes that [`Self::write`] gives.
    pub fn render(&self, format: Format) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.write(format, &mut bytes)?;
        Ok(bytes)
    }
}

pub(crate) struct Job {
    studio: Studio,
    panels: Panels,
}

impl Job {
    pub fn new(spec: &Spec) -> Result<Self> {
        spec.validate()?;
        rules::check_options(spec)?;
        let studio = Studio::new(spec)?;
        let boards = Boards::for_figure(spec)?;
        rules::check_boards(spec, &boards)?;
        Ok(Self { studio, panels: Panels::new(spec, boards)? })
    }

    /// The files of `spec.outputs`; with no outputs, SVG (or `--format`) on standard output.
    pub fn outputs(&self) -> Result<Vec<Output>> {
        outputs::all(&self.studio.spec, &self.panels)
    }

    /// All panels as one file, whatever `spec.outputs` says.
    pub fn single_output(&self, format: Format) -> Result<Output> {
        outputs::single(&self.studio.spec, &self.panels, format)
    }

    /// Finds every error that writing could meet, other than I/O. Returns warnings.
    pub fn check(&self, output: &Output) -> Result<Vec<String>> {
        self.with_document(output, |document| export::check(output.format, document))?;
        let mut warnings = rules::idle_options(&self.studio.spec);
        let family = self.family(output);
        for picture in 0..output.picture_count() {
            for warning in self.scene(output, picture, family, Point::ZERO)?.1 {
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
        Ok(self.scene(&output, 0, self.family(&output), Point::ZERO)?.0)
    }

    pub fn notes(&self) -> &[String] {
        self.panels.boards.notes()
    }

    /// `--alt`, or the generated description.
    pub fn description(&self, output: &Output) -> Result<String> {
        let count = output.panels.len();
        let (first, last) =
            (self.panels.get(output.panels[0])?, self.panels.get(output.panels[count - 1])?);
        figure::description(&self.studio, [&first, &last], count)
    }

    /// `--caption`, with its placeholders filled as for the first panel.
    #[cfg(feature = "cli")]
    pub fn caption(&self) -> Result<Option<crate::text::Caption>> {
        let (spec, place) = (&self.studio.spec, self.panels.place(0));
        let parse = |text| crate::text::Caption::parse(text, &|name| place.placeholder(spec, name));
        spec.caption.as_deref().map(parse).transpose()
    }

    /// The last panel's board, for a terminal.
    pub fn preview(&self) -> Result<Preview> {
        let (spec, look) = (&self.studio.spec, &self.studio.look);
        let panel = self.panels.get(self.panels.count() - 1)?;
        let progress = match spec.figure {
            Figure::Tiling => figure::progress(spec, &panel),
            Figure::Board | Figure::Holes => Progress::EMPTY,
            _ => Progress::COMPLETE,
        };
        let coloring =
            if progress == Progress::EMPTY { Coloring::Same } else { Coloring::By(look.color_by) };
        let shades = Shades::new(look, coloring, &panel.tiling)?;
        Ok(Preview { tiling: panel.tiling, region: panel.region, progress, shades })
    }

    fn with_document(
        &self,
        output: &Output,
        task: impl FnOnce(&Document<'_>) -> Result<()>,
    ) -> Result<()> {
        let (spec, family, count) =
            (&self.studio.spec, self.family(output), output.picture_count());
        let canvas = OnceLock::new();
        let scene = |picture: usize| -> Result<Scene> {
            let least = match output.packing {
                Packing::Frames => *canvas.get_or_init(|| self.largest_frame(output, family)),
                _ => Point::ZERO,
            };
            Ok(self.scene(output, picture, family, least)?.0)
        };
        let cells = output.panels.iter().map(|&index| self.panels.region(index).area()).max();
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
    }

    /// Pages stand alone; the boards of a sheet or an animation are sized together.
    fn family(&self, output: &Output) -> Option<Family> {
        let regions = output.panels.iter().map(|&index| self.panels.region(index));
        (output.packing != Packing::Pages).then(|| Family::of(regions))
    }

    /// A frame that fails to be laid out reports that when its own turn comes.
    fn largest_frame(&self, output: &Output, family: Option<Family>) -> Point {
        (0..output.picture_count())
            .filter_map(|picture| self.scene(output, picture, family, Point::ZERO).ok())
            .fold(Point::ZERO, |size, (scene, _)| {
                Point::new(size.x.max(scene.width), size.y.max(scene.height))
            })
    }

    fn scene(
        &self,
        output: &Output,
        picture: usize,
        family: Option<Family>,
        least: Point,
    ) -> Result<(Scene, Vec<String>)> {
        let is_sheet = self.studio.spec.is_sheet();
        let indices = if is_sheet { &output.panels[..] } else { &output.panels[picture..=picture] };
        let panels: Vec<Panel> =
            indices.iter().map(|&index| self.panels.get(index)).collect::<Result<_>>()?;
        let family = family.unwrap_or_else(|| Family::of(panels.iter().map(|panel| panel.region)));
        let last = (!is_sheet && self.studio.spec.each.is_some())
            .then(|| self.panels.end_of_series(indices[0]));
        let is_raster = matches!(output.format, Format::Png | Format::Gif);
        Page { studio: &self.studio, panels: &panels, family, is_raster, last }.scene(least)
    }
}

/// A board as coloured cells.
pub(crate) struct Preview {
    pub tiling: Tiling,
    pub region: Region,
    progress: Progress,
    shades: Shades,
}

impl Preview {
    /// The fill and the label ink of `tile`; `None` if it is not laid yet.
    pub fn colors(&self, tile: &Tile) -> Option<(Color, Color)> {
        let age = self.progress.age(&self.tiling, tile)?;
        let shade = self.shades.get(self.shades.index(&self.tiling, tile, age));
        Some((shade.fill, shade.label))
    }
}
