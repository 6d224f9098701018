//! The `[blue, dashed]` that may stand before the value of a mark.

use crate::base::error::Result;
use crate::graphics::color::Color;
use crate::graphics::units::Length;
use crate::spec::values;

/// How a mark differs from the theme's way of drawing it.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub(crate) struct Style {
    pub color: Option<Color>,
    pub width: Option<Width>,
    pub dashes: Option<Dashes>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Width {
    Thin,
    Thick,
    Exact(Length),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dashes {
    Dashed,
    Dotted,
}

impl Style {
    /// The style that `source` starts with, if any, and the rest of it.
    pub(super) fn split(source: &str) -> Result<(Option<Self>, &str)> {
        let Some(opened) = source.trim_start().strip_prefix('[') else { return Ok((None, source)) };
        let Some((inside, rest)) = opened.split_once(']') else {
            bail!(InvalidOption, "the style has no closing ]";
                hint: "write it like '[blue, dashed] 0,0,2x2'");
        };
        // A block of cells may stand in brackets too.
        if values::window(inside).is_ok() {
            return Ok((None, source));
        }
        let mut style = Self::default();
        let words = Color::split_list(inside, |sign| sign == ',' || sign.is_whitespace());
        let mut words = words.into_iter().filter(|word| !word.is_empty()).peekable();
        while let Some(word) = words.next() {
            let unit = words.next_if(|next| {
                values::length(msg!("width"), &format!("{word}{next}"), 0.0).is_ok()
            });
            style.add(&format!("{word}{}", unit.unwrap_or_default()))?;
        }
        Ok((Some(style), rest))
    }

    fn add(&mut self, word: &str) -> Result<()> {
        let is_second = match word.to_ascii_lowercase().as_str() {
            "thin" => self.width.replace(Width::Thin).is_some(),
            "thick" => self.width.replace(Width::Thick).is_some(),
            "dashed" => self.dashes.replace(Dashes::Dashed).is_some(),
            "dotted" => self.dashes.replace(Dashes::Dotted).is_some(),
            "solid" => self.dashes.take().is_some(),
            _ if word.starts_with(|first: char| first.is_ascii_digit() || first == '.') => {
                let length = values::length(msg!("width"), word, 0.01)?;
                self.width.replace(Width::Exact(length)).is_some()
            }
            _ => {
                let color = Color::parse(word).map_err(|_| {
                    error!(InvalidOption, "`{word}` is no style", word;
                        hint: "give a CSS colour; thin, thick or a length; dashed or dotted")
                })?;
                self.color.replace(color).is_some()
            }
        };
        if is_second {
            bail!(InvalidOption, "`{word}` contradicts an earlier word of the style", word;
                hint: "give one colour, one width and one kind of line at most");
        }
        Ok(())
    }

    /// Whether it says anything that only a line can have.
    pub fn shapes_lines(self) -> bool {
        self.width.is_some() || self.dashes.is_some()
    }
}
