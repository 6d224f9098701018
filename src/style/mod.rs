//! Themes and palettes.

use crate::error::Result;

/// A look.
#[derive(Debug, Clone)]
pub struct Theme {}

impl Theme {
    /// A built-in theme.
    pub fn named(_name: &str) -> Result<Self> {
        todo!()
    }

    /// The names and one-line descriptions of the built-in themes.
    pub(crate) fn built_in() -> Vec<(&'static str, String)> {
        todo!()
    }

    /// A built-in theme as complete TOML, to start from.
    pub(crate) fn source(_name: &str) -> Result<String> {
        todo!()
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Palette {
    pub colors: Vec<crate::color::Color>,
}

impl Palette {
    /// A name, or CSS colours between commas.
    pub fn parse(_text: &str) -> Result<Self> {
        todo!()
    }

    pub fn built_in() -> Vec<(&'static str, Self)> {
        todo!()
    }
}
