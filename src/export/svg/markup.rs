//! Attributes, tags and users' text.

use std::fmt::Display;

use svg::Node;

use crate::export::number::{number, rounded};
use crate::graphics::color::Color;
use crate::scene::{Paint, Stroke};
use crate::text::html::escape;

pub(super) type Attributes = Vec<(&'static str, String)>;

/// Lines in a large drawing can be far thinner than a pixel.
const WIDTH_PLACES: u32 = 5;

pub(super) fn with<T: Node>(mut element: T, attributes: Attributes) -> T {
    attributes.into_iter().for_each(|(name, value)| element.assign(name, value));
    element
}

/// The start tag of an element without children, so that they can be streamed after it.
pub(in crate::export) fn start_tag(element: &impl Display) -> String {
    let mut tag = element.to_string();
    tag.truncate(tag.len() - "/>".len());
    tag + ">"
}

/// Users' text without line breaks and the characters that XML forbids. It is not yet escaped.
pub(in crate::export) fn one_line(text: &str) -> String {
    let allowed = |character: char| match character {
        '\t'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{fffe}' | '\u{ffff}' => char::REPLACEMENT_CHARACTER,
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().map(allowed).collect()
}

/// Appends users' text as the value of an attribute in double quotes.
pub(super) fn push_escaped(markup: &mut String, text: &str) {
    let is_plain =
        |byte: u8| matches!(byte, b' '..=b'~') && !matches!(byte, b'&' | b'<' | b'>' | b'"');
    match text.bytes().all(is_plain) {
        true => markup.push_str(text),
        false => markup.push_str(&escape(&one_line(text))),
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
