//! Our own short listing, which agrees with the visit, the base and the numbering.

use super::listing::{Cue, Listing};
use crate::base::keyword::Keyword;
use crate::figure::words::Words;
use crate::tiling::{Action, Base, CallText, Trace, Visit};

pub(super) fn of(trace: Trace, call: &CallText, words: &Words) -> Listing {
    // A text that starts with no name cannot head a procedure that calls itself.
    let Some(name) = call.name() else { return of(trace, &CallText::default(), words) };
    let line = |indent: usize, key: &str, cues: &[Cue]| {
        let text = words.phrase(&format!("code.{key}"), &[&name]);
        ("  ".repeat(indent) + &text, cues.to_vec())
    };
    let laying = [Cue::At(Action::Lay)];
    let returning = [Cue::At(Action::Return)];

    let mut lines = vec![(call.heading().plain() + ":", vec![Cue::At(Action::Enter)])];
    lines.extend((trace.base == Base::One).then(|| line(1, "one-cell", &returning)));
    lines.push(line(1, "divide", &[]));
    lines.extend(match trace.lays_last {
        true => vec![line(1, "reserve", &[])],
        false => vec![line(1, "lay", &laying), line(1, "stand-in", &[])],
    });
    lines.extend((trace.base == Base::Two).then(|| line(1, "if-large", &[])));
    let indent = if trace.base == Base::Two { 2 } else { 1 };
    match trace.visit {
        Visit::Fixed(corners) => {
            lines.extend(corners.map(|it| line(indent, it.word(), &[Cue::Quadrant(it)])));
        }
        Visit::HoleFirst => lines.extend([
            line(indent, "with-hole", &[Cue::Hole(true)]),
            line(indent, "for-others", &[]),
            line(indent + 1, "other", &[Cue::Hole(false)]),
        ]),
    }
    lines.extend(trace.lays_last.then(|| line(1, "fill", &laying)));
    lines.push(line(1, "return", &returning));
    Listing { lines, typos: Vec::new() }
}
