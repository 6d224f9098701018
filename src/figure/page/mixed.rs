//! A sheet whose panels each have a figure and a style of their own, with signs between them.

use super::sheet::{self, Captioned};
use super::sizing::{SCHEMATIC_SIDE, Stretch};
use super::subcaption;
use crate::base::error::Result;
use crate::board::Window;
use crate::figure::fragment::Fragment;
use crate::figure::kinds::parts;
use crate::figure::layout::Layout;
use crate::figure::{Panel, PanelStyle, Part, Resources};
use crate::graphics::geometry::Point;
use crate::scene::Anchor;
use crate::spec::Subcaptions;

/// The room on each side of a sign, in ems.
const SIGN_GAP: f64 = 0.8;

/// How much larger than a caption a lone sign is set, to hold its own between two boards.
const SIGN_SIZE: f64 = 1.5;

/// The most pictures of an equation that stay in one row unasked.
const MAX_TERMS_IN_A_ROW: usize = 6;

impl PanelStyle {
    /// The cells that a board with `window` takes up on the sheet.
    pub fn drawn_window(&self, window: Window) -> Window {
        let sizing = self.resources.spec.figure.descriptor().sizing;
        let side = |side: u32| {
            if sizing.stretch == Stretch::Always { SCHEMATIC_SIDE } else { (sizing.side)(side) }
        };
        Window { rows: side(window.rows), cols: side(window.cols), ..window }
    }
}

/// The runs of `panels` that come from one table each.
pub(in crate::figure) fn groups(panels: &[Panel]) -> impl Iterator<Item = (&PanelStyle, &[Panel])> {
    let table = |panel: &Panel| panel.own.as_ref().map(std::sync::Arc::as_ptr);
    let runs = panels.chunk_by(move |first, second| table(first) == table(second));
    runs.filter_map(|run| Some((&**run[0].own.as_ref()?, run)))
}

pub(in crate::figure) fn arrange(layout: &Layout<'_>, panels: &[Panel]) -> Result<Fragment> {
    let has_signs = groups(panels).any(|(own, _)| own.table.before.is_some());
    let told: Vec<String> =
        panels.iter().map(|it| subcaption::told(layout.resources, it, panels)).collect();
    let is_told_apart =
        (0..told.len()).all(|at| !told[at].is_empty() && !told[..at].contains(&told[at]));
    let (mut pictures, mut signs, mut told) = (Vec::new(), Vec::new(), told.into_iter());
    for (own, group) in groups(panels) {
        let (spec, first) = (&own.resources.spec, pictures.len());
        let is_schematic = spec.figure.descriptor().sizing.stretch == Stretch::Always;
        let inner = layout.for_panel(&own.resources, is_schematic.then_some(SCHEMATIC_SIDE));
        for panel in group {
            let told = match (group.len(), told.next()) {
                (1, told) => told.filter(|_| is_told_apart && !has_signs),
                _ => Some(subcaption::told(&own.resources, panel, group)),
            };
            for Part { fragment, caption } in
                parts(&inner, panel).map_err(|error| own.table.blame(error))?
            {
                let text = match (&spec.subcaptions, &spec.caption) {
                    (Subcaptions::Texts(texts), _) => {
                        Text::Given(texts[(pictures.len() - first) % texts.len()].clone())
                    }
                    (Subcaptions::Letters, _) => Text::Letter,
                    (Subcaptions::None, _) => Text::None,
                    (Subcaptions::Auto, Some(caption)) => Text::Given(caption.clone()),
                    (Subcaptions::Auto, None) => Text::Usual(caption.or(told.clone())),
                };
                signs.push(own.table.before.as_deref().filter(|_| pictures.len() == first));
                pictures.push((fragment, text, panel.place));
            }
        }
        layout.absorb(inner);
    }
    let count = pictures.len();
    let mut captioned = Vec::new();
    for (index, (fragment, text, place)) in pictures.into_iter().enumerate() {
        let text = text.resolve(layout.resources, index, count, has_signs)?;
        captioned.push(Captioned { fragment, text, place });
    }
    let columns = match layout.resources.spec.columns {
        Some(columns) => columns as usize,
        None if has_signs => count.div_ceil(count.div_ceil(MAX_TERMS_IN_A_ROW)),
        None => sheet::default_columns(count, 1),
    };
    let gap = if has_signs { SIGN_GAP } else { sheet::GAP };
    let mut fragments = sheet::add_subcaptions(layout, captioned, 0.6 * gap, None)?;
    for (fragment, sign) in fragments.iter_mut().zip(signs) {
        sign.iter().try_for_each(|sign| add_sign(layout, fragment, sign))?;
    }
    Ok(sheet::grid_with_gap(layout, fragments, &sheet::rows_of(count, columns), gap))
}

/// What a panel says of its own sub-caption.
enum Text {
    None,
    Letter,
    Given(String),
    /// Nothing: the sheet decides, and this is what the picture has by default.
    Usual(Option<String>),
}

impl Text {
    fn resolve(
        self,
        sheet: &Resources,
        index: usize,
        count: usize,
        has_signs: bool,
    ) -> Result<Option<String>> {
        let spec = &sheet.spec;
        let letter = subcaption::letter_label(spec, index);
        let is_lettered = spec.first_letter.is_some() || spec.subcaptions == Subcaptions::Letters;
        let text = match (self, &spec.subcaptions) {
            (Self::None, _) | (Self::Usual(_), Subcaptions::None) => return Ok(None),
            (Self::Letter, _) | (Self::Usual(_), Subcaptions::Letters) => return Ok(Some(letter)),
            (Self::Given(text), _) => Some(text),
            (Self::Usual(_), Subcaptions::Texts(texts)) if ![1, count].contains(&texts.len()) => {
                return Err(subcaption::mismatch(texts.len(), count as u64));
            }
            (Self::Usual(_), Subcaptions::Texts(texts)) => Some(texts[index % texts.len()].clone()),
            (Self::Usual(text), Subcaptions::Auto) => text,
        };
        Ok(match text {
            Some(text) if is_lettered => Some(format!("{letter} {text}")),
            None if is_lettered || count > 1 && !has_signs => Some(letter),
            text => text,
        })
    }
}

/// Sets `sign` to the left of `fragment`, level with the middle of its board.
fn add_sign(layout: &Layout<'_>, fragment: &mut Fragment, sign: &str) -> Result<()> {
    let line = layout.formula(if sign.trim() == "-" { "−" } else { sign })?;
    let is_lone_sign = line.glyphs.len() == 1 && !sign.trim().chars().all(char::is_alphanumeric);
    let size = if is_lone_sign { SIGN_SIZE * layout.em } else { layout.em };
    let at = Point::new(fragment.bounds.left - SIGN_GAP * layout.em, fragment.focus.centre().y);
    let text = match is_lone_sign {
        true => {
            let centred = at - Point::new(0.0, line.ink.centre().y * size);
            layout.text("sign", line, size, centred, Anchor::End)
        }
        false => layout.level_text("sign", line, size, at, Anchor::End),
    };
    fragment.text(text);
    Ok(())
}
