//! What every other part builds on: errors, keywords and users' files.

pub(crate) mod error;
pub(crate) mod excess;
pub(crate) mod keyword;
pub(crate) mod monitor;
pub(crate) mod random;
pub(crate) mod user_file;
pub(crate) mod words;
