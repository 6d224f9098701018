//! What is written under each picture of a sheet.

use crate::base::error::{Error, Result};
use crate::base::keyword::Keyword;
use crate::figure::steps::visited_quadrants;
use crate::figure::{Panel, PanelPlace, Resources, part_count};
use crate::spec::{Each, Key, SideForm, Spec, Subcaptions};
use crate::text::placeholder::letters;

/// The sub-caption of the `index`-th of the `count` pictures of `panels`, which may have its `own`.
pub fn choose(
    resources: &Resources,
    panels: &[Panel],
    index: usize,
    count: usize,
    own: Option<String>,
) -> Result<Option<String>> {
    let (spec, per_panel) = (&resources.spec, count / panels.len());
    let panel = &panels[index / per_panel];
    // Separate files carry on the count, as the panels of one sheet would.
    let ordinal = if spec.is_sheet() { index } else { panel.place.index * per_panel + index };
    let letters = letter_label(spec, ordinal);
    Ok(match &spec.subcaptions {
        Subcaptions::None => None,
        Subcaptions::Letters => Some(letters),
        Subcaptions::Texts(texts) => {
            let repeats = texts.len() == 1 || texts.len() == per_panel;
            if spec.is_sheet() && !repeats && texts.len() != count {
                return Err(mismatch(texts.len(), count as u64));
            }
            let text = &texts[ordinal % texts.len()];
            Some(spec.first_letter.map_or(text.clone(), |_| format!("{letters} {text}")))
        }
        Subcaptions::Auto if spec.first_letter.is_some() => {
            Some(own.map_or(letters.clone(), |own| format!("{letters} {own}")))
        }
        Subcaptions::Auto => {
            let told = told(resources, panel, panels);
            match own {
                Some(own) if told.is_empty() => Some(own),
                Some(own) if spec.figure.descriptor().explains_in_subcaption => {
                    Some(format!("{told}\n{own}"))
                }
                Some(own) if part_count(spec) > 1 => Some(format!("{own}\n{told}")),
                _ if told.is_empty() || part_count(spec) > 1 => (count > 1).then_some(letters),
                _ => Some(told),
            }
        }
    })
}

pub(crate) fn mismatch(given: usize, pictures: u64) -> Error {
    error!(InvalidOption, "there are {given} sub-captions for {pictures} pictures", given, pictures;
        hint: "give one {--subcaption} for each picture, or one for all"; about: [Key::Subcaption])
}

/// "(a)" for the first picture, unless `--first-letter` says otherwise. After z comes aa.
pub fn letter_label(spec: &Spec, index: usize) -> String {
    let first = spec.first_letter.unwrap_or('a');
    let a = if first.is_ascii_uppercase() { b'A' } else { b'a' };
    format!("({})", letters(a, u64::from(first as u8 - a) + index as u64 + 1))
}

/// What sets `panel` apart among `panels`, as one phrase; empty if nothing does.
pub fn told(resources: &Resources, panel: &Panel, panels: &[Panel]) -> String {
    let (spec, words) = (&resources.spec, resources.words);
    let (place, shape, mut told) = (&panel.place, panel.tiling.shape(), Vec::new());
    let places = || panels.iter().map(|other| &other.place);
    let is_same_region =
        |other: &PanelPlace| (other.board.window(), other.member) == (shape.window(), place.member);
    if !places().all(is_same_region) {
        let family = |place: &PanelPlace| place.member.map(|(family, _)| family);
        let is_alike = places().all(|other| family(other) == family(place));
        told.push(match (place.member, place.order) {
            (Some((_, n)), _) if is_alike => format!("${} = {n}$", spec.variable.unwrap_or('n')),
            (None, Some(order)) if is_alike && places().all(|other| other.order.is_some()) => {
                // A board whose side is labelled 2^(k+1) is one order above its k.
                let is_up = spec.form == Some(SideForm::Up)
                    && spec.figure.descriptor().reads(spec, Key::Form);
                let order = order.saturating_sub(is_up.into());
                format!("${} = {order}$", spec.variable.unwrap_or('k'))
            }
            _ => format!("${} \\times {}$", shape.rows(), shape.cols()),
        });
    }
    if let Some(hole) = place.hole()
        && places().any(|other| is_same_region(other) && other.hole() != Some(hole))
    {
        let name = spec.naming.name(hole, shape.rows()).replace(',', ", ");
        told.push(words.phrase("caption.hole", &[&name]));
    }
    if let Some(tiling) =
        place.tiling.filter(|_| places().any(|other| other.tiling != place.tiling))
    {
        told.push(words.phrase("caption.tiling", &[&tiling]));
    }
    if let (Some(each), Some(step), true) = (spec.each, panel.place.step, spec.is_sheet()) {
        told.push(match (each, step) {
            (Each::Level, _) => words.phrase("caption.level", &[&step]),
            (Each::Call, 1..) => words.phrase("caption.event", &[&step]),
            (Each::Tile | Each::Call, _) => words.phrase("caption.step", &[&step]),
            (Each::Quadrant, 0) => words.get("caption.empty").to_owned(),
            (Each::Quadrant, 1) => words.get("caption.centre").to_owned(),
            (Each::Quadrant, _) => {
                let quadrant = visited_quadrants(&panel.tiling)[step as usize - 2];
                words.get(&format!("caption.{}", quadrant.word())).to_owned()
            }
        });
    }
    told.join(words.get("caption.separator"))
}
