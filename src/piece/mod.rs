//! Pieces, the forms in which they can lie, and their outlines.

mod ell;
mod form;
mod list;
mod names;
pub(crate) mod outline;
mod polyominoes;
mod set;

pub(crate) use self::ell::Ell;
pub(crate) use self::form::{Form, FormId, Forms, Placement};
#[cfg(feature = "cli")]
pub(crate) use self::names::all_names;
pub(crate) use self::names::letter_of;
pub(crate) use self::set::{PieceKind, Pieces, Turns, name_of};
