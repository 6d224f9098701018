//! What every other part builds on: messages, errors, keywords and users' files.

#[macro_use]
pub(crate) mod message;

pub(crate) mod error;
pub(crate) mod excess;
pub(crate) mod keyword;
pub(crate) mod monitor;
pub(crate) mod random;
pub(crate) mod user_file;
pub(crate) mod warning;
pub(crate) mod wording;
pub(crate) mod words;
