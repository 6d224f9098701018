//! The plain values of a picture: colours, geometry, lengths and file formats.

pub(crate) mod color;
mod format;
pub(crate) mod geometry;
pub(crate) mod units;

pub use self::format::Format;
