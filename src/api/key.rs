//! The public view of the table of options.

use crate::spec::{self, Arity, ValueKind};
use crate::style::{Palette, Theme};

/// An option of `tromino draw`, for programs that make forms or documentation from the table.
///
/// ```
/// let labels = tromino::Key::all().find(|key| key.name() == "labels").unwrap();
/// assert!(labels.words().contains(&"none"));
/// ```
#[derive(Debug, Clone, Copy)]
pub struct Key(pub(crate) spec::Key);

impl Key {
    /// Every option, in the order of the help.
    pub fn all() -> impl Iterator<Item = Self> {
        spec::Key::all().map(Self)
    }

    /// The flag without its dashes, as [`Spec::set`](crate::Spec::set) takes it.
    pub fn name(&self) -> &'static str {
        self.0.name
    }

    /// The heading under which the help lists it, such as `Board`.
    pub fn section(&self) -> &'static str {
        self.0.section.heading()
    }

    /// How many values it takes.
    pub fn arity(&self) -> Arity {
        self.0.arity
    }

    /// The kind of value that it takes.
    pub fn kind(&self) -> ValueKind {
        self.0.kind
    }

    /// What the help calls its value, such as `LENGTH`; empty for a switch.
    pub fn value_name(&self) -> &'static str {
        self.0.value
    }

    /// The words to offer for its value, if any. A [`Self::value_name`] with a `|` in it, such
    /// as `NAME|FILE`, says that other values are taken too.
    pub fn words(&self) -> Vec<&'static str> {
        match self.0 {
            spec::Key::Theme => Theme::built_in().into_iter().map(|(name, _)| name).collect(),
            spec::Key::Palette => Palette::built_in().into_iter().map(|(name, _)| name).collect(),
            _ => self.0.words.to_vec(),
        }
    }

    /// One line on what it does, with its default in square brackets.
    pub fn help(&self) -> &'static str {
        self.0.help
    }
}
