//! The words that the tool itself puts in a figure.

use std::fmt::Display;

use serde::Deserialize;

use crate::spec::Language;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Words {
    pub separator: String,
    pub caption: Captions,
    pub about: Descriptions,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Captions {
    pub level: String,
    pub step: String,
    pub hole: String,
    pub empty: String,
    pub centre: String,
    pub quadrants: [String; 4],
    pub exercise: String,
    pub answer: String,
    pub holes: String,
    pub no_holes: String,
    pub all_holes: String,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Descriptions {
    pub board: String,
    pub with_hole: String,
    pub title: String,
    pub tiling: String,
    pub one_tile: String,
    pub empty: String,
    pub level: String,
    pub step: String,
    pub faults: String,
    pub window: String,
    pub pieces: String,
    pub piece: String,
    pub split: String,
    pub induction: String,
    pub rep_tile: String,
    pub tree: String,
    pub worksheet: String,
    pub holes: String,
    pub blocks: String,
    pub sheet: String,
    pub call: String,
}

impl Words {
    pub fn of(language: Language) -> Self {
        let source = match language {
            Language::English => include_str!("../../templates/words/en.toml"),
            Language::Chinese => include_str!("../../templates/words/zh.toml"),
        };
        toml::from_str(source).expect("the built-in words are tested")
    }
}

/// Puts `values` in place of `{0}`, `{1}` and so on.
pub(super) fn phrase(template: &str, values: &[&dyn Display]) -> String {
    values.iter().enumerate().fold(template.to_owned(), |text, (index, value)| {
        text.replace(&format!("{{{index}}}"), &value.to_string())
    })
}
