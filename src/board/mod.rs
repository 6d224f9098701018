//! Boards and their cells: integers that are known to be in range.

pub(crate) mod boundary;
mod cell;
mod family;
mod naming;
mod pattern;
mod rectangle;
mod relocation;
mod shape;
mod window;

pub use self::cell::{Cell, Corner};
pub(crate) use self::family::Family;
pub(crate) use self::naming::{Naming, Origin};
pub(crate) use self::pattern::{Pattern, PatternClass, PatternKind};
pub(crate) use self::rectangle::Rectangle;
pub(crate) use self::relocation::Relocation;
pub(crate) use self::shape::{MAX_STORED_CELLS, Shape};
pub(crate) use self::window::Window;

/// The largest order; a side of 2^31 still fits `u32`.
pub(crate) const MAX_ORDER: u32 = 31;
