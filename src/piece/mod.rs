//! Pieces, the forms in which they can lie, and their outlines.

mod ell;
mod form;
mod list;
mod names;
pub(crate) mod outline;
mod set;

pub(crate) use self::ell::Ell;
pub(crate) use self::form::{Form, FormId, Forms, Placement};

#[cfg(feature = "cli")]
pub(crate) use self::names::all_names;
#[cfg(test)]
pub(crate) use self::set::Piece;
pub(crate) use self::set::{Pieces, Turns, name_of};
