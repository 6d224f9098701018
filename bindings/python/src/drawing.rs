//! Pictures, and the blocks of documents.

use std::path::PathBuf;

use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use tromino::{CaptionPart, Format, Wording};

use crate::exception;
use crate::work::{self, Stop};

#[pyclass(frozen, module = "tromino._native")]
pub struct Drawing {
    pub inner: tromino::Drawing,
    pub wording: Wording,
}

impl Drawing {
    fn beside(&self, inner: tromino::Drawing) -> Self {
        Self { inner, wording: self.wording }
    }

    fn run<T: Send + 'static>(
        &self,
        py: Python<'_>,
        task: impl FnOnce(tromino::Drawing, Stop) -> tromino::Result<T> + Send + 'static,
    ) -> PyResult<T> {
        let drawing = self.inner.clone();
        work::run(py, self.wording, move |stop| task(drawing, stop))
    }

    fn worded(&self, remarks: &[String]) -> Vec<String> {
        remarks.iter().map(|remark| self.wording.text(remark)).collect()
    }
}

#[pymethods]
impl Drawing {
    fn __len__(&self) -> usize {
        self.inner.pictures().len()
    }

    fn picture(&self, index: usize) -> PyResult<Self> {
        let picture = self.inner.pictures().nth(index).map(|picture| self.beside(picture));
        picture.ok_or_else(|| PyIndexError::new_err("the figure has no such picture"))
    }

    fn render(&self, py: Python<'_>, format: String) -> PyResult<Vec<u8>> {
        self.run(py, move |drawing, stop| {
            let mut bytes = Vec::new();
            drawing.write(format.parse()?, stop.guard(&mut bytes)).map(|()| bytes)
        })
    }

    /// Streams into the file at `path`, which exists.
    fn write(&self, py: Python<'_>, format: String, path: PathBuf) -> PyResult<()> {
        let file = std::fs::OpenOptions::new().write(true).open(path)?;
        self.run(py, move |drawing, stop| drawing.write(format.parse()?, stop.guard(file)))
    }

    fn files(&self, py: Python<'_>, path: String) -> PyResult<Vec<(PathBuf, String, Self)>> {
        let files = self.run(py, move |drawing, _| drawing.files(&path))?;
        let file =
            |(path, format, part): (_, Format, _)| (path, format.to_string(), self.beside(part));
        Ok(files.into_iter().map(file).collect())
    }

    fn size(&self, py: Python<'_>, format: String) -> PyResult<(f64, f64)> {
        self.run(py, move |drawing, _| drawing.size(format.parse()?))
    }

    fn alt(&self, py: Python<'_>) -> PyResult<String> {
        self.run(py, |drawing, _| drawing.alt())
    }

    /// Words with no MathML, and formulas with theirs.
    fn caption(&self, py: Python<'_>) -> PyResult<Vec<(String, Option<String>)>> {
        let parts = self.run(py, |drawing, _| drawing.caption())?;
        let pair = |part: CaptionPart| (part.text().to_owned(), part.mathml().map(str::to_owned));
        Ok(parts.into_iter().map(pair).collect())
    }

    fn without_caption(&self, py: Python<'_>) -> PyResult<Self> {
        self.run(py, |drawing, _| drawing.without_caption()).map(|inner| self.beside(inner))
    }

    fn notes(&self) -> Vec<String> {
        self.worded(self.inner.notes())
    }

    fn warnings(&self, py: Python<'_>, format: String) -> PyResult<Vec<String>> {
        Ok(self.worded(&self.run(py, move |drawing, _| drawing.warnings(format.parse()?))?))
    }
}

#[pyclass(frozen, module = "tromino._native")]
pub struct Block(tromino::Block);

#[pymethods]
impl Block {
    #[new]
    #[pyo3(signature = (toml, folder, root, place=None, defaults=None))]
    fn new(
        toml: String,
        folder: PathBuf,
        root: PathBuf,
        place: Option<(String, usize)>,
        defaults: Option<PyRef<'_, Self>>,
    ) -> Self {
        let mut block = tromino::Block::new(toml).folder(folder).root(root);
        if let Some((file, first_line)) = place {
            block = block.at(file, first_line);
        }
        if let Some(defaults) = defaults {
            block = block.defaults(defaults.0.clone());
        }
        Self(block)
    }

    fn get(&self, key: &str) -> PyResult<Option<Vec<String>>> {
        self.0.get(key).map_err(|error| exception(error, Wording::Toml))
    }

    /// Paper cannot play an animation, so it gets the frames as a sheet.
    #[pyo3(signature = (on_paper=false))]
    fn draw(&self, py: Python<'_>, on_paper: bool) -> PyResult<Drawing> {
        let (block, wording) = (self.0.clone(), Wording::Toml);
        let inner = work::run(py, wording, move |_| {
            let drawing = block.draw()?;
            if on_paper { drawing.still() } else { Ok(drawing) }
        })?;
        Ok(Drawing { inner, wording })
    }
}
