//! One offline page on which shapes are laid on a picture. Its script holds the rules of play.

use std::io::Write;

use super::Document;
use super::number::number;
use super::page::{self, Slots};
use super::svg::{self, SvgCanvas, one_line};
use crate::base::error::Result;
use crate::graphics::geometry::Rect;
use crate::scene::{Canvas, Detail, Game, Group, Scene, View};

const PAGE: &str = include_str!("../../templates/puzzle.html");
const SCRIPT: &str = include_str!("../../templates/puzzle.js");
const WORDS: &str = include_str!("../../templates/puzzle.toml");

pub(super) fn write(
    document: &Document<'_>,
    scene: &Scene,
    game: &Game,
    out: &mut dyn Write,
) -> Result<()> {
    let words = page::words(WORDS, document.language);
    let mut slots = Slots::new(document, &words);
    let settings = serde_json::json!({"rules": game.rules, "words": words});
    slots.text([
        ("title", &*one_line(&scene.title)),
        ("description", &one_line(&scene.description)),
        ("width", &number(scene.width)),
        ("height", &number(scene.height)),
    ]);
    game.colors.iter().for_each(|(name, color)| slots.markup(name, color.hex()));
    let why = match &game.why {
        Some((picture, sentences)) => format!("{}<p>{sentences}</p>", inline(picture)?),
        None => String::new(),
    };
    // Only a `<` could end the element that holds the JSON.
    slots.markup("settings", settings.to_string().replace('<', "\\u003c"));
    slots.markup("heading", game.heading.clone());
    slots.markup("figure", inline(scene)?);
    slots.markup("sprites", sprites(game)?);
    slots.markup("argument", why);
    slots.markup("script", SCRIPT.replace('\r', ""));
    slots.fill(PAGE, out)
}

fn inline(scene: &Scene) -> Result<String> {
    let mut bytes = Vec::new();
    svg::write_scene(scene, Detail::Separate, &mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// A group for each shape, which holds a group for each of its colours.
fn sprites(game: &Game) -> Result<String> {
    let prefix = || "sprite".to_owned();
    let mut canvas = SvgCanvas::new(&prefix);
    let area = Rect::default().grown(f64::from(f32::MAX));
    for colors in &game.sprites {
        canvas.begin_group(&Group::default());
        colors.iter().for_each(|it| it.draw(&mut canvas, View { area, detail: Detail::Separate }));
        canvas.end_group();
    }
    Ok(canvas.take_markup() + &canvas.finish()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_languages_have_every_word_of_the_page() {
        page::assert_words_are_used(WORDS, |name| {
            PAGE.contains(&format!("{{{{{name}}}}}")) || SCRIPT.contains(&format!("\"{name}\""))
        });
    }
}
