//! A sheet whose panels each have a figure and a style of their own, with signs between them.

use super::sheet::{self, Captioned, Level};
use super::sizing::Stretch;
use super::{equation, subcaption};
use crate::base::error::Result;
use crate::board::Window;
use crate::figure::fragment::Fragment;
use crate::figure::kinds::parts;
use crate::figure::layout::Layout;
use crate::figure::{Needs, Panel, PanelStyle, Part};
use crate::spec::{Spec, Subcaptions};
use crate::tiling::Covering;

/// The most pictures of an equation that stay in one row by default.
const MAX_TERMS_IN_A_ROW: usize = 6;

impl PanelStyle {
    /// The cells that a board with `window` takes up on the sheet.
    pub fn drawn_window(&self, window: Window) -> Window {
        let spec = &self.resources.spec;
        let sizing = spec.figure.descriptor().sizing;
        let side = |side: u32| match sizing.stretch {
            Stretch::Always(drawn_side) => drawn_side(spec, side),
            _ => (sizing.side)(side),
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

fn shows_board(own: &PanelStyle) -> bool {
    own.resources.spec.figure.descriptor().needs > Needs::Nothing
}

pub fn arrange(layout: &Layout<'_>, panels: &[Panel]) -> Result<Fragment> {
    let has_signs =
        groups(panels).any(|(own, _)| own.table.before.is_some() || own.table.after.is_some());
    let told: Vec<String> =
        panels.iter().map(|it| subcaption::told(layout.resources, it, panels)).collect();
    // Pieces have no board whose size or hole could tell them apart.
    let is_told_apart = groups(panels).all(|(own, _)| shows_board(own))
        && (0..told.len()).all(|at| !told[at].is_empty() && !told[..at].contains(&told[at]));
    let has_bare_cells = groups(panels).filter(|(own, _)| shows_board(own)).any(|(own, group)| {
        let spec = &own.resources.spec;
        group
            .iter()
            .any(|it| !(spec.figure.descriptor().previewed)(spec, it).is_complete(&it.tiling))
    });
    let (mut pictures, mut signs, mut told) = (Vec::new(), Vec::new(), told.into_iter());
    let mut earlier: Option<Covering> = None;
    for (own, group) in groups(panels) {
        let (spec, first) = (&own.resources.spec, pictures.len());
        for panel in group {
            let is_sketch = matches!(spec.figure.descriptor().sizing.stretch, Stretch::Always(_));
            let common_side = is_sketch.then(|| own.drawn_window(panel.window).rows);
            let inner =
                Layout { resources: &own.resources, common_side, has_bare_cells, ..layout.clone() };
            let told = match (group.len(), told.next()) {
                (1, told) => told.filter(|_| is_told_apart && !has_signs),
                _ => Some(subcaption::told(&own.resources, panel, group)),
            };
            let tiling = earlier.iter().fold(panel.tiling.clone(), Covering::colored_like);
            let shown = Panel { tiling: tiling.clone(), ..panel.clone() };
            earlier = Some(tiling);
            for Part { fragment, caption } in
                parts(&inner, &shown).map_err(|error| own.table.blame(error))?
            {
                let (nth, text) = (pictures.len() - first, caption.or(told.clone()));
                signs.push([own.table.before.as_deref().filter(|_| nth == 0), None]);
                pictures.push((Captioned { fragment, text, place: &panel.place }, spec, nth));
            }
        }
        signs.last_mut().into_iter().for_each(|last| last[1] = own.table.after.as_deref());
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
    let rows = sheet::rows_of(count, columns);
    if has_signs {
        return equation::arrange(layout, captioned, &signs, &rows);
    }
    let fragments =
        sheet::add_subcaptions(layout, captioned, (0.6 * sheet::GAP, Level::Foot), None)?;
    Ok(sheet::grid(layout, fragments, &rows))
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
