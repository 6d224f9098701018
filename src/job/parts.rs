//! Some of a job's panels, as the library hands them out.

use super::{Job, Output, outputs};
use crate::base::error::Result;
use crate::graphics::Format;
use crate::scene::Scene;
use crate::text::Caption;

impl Job {
    pub fn panel_count(&self) -> usize {
        self.panels.count()
    }

    /// These `panels` as one file.
    pub fn output_of(&self, panels: Vec<usize>, format: Format) -> Result<Output> {
        outputs::of_panels(&self.resources.spec, panels, format)
    }

    /// The files that these `panels` go into, under a path with placeholders.
    pub fn files(&self, panels: &[usize], template: &str) -> Result<Vec<Output>> {
        outputs::files(&self.resources.spec, &self.panels, panels, template)
    }

    /// Makes [`Self::check`] warn of the options that have no effect in any format.
    pub fn expect_any_format(&self) {
        if self.unused.get().is_none() {
            let all = |format| outputs::single(&self.resources.spec, &self.panels, format).ok();
            let outputs: Vec<Output> =
                [Format::Gif, Format::Png, Format::Pdf].into_iter().filter_map(all).collect();
            if !outputs.is_empty() {
                self.find_unused_options(&outputs);
            }
        }
    }

    /// The first picture of `output`, laid out.
    pub fn opening_scene(&self, output: &Output) -> Result<Scene> {
        self.with_document(output, |document| (document.scene)(0))
    }

    /// `--caption` with its placeholders filled, if it is the same in every picture of `output`.
    pub fn steady_caption(&self, output: &Output) -> Result<Option<Caption>> {
        let spec = &self.resources.spec;
        let Some(text) = &spec.caption else { return Ok(None) };
        let filled = |index: usize| {
            let place = self.panels.place(index);
            Caption::parse(text, &|name| place.placeholder(spec, name))
        };
        let first = filled(output.panels[0])?;
        let words = first.plain();
        for &index in &output.panels[1..output.picture_count()] {
            if filled(index)?.plain() != words {
                return Ok(None);
            }
        }
        Ok(Some(first))
    }
}

impl Output {
    pub fn panels(&self) -> &[usize] {
        &self.panels
    }
}
