//! Figures, puzzles, counts and proofs of tilings by trominoes and other polyominoes, for teaching.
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

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct LibraryPage;

#[macro_use]
mod base;

mod api;
mod board;
#[cfg(feature = "cli")]
mod cli;
mod export;
mod figure;
mod graphics;
mod import;
mod job;
#[cfg(feature = "cli")]
mod listing;
mod piece;
mod scene;
mod solve;
mod spec;
mod style;
mod text;
mod tiling;

pub use api::{
    Block, Board, BoardArea, CaptionPart, Drawing, Event, Key, Piece, Solution, Tile, Tiling,
    Value, WebFigure, WebPicture,
};
pub use base::error::{Error, ErrorKind, Result};
pub use base::message::Message;
pub use base::warning::{Warning, WarningKind};
pub use base::wording::{Language, Wording};
pub use board::{Cell, Corner};
/// For the `tromino` binary and the Python package alone.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::{
    run as run_command_line, run_with as run_command_line_with, save::save as save_like_command,
};
pub use graphics::Format;
pub use import::{Fault, FaultKind, Matrix, Report, decode_printout};
/// For the playground's module alone, which is built with the library. These may change.
#[doc(hidden)]
pub use job::editor::{EditedBoard, Editor, Tool};
pub use spec::{Arity, Spec, ValueKind};
pub use style::Theme;
