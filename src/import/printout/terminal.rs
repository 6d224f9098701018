//! The escape sequences of a terminal: dropped, unless colour is all that tells tiles apart.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use crate::import::label::FIRST_PAINT;

const ESCAPE: char = '\u{1b}';

/// The colours in force, as the parameters that set them.
#[derive(Default)]
struct Pen {
    ink: Option<[u16; 5]>,
    background: Option<[u16; 5]>,
}

impl Pen {
    fn obey(&mut self, parameters: &str) {
        let mut codes = parameters.split([';', ':']).map(|code| code.parse().unwrap_or(0));
        while let Some(code) = codes.next() {
            let mut color = [code, 0, 0, 0, 0];
            if matches!(code, 38 | 48) {
                color[1] = codes.next().unwrap_or(0);
                let end = if color[1] == 2 { 5 } else { 3 };
                color[2..end].fill_with(|| codes.next().unwrap_or(0));
            }
            match code {
                0 => *self = Self::default(),
                39 => self.ink = None,
                49 => self.background = None,
                30..=38 | 90..=97 => self.ink = Some(color),
                40..=48 | 100..=107 => self.background = Some(color),
                _ => {}
            }
        }
    }

    /// The colour that `character` shows, if it is a mere patch of colour.
    fn paint(&self, character: char) -> Option<[u16; 5]> {
        match character {
            ' ' | '\u{3000}' => self.background,
            '#' | '*' | '@' | '\u{2580}'..='\u{25ff}' => self.ink.or(self.background),
            _ => None,
        }
    }
}

/// `text` without escapes. On a board of coloured patches, each colour becomes a character.
pub(in crate::import) fn strip_escapes(text: Cow<'_, str>) -> Cow<'_, str> {
    if !text.contains(ESCAPE) {
        return text;
    }
    let (mut patches, mut labelled) = (0, 0);
    for_each_span(&text, |span, pen| {
        if span.chars().any(char::is_alphanumeric) {
            labelled += usize::from(pen.ink.or(pen.background).is_some());
        } else {
            patches += usize::from(span.chars().any(|character| pen.paint(character).is_some()));
        }
    });
    let painted = patches > 2 * labelled;
    let mut stand_ins = FxHashMap::default();
    let mut plain = String::new();
    for_each_span(&text, |span, pen| {
        if !painted || span.chars().any(char::is_alphanumeric) {
            return plain.push_str(span);
        }
        plain.extend(span.chars().map(|character| {
            let next = char::from_u32(FIRST_PAINT + stand_ins.len() as u32).unwrap_or('?');
            pen.paint(character).map_or(character, |color| *stand_ins.entry(color).or_insert(next))
        }));
    });
    plain.into()
}

/// Visits the text between the escapes.
fn for_each_span(text: &str, mut visit: impl FnMut(&str, &Pen)) {
    let mut pen = Pen::default();
    let mut pieces = text.split(ESCAPE);
    visit(pieces.next().unwrap_or(""), &pen);
    for piece in pieces {
        let span = match piece.as_bytes() {
            [b'[', ..] => {
                let rest = piece[1..].trim_start_matches(|next| ('!'..='?').contains(&next));
                if rest.starts_with('m') {
                    pen.obey(&piece[1..piece.len() - rest.len()]);
                }
                rest.strip_prefix(|last| ('@'..='~').contains(&last)).unwrap_or(rest)
            }
            // A window title or a link runs to a bell, or to the next escape.
            [b']', ..] => piece.find(['\u{7}', '\n']).map_or("", |end| &piece[end..]),
            [b'(' | b')', b'!'..=b'~', ..] => &piece[2..],
            [b'!'..=b'~', ..] => &piece[1..],
            _ => piece,
        };
        visit(span, &pen);
    }
}
