//! The code pane: numbered lines, with those of the current event lit.

use std::sync::Arc;

use super::listing::{Cue, Listing};
use super::{LINE_PITCH, faint_ink, light, pseudocode, row};
use crate::base::error::Result;
use crate::figure::Moment;
use crate::figure::fragment::Fragment;
use crate::figure::layout::Layout;
use crate::graphics::geometry::Point;
use crate::scene::{Anchor, Text};
use crate::text::{Line, MONOSPACED_ADVANCE, Typeface};
use crate::tiling::{Action, Event, Trace};

/// Where the numbers of the lines end, where the code starts, and the room after it, in ems.
const NUMBERS_END: f64 = 1.45;
const CODE_START: f64 = 2.1;
const AFTER_CODE: f64 = 0.5;

/// The size of the numbers of the lines, as a share of that of the code.
const NUMBER_SIZE: f64 = 0.85;

/// One line, set.
pub(in crate::figure) struct CodeLine {
    /// In ems. It is kept apart from the text, which other formats may set in a narrower font.
    indent: f64,
    line: Line,
    cues: Vec<Cue>,
}

fn lines<'a>(layout: &Layout<'a>, moment: &Moment) -> Result<&'a [CodeLine]> {
    let resources = layout.resources;
    let set = || {
        let ours =
            || Arc::new(pseudocode::of(moment.trace, resources.spec.call_text(), resources.words));
        let listing: Arc<Listing> = resources.listing.clone().unwrap_or_else(ours);
        let set = |(text, cues): &(String, Vec<Cue>)| {
            let code = text.trim_start();
            let line = resources.fonts.literal_in(Typeface::Monospaced, code)?;
            let indent = (text.len() - code.len()) as f64 * MONOSPACED_ADVANCE;
            Ok(CodeLine { indent, line, cues: cues.clone() })
        };
        listing.lines.iter().map(set).collect()
    };
    match resources.code_lines.get_or_init(set) {
        Ok(lines) => Ok(lines),
        // An error cannot be cloned, so it is made again.
        Err(_) => set().map(|_| &[][..]),
    }
}

/// In ems.
pub(super) fn width(layout: &Layout<'_>, moment: &Moment) -> Result<f64> {
    let ends = lines(layout, moment)?.iter().map(|it| it.indent + it.line.advance);
    Ok(CODE_START + ends.fold(0.0, f64::max) + AFTER_CODE)
}

/// In ems.
pub(super) fn height(layout: &Layout<'_>, moment: &Moment) -> Result<f64> {
    Ok(lines(layout, moment)?.len() as f64 * LINE_PITCH)
}

pub(super) fn draw(
    pane: &mut Fragment,
    layout: &Layout<'_>,
    moment: &Moment,
    size: f64,
) -> Result<()> {
    let lines = lines(layout, moment)?;
    let cues: Vec<&[Cue]> = lines.iter().map(|line| &line.cues[..]).collect();
    for index in moment.event.map(|event| lit(&cues, moment.trace, event)).unwrap_or_default() {
        light(pane, layout, row(pane, 0.0, index, size), size);
    }
    for (index, CodeLine { indent, line, .. }) in lines.iter().enumerate() {
        let baseline = row(pane, 0.0, index, size).centre().y + 0.3 * size;
        let at = |ems: f64| Point::new(ems * size, baseline);
        let number = layout.resources.fonts.number(index as u64 + 1);
        let number_size = (NUMBER_SIZE * size).max(layout.legible.min(size));
        let number = layout.text("line number", number, number_size, at(NUMBERS_END), Anchor::End);
        pane.text(Text { color: faint_ink(layout), ..number });
        pane.text(layout.text("code", line.clone(), size, at(CODE_START + indent), Anchor::Start));
    }
    Ok(())
}

/// The indices of the lines that `event` lights, given the `cues` of each line.
fn lit(cues: &[&[Cue]], trace: Trace, Event { action, call, .. }: Event) -> Vec<usize> {
    let with = |cue: Cue| (0..cues.len()).filter(move |&index| cues[index].contains(&cue));
    let mut lines: Vec<usize> = with(Cue::At(action)).collect();
    if action == Action::Enter && trace.depth(call) > 0 {
        let has_hole = trace.recursion.missing(call.ancestor(call.order + 1)) == call.corner();
        let mut own: Vec<usize> = with(Cue::Quadrant(call.corner())).collect();
        // Textbooks call a quadrant in an `if` for the caller's hole, and again in its `else`.
        if own.len() > 1 {
            own = if has_hole { &own[..1] } else { &own[1..] }.to_vec();
        }
        own.extend(with(Cue::Hole(has_hole)));
        return if own.is_empty() { lines } else { own };
    }
    // Of several returns, the last ends a call that has made calls, and the others the smallest.
    if action == Action::Return && lines.len() > 1 {
        let last = lines.split_off(lines.len() - 1);
        return if trace.divides(call) { last } else { lines };
    }
    lines
}
