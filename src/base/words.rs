//! Built-in phrases with slots, read from the tables of a TOML file.

use std::collections::BTreeMap;
use std::fmt::Display;

/// The phrases of one language, by keys such as `about.tiling`.
#[derive(Debug)]
pub(crate) struct Words(BTreeMap<String, String>);

impl Words {
    pub fn parse(source: &str) -> Self {
        let tables: BTreeMap<String, BTreeMap<String, String>> =
            toml::from_str(source).expect("the built-in words are tested");
        let entries = tables.into_iter().flat_map(|(table, phrases)| {
            phrases.into_iter().map(move |(key, phrase)| (format!("{table}.{key}"), phrase))
        });
        Self(entries.collect())
    }

    #[cfg(test)]
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub fn get(&self, key: &str) -> &str {
        self.0.get(key).unwrap_or_else(|| panic!("the built-in words lack `{key}`"))
    }

    /// The phrase `key`, with `values` in place of `{0}`, `{1}` and so on.
    pub fn phrase(&self, key: &str, values: &[&dyn Display]) -> String {
        phrase(self.get(key), values)
    }
}

/// Puts `values` in place of `{0}`, `{1}` and so on. The values themselves are left as they are.
pub(crate) fn phrase(template: &str, values: &[&dyn Display]) -> String {
    let mut pieces = template.split('{');
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |text, piece| {
        let slot = piece.split_once('}').and_then(|(index, rest)| {
            Some((values.get(index.parse::<usize>().ok()?)?.to_string(), rest))
        });
        let Some((value, rest)) = slot else { return format!("{text}{{{piece}") };
        // Chinese is set with a space between a character and a number or a Latin letter.
        let is_latin = |sign: char| sign.is_ascii_alphanumeric();
        let space = |is_needed: bool| if is_needed { " " } else { "" };
        let before = space(text.ends_with(is_han) && value.starts_with(is_latin));
        let after = space(value.ends_with(is_latin) && rest.starts_with(is_han));
        format!("{text}{before}{value}{after}{rest}")
    })
}

pub(crate) fn is_han(sign: char) -> bool {
    ('\u{4e00}'..='\u{9fff}').contains(&sign)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_not_taken_for_a_slot() {
        assert_eq!(phrase("{0} and {1}, $2^{k}$", &[&"{1}", &7]), "{1} and 7, $2^{k}$");
    }
}
