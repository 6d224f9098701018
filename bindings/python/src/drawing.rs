//! Pictures, and the blocks of documents.

use std::path::PathBuf;

use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use tromino::{CaptionPart, Format, Key, ValueKind, Wording};

use crate::options;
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
        self.inner.note_messages().iter().map(|note| self.reader.text(note)).collect()
    }

    fn warnings(&self, py: Python<'_>, format: String) -> PyResult<Vec<String>> {
        let warnings = self.run(py, move |drawing, _| drawing.warning_messages(format.parse()?))?;
        Ok(warnings.iter().map(|warning| self.reader.text(warning.message())).collect())
    }
}

/// Its messages follow `TROMINO_LANG`, since its key `lang` is only about its figure.
#[pyclass(frozen, module = "tromino._native")]
pub struct Block(tromino::Block, Reader);

#[pymethods]
impl Block {
    /// `options` is the TOML that an author wrote, or a table of the site's configuration.
    #[new]
    #[pyo3(signature = (options, folder, root, place=None, defaults=None))]
    fn new(
        options: &Bound<'_, PyAny>,
        folder: PathBuf,
        root: PathBuf,
        place: Option<(String, usize)>,
        defaults: Option<PyRef<'_, Self>>,
    ) -> PyResult<Self> {
        let block = match options.cast() {
            Ok(table) => tromino::Block::from_pairs(options::pairs(table)?),
            Err(_) => tromino::Block::new(options.extract::<String>()?),
        };
        let mut block = block.folder(folder).root(root);
        if let Some((file, first_line)) = place {
            block = block.at(file, first_line);
        }
        if let Some(defaults) = defaults {
            block = block.defaults(defaults.0.clone());
        }
        Ok(Self(block, Reader::new(Wording::Toml, None)))
    }

    fn get(&self, key: &str) -> PyResult<Option<Vec<String>>> {
        self.0.get(key).map_err(|error| self.1.exception(error))
    }

    /// The values that may name a file.
    fn inputs(&self) -> PyResult<Vec<String>> {
        let keys = Key::all().filter(|key| key.kind() == ValueKind::Input);
        let given = keys.map(|key| Ok(self.get(key.name())?.unwrap_or_default()));
        Ok(given.collect::<PyResult<Vec<_>>>()?.concat())
    }

    /// Paper cannot play an animation, so it gets the frames as a sheet.
    #[pyo3(signature = (on_paper=false))]
    fn draw(&self, py: Python<'_>, on_paper: bool) -> PyResult<Drawing> {
        let (block, reader) = (self.0.clone(), self.1);
        let inner = work::run(py, reader, move |_| {
            let drawing = block.draw()?;
            if on_paper { drawing.still() } else { Ok(drawing) }
        })?;
        Ok(Drawing { inner, reader })
    }
}
