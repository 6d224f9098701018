//! One offline page that holds all frames, with the controls to step through them.

use std::io::Write;

use rustc_hash::FxHashMap;
use toml::de::DeTable;

use super::{duration, recorder};
use crate::base::error::Result;
use crate::export::Document;
use crate::export::number::number;
use crate::export::svg::{header, one_line};
use crate::graphics::color::Color;
use crate::scene::Detail;
use crate::text::html::escape;

const PAGE: &str = include_str!("../../../templates/player.html");
const WORDS: &str = include_str!("../../../templates/player.toml");

/// The colours of the ring round a picked tile, which no built-in theme has.
const RING_ON_LIGHT: &str = "#d6006c";
const RING_ON_DARK: &str = "#ff5ec4";

type Words = FxHashMap<String, String>;

pub(in crate::export) fn write(document: &Document<'_>, out: &mut dyn Write) -> Result<()> {
    let prefix = recorder::prefix(document)?;
    let drawing = recorder::record(document, Detail::Annotated, &prefix, |frames| {
        format!(r#"data-from="{}" data-until="{}""#, frames.start, frames.end)
    })?;
    let last = document.count - 1;
    let scene = (document.scene)(last)?;
    let paper = document.paper;
    let is_dark = paper.contrast(Color::WHITE) > paper.contrast(Color::BLACK);
    let (mut titles, mut descriptions) = (Vec::new(), Vec::new());
    for index in 0..document.count {
        let scene = (document.scene)(index)?;
        titles.push(one_line(&scene.title));
        descriptions.push(one_line(&scene.description));
    }
    if titles.iter().all(|title| *title == titles[0]) {
        titles.truncate(1);
    }
    let settings = serde_json::json!({
        "delay": document.delay,
        "hold": duration(document, last),
        "titles": titles,
        "descriptions": descriptions,
        "jumps": (document.jumps)(),
    });

    let facts = [
        ("language", document.language),
        ("title", &titles[0]),
        ("kind", if last == 0 { "still" } else { "series" }),
        ("scheme", if is_dark { "dark" } else { "light" }),
        ("paper", &paper.hex()),
        ("ring", if is_dark { RING_ON_DARK } else { RING_ON_LIGHT }),
        ("width", &number(scene.width)),
        ("height", &number(scene.height)),
        ("last", &last.to_string()),
        ("settings", &settings.to_string()),
    ];
    let mut values = words(document.language);
    values.extend(facts.map(|(name, value)| (name.to_owned(), escape(value))));
    values.insert("figure".into(), format!("{}{drawing}</svg>", header(&scene)));
    fill(PAGE, &values, out)
}

/// The page's own words in `language`, or else in English, escaped.
fn words(language: &str) -> Words {
    let tables = DeTable::parse(WORDS).expect("the words are tested").into_inner();
    let primary = language.split('-').next().unwrap_or(language);
    let table = tables.get(primary).or(tables.get("en")).and_then(|it| it.get_ref().as_table());
    let words = table.into_iter().flatten().map(|(name, word)| (name, word.get_ref().as_str()));
    words.filter_map(|(name, word)| Some((name.to_string(), escape(word?)))).collect()
}

/// Replaces each `{{name}}` in one pass, so that users' text is never searched for more.
fn fill(template: &str, values: &Words, out: &mut dyn Write) -> Result<()> {
    // A checkout on Windows may have changed the line ends.
    let template = template.replace('\r', "");
    for piece in template.split("{{") {
        let named = piece.split_once("}}").and_then(|(name, rest)| Some((values.get(name)?, rest)));
        match named {
            Some((value, rest)) => write!(out, "{value}{rest}")?,
            None => out.write_all(piece.as_bytes())?,
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_languages_have_every_word_of_the_page() {
        let (english, chinese) = (words("en"), words("zh-Hans"));
        assert!(!english.is_empty() && english.len() == chinese.len());
        for (name, word) in english {
            assert!(PAGE.contains(&format!("{{{{{name}}}}}")), "{name}");
            assert_ne!(word, chinese[&name]);
        }
    }
}
