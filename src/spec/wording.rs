//! Messages name options as flags. This rewrites them for a user who wrote keys.

use std::fmt::Write as _;
use std::path::Path;

use super::{Arity, Key, Setting, Settings, Spec};
use crate::base::error::Error;

/// The way in which the reader of a message writes options.
///
/// ```
/// assert_eq!(tromino::Wording::Python.text("add --index-from 1"), "add `index_from=1`");
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[non_exhaustive]
pub enum Wording {
    /// `--index-from 1`, as every message is written.
    #[default]
    Flags,
    /// `index-from = 1`, in a manifest or a block.
    Toml,
    /// `index_from=1`.
    Python,
    /// `index-from: 1`.
    Typst,
}

impl Wording {
    /// `error` with its message, details and hint reworded.
    pub fn error(self, error: Error) -> Error {
        error.reworded(|text| self.text(text))
    }

    /// `text` with each option in it, and the value after it, in this wording. What stands between
    /// backquotes is a command or the user's own text, and stays. So do flags that are no keys.
    pub fn text(self, text: &str) -> String {
        if self == Self::Flags {
            return text.to_owned();
        }
        let (mut worded, mut rest) = (String::new(), text);
        while let Some(first) = rest.chars().next() {
            let starts_word = worded.is_empty() || worded.ends_with([' ', '(']);
            if let Some((key, is_on, after)) = flag(rest).filter(|_| starts_word) {
                rest = self.option(key, is_on, after, &mut worded);
                continue;
            }
            let quotation = rest.strip_prefix('`').and_then(|inner| inner.find('`'));
            let (kept, after) = rest.split_at(quotation.map_or(first.len_utf8(), |end| end + 2));
            worded.push_str(kept);
            rest = after;
        }
        worded
    }

    /// Writes `key` with any values that `after` starts with, and gives what is left of `after`.
    fn option<'a>(
        self,
        key: &'static Key,
        is_on: bool,
        after: &'a str,
        worded: &mut String,
    ) -> &'a str {
        let (name, sign, truth) = match self {
            Self::Python if key.name == "from" => ("from_".to_owned(), "=", ["False", "True"]),
            Self::Python => (key.name.replace('-', "_"), "=", ["False", "True"]),
            Self::Typst => (key.name.to_owned(), ": ", ["false", "true"]),
            Self::Flags | Self::Toml => (key.name.to_owned(), " = ", ["false", "true"]),
        };
        if key.arity == Arity::Switch {
            let _ = write!(worded, "`{name}{sign}{}`", truth[usize::from(is_on)]);
            return after;
        }
        let Some((first, mut rest)) = after.strip_prefix(' ').and_then(|text| value(key, text))
        else {
            let _ = write!(worded, "`{name}`");
            return after;
        };
        let _ = write!(worded, "`{name}{sign}{}`", literal(first));
        // A list may go on, as in "--each level, quadrant or tile".
        while let Some((joint, (next, after))) = [", ", " or ", " and "]
            .into_iter()
            .find_map(|joint| Some((joint, value(key, rest.strip_prefix(joint)?)?)))
            .filter(|(_, (next, _))| key.words.contains(next))
        {
            let _ = write!(worded, "{joint}`{}`", literal(next));
            rest = after;
        }
        rest
    }
}

/// The key whose flag `text` starts with, whether that is not its `--no-` form, and the rest.
fn flag(text: &str) -> Option<(&'static Key, bool, &str)> {
    let end = text.find(|sign: char| !sign.is_ascii_lowercase() && sign != '-');
    let (word, rest) = text.strip_prefix('-').map(|_| text.split_at(end.unwrap_or(text.len())))?;
    let name = match word {
        "-k" => "order",
        "-o" => "output",
        _ => word.strip_prefix("--")?,
    };
    let undone = name.strip_prefix("no-");
    Some((Key::find(undone.unwrap_or(name)).ok()?, undone.is_none(), rest))
}

/// The value of `key` that `text` starts with, and the rest; `None` if the sentence goes on instead.
fn value<'a>(key: &'static Key, text: &'a str) -> Option<(&'a str, &'a str)> {
    if let Some(quoted) = text.strip_prefix('\'') {
        return quoted.split_once('\'');
    }
    let word = text.split(' ').next()?.trim_end_matches([',', ';', ':', '.', ')', '?']);
    let accepts = |word: &str| {
        let setting = Setting::new(key, vec![word.to_owned()]);
        Settings(vec![setting]).apply(&mut Spec::new(), Path::new("")).is_ok()
    };
    // Any word of the sentence would do for a caption or a path, and "a" for a letter.
    let is_prose = word.bytes().all(|byte| byte.is_ascii_lowercase());
    let is_value = match word {
        "" | "a" => false,
        "none" => accepts(word),
        _ if is_prose => accepts(word) && !accepts("whatever"),
        _ => word.starts_with(|sign: char| sign.is_ascii_alphanumeric() || "{#".contains(sign)),
    };
    is_value.then(|| text.split_at(word.len()))
}

/// `value` as TOML, Python and Typst all write it.
fn literal(value: &str) -> String {
    let is_number = value.parse::<f64>().is_ok() && !value.contains(char::is_alphabetic);
    if is_number { value.to_owned() } else { format!("{value:?}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn flags_become_keys_with_their_values() {
        for (flags, keys) in [
            ("use -k 13 or less", "use `order = 13` or less"),
            ("as with --window 0,0,64x64.", r#"as with `window = "0,0,64x64"`."#),
            ("use --sheet, --no-axes or --step", "use `sheet = true`, `axes = false` or `step`"),
            ("give a --width, or a --cell of 1", "give a `width`, or a `cell` of 1"),
            (
                "add --each level, quadrant or tile",
                r#"add `each = "level"`, `"quadrant"` or `"tile"`"#,
            ),
            ("--figure tree cannot show", r#"`figure = "tree"` cannot show"#),
            ("--from reads one (--font FILE)", r#"`from` reads one (`font = "FILE"`)"#),
            ("with -o frame-{n}.svg, or", r#"with `output = "frame-{n}.svg"`, or"#),
            ("use --hole all up to --dpi 1.5", r#"use `hole = "all"` up to `dpi = 1.5`"#),
            ("give --variable a letter", "give `variable` a letter"),
            ("try --caption 'A b' now", r#"try `caption = "A b"` now"#),
        ] {
            assert_eq!(Wording::Toml.text(flags), keys);
            assert_eq!(Wording::Flags.text(flags), flags);
        }
    }

    #[test]
    fn quotations_paths_and_other_flags_stay() {
        let text =
            "unknown key `a --order`; see `tromino draw --axes`, 图--width.svg, -1 or --root `";
        assert_eq!(Wording::Toml.text(text), text);
    }

    #[test]
    fn each_language_has_its_own_spelling() {
        let text = "--index-from 1, --from, --show-faults";
        assert_eq!(Wording::Python.text(text), "`index_from=1`, `from_`, `show_faults=True`");
        assert_eq!(Wording::Typst.text(text), "`index-from: 1`, `from`, `show-faults: true`");
    }
}
