//! The author's marks in words, for readers who cannot see them.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::{Cited, Sign};
use crate::base::keyword::Keyword;
use crate::board::{Pattern, PatternKind};
use crate::figure::words::Words;
use crate::spec::marks::{GivenMarks, Mark, Term};
use crate::text::Caption;

/// A description that is read aloud must stay short.
const MAX_MARKS: usize = 12;
const MAX_TERMS: usize = 6;

/// A sentence for each mark, to follow those about the board.
pub(in crate::figure) fn describe(words: &Words, marks: &GivenMarks, cited: Cited) -> String {
    let marks = marks.iter().filter(|it| !cited.is_obscured_by(&it.mark));
    let mut text: String =
        marks.clone().take(MAX_MARKS).map(|it| sentence(words, &it.mark)).collect();
    if let Some(more @ 1..) = marks.count().checked_sub(MAX_MARKS) {
        text += &words.phrase("marks.more", &[&more]);
    }
    text
}

fn sentence(words: &Words, mark: &Mark) -> String {
    let say = |key: &str, values: &[&dyn Display]| words.phrase(&format!("marks.{key}"), values);
    let cells = |terms: &[Term]| list(words, terms);
    let quoted = |source: &str| {
        let plain = Caption::parse(source, &|_| None).map(|caption| caption.plain());
        say("quoted", &[&plain.unwrap_or_default()])
    };
    match mark {
        Mark::Shade(terms, _) => say("shade", &[&cells(terms)]),
        Mark::Pattern(Pattern { kind, period }, block) => {
            let sentence = match (kind, period) {
                (PatternKind::Diagonal | PatternKind::Antidiagonal, 2) => say("checker", &[]),
                _ => say("pattern", &[period, &word(words, *kind)]),
            };
            if *block > 1 { sentence + &say("in-blocks", &[block]) } else { sentence }
        }
        Mark::Sign(terms, sign) => {
            let sign = match sign {
                Sign::Dot => say("dot", &[]),
                Sign::Cross => say("cross", &[]),
                Sign::Circle => say("circle", &[]),
                Sign::Text(text) => quoted(text),
            };
            say("sign", &[&cells(terms), &sign])
        }
        Mark::Focus(terms) => say("focus", &[&cells(terms)]),
        Mark::Box(terms, None) => say("outline", &[&cells(terms)]),
        Mark::Box(terms, Some(text)) => say("labelled-outline", &[&cells(terms), &quoted(text)]),
        Mark::Note(terms, text) => say("note", &[&cells(terms), &quoted(text)]),
        Mark::Line(path) | Mark::Arrow(path) => {
            let (first, last) = (path[0], path[path.len() - 1]);
            let key = match mark {
                Mark::Arrow(_) => "arrow",
                _ if first == last => "closed-line",
                _ => "line",
            };
            say(key, &[&pair(first), &pair(last)])
        }
        Mark::Cut(path) => say("cut", &[&pair(path[0]), &pair(path[path.len() - 1])]),
        Mark::Ellipsis(terms) => say("ellipsis", &[&cells(terms)]),
        &Mark::Tick(side, name, ref text) => {
            let line =
                if side.is_level() { Term::Cols(name..=name) } else { Term::Rows(name..=name) };
            say("tick", &[&cells(&[line]), &quoted(text)])
        }
        Mark::Side(side, span, text) => {
            let key = if span.is_some() { "part-of-side" } else { "side" };
            say(key, &[&say(side.word(), &[]), &quoted(text)])
        }
    }
}

fn word(words: &Words, keyword: impl Keyword) -> &str {
    words.get(&format!("cells.{}", keyword.word()))
}

fn pair((first, second): (i64, i64)) -> String {
    format!("({first}, {second})")
}

fn list(words: &Words, terms: &[Term]) -> String {
    let names: Vec<String> = terms.iter().take(MAX_TERMS).map(|term| name(words, term)).collect();
    let shown = names.join(words.get("cells.separator"));
    match terms.len() - names.len() {
        0 => shown,
        more => words.phrase("cells.more", &[&shown, &more]),
    }
}

fn name(words: &Words, term: &Term) -> String {
    let span = |noun: &str, range: &RangeInclusive<u64>| {
        let plural = if range.start() == range.end() { "" } else { "s" };
        words.phrase(&format!("cells.{noun}{plural}"), &[range.start(), range.end()])
    };
    match term {
        &Term::Cell(cell) => pair(cell),
        Term::Block(fragment) => {
            words.phrase("cells.block", &[&fragment.rows, &fragment.cols, &pair(fragment.corner)])
        }
        Term::Rows(range) => span("row", range),
        Term::Cols(range) => span("col", range),
        Term::Tiles(range) => span("tile", range),
        Term::Levels(range) => span("level", range),
        Term::Labelled(label) => words.phrase("cells.tile", &[label]),
        &Term::Quadrant(corner) => word(words, corner).to_owned(),
        &Term::OfStep(which) => word(words, which).to_owned(),
        Term::Hole => words.get("cells.hole").to_owned(),
        Term::Class(class, block) => {
            let (count, kind) = (class.pattern.class_count(), word(words, class.pattern.kind));
            let key = if *block > 1 { "cells.class-of-blocks" } else { "cells.class" };
            words.phrase(key, &[&(class.index + 1), &count, &kind, block])
        }
    }
}
