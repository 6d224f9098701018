//! Pieces, the forms in which they can lie, and their outlines.

mod ell;
mod form;
pub(crate) mod outline;

pub(crate) use self::ell::Ell;
pub(crate) use self::form::{Form, FormId, Forms, Placement};
