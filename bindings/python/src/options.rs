//! The plain values of `tromino._options` as the library's.

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};
use tromino::Value;

pub fn pairs(table: &Bound<'_, PyDict>) -> PyResult<Vec<(String, Value)>> {
    table.iter().map(|(key, given)| Ok((key.extract()?, value(&given)?))).collect()
}

fn value(given: &Bound<'_, PyAny>) -> PyResult<Value> {
    Ok(if let Ok(table) = given.cast::<PyDict>() {
        Value::Table(pairs(table)?)
    } else if let Ok(list) = given.cast::<PyList>() {
        Value::List(list.iter().map(|item| value(&item)).collect::<PyResult<_>>()?)
    } else if let Ok(truth) = given.extract() {
        Value::Switch(truth)
    } else if let Ok(number) = given.extract() {
        Value::Integer(number)
    } else {
        Value::Text(given.str()?.extract()?)
    })
}
