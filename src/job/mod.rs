//! A spec, resolved: its files read, its options checked together, its panels listed.

mod advice;
mod applicability;
mod boards;
#[cfg(feature = "cli")]
mod command;
mod counts;
mod dry_run;
pub(crate) mod editor;
mod entry;
mod holes;
mod mixed;
mod outputs;
mod panels;
mod parts;
mod pictures;
mod random;
mod reading;
mod regions;
mod rules;
mod series;
mod tilings;
mod traces;

use std::collections::HashSet;
use std::hash::Hash;
use std::io::Write;
use std::sync::OnceLock;
use std::sync::atomic::AtomicU64;

use self::applicability::{Outcome, Situation};
pub(crate) use self::boards::Boards;
pub(crate) use self::outputs::Output;
use self::panels::Panels;
pub(crate) use self::reading::demands;
#[cfg(feature = "cli")]
pub(crate) use self::{
    applicability::unused, command::Grids, command::Preview, entry::Entry,
    outputs::MAX_SHEET_PICTURES,
};
use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::base::warning::Warning;
use crate::export;
use crate::figure::{self, Panel, Progress, Resources};
use crate::spec::{Group, Key, Spec};
use crate::style::{Coloring, Shades};

/// Enough for every hole of a board of order 8.
const MAX_PANELS: u64 = 100_000;

pub(crate) struct Job {
    resources: Resources,
    panels: Panels,
    /// The warnings about options with no effect, found when the outputs are first listed.
    unused: OnceLock<Vec<Warning>>,
    /// How much the outputs keep of their pictures.
    kept_weight: AtomicU64,
    fits: pictures::Fits,
    notes: Vec<Message>,
    /// The warnings about keys that have no effect on `[[panel]]` tables.
    panel_warnings: Vec<Warning>,
}

impl Job {
    pub fn new(spec: &Spec) -> Result<Self> {
        Self::resolve(spec).map_err(|error| spec.blame(error))
    }

    fn resolve(spec: &Spec) -> Result<Self> {
        spec.validate()?;
        let (resources, panels, panel_warnings) = if spec.panels.is_empty() {
            let (resources, panels) = figure_of(spec)?;
            (resources, panels, Vec::new())
        } else {
            mixed::sheet_of(spec)?
        };
        let specs = spec.panels.iter().map(|panel| &panel.own).chain([spec]);
        let on_marks = specs.flat_map(|spec| spec.marks.notes());
        Ok(Self {
            notes: spec.notes.iter().chain(panels.notes()).cloned().chain(on_marks).collect(),
            resources,
            panels,
            unused: OnceLock::new(),
            kept_weight: AtomicU64::new(0),
            fits: pictures::Fits::default(),
            panel_warnings,
        })
    }

    fn find_unused_options(&self, outputs: &[Output]) {
        let has_text = || {
            let last = &outputs[outputs.len() - 1];
            let (index, sizes) = (last.picture_count() - 1, self.sizes(last));
            match self.is_worth_a_dry_run(last) {
                true => self.foreseen_picture(last, index, sizes).map_or(true, |it| it.has_text),
                false => self.picture(last, index, sizes).map_or(true, |it| it.has_text),
            }
        };
        let (spec, panels) = (&self.resources.spec, &self.panels);
        // Each `[[panel]]` table has judged the keys that shape its own pictures.
        let is_judged = |key: &Key| !panels.are_mixed() || key.is_in(&[Group::Sheet]);
        let color_by = self.resources.look.color_by;
        let situation = Situation::of(spec).with_outcome(Outcome {
            panels,
            outputs,
            has_text: &has_text,
            color_by,
        });
        self.unused
            .get_or_init(|| situation.warnings(spec.given.iter().copied().filter(is_judged)));
    }

    fn blame(&self, error: Error) -> Error {
        self.resources.spec.blame(error)
    }

    fn blame_size(&self, error: Error) -> Error {
        self.blame(error.about([Key::Cell, Key::Width, Key::Dpi]).about(Key::OF_BOARD))
    }

    /// Finds every error that writing could meet, other than I/O. Returns warnings.
    pub fn check(&self, output: &Output) -> Result<Vec<Warning>> {
        self.dry_run(output).map_err(|error| self.blame_size(error))?;
        let fits = self.with_document(output, |document| export::check(output.format, document));
        fits.map_err(|error| self.blame_size(error))?;
        let survey = self.survey(output).map_err(|error| self.blame(error))?;
        let unused = self.unused.get().into_iter().flatten();
        Ok(distinct(unused.chain(&self.panel_warnings).chain(&survey.warnings)))
    }

    pub fn write(&self, output: &Output, out: &mut dyn Write) -> Result<()> {
        self.with_document(output, |document| export::write(output.format, document, out))
    }

    /// The first picture, laid out for `format`.
    #[cfg(test)]
    pub fn first_scene(&self, format: crate::Format) -> Result<crate::scene::Scene> {
        self.opening_scene(&outputs::single(&self.resources.spec, &self.panels, format)?)
    }

    pub fn notes(&self) -> &[Message] {
        &self.notes
    }

    /// `--alt`, or the generated description.
    pub fn description(&self, output: &Output) -> Result<String> {
        let count = output.panels.len();
        let ends = [output.panels[0], output.panels[count - 1]];
        let shown = if self.panels.are_mixed() { &output.panels[..] } else { &ends };
        let shown: Vec<_> =
            shown.iter().map(|&index| self.panels.get(index)).collect::<Result<_>>()?;
        figure::description(&self.resources, &shown, count)
    }
}

/// Reads the files of one figure, checks its options together, and lists its panels.
fn figure_of(spec: &Spec) -> Result<(Resources, Panels)> {
    Situation::of(spec).refuse(Key::all())?;
    rules::check_depth(spec)?;
    let (resources, boards) = (Resources::new(spec)?, Boards::for_figure(spec)?);
    Situation::of(spec).with_boards(&boards).refuse([
        Key::Visit,
        Key::Numbering,
        Key::LabelBy,
        Key::Figure,
        Key::Each,
        Key::Level,
        Key::Beside,
    ])?;
    rules::check_boards(spec, &boards)?;
    Ok((resources, Panels::new(spec, boards)?))
}

/// Each of `remarks` once, in the order in which they first come.
pub(crate) fn distinct<'a, T: Clone + Eq + Hash + 'a>(
    remarks: impl IntoIterator<Item = &'a T>,
) -> Vec<T> {
    let mut seen = HashSet::new();
    remarks.into_iter().filter(|&remark| seen.insert(remark)).cloned().collect()
}

/// The last panel, solved, with the tiles that it shows and their colours.
fn last_board(resources: &Resources, panels: &Panels) -> Result<(Panel, Progress, Shades)> {
    let panel = panels.get(panels.count() - 1)?;
    let Resources { spec, look, .. } = panel.own.as_ref().map_or(resources, |own| &own.resources);
    let progress = (spec.figure.descriptor().previewed)(spec, &panel);
    let coloring =
        if progress == Progress::EMPTY { Coloring::Same } else { Coloring::By(look.color_by) };
    let shades = Shades::new(look, coloring, &panel.tiling)?;
    Ok((panel, progress, shades))
}

#[cfg(test)]
mod tests;
