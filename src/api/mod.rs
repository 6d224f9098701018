//! The public face of the library: thin wrappers, which never change once released. The command
//! shares the way in which a figure that a document declares is filled, confined and blamed.

mod answers;
mod area;
mod block;
mod board;
mod caption;
pub(crate) mod declaration;
mod drawing;
mod event;
mod key;
pub(crate) mod root;
mod solution;
pub(crate) mod source;
mod spec;
mod tiling;
pub(crate) mod value;
pub(crate) mod web;
mod wording;

pub use self::area::BoardArea;
pub use self::block::Block;
pub use self::board::Board;
pub use self::caption::CaptionPart;
pub use self::drawing::Drawing;
pub use self::event::Event;
pub use self::key::Key;
pub use self::solution::{Piece, Solution};
pub use self::tiling::{Tile, Tiling};
pub use self::value::Value;
pub use self::web::{WebFigure, WebPicture};
