//! What is written under each picture of a sheet.

use super::{Panel, Resources, part_count};
use crate::base::error::{Error, Result};
use crate::base::keyword::Keyword;
use crate::spec::{Each, Subcaptions};

/// The sub-caption of the `index`-th of the `count` pictures of `panels`, which may have its `own`.
pub(super) fn choose(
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
    let letters = format!("({})", letter(spec.first_letter.unwrap_or('a'), ordinal));
    Ok(match &spec.subcaptions {
        Subcaptions::None => None,
        Subcaptions::Letters => Some(letters),
        Subcaptions::Texts(texts) => {
            let repeats = texts.len() == 1 || texts.len() == per_panel;
            if spec.is_sheet() && !repeats && texts.len() != count {
                return Err(mismatch(texts.len(), count as u64));
            }
            let text = &texts[ordinal % texts.len()];
            Some(if spec.first_letter.is_some() {
                format!("{letters} {text}")
            } else {
                text.clone()
            })
        }
        Subcaptions::Auto if spec.first_letter.is_some() => {
            Some(own.map_or(letters.clone(), |own| format!("{letters} {own}")))
        }
        Subcaptions::Auto => {
            let told =
                tell_apart(resources, panel, panels).join(resources.words.get("caption.separator"));
            match own {
                Some(own) if told.is_empty() => Some(own),
                Some(own) if part_count(spec) > 1 => Some(format!("{own}\n{told}")),
                _ if told.is_empty() || part_count(spec) > 1 => (count > 1).then_some(letters),
                _ => Some(told),
            }
        }
    })
}

pub(crate) fn mismatch(given: usize, pictures: u64) -> Error {
    Error::option(format!("there are {given} sub-captions for {pictures} pictures"))
        .with_hint("give one --subcaption for each picture, or one for all")
        .about(&["subcaption"])
}

/// What sets `panel` apart from the others of its sheet.
fn tell_apart(resources: &Resources, panel: &Panel, panels: &[Panel]) -> Vec<String> {
    let (spec, words) = (&resources.spec, resources.words);
    let (board, mut told) = (panel.place.board, Vec::new());
    let boards = || panels.iter().map(|other| other.place.board);
    if boards().any(|other| other.window() != board.window()) {
        told.push(match board.order().filter(|_| boards().all(|other| other.order().is_some())) {
            Some(order) => format!("${} = {order}$", spec.variable.unwrap_or('k')),
            None => format!("${} \\times {}$", board.rows(), board.cols()),
        });
    }
    if let Some(hole) = board.hole()
        && boards().any(|other| other.window() == board.window() && other != board)
    {
        told.push(
            words.phrase(
                "caption.hole",
                &[&spec.naming.name(hole, board.rows()).replace(',', ", ")],
            ),
        );
    }
    if let (Some(each), Some(step), true) = (spec.each, panel.place.step, spec.is_sheet()) {
        told.push(match (each, step) {
            (Each::Level, _) => words.phrase("caption.level", &[&step]),
            (Each::Tile, _) => words.phrase("caption.step", &[&step]),
            (Each::Quadrant, 0) => words.get("caption.empty").to_owned(),
            (Each::Quadrant, 1) => words.get("caption.centre").to_owned(),
            (Each::Quadrant, _) => {
                let quadrant = panel.tiling.numbering().visit[step as usize - 2];
                words.get(&format!("caption.{}", quadrant.word())).to_owned()
            }
        });
    }
    told
}

/// The `index`-th letter from `first`; after z comes aa.
fn letter(first: char, index: usize) -> String {
    let base = if first.is_ascii_uppercase() { b'A' } else { b'a' };
    let (mut rest, mut letters) = (usize::from(first as u8 - base) + index + 1, String::new());
    while rest > 0 {
        letters.insert(0, char::from(base + ((rest - 1) % 26) as u8));
        rest = (rest - 1) / 26;
    }
    letters
}
