//! The public [`Drawing`].

use std::fmt;
use std::io::{BufWriter, Write};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use super::BoardArea;
use super::CaptionPart;
use super::declaration::Declaration;
use crate::base::error::Result;
use crate::base::message::Message;
use crate::base::warning::Warning;
use crate::graphics::Format;
use crate::job::{Job, Output};
use crate::scene::Scene;
use crate::spec::{Key, Spec, Subcaptions};
use crate::text::Caption;

/// One or more pictures, ready to be written in any format. Cloning is cheap.
///
/// ```
/// use tromino::{Format, Spec};
///
/// let drawing = Spec::new().order(2).set("each", "level")?.draw()?;
/// assert_eq!(drawing.pictures().len(), 3);
/// for picture in drawing.pictures() {
///     println!("{}: {} bytes", picture.alt()?, picture.render(Format::Svg)?.len());
/// }
/// assert!(drawing.render(Format::Pdf)?.starts_with(b"%PDF"));
/// # Ok::<(), tromino::Error>(())
/// ```
#[derive(Clone)]
pub struct Drawing {
    shared: Arc<Shared>,
    /// The panels of the job that are in this drawing; `None` for all.
    chosen: Option<Arc<[usize]>>,
    /// The warnings about a caption that was handed to a document, and so is never drawn.
    caption_warnings: Arc<[Warning]>,
    /// An output for each format asked about so far. It keeps its layout, so that measuring,
    /// checking and writing lay the pictures out once.
    outputs: Arc<Mutex<Vec<Output>>>,
}

struct Shared {
    figure: Declaration,
    job: Job,
    /// The text of the job's notes.
    notes: Vec<String>,
}

impl fmt::Debug for Drawing {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Drawing").field("pictures", &self.pictures().len()).finish()
    }
}

impl Drawing {
    pub(crate) fn new(mut figure: Declaration) -> Result<Self> {
        figure.spec.outputs.clear();
        Self::with_outputs(figure)
    }

    fn with_outputs(figure: Declaration) -> Result<Self> {
        let job = figure.job()?;
        let shared = Arc::new(Shared { notes: Message::texts(job.notes()), job, figure });
        Ok(Self { shared, chosen: None, caption_warnings: Arc::default(), outputs: Arc::default() })
    }

    /// A drawing for each panel. A sheet or an animation is one picture.
    pub fn pictures(&self) -> impl ExactSizeIterator<Item = Self> + Send + use<> {
        let spec = &self.shared.figure.spec;
        let is_whole = spec.is_sheet() || spec.animate || !spec.panels.is_empty();
        let count = if is_whole { 1 } else { self.panel_count() };
        Pictures { drawing: self.clone(), is_whole, left: 0..count }
    }

    /// The keys to set, or with no values to remove, so that the options draw only the first of
    /// [`Self::pictures`]. For the playground's module alone.
    #[doc(hidden)]
    pub fn options_for_picture(&self) -> Option<Vec<(String, Vec<String>)>> {
        self.shared.job.options_for_panel(self.panel(0))
    }

    /// Writes all the pictures as one file; for several, that is a PDF, a GIF or the player.
    /// The HTML of the figure `puzzle` is a game, which has one board.
    ///
    /// Nothing is written unless the drawing can be made in this format.
    pub fn write(&self, format: Format, out: impl Write) -> Result<()> {
        self.with_output(format, |job, output| {
            job.check(output)?;
            let mut out = BufWriter::new(out);
            job.write(output, &mut out)?;
            Ok(out.flush()?)
        })
    }

