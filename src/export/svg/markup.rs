//! Attributes, tags and users' text.

use std::fmt::Display;

use crate::export::number::{number, rounded};
use crate::graphics::color::Color;
use crate::scene::{Paint, Stroke};

pub(super) type Attributes = Vec<(&'static str, String)>;

/// Lines in a large drawing can be far thinner than a pixel.
const WIDTH_PLACES: u32 = 5;

/// The start tag of an element without children, so that they can be streamed after it.
pub(in crate::export) fn start_tag(element: &impl Display) -> String {
    let mut tag = element.to_string();
    tag.truncate(tag.len() - "/>".len());
    tag + ">"
}

/// Users' text without line breaks and the characters that XML forbids. It is not yet escaped.
pub(in crate::export) fn one_line(text: &str) -> String {
    text.chars().map(allowed).collect()
}

fn allowed(character: char) -> char {
    match character {
        '\t'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{fffe}' | '\u{ffff}' => char::REPLACEMENT_CHARACTER,
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    }
}

/// Appends users' text as the value of an attribute in double quotes.
pub(super) fn push_escaped(markup: &mut String, text: &str) {
    if text.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return markup.push_str(text);
    }
    for character in text.chars() {
        match character {
            '&' => markup.push_str("&amp;"),
            '<' => markup.push_str("&lt;"),
            '>' => markup.push_str("&gt;"),
            '"' => markup.push_str("&quot;"),
            _ => markup.push(allowed(character)),
        }
    }
}

/// What gives `paint` to an element inside a group whose solid, opaque stroke is `inherited`.
pub(super) fn paint_attributes(paint: &Paint, inherited: Option<Stroke>) -> Attributes {
    let mut attributes = vec![("fill", paint.fill.map_or_else(|| "none".into(), Color::hex))];
    attributes.extend(paint.fill.and_then(|color| opacity("fill-opacity", color)));
    attributes.extend(stroke_attributes(paint.stroke, inherited));
    attributes
}

pub(super) fn stroke_attributes(stroke: Option<Stroke>, inherited: Option<Stroke>) -> Attributes {
    let Some(Stroke { color, width, dash }) = stroke else {
        return inherited.map(|_| ("stroke", "none".into())).into_iter().collect();
    };
    let mut attributes = Attributes::new();
    if inherited.is_none_or(|outer| outer.color != color) {
        attributes.push(("stroke", color.hex()));
        attributes.extend(opacity("stroke-opacity", color));
    }
    let length = |pixels| rounded(pixels, WIDTH_PLACES);
    if inherited.is_none_or(|outer| outer.width != width) {
        attributes.push(("stroke-width", length(width)));
    }
    if let Some(dash) = dash {
        attributes.push(("stroke-dasharray", format!("{} {}", length(dash.on), length(dash.off))));
        attributes.extend((dash.phase > 0.0).then(|| ("stroke-dashoffset", length(dash.phase))));
    }
    attributes
}

fn opacity(name: &'static str, color: Color) -> Option<(&'static str, String)> {
    (!color.is_opaque()).then(|| (name, number(color.opacity())))
}
