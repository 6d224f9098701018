//! Setting words: which font draws each character, and in which order.

use std::cell::RefCell;
use std::sync::Arc;

use harfrust::Script;
use rustc_hash::FxHashMap;
use unicode_bidi::{Direction, Level, ParagraphBidiInfo};
use unicode_linebreak::{BreakClass, break_property};

use super::face::{BOLD, Face, MONOSPACED, REGULAR};
use super::system::{self, Han};
use super::{Line, MONOSPACED_SCALE, Typeface};
use crate::base::error::{Error, Result};
use crate::graphics::geometry::Point;

/// Sets the words of one text.
pub(super) struct Setter<'a> {
    user: Option<&'a Arc<Face>>,
    han: Han,
    /// The direction of the text as a whole.
    pub level: Level,
    /// The system font found for each cluster so far.
    found: RefCell<FxHashMap<String, Arc<Face>>>,
}

/// Text of one font and script.
struct Run {
    text: String,
    face: Arc<Face>,
    script: Option<Script>,
}

impl<'a> Setter<'a> {
    pub fn new(user: Option<&'a Arc<Face>>, whole_text: &str) -> Self {
        let level = match unicode_bidi::get_base_direction(whole_text) {
            Direction::Rtl => Level::rtl(),
            _ => Level::ltr(),
        };
        Self { user, han: Han::of(whole_text), level, found: RefCell::default() }
    }

    /// Upright text in a formula, which always runs from left to right.
    pub fn symbols(&self, text: &str) -> Result<Line> {
        self.upright(text, Typeface::Roman, Level::ltr())
    }

    /// Text in any mix of scripts.
    pub fn upright(&self, text: &str, typeface: Typeface, level: Level) -> Result<Line> {
        let mut line = Line::default();
        if text.is_empty() {
            return Ok(line);
        }
        let (levels, stretches) =
            ParagraphBidiInfo::new(text, Some(level)).visual_runs(0..text.len());
        for stretch in stretches {
            let right_to_left = levels[stretch.start].is_rtl();
            let mut runs = self.runs(&text[stretch], typeface)?;
            if right_to_left {
                runs.reverse();
            }
            for Run { text, face, script } in runs {
                let language = (script == Some(Script::HAN)).then(|| self.han.tag());
                let shaped = face.shape(&text, right_to_left, language);
                let shaped = shaped.ok_or_else(|| missing(&text))?;
                let is_code = typeface == Typeface::Monospaced && Arc::ptr_eq(&face, &MONOSPACED);
                let scale = if is_code { MONOSPACED_SCALE } else { 1.0 };
                line.place_all(&shaped, Point::new(line.advance, 0.0), scale);
                line.advance += shaped.advance * scale;
            }
        }
        Ok(line)
    }

    fn runs(&self, text: &str, typeface: Typeface) -> Result<Vec<Run>> {
        let mut runs: Vec<Run> = Vec::new();
        for cluster in clusters(text) {
            let face = self.face_for(cluster, typeface)?;
            let script = cluster
                .chars()
                .map(|character| harfrust::unicode::script(character.into()))
                .find(|&script| script != Script::COMMON && script != Script::INHERITED);
            match runs.last_mut() {
                Some(run)
                    if Arc::ptr_eq(&run.face, &face)
                        && run.script.zip(script).is_none_or(|(a, b)| a == b) =>
                {
                    run.text.push_str(cluster);
                    run.script = run.script.or(script);
                }
                _ => runs.push(Run { text: cluster.to_owned(), face, script }),
            }
        }
        Ok(runs)
    }

    fn face_for(&self, cluster: &str, typeface: Typeface) -> Result<Arc<Face>> {
        let needed: Vec<char> = cluster.chars().filter(|&it| !is_invisible(it)).collect();
        let styled = match typeface {
            // The WebAssembly module has no more of the bold font, and all hosts must agree.
            Typeface::Bold if cluster.is_ascii() => Some(&*BOLD),
            Typeface::Monospaced => Some(&*MONOSPACED),
            _ => None,
        };
        let mut own = styled.into_iter().chain(self.user).chain([&*REGULAR]);
        if let Some(face) = own.find(|face| needed.iter().all(|&it| face.has(it))) {
            return Ok(Arc::clone(face));
        }
        if cluster.chars().all(char::is_whitespace) {
            // The shaper makes any kind of space from the ordinary one.
            return Ok(Arc::clone(&REGULAR));
        }
        let mut found = self.found.borrow_mut();
        if !found.contains_key(cluster) {
            let face = system::find(&needed, self.han).ok_or_else(|| missing(cluster))?;
            found.insert(cluster.to_owned(), face);
        }
        Ok(Arc::clone(&found[cluster]))
    }
}

/// Each character, with the marks and joiners that follow it.
pub(super) fn clusters(text: &str) -> impl Iterator<Item = &str> {
    let attaches = |character: char| {
        let class = break_property(character.into());
        matches!(class, BreakClass::CombiningMark | BreakClass::ZeroWidthJoiner)
            || harfrust::unicode::combining_class(character.into()) != 0
    };
    let mut rest = text;
    std::iter::from_fn(move || {
        let mut later = rest.char_indices().skip(1);
        let end = later.find(|&(_, it)| !attaches(it)).map_or(rest.len(), |(start, _)| start);
        let cluster;
        (cluster, rest) = rest.split_at(end);
        Some(cluster).filter(|cluster| !cluster.is_empty())
    })
}

/// Joiners, direction marks and variation selectors, which need no glyph.
fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{34f}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2064}'
            | '\u{fe00}'..='\u{fe0f}' | '\u{e0000}'..='\u{e01ef}'
    )
}

fn missing(text: &str) -> Error {
    let codes: Vec<String> =
        text.chars().take(8).map(|character| format!("U+{:04X}", u32::from(character))).collect();
    error!(Font, "no font has the character `{text}` ({codes})", text, codes = codes.join(" ");
        hint: "name a font that has it with {--font=FILE}, or install one (Noto has most scripts); \
            colour and bitmap fonts cannot be used")
}
