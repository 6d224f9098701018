//! What the player and the game share: a template of one offline page, and its words.

use std::collections::BTreeMap;
use std::io::Write;

use super::Document;
use crate::base::error::Result;
use crate::graphics::color::Color;
use crate::text::html::escape;

/// How every page starts. `cli/content.rs` knows by these lines that a page may be replaced.
const HEAD: &str = include_str!("../../templates/head.html");

/// Plain text, by name.
pub(super) type Words = BTreeMap<String, String>;

/// The table of `language` in the TOML of `source`, or else the English one.
pub(super) fn words(source: &str, language: &str) -> Words {
    let mut tables: BTreeMap<String, Words> = toml::from_str(source).expect("the words are tested");
    let primary = language.split('-').next().unwrap_or(language);
    tables.remove(primary).or_else(|| tables.remove("en")).unwrap_or_default()
}

pub(super) fn is_dark(paper: Color) -> bool {
    paper.contrast(Color::WHITE) > paper.contrast(Color::BLACK)
}

/// The values for the `{{name}}` slots of a template.
pub(super) struct Slots(BTreeMap<String, String>);

impl Slots {
    /// The `words`, and the language and the colours of `document`.
    pub fn new(document: &Document<'_>, words: &Words) -> Self {
        let mut slots = Self(BTreeMap::new());
        slots.text(words.iter().map(|(name, word)| (&**name, &**word)));
        slots.text([
            ("language", document.language),
            ("scheme", if is_dark(document.paper) { "dark" } else { "light" }),
            ("paper", &document.paper.hex()),
        ]);
        slots
    }

    pub fn text<'a>(&mut self, values: impl IntoIterator<Item = (&'a str, &'a str)>) {
        values.into_iter().for_each(|(name, text)| self.markup(name, escape(text)));
    }

    pub fn markup(&mut self, name: &str, markup: String) {
        self.0.insert(name.to_owned(), markup);
    }

    /// Writes the page whose `template` follows [`HEAD`]. Each `{{name}}` is replaced in one pass,
    /// so that users' text is never searched for more.
    pub fn fill(&self, template: &str, out: &mut dyn Write) -> Result<()> {
        // A checkout on Windows may have changed the line ends.
        let template = [HEAD, template].concat().replace('\r', "");
        for piece in template.split("{{") {
            match piece.split_once("}}").and_then(|(name, rest)| Some((self.0.get(name)?, rest))) {
                Some((value, rest)) => write!(out, "{value}{rest}")?,
                None => out.write_all(piece.as_bytes())?,
            }
        }
        Ok(())
    }
}

/// Asserts that both languages of `source` have the same words, and that each is `used`.
#[cfg(test)]
pub(super) fn assert_words_are_used(source: &str, used: impl Fn(&str) -> bool) {
    let (english, chinese) = (words(source, "en"), words(source, "zh-Hans"));
    assert!(!english.is_empty() && english.len() == chinese.len());
    for (name, word) in english {
        assert!(used(&name), "{name}");
        assert_ne!(word, chinese[&name]);
    }
}
