//! What a host asks for.

use serde::Deserialize;
use tromino::{Block, Spec, Theme, Wording};

use crate::problem::Problem;

#[derive(Deserialize, Default)]
#[serde(default, deny_unknown_fields)]
pub struct Request {
    /// The keys of one figure.
    toml: String,
    /// Keys that the figure takes up where they mean something to it.
    defaults: String,
    /// The text of a theme's file.
    theme: Option<String>,
    /// Whether a person wrote `toml`, so that errors should give its lines.
    written: bool,
    /// Whether messages should write options as Typst's arguments, and not as TOML.
    typst: bool,
    pub format: String,
    pub part: Part,
    /// The most bytes in all the files together. With 0, pictures are described and not written.
    pub most: Option<usize>,
    /// Whether to say where the boards lie in each picture.
    pub boards: bool,
    /// Whether an animation becomes a sheet, for paper.
    pub still: bool,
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
    pub fn parse(json: &[u8]) -> Result<Self, Problem> {
        serde_json::from_slice(json).map_err(|cause| Problem::new("Request", cause.to_string()))
    }

    pub fn wording(&self) -> Wording {
        if self.typst { Wording::Typst } else { Wording::Toml }
    }

    pub fn spec(&self, printout: &[u8], font: &[u8]) -> tromino::Result<Spec> {
        let block = Block::new(&self.toml).defaults(Block::new(&self.defaults));
        let mut spec = if self.written { block.at("block", 1) } else { block }.spec()?;
        if let Some(theme) = &self.theme {
            spec = spec.theme(Theme::from_toml(theme)?);
        }
        if !printout.is_empty() {
            spec = spec.printout(printout);
        }
        if !font.is_empty() {
            spec = spec.font(font);
        }
        Ok(spec)
    }
}
