//! The blocks of documents.

use std::path::PathBuf;

use pyo3::prelude::*;
use pyo3::types::PyDict;
use tromino::{Key, ValueKind, Wording};

use crate::drawing::Drawing;
use crate::reader::Reader;
use crate::{options, work};

/// Its messages follow `TROMINO_LANG`, since its key `lang` is only about its figure.
#[pyclass(frozen, module = "tromino._native")]
pub struct Block(tromino::Block, Reader);

#[pymethods]
impl Block {
    /// `options` is the TOML that an author wrote, or a table of the site's configuration. `place`
    /// is the name of its file, about where the TOML starts, and the file's path.
    #[new]
    #[pyo3(signature = (options, folder, root, place=None, defaults=None))]
    fn new(
        options: &Bound<'_, PyAny>,
        folder: PathBuf,
        root: PathBuf,
        place: Option<(String, usize, Option<PathBuf>)>,
        defaults: Option<PyRef<'_, Self>>,
    ) -> PyResult<Self> {
        let block = match options.cast() {
            Ok(table) => tromino::Block::from_pairs(options::pairs(table)?),
            Err(_) => tromino::Block::new(options.extract::<String>()?),
        };
        let mut block = block.folder(folder).root(root);
        if let Some((name, first_line, path)) = place {
            block = path.into_iter().fold(block.at(name, first_line), tromino::Block::found_in);
        }
        if let Some(defaults) = defaults {
            block = block.defaults(defaults.0.clone());
        }
        Ok(Self(block, Reader::new(Wording::Toml, None)))
    }

    #[getter]
    fn line(&self) -> usize {
        self.0.line().unwrap_or(1)
    }

    /// The values that may name a file.
    fn inputs(&self) -> PyResult<Vec<String>> {
        let keys = Key::all().filter(|key| key.kind() == ValueKind::Input);
        let given = keys.map(|key| Ok(self.0.get(key.name())?.unwrap_or_default()));
        let given: tromino::Result<Vec<_>> = given.collect();
        Ok(given.map_err(|error| self.1.exception(error))?.concat())
    }

    fn web_figure<'py>(
        &self,
        py: Python<'py>,
        light: &Self,
        dark: Option<&Self>,
    ) -> PyResult<Bound<'py, PyDict>> {
        let (block, light, dark) = (self.0.clone(), light.0.clone(), dark.map(|it| it.0.clone()));
        let web = work::run(py, self.1, move |_| block.web_figure(&light, dark.as_ref()))?;
        let fields = PyDict::new(py);
        let pictures = web.pictures.into_iter().map(|it| (it.url, it.alt, it.width));
        fields.set_item("pictures", Vec::from_iter(pictures))?;
        let parts = web.caption.iter().map(|part| (part.text(), part.mathml().is_some()));
        fields.set_item("caption", Vec::from_iter(parts))?;
        fields.set_item("caption_html", web.caption_html)?;
        fields.set_item("notes", Vec::from_iter(web.notes.iter().map(|it| self.1.text(it))))?;
        let warnings = web.warnings.iter().map(|it| self.1.text(it.message()));
        fields.set_item("warnings", Vec::from_iter(warnings))?;
        Ok(fields)
    }

    /// Without its caption. Paper cannot play an animation, so it gets the frames as a sheet.
    fn for_paper(&self, py: Python<'_>) -> PyResult<Drawing> {
        let (block, reader) = (self.0.clone(), self.1);
        let inner = work::run(py, reader, move |_| block.draw()?.still()?.without_caption())?;
        Ok(Drawing { inner, reader })
    }
}
