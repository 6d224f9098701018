//! What a host asks for.

use serde::Deserialize;
use tromino::{Block, Language, Message, Spec, Theme, Value, Wording};

use crate::editing::Editing;

#[derive(Deserialize, Default)]
#[serde(default, deny_unknown_fields)]
pub struct Request {
    /// The keys of one figure, or the defaults of `toml`.
    options: serde_json::Map<String, serde_json::Value>,
    /// A figure as a person wrote it, whose lines errors give.
    toml: Option<String>,
    /// The text of a theme's file.
    theme: Option<String>,
    /// The text of the listing for the code pane.
    code: Option<String>,
    /// Whether messages should write options as Typst's arguments, and not as TOML.
    typst: bool,
    /// The language of messages; English if it names none.
    lang: String,
    pub format: String,
    pub part: Part,
    /// The most bytes in all the files together. With 0, pictures are described and not written.
    pub most: Option<usize>,
    /// Whether to say where the boards lie in each picture.
    pub boards: bool,
    /// Whether an animation becomes a sheet, for paper.
    pub still: bool,
    /// Whether a figure of one picture becomes its steps.
    steps: bool,
    pub editing: Editing,
}

/// Which files to make of a figure's pictures.
#[derive(Deserialize, Default, Clone, Copy)]
#[serde(rename_all = "lowercase")]
pub enum Part {
    /// One file with them all.
    #[default]
    Whole,
    Each,
    /// One of them, counted from 0; the last, if there are fewer.
    Nth(usize),
    None,
}

impl Request {
    pub fn wording(&self) -> Wording {
        if self.typst { Wording::Typst } else { Wording::Toml }
    }

    pub fn language(&self) -> Language {
        self.lang.parse().unwrap_or_default()
    }

    pub fn text(&self, message: &Message) -> String {
        message.clone().worded(self.wording(), self.language()).to_string()
    }

    pub fn spec(&self, printout: &[u8], font: &[u8]) -> tromino::Result<Spec> {
        let mut block = Block::from_pairs(Value::pairs_of(&self.options));
        if let Some(toml) = &self.toml {
            block = Block::new(toml).at("block", 1).defaults(block);
        }
        let mut spec = block.spec()?;
        if let Some(theme) = &self.theme {
            spec = spec.theme(Theme::from_toml(theme)?);
        }
        if let Some(listing) = &self.code {
            spec = spec.code(listing);
        }
        if !printout.is_empty() {
            spec = spec.printout(printout);
        }
        if !font.is_empty() {
            spec = spec.font(font);
        }
        match self.steps.then(|| spec.each_for_steps()).flatten() {
            Some(each) => spec.set("each", each),
            None => Ok(spec),
        }
    }
}
