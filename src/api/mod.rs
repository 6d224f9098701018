//! The public face of the library: thin wrappers, which never change once released.

mod board;
mod spec;
mod tiling;

pub use self::board::Board;
pub use self::tiling::{Tile, Tiling};
