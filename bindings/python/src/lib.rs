//! `tromino._native`: the library's public API, for the Python package to dress.

mod block;
mod drawing;
mod matrix;
mod options;
mod reader;
mod spec;
mod work;

use std::ffi::OsString;

use pyo3::prelude::*;

/// Runs the `tromino` command, and gives its exit status.
#[pyfunction]
fn run_command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| tromino::run_command_line_with(arguments))
}

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<block::Block>()?;
    module.add_class::<drawing::Drawing>()?;
    module.add_class::<spec::Spec>()?;
    module.add_function(wrap_pyfunction!(reader::language, module)?)?;
    module.add_function(wrap_pyfunction!(run_command, module)?)
}
