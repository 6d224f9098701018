//! Rewording text that is no [`Message`](crate::Message), for programs that hold only a string.

use crate::base::error::Error;
use crate::base::wording::{Language, Wording};
use crate::spec::{Arity, Key, Spec};

impl Wording {
    /// `error` in English and in this wording; [`Error::worded`] takes a language too.
    pub fn error(self, error: Error) -> Error {
        error.worded(self, Language::English)
    }

    /// `text` with each option in it, and the value after it, in this wording. What stands between
    /// backquotes is a command or the user's own text, and stays. So do flags that are no keys.
    ///
    /// This has to guess which words are options, where [`Message::worded`](crate::Message) knows.
    ///
    /// ```
    /// assert_eq!(tromino::Wording::Python.text("add --index-from 1"), "add `index_from=1`");
    /// ```
    pub fn text(self, text: &str) -> String {
        let (mut worded, mut rest) = (String::new(), text);
        while let Some(first) = rest.chars().next().filter(|_| self != Self::Flags) {
            let starts_word = worded.is_empty() || worded.ends_with([' ', '(']);
            let Some((key, is_on, after)) = flag(rest).filter(|_| starts_word) else {
                let quoted = rest.strip_prefix('`').and_then(|inner| inner.find('`'));
                let (kept, after) = rest.split_at(quoted.map_or(first.len_utf8(), |end| end + 2));
                worded.push_str(kept);
                rest = after;
                continue;
            };
            let given = match key.arity {
                Arity::Switch => Some((if is_on { "true" } else { "false" }, after)),
                _ => after.strip_prefix(' ').and_then(|text| value(key, text)),
            };
            worded.push_str(&self.option(key.name, given.map(|(value, _)| value)));
            rest = given.map_or(after, |(_, rest)| rest);
            // A list may go on, as in "--each level, quadrant or tile".
            while let Some((joint, (next, after))) = [", ", " or ", " and "]
                .into_iter()
                .find_map(|joint| Some((joint, value(key, rest.strip_prefix(joint)?)?)))
                .filter(|(_, (next, _))| given.is_some() && key.words.contains(next))
            {
                worded.extend([joint, &self.value(next)]);
                rest = after;
            }
        }
        worded + rest
    }
}

/// The key whose flag `text` starts with, whether that is not its `--no-` form, and the rest.
fn flag(text: &str) -> Option<(Key, bool, &str)> {
    let end = text.find(|sign: char| !sign.is_ascii_lowercase() && sign != '-');
    let (word, rest) = text.split_at(end.unwrap_or(text.len()));
    let name = match word {
        "-k" | "-o" => Wording::key_name(word),
        _ => word.strip_prefix("--")?,
    };
    let undone = name.strip_prefix("no-");
    Some((Key::find(undone.unwrap_or(name)).ok()?, undone.is_none(), rest))
}

/// The value of `key` that `text` starts with, and the rest; `None` if the sentence goes on instead.
fn value(key: Key, text: &str) -> Option<(&str, &str)> {
    if let Some(quote) = text.chars().next().filter(|sign| ['\'', '"'].contains(sign)) {
        return text[1..].split_once(quote);
    }
    let word = text.split(' ').next()?.trim_end_matches([',', ';', ':', '.', ')', '?']);
    let accepts = |word: &str| Spec::new().set(key.name, word).is_ok();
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
            (r#"with -o "a-{n}.svg", or"#, r#"with `output = "a-{n}.svg"`, or"#),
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
