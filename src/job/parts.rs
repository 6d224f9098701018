//! Some of a job's panels, as the library hands them out.

use super::{Job, Output, outputs};
use crate::base::error::Result;
use crate::graphics::Format;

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

    /// The width and height of the first picture of `output`.
    pub fn size(&self, output: &Output) -> Result<(f64, f64)> {
        let mut size = (0.0, 0.0);
        self.with_document(output, |document| {
            (document.scene)(0).map(|scene| size = (scene.width, scene.height))
        })?;
        Ok(size)
    }
}

impl Output {
    pub fn panels(&self) -> &[usize] {
        &self.panels
    }
}
