//! Figures of L-tromino tilings.

mod board;
#[cfg(feature = "cli")]
mod cli;
mod color;
mod error;
mod export;
mod figure;
mod geometry;
mod import;
mod job;
mod keyword;
mod listing;
mod outline;
mod placeholder;
mod scene;
mod spec;
mod style;
mod text;
mod tiling;
mod units;
mod user_file;

pub use board::{Board, Cell, Corner};
/// For the `tromino` binary alone.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run as run_command_line;
pub use error::{Error, ErrorKind, Result};
pub use export::Format;
pub use import::{Fault, FaultKind, Report};
pub use spec::Spec;
pub use style::Theme;
pub use tiling::{Tile, Tiling};
