//! The kinds of file that a figure can become.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use crate::base::error::{Error, Result};
use crate::base::keyword::{Keyword, keywords};

keywords! {
    /// A file format for figures.
    #[non_exhaustive]
    pub enum Format(msg!("format")) {
        /// Scalable Vector Graphics, still or animated.
        Svg = "svg",
        /// PNG, still or animated.
        Png = "png",
        /// PDF, with one page for each panel.
        Pdf = "pdf",
        /// A TikZ picture to `\input`.
        Tikz = "tikz",
        /// A LaTeX document that holds the TikZ picture.
        Tex = "tex",
        /// An animated GIF.
        Gif = "gif",
        /// A self-contained page that steps through the panels, or on which a puzzle is played.
        Html = "html",
    }
}

/// The format's name, which is also its extension.
impl fmt::Display for Format {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.word())
    }
}

/// Reads a name as `--format` does.
impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Self::parse(name)
    }
}

impl Format {
    pub(crate) fn is_tex(self) -> bool {
        matches!(self, Self::Tikz | Self::Tex)
    }

    /// The format that the extension of `path` names, in any letter case.
    pub(crate) fn of_path(path: impl AsRef<Path>) -> Option<Self> {
        match path.as_ref().extension()?.to_str()? {
            htm if htm.eq_ignore_ascii_case("htm") => Some(Self::Html),
            extension => Self::parse(extension).ok(),
        }
    }
}
