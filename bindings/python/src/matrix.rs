//! Python's grids as a [`Matrix`], with no text on the way.

use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyString};
use tromino::Matrix;

use crate::reader::Reader;
use crate::work;

pyo3::import_exception!(tromino._errors, BadCell);

/// The items of an array, row by row, in this machine's byte order. `code` is their type as the
/// `struct` module names it.
pub fn of_array(
    py: Python<'_>,
    reader: Reader,
    bytes: &[u8],
    code: char,
    size: usize,
    cols: usize,
) -> PyResult<Option<Matrix>> {
    macro_rules! reader {
        ($type:ty, $convert:expr) => {
            |item| $convert(<$type>::from_ne_bytes(item.try_into().ok()?))
        };
    }
    fn integer(number: impl TryInto<i64>) -> Option<Option<i64>> {
        number.try_into().ok().map(Some)
    }
    let read: fn(&[u8]) -> Option<Option<i64>> = match (code, size) {
        ('b', 1) => reader!(i8, integer),
        ('B' | '?', 1) => reader!(u8, integer),
        ('h', 2) => reader!(i16, integer),
        ('H', 2) => reader!(u16, integer),
        ('i' | 'l', 4) => reader!(i32, integer),
        ('I' | 'L', 4) => reader!(u32, integer),
        ('l' | 'q', 8) => reader!(i64, integer),
        ('L' | 'Q', 8) => reader!(u64, integer),
        ('f', 4) => reader!(f32, whole),
        ('d', 8) => reader!(f64, whole),
        _ => return Ok(None),
    };
    let mut is_exact = true;
    let cells = bytes.chunks_exact(size).map_while(|item| {
        read(item).or_else(|| {
            is_exact = false;
            None
        })
    });
    let matrix = py.detach(|| Matrix::of_numbers(cols, cells));
    is_exact.then_some(matrix).transpose().map_err(|error| reader.exception(error))
}

/// NaN is no cell, as in pandas. The outer `None` is a number that is no integer.
fn whole(number: impl Into<f64>) -> Option<Option<i64>> {
    let number: f64 = number.into();
    match number.is_nan() {
        true => Some(None),
        false => (number as i64 as f64 == number).then_some(Some(number as i64)),
    }
}

enum Label {
    Number(Option<i64>),
    Word(Box<str>),
}

/// Rows of integers, strings, whole floats and `None`.
pub fn of_rows(rows: &Bound<'_, PyAny>, reader: Reader) -> PyResult<Matrix> {
    let (py, mut labels) = (rows.py(), Vec::new());
    for (row, cells) in rows.try_iter()?.enumerate() {
        let cells = cells?.try_iter().map_err(|_| BadCell::new_err((row,)))?;
        let cells = cells.enumerate().map(|(col, cell)| label(&cell?, row, col));
        labels.push(cells.collect::<PyResult<Vec<Label>>>()?);
        py.check_signals()?;
    }
    work::run(py, reader, move |_| {
        let cols = labels.first().map_or(0, Vec::len);
        let number = |label: &Label| match label {
            Label::Number(number) => Some(*number),
            Label::Word(_) => None,
        };
        if labels.iter().all(|row| row.len() == cols && row.iter().all(|it| number(it).is_some())) {
            return Matrix::of_numbers(cols, labels.iter().flatten().filter_map(number));
        }
        Matrix::of_labels(labels.into_iter().map(|row| {
            row.into_iter().map(|label| match label {
                Label::Number(number) => number.map(|number| number.to_string()),
                Label::Word(word) => Some(word.into()),
            })
        }))
    })
}

fn label(cell: &Bound<'_, PyAny>, row: usize, col: usize) -> PyResult<Label> {
    if cell.is_none() {
        return Ok(Label::Number(None));
    }
    if let Ok(word) = cell.cast::<PyString>() {
        return Ok(Label::Word(word.to_str()?.into()));
    }
    if !cell.is_instance_of::<PyFloat>() {
        if let Ok(number) = cell.extract() {
            return Ok(Label::Number(Some(number)));
        }
        if cell.hasattr("__index__")? {
            // An integer that is too large for a number still names a tile.
            return Ok(Label::Word(cell.str()?.to_str()?.into()));
        }
    }
    let number = cell.extract::<f64>().ok().and_then(whole);
    number.map(Label::Number).ok_or_else(|| {
        let shown: String = format!("{cell:?}").chars().take(40).collect();
        BadCell::new_err((row, col, shown))
    })
}
