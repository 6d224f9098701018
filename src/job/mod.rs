//! A spec, resolved: its files read, its options checked together, its panels listed.

mod advice;
mod boards;
mod counts;
mod defaults;
mod holes;
mod idle;
mod outputs;
mod panels;
mod parts;
mod pictures;
mod random;
mod reading;
mod regions;
mod rehearsal;
mod rules;
mod series;
mod unlike;

use std::io::Write;
use std::sync::OnceLock;
use std::sync::atomic::AtomicU64;

pub(crate) use self::boards::Boards;
#[cfg(feature = "cli")]
pub(crate) use self::counts::Tally;
use self::idle::Situation;
pub(crate) use self::outputs::Output;
use self::panels::Panels;
pub(crate) use self::reading::demands;
use crate::base::error::{Error, Result};
use crate::board::Window;
use crate::export;
use crate::figure::{self, Needs, Progress, Resources};
use crate::graphics::Format;
use crate::graphics::color::Color;
use crate::spec::{FigureKind, Spec};
use crate::style::{Coloring, Shades};
use crate::tiling::{Covering, PlacedTile};

pub(crate) struct Job {
    resources: Resources,
    panels: Panels,
    /// The warnings about options with no effect, found when the outputs are first listed.
    idle: OnceLock<Vec<String>>,
    /// How much the outputs keep of their pictures.
    kept_weight: AtomicU64,
    notes: Vec<String>,
    /// The warnings about keys that have no effect on unlike panels.
    panel_warnings: Vec<String>,
}

impl Job {
    pub fn new(spec: &Spec) -> Result<Self> {
        Self::resolve(spec).map_err(|error| error.preferring(|key| spec.is_given(key)))
    }

    fn resolve(spec: &Spec) -> Result<Self> {
        spec.validate()?;
        let (resources, panels, panel_warnings) = if spec.panels.is_empty() {
            let (resources, panels) = figure_of(spec)?;
            (resources, panels, Vec::new())
        } else {
            unlike::sheet_of(spec)?
        };
        Ok(Self {
            notes: panels.notes().cloned().collect(),
            resources,
            panels,
            idle: OnceLock::new(),
            kept_weight: AtomicU64::new(0),
            panel_warnings,
        })
    }

    /// The files of `spec.outputs`; with no outputs, SVG (or `--format`) on standard output.
    pub fn outputs(&self) -> Result<Vec<Output>> {
        let outputs = outputs::all(&self.resources.spec, &self.panels);
        let outputs = outputs.map_err(|error| self.blame(error.about(&["output", "format"])))?;
        if self.resources.spec.outputs.len() > 1 {
            // Checking the first output would solve the board, though a later one is refused.
            let fits = outputs.iter().try_for_each(|output| self.rehearse(output));
            fits.map_err(|error| self.blame_size(error))?;
        }
        self.find_idle_options(&outputs);
        Ok(outputs)
    }

    /// All panels as one file, whatever `spec.outputs` says.
    pub fn single_output(&self, format: Format) -> Result<Output> {
        let output = outputs::single(&self.resources.spec, &self.panels, format);
        let output = output.map_err(|error| self.blame(error))?;
        self.find_idle_options(std::slice::from_ref(&output));
        Ok(output)
    }

    fn find_idle_options(&self, outputs: &[Output]) {
        let has_text = || {
            let last = &outputs[outputs.len() - 1];
            let (index, sizes) = (last.picture_count() - 1, self.sizes(last));
            match self.is_worth_rehearsing(last) {
                true => self.foreseen_picture(last, index, sizes).map_or(true, |it| it.has_text),
                false => self.picture(last, index, sizes).map_or(true, |it| it.has_text),
            }
        };
        let (spec, panels) = (&self.resources.spec, &self.panels);
        self.idle
            .get_or_init(|| Situation { spec, panels, outputs, has_text: &has_text }.warnings());
    }

    fn blame(&self, error: Error) -> Error {
        error.preferring(|key| self.resources.spec.is_given(key))
    }

    fn blame_size(&self, error: Error) -> Error {
        self.blame(error.about(&[&["cell", "width", "dpi"], rules::BOARD_KEYS].concat()))
    }

    /// Finds every error that writing could meet, other than I/O. Returns warnings.
    pub fn check(&self, output: &Output) -> Result<Vec<String>> {
        self.rehearse(output).map_err(|error| self.blame_size(error))?;
        let fits = self.with_document(output, |document| export::check(output.format, document));
        fits.map_err(|error| self.blame_size(error))?;
        let survey = self.survey(output).map_err(|error| self.blame(error))?;
        Ok(self
            .idle
            .get()
            .into_iter()
            .flatten()
            .chain(&self.panel_warnings)
            .chain(&survey.warnings)
            .cloned()
            .collect())
    }

    pub fn write(&self, output: &Output, out: &mut dyn Write) -> Result<()> {
        self.with_document(output, |document| export::write(output.format, document, out))
    }

    /// The first picture, laid out for `format`.
    #[cfg(test)]
    pub fn first_scene(&self, format: Format) -> Result<crate::scene::Scene> {
        self.with_document(&self.single_output(format)?, |document| (document.scene)(0))
    }

    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// `--alt`, or the generated description.
    pub fn description(&self, output: &Output) -> Result<String> {
        let count = output.panels.len();
        let ends = [output.panels[0], output.panels[count - 1]];
        let shown = if self.panels.are_unlike() { &output.panels[..] } else { &ends };
        let shown: Vec<_> =
            shown.iter().map(|&index| self.panels.get(index)).collect::<Result<_>>()?;
        figure::description(&self.resources, &shown, count)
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
        let panel = self.panels.get(self.panels.count() - 1)?;
        let own = panel.own.clone();
        let Resources { spec, look, .. } =
            own.as_ref().map_or(&self.resources, |own| &own.resources);
        let progress = match spec.figure {
            FigureKind::Tiling => figure::progress(spec, &panel),
            figure if figure.descriptor().needs < Needs::Tiling => Progress::typed(&panel.tiling),
            _ => Progress::COMPLETE,
        };
        let coloring =
            if progress == Progress::EMPTY { Coloring::Same } else { Coloring::By(look.color_by) };
        let shades = Shades::new(look, coloring, &panel.tiling)?;
        Ok(Preview { tiling: panel.tiling, window: panel.window, progress, shades })
    }
}

/// Reads the files of one figure, checks its options together, and lists its panels.
fn figure_of(spec: &Spec) -> Result<(Resources, Panels)> {
    rules::check_options(spec)?;
    let (resources, boards) = (Resources::new(spec)?, Boards::for_figure(spec)?);
    rules::check_boards(spec, &boards)?;
    Ok((resources, Panels::new(spec, boards)?))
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

#[cfg(test)]
mod tests;
