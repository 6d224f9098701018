//! The public view of the table of options.

use crate::spec::{self, KEYS};
use crate::style::{Palette, Theme};

/// An option of `tromino draw`, for programs that make forms or documentation from the table.
///
/// ```
/// let labels = tromino::Key::all().find(|key| key.name() == "labels").unwrap();
/// assert!(labels.words().contains(&"none"));
/// ```
#[derive(Debug, Clone, Copy)]
pub struct Key(pub(crate) &'static spec::Key);

impl Key {
    /// Every option, in the order of the help.
    pub fn all() -> impl Iterator<Item = Self> {
        KEYS.iter().map(Self)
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
        match self.0.arity {
            spec::Arity::Switch => Arity::Switch,
            spec::Arity::One => Arity::One,
            spec::Arity::Parts => Arity::Parts,
            spec::Arity::Many => Arity::Many,
        }
    }

    /// What the help calls its value, such as `LENGTH`; empty for a switch.
    pub fn value_name(&self) -> &'static str {
        self.0.value
    }

    /// The words to offer for its value, if any. A [`Self::value_name`] with a `|` in it, such
    /// as `NAME|FILE`, says that other values are taken too.
    pub fn words(&self) -> Vec<&'static str> {
        match self.0.name {
            "theme" => Theme::built_in().into_iter().map(|(name, _)| name).collect(),
            "palette" => Palette::built_in().into_iter().map(|(name, _)| name).collect(),
            _ => self.0.words.to_vec(),
        }
    }

    /// One line on what it does, with its default in square brackets.
    pub fn help(&self) -> &'static str {
        self.0.help
    }
}

/// How many values a [`Key`] takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Arity {
    /// `true` or `false`; its flag takes none.
    Switch,
    /// Exactly one.
    One,
    /// One with parts between commas, or a list of those parts.
    Parts,
    /// A list, with an item for each time that its flag is given.
    Many,
}
