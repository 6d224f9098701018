//! `tromino._native`: the library's public API, for the Python package to dress.

mod drawing;
mod matrix;
mod spec;
mod work;

use std::ffi::OsString;

use pyo3::prelude::*;
use tromino::Wording;

pyo3::import_exception!(tromino._errors, Error);

/// `error` as a `tromino.Error`, which names options as its reader wrote them.
fn exception(error: tromino::Error, wording: Wording) -> PyErr {
    let error = wording.error(error);
    let (message, hint) = (error.message().to_owned(), error.hint().map(str::to_owned));
    Error::new_err((message, hint, format!("{:?}", error.kind()), error.line(), error.to_string()))
}

/// Runs the `tromino` command, and gives its exit status.
#[pyfunction]
fn run_command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| tromino::run_command_line_with(arguments))
}

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<drawing::Block>()?;
    module.add_class::<drawing::Drawing>()?;
    module.add_class::<spec::Spec>()?;
    module.add_function(wrap_pyfunction!(run_command, module)?)
}