    /// The bytes that [`Self::write`] gives.
    pub fn render(&self, format: Format) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.write(format, &mut bytes)?;
        Ok(bytes)
    }

    /// The files that `--output PATH` would give, each with what to write into it. The path may
    /// hold placeholders; without any, several pictures are numbered. No file is touched.
    pub fn files(&self, path: &str) -> Result<Vec<(PathBuf, Format, Self)>> {
        let mut whole = self.clone();
        // Such a path takes the parts of a figure apart, which makes other panels.
        if self.chosen.is_none() && path.contains("{step") {
            whole = self.redrawn(|spec| spec.outputs = vec![path.to_owned()])?;
        }
        let Shared { figure, job, .. } = &*whole.shared;
        let outputs = job.files(&whole.panels(), path).map_err(|error| figure.blame(error))?;
        let file = |output: Output| {
            let part = whole.part(output.panels().into());
            (output.path.unwrap_or_default(), output.format, part)
        };
        Ok(outputs.into_iter().map(file).collect())
    }

    /// The width and height of the first picture in `format`, in CSS pixels, 96 to the inch.
    pub fn size(&self, format: Format) -> Result<(f64, f64)> {
        self.scene(format).map(|scene| (scene.width, scene.height))
    }

    /// Where the boards lie in the first picture in `format`.
    pub fn boards(&self, format: Format) -> Result<Vec<BoardArea>> {
        self.scene(format).map(|scene| BoardArea::all_in(&scene))
    }

    pub(crate) fn scene(&self, format: Format) -> Result<Scene> {
        self.with_output(format, Job::opening_scene)
    }

    /// The `alt` key, or else a description for those who cannot see the pictures.
    pub fn alt(&self) -> Result<String> {
        let alt = self.with_output(Format::Pdf, |job, output| job.description(output))?;
        Ok(alt.replace(char::is_control, " "))
    }

    /// The caption with its placeholders filled, for a document to set in its own type. It is
    /// empty if there is none, or if it changes from one frame or picture to the next.
    pub fn caption(&self) -> Result<Vec<CaptionPart>> {
        Ok(self.steady_caption()?.map(CaptionPart::all_of).unwrap_or_default())
    }

    /// The same pictures without the caption that [`Self::caption`] gives.
    pub fn without_caption(&self) -> Result<Self> {
        let Some(caption) = self.steady_caption()? else { return Ok(self.clone()) };
        let bare = self.redrawn(|spec| {
            spec.caption = None;
            spec.given.retain(|key| *key != Key::Caption);
        })?;
        Ok(Self { caption_warnings: caption.warnings.into(), ..bare })
    }

    /// The same drawing for paper, on which an animation becomes a sheet of its frames. A caption
    /// that changes goes below each of them.
    pub fn still(&self) -> Result<Self> {
        let spec = &self.shared.figure.spec;
        if !spec.animate && !matches!(spec.format, Some(Format::Gif | Format::Html)) {
            return Ok(self.clone());
        }
        self.sheet()
    }

    /// All the pictures or frames in one picture. A caption that changes goes below each of them.
    pub fn sheet(&self) -> Result<Self> {
        let caption_changes = self.steady_caption()?.is_none();
        self.redrawn(|spec| {
            // One caption for the sheet would speak only of the first frame.
            if let Some(caption) = spec.caption.take_if(|_| caption_changes) {
                spec.subcaptions = Subcaptions::Texts(vec![caption]);
            }
            (spec.animate, spec.sheet, spec.format) =
                (false, spec.sheet || self.panel_count() > 1, None);
            spec.given.retain(|key| ![Key::Animate, Key::Delay].contains(key));
        })
    }

    /// What the user may want to know: how a printout was read, and which boards were skipped.
    pub fn notes(&self) -> &[String] {
        &self.shared.notes
    }

    /// The [`Self::notes`], ready to be worded for another host or language.
    pub fn note_messages(&self) -> &[Message] {
        self.shared.job.notes()
    }

    /// What may disappoint in `format`, or the error that writing it would meet.
    pub fn warnings(&self, format: Format) -> Result<Vec<String>> {
        Ok(Message::texts(self.warning_messages(format)?.iter().map(Warning::message)))
    }

    /// The [`Self::warnings`], each with its kind, and ready to be worded like any message.
    pub fn warning_messages(&self, format: Format) -> Result<Vec<Warning>> {
        self.shared.job.expect_any_format();
        let own = self.with_output(format, |job, output| job.check(output))?;
        Ok([&own[..], &self.caption_warnings].concat())
    }

    /// The files that it was drawn from.
    #[cfg(feature = "cli")]
    pub(crate) fn inputs(&self) -> impl Iterator<Item = &std::path::Path> {
        self.shared.figure.inputs()
    }

    fn steady_caption(&self) -> Result<Option<Caption>> {
        self.with_output(Format::Pdf, |job, output| job.steady_caption(output))
    }

    fn panel_count(&self) -> usize {
        self.chosen.as_ref().map_or_else(|| self.shared.job.panel_count(), |chosen| chosen.len())
    }

    fn panel(&self, index: usize) -> usize {
        self.chosen.as_ref().map_or(index, |chosen| chosen[index])
    }

    fn panels(&self) -> Vec<usize> {
        (0..self.panel_count()).map(|index| self.panel(index)).collect()
    }

    fn part(&self, panels: Arc<[usize]>) -> Self {
        Self { chosen: Some(panels), outputs: Arc::default(), ..self.clone() }
    }

    fn redrawn(&self, change: impl FnOnce(&mut Spec)) -> Result<Self> {
        let mut figure = self.shared.figure.clone();
        change(&mut figure.spec);
        let Self { shared, outputs, .. } = Self::with_outputs(figure)?;
        Ok(Self { shared, outputs, ..self.clone() })
    }

    fn output(&self, format: Format) -> Result<Output> {
        let mut outputs = self.outputs.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = outputs.iter().find(|output| output.format == format) {
            return Ok(known.clone());
        }
        let output = self.shared.job.output_of(self.panels(), format)?;
        outputs.push(output.clone());
        Ok(output)
    }

    fn with_output<T>(
        &self,
        format: Format,
        task: impl FnOnce(&Job, &Output) -> Result<T>,
    ) -> Result<T> {
        let Shared { figure, job, .. } = &*self.shared;
        self.output(format)
            .and_then(|output| task(job, &output))
            .map_err(|error| figure.blame(error))
    }
}

/// A mapped range would make every picture that `nth` passes.
struct Pictures {
    drawing: Drawing,
    is_whole: bool,
    left: std::ops::Range<usize>,
}

impl Iterator for Pictures {
    type Item = Drawing;

    fn next(&mut self) -> Option<Drawing> {
        self.nth(0)
    }

    fn nth(&mut self, skipped: usize) -> Option<Drawing> {
        let (index, drawing) = (self.left.nth(skipped)?, &self.drawing);
        Some(if self.is_whole {
            drawing.clone()
        } else {
            drawing.part([drawing.panel(index)].into())
        })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.left.size_hint()
    }
}

impl ExactSizeIterator for Pictures {}
