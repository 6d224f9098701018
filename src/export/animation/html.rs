//! One offline page that holds all frames, with the controls to step through them.

use std::io::Write;

use super::{duration, recorder};
use crate::base::error::Result;
use crate::export::Document;
use crate::export::number::number;
use crate::export::page::{self, Slots};
use crate::export::svg::{header, one_line};
use crate::scene::Detail;

const PAGE: &str = include_str!("../../../templates/player.html");
const WORDS: &str = include_str!("../../../templates/player.toml");

/// The colours of the ring round a picked tile, which no built-in theme has.
const RING_ON_LIGHT: &str = "#d6006c";
const RING_ON_DARK: &str = "#ff5ec4";

pub(in crate::export) fn write(document: &Document<'_>, out: &mut dyn Write) -> Result<()> {
    let prefix = recorder::prefix(document)?;
    let drawing = recorder::record(document, Detail::Annotated, &prefix, |frames| {
        format!(r#"data-from="{}" data-until="{}""#, frames.start, frames.end)
    })?;
    let last = document.count - 1;
    let scene = (document.scene)(last)?;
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

    let mut slots = Slots::new(document, &page::words(WORDS, document.language));
    slots.text([
        ("title", &*titles[0]),
        ("kind", if last == 0 { "still" } else { "series" }),
        ("ring", if page::is_dark(document.paper) { RING_ON_DARK } else { RING_ON_LIGHT }),
        ("width", &number(scene.width)),
        ("height", &number(scene.height)),
        ("last", &last.to_string()),
        ("settings", &settings.to_string()),
    ]);
    slots.markup("figure", format!("{}{drawing}</svg>", header(&scene)));
    slots.fill(PAGE, out)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_languages_have_every_word_of_the_page() {
        page::assert_words_are_used(WORDS, |name| PAGE.contains(&format!("{{{{{name}}}}}")));
    }
}
