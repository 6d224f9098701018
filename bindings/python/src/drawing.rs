//! Pictures.

use std::path::PathBuf;

use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use tromino::Format;

use crate::reader::Reader;
use crate::work::{self, Stop};

#[pyclass(frozen, module = "tromino._native")]
pub struct Drawing {
    pub inner: tromino::Drawing,
    pub reader: Reader,
}

impl Drawing {
    fn beside(&self, inner: tromino::Drawing) -> Self {
        Self { inner, reader: self.reader }
    }

    fn run<T: Send + 'static>(
        &self,
        py: Python<'_>,
        task: impl FnOnce(tromino::Drawing, Stop) -> tromino::Result<T> + Send + 'static,
    ) -> PyResult<T> {
        let drawing = self.inner.clone();
        work::run(py, self.reader, move |stop| task(drawing, stop))
    }
}

#[pymethods]
impl Drawing {
    #[getter]
    fn lang(&self) -> &'static str {
        self.reader.lang()
    }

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

    /// Writes what `files` gives.
    fn save(&self, py: Python<'_>, path: String) -> PyResult<()> {
        let drawing = self.inner.clone();
        work::run_and_tidy(py, self.reader, move |stop| {
            let files = drawing.files(&path)?;
            tromino::save_like_command(&files, |part, format, out| {
                part.write(format, stop.clone().guard(out))
            })
        })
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

    fn sheet(&self, py: Python<'_>) -> PyResult<Self> {
        self.run(py, |drawing, _| drawing.sheet()).map(|inner| self.beside(inner))
    }

    fn notes(&self) -> Vec<String> {
        self.inner.note_messages().iter().map(|note| self.reader.text(note)).collect()
    }

    fn warnings(&self, py: Python<'_>, format: String) -> PyResult<Vec<String>> {
        let warnings = self.run(py, move |drawing, _| drawing.warning_messages(format.parse()?))?;
        Ok(warnings.iter().map(|warning| self.reader.text(warning.message())).collect())
    }
}
