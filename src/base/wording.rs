//! Who reads a message: in which language, and with options spelled in which way.

use std::str::FromStr;

use super::error::{Error, Result};
use super::keyword::{Keyword, keywords};

keywords! {
    /// The language of messages, or of the words in a figure. It parses from `en` or `zh`.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Language(msg!("language")) {
        /// `en`.
        #[default]
        English = "en",
        /// `zh`, in simplified characters.
        Chinese = "zh",
    }
}

impl Language {
    /// The language of messages that the variable `TROMINO_LANG` asks for: Chinese for `zh`,
    /// `zh-CN` or `zh_CN.UTF-8`, and otherwise English. The library itself never consults it.
    pub fn from_environment() -> Self {
        let value = std::env::var("TROMINO_LANG").unwrap_or_default();
        value.split(['-', '_', '.']).next().and_then(|code| code.parse().ok()).unwrap_or_default()
    }
}

impl FromStr for Language {
    type Err = Error;

    fn from_str(code: &str) -> Result<Self> {
        Self::parse(code)
    }
}

/// The way in which the reader of a message writes options.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[non_exhaustive]
pub enum Wording {
    /// `--index-from 1`, as messages are unless they are worded anew.
    #[default]
    Flags,
    /// `index-from = 1`, in a manifest or a block.
    Toml,
    /// `index_from=1`.
    Python,
    /// `index-from: 1`.
    Typst,
    /// `index-from=1` and `hole={0,1}`, in the LaTeX package.
    Latex,
}

impl Wording {
    /// The name of the option whose key or flag is `flag`.
    pub(crate) fn key_name(flag: &str) -> &str {
        match flag {
            "-k" => "order",
            "-o" => "output",
            _ => flag.trim_start_matches('-'),
        }
    }

    /// The name of an option, with no dashes or quotes round it.
    pub(crate) fn name(self, flag: &str) -> String {
        match (self, Self::key_name(flag)) {
            (Self::Python, "from") => "from_".to_owned(),
            (Self::Python, name) => name.replace('-', "_"),
            (_, name) => name.to_owned(),
        }
    }

    /// An option as its reader would type it. A switch has the value `true` or `false`.
    pub(crate) fn option(self, flag: &str, value: Option<&str>) -> String {
        let name = self.name(flag);
        match (self, value) {
            (Self::Flags, None | Some("true")) => flag.to_owned(),
            (Self::Flags, Some("false")) => format!("--no-{name}"),
            // In PowerShell, a brace outside quotes opens a block.
            (Self::Flags, Some(value))
                if value.contains('{') && !value.starts_with(['\'', '"']) =>
            {
                format!("{flag} \"{value}\"")
            }
            (Self::Flags, Some(value)) => format!("{flag} {value}"),
            (_, None) => format!("`{name}`"),
            (Self::Toml, Some(value)) => format!("`{name} = {}`", self.literal(value)),
            (Self::Python | Self::Latex, Some(value)) => {
                format!("`{name}={}`", self.literal(value))
            }
            (Self::Typst, Some(value)) => format!("`{name}: {}`", self.literal(value)),
        }
    }

    /// One more value of the option that was named before it.
    pub(crate) fn value(self, value: &str) -> String {
        if self == Self::Flags { value.to_owned() } else { format!("`{}`", self.literal(value)) }
    }

    /// `value`, which may be quoted for a shell, as this wording writes it.
    fn literal(self, value: &str) -> String {
        let bare = value.trim_matches(['\'', '"']);
        match (self, value) {
            (Self::Latex, _) if bare.contains(',') => format!("{{{bare}}}"),
            (Self::Latex, _) => bare.to_owned(),
            (Self::Python, "true") => "True".to_owned(),
            (Self::Python, "false") => "False".to_owned(),
            (_, "true" | "false") => value.to_owned(),
            _ if value.parse::<f64>().is_ok() && !value.contains(char::is_alphabetic) => {
                value.to_owned()
            }
            _ => format!("{bare:?}"),
        }
    }
}
