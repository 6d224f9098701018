//! SVG that plays by CSS alone, so that it works inside `<img>`. Without its style sheet, and
//! under reduced motion, it is the last frame.

use std::io::Write;

use svg::node::element::Style;

use super::{duration, recorder};
use crate::base::error::Result;
use crate::export::Document;
use crate::export::number::rounded;
use crate::export::svg::header;
use crate::scene::Detail;

const PERCENT_PLACES: u32 = 5;

pub(in crate::export) fn write(document: &Document<'_>, out: &mut dyn Write) -> Result<()> {
    let prefix = recorder::prefix(document)?;
    let name = |start: usize, end: usize| format!("{prefix}-{start}-{end}");
    let mut intervals = Vec::new();
    let drawing = recorder::record(document, Detail::Separate, &prefix, |frames| {
        intervals.push((frames.start, frames.end));
        format!(r#"class="{}""#, name(frames.start, frames.end))
    })?;
    let last = (document.scene)(document.count - 1)?;
    write!(out, "{}{drawing}", header(&last))?;
    intervals.sort_unstable();
    intervals.dedup();
    if !intervals.is_empty() {
        let rule = |(start, end)| rule(document, &name(start, end), start, end);
        let rules: String = intervals.into_iter().map(rule).collect();
        // The style comes last, so that all parts start together however slowly the file arrives.
        let style = format!("@media (prefers-reduced-motion:no-preference){{\n{rules}}}");
        writeln!(out, "{}", Style::new(style))?;
    }
    Ok(writeln!(out, "</svg>")?)
}

/// Shows the class `name` from frame `start` until frame `end`.
fn rule(document: &Document<'_>, name: &str, start: usize, end: usize) -> String {
    let last = document.count - 1;
    let time = |frame: usize| frame as f64 * f64::from(document.delay);
    let total = time(last) + f64::from(duration(document, last));
    let from = |frame: usize, visibility: &str| -> String {
        let percent = rounded(100.0 * time(frame) / total, PERCENT_PLACES);
        format!("{percent}%{{visibility:{visibility}}}")
    };
    let mut steps = if start > 0 { from(0, "hidden") } else { String::new() };
    steps += &from(start, "visible");
    let mut at_rest = "";
    if end <= last {
        steps += &from(end, "hidden");
        at_rest = ";display:inline;visibility:hidden";
    }
    let style = format!("animation:{name} {total}ms step-end infinite{at_rest}");
    format!(".{name}{{{style}}}@keyframes {name}{{{steps}}}\n")
}
