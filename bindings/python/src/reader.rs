//! The library's messages, in the words of whoever reads them.

use pyo3::prelude::*;
use tromino::{Language, Message, Wording};

pyo3::import_exception!(tromino._errors, Error);

#[derive(Clone, Copy)]
pub struct Reader {
    pub wording: Wording,
    pub language: Language,
}

impl Reader {
    /// A `lang` that names no language is passed over here, and refused with the other options.
    pub fn new(wording: Wording, lang: Option<&str>) -> Self {
        let given = lang.and_then(|lang| lang.parse().ok());
        Self { wording, language: given.unwrap_or_else(Language::from_environment) }
    }

    pub fn lang(self) -> &'static str {
        if self.language == Language::Chinese { "zh" } else { "en" }
    }

    pub fn text(self, message: &Message) -> String {
        message.clone().worded(self.wording, self.language).to_string()
    }

    /// `error` as a `tromino.Error`.
    pub fn exception(self, error: tromino::Error) -> PyErr {
        let error = error.worded(self.wording, self.language);
        let (message, hint) = (error.message().to_owned(), error.hint().map(str::to_owned));
        let kind = format!("{:?}", error.kind());
        Error::new_err((message, hint, kind, error.line(), error.to_string()))
    }
}

/// The language of messages: the one that is given, or else that of `TROMINO_LANG`.
#[pyfunction]
#[pyo3(signature = (given=None))]
pub fn language(given: Option<&str>) -> &'static str {
    Reader::new(Wording::Python, given).lang()
}
