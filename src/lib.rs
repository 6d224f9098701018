//! Figures of L-tromino tilings, for textbooks, lecture notes and documentation.
//!
//! A [`Spec`] says what to draw, and draws it in any [`Format`]:
//!
//! ```
//! use tromino::{Format, Spec};
//!
//! let spec = Spec::new().order(3).hole(0, 1).set("theme", "print")?;
//! let svg = spec.render(Format::Svg)?;
//! assert_eq!(String::from_utf8_lossy(&svg).matches("data-tile").count(), 21);
//! # Ok::<(), tromino::Error>(())
//! ```
//!
//! [`Tiling`] gives the tiles themselves, and [`Report`] checks the output of another tiler.
//! The library never prints or exits, and the same spec always gives the same bytes.

#![cfg_attr(
    not(feature = "cli"),
    allow(dead_code, reason = "only the command lists and names files")
)]

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct LibraryPage;

mod board;
#[cfg(feature = "cli")]
mod cli;
mod color;
mod error;
mod export;
mod figure;
mod geometry;
mod html;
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
