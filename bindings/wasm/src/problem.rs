//! An error, in parts that a host can place.

use serde::Serialize;
use tromino::Error;

#[derive(Serialize, Default)]
pub struct Problem {
    /// The name of an `ErrorKind`, or `TooLarge` or `Request`.
    kind: Box<str>,
    message: String,
    details: Vec<String>,
    hint: Option<String>,
    key: Option<Box<str>>,
    line: Option<usize>,
}

impl Problem {
    pub fn new(kind: &str, message: String) -> Self {
        Self { kind: kind.into(), message, ..Self::default() }
    }

    pub fn of(error: &Error) -> Self {
        Self {
            kind: format!("{:?}", error.kind()).into(),
            message: error.message().to_owned(),
            details: error.details().to_vec(),
            hint: error.hint().map(str::to_owned),
            key: error.key().map(Box::from),
            line: error.line(),
        }
    }
}
