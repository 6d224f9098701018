//! Where in a user's file an option was written.

use crate::base::error::Error;
use crate::base::message::{Argument, ToArgument};

/// A line of a user's file.
#[derive(Debug, Clone)]
pub(crate) struct SourceLine {
    pub(super) file: Option<String>,
    pub(super) line: usize,
    pub(super) text: String,
}

impl SourceLine {
    /// Makes `error` show this line, unless it has a place already.
    pub fn blame(&self, error: Error) -> Error {
        self.file.iter().fold(error.at_line(self.line, &self.text), Error::in_file)
    }
}

impl ToArgument for SourceLine {
    fn to_argument(&self) -> Argument {
        match &self.file {
            Some(file) => Argument::Text(format!("{file}:{}", self.line)),
            None => Argument::Phrase(msg!("line {number}", number = self.line)),
        }
    }
}
