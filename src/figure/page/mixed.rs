//! A sheet whose panels each have a figure and a style of their own, with signs between them.

use super::sheet::{self, Captioned};
use super::sizing::{SCHEMATIC_SIDE, Stretch};
use super::subcaption;
use crate::base::error::Result;
use crate::board::Window;
use crate::figure::fragment::Fragment;
use crate::figure::kinds::parts;
use crate::figure::layout::Layout;
use crate::figure::{Panel, PanelStyle, Part};
use crate::graphics::geometry::Point;
use crate::scene::Anchor;
use crate::spec::{Spec, Subcaptions};

/// The room on each side of a sign, in ems.
const SIGN_GAP: f64 = 0.8;

/// How much larger than a caption a lone sign is set, to hold its own between two boards.
const SIGN_SIZE: f64 = 1.5;

/// The most pictures of an equation that stay in one row by default.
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

/// `panels`, in runs that each come from one `[[panel]]` table.
pub fn groups(panels: &[Panel]) -> impl Iterator<Item = (&PanelStyle, &[Panel])> {
    let table = |panel: &Panel| panel.own.as_ref().map(std::sync::Arc::as_ptr);
    let runs = panels.chunk_by(move |first, second| table(first) == table(second));
    runs.filter_map(|run| Some((&**run[0].own.as_ref()?, run)))
}

pub fn arrange(layout: &Layout<'_>, panels: &[Panel]) -> Result<Fragment> {
    let has_signs = groups(panels).any(|(own, _)| own.table.before.is_some());
    let told: Vec<String> =
        panels.iter().map(|it| subcaption::told(layout.resources, it, panels)).collect();
    let is_told_apart =
        (0..told.len()).all(|at| !told[at].is_empty() && !told[..at].contains(&told[at]));
    let (mut pictures, mut signs, mut told) = (Vec::new(), Vec::new(), told.into_iter());
    for (own, group) in groups(panels) {
        let (spec, first) = (&own.resources.spec, pictures.len());
        let is_schematic = spec.figure.descriptor().sizing.stretch == Stretch::Always;
        let common_side = is_schematic.then_some(SCHEMATIC_SIDE);
        let inner = Layout { resources: &own.resources, common_side, ..layout.clone() };
        for panel in group {
            let told = match (group.len(), told.next()) {
                (1, told) => told.filter(|_| is_told_apart && !has_signs),
                _ => Some(subcaption::told(&own.resources, panel, group)),
            };
            let parts = parts(&inner, panel).map_err(|error| own.table.blame(error))?;
            for Part { fragment, caption } in parts {
                let (nth, text) = (pictures.len() - first, caption.or(told.clone()));
                signs.push(own.table.before.as_deref().filter(|_| nth == 0));
                pictures.push((Captioned { fragment, text, place: &panel.place }, spec, nth));
            }
        }
        layout.findings.text_warnings.borrow_mut().extend(own.resources.warnings());
    }
    let (count, mut captioned) = (pictures.len(), Vec::new());
    for (index, (picture, own, nth)) in pictures.into_iter().enumerate() {
        let sheet = &layout.resources.spec;
        let text = choose_text(picture.text, (own, nth), (sheet, index), count, has_signs)?;
        captioned.push(Captioned { text, ..picture });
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

/// The sub-caption of the `nth` picture of a panel, which is the `index`-th of the sheet's `count`.
/// The panel's `own` options come first, then the sheet's, and last the picture's `usual` text.
fn choose_text(
    usual: Option<String>,
    (own, nth): (&Spec, usize),
    (sheet, index): (&Spec, usize),
    count: usize,
    has_signs: bool,
) -> Result<Option<String>> {
    use Subcaptions::{Auto, Letters, Texts};

    let letter = subcaption::letter_label(sheet, index);
    let is_lettered = sheet.first_letter.is_some() || sheet.subcaptions == Letters;
    let text = match (&own.subcaptions, &sheet.subcaptions) {
        (Texts(texts), _) => Some(texts[nth % texts.len()].clone()),
        (Auto, _) if own.caption.is_some() => own.caption.clone(),
        (Subcaptions::None, _) | (Auto, Subcaptions::None) => return Ok(None),
        (Letters, _) | (Auto, Letters) => return Ok(Some(letter)),
        (Auto, Texts(texts)) if ![1, count].contains(&texts.len()) => {
            return Err(subcaption::mismatch(texts.len(), count as u64));
        }
        (Auto, Texts(texts)) => Some(texts[index % texts.len()].clone()),
        (Auto, Auto) => usual,
    };
    Ok(match text {
        Some(text) if is_lettered => Some(format!("{letter} {text}")),
        None if is_lettered || count > 1 && !has_signs => Some(letter),
        text => text,
    })
}

/// Sets `sign` to the left of `fragment`, level with the middle of its board.
fn add_sign(layout: &Layout<'_>, fragment: &mut Fragment, sign: &str) -> Result<()> {
    let line = layout.formula(if sign.trim() == "-" { "−" } else { sign })?;
    let is_lone_sign = line.glyphs.len() == 1 && !sign.trim().chars().all(char::is_alphanumeric);
    let size = if is_lone_sign { SIGN_SIZE * layout.em } else { layout.em };
    let at = Point::new(fragment.bounds.left - SIGN_GAP * layout.em, fragment.focus.centre().y);
    fragment.text(if is_lone_sign {
        let centred = at - Point::new(0.0, line.ink.centre().y * size);
        layout.text("sign", line, size, centred, Anchor::End)
    } else {
        layout.level_text("sign", line, size, at, Anchor::End)
    });
    Ok(())
}
