//! What may disappoint in a figure that was drawn all the same.

use super::message::Message;

/// The sort of a [`Warning`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WarningKind {
    /// An option or a placeholder changes nothing.
    NoEffect,
    /// No font has the characters of some labels, so they are left out.
    MissingGlyphs,
    /// Part of a formula was not understood.
    Formula,
    /// Type is too small, or a line too thin, to print.
    Legibility,
}

/// What may disappoint in a figure that was drawn all the same.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Warning {
    pub(crate) kind: WarningKind,
    pub(crate) message: Message,
    /// The option that it is about, if any.
    pub(crate) key: Option<&'static str>,
}

impl Warning {
    pub(crate) fn new(kind: WarningKind, message: Message) -> Self {
        Self { kind, message, key: None }
    }

    /// The sort of warning.
    pub fn kind(&self) -> WarningKind {
        self.kind
    }

    /// What to tell the user.
    pub fn message(&self) -> &Message {
        &self.message
    }
}
