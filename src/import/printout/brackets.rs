//! Cuts text into what may be rows: its lines, or the innermost lists of nested brackets.

use std::ops::Range;

use super::tokens::{
    ROW_BREAK, all_bytes, enclosed_end, is_closing, is_opening, word_count, words,
};
use crate::base::error::Result;
use crate::import::label::whole_number;

/// The most brackets that may open one after another.
const MAX_DEPTH: usize = 32;

pub(super) enum Segment {
    Line(Range<usize>),
    /// The inside of a pair of brackets, and whether words lead up to it.
    List(Range<usize>, bool),
    /// A bracket around lists.
    Gap,
}

/// Visits the segments in order. Returns where a list of lists opens and is never closed.
pub(super) fn for_each_segment(
    text: &str,
    visit: &mut impl FnMut(Segment) -> Result<()>,
) -> Result<Option<usize>> {
    let bytes = text.as_bytes();
    // The place of each bracket that is open around lists.
    let mut open = Vec::new();
    let (mut start, mut after_list) = (0, false);
    let (mut previous, mut last_name) = (None, "");
    loop {
        if previous == Some(start)
            && !open.is_empty()
            && let Some(inside) = list_of_one(text, start)
        {
            (start, previous) = (inside.end + 1, Some(inside.end + 1));
            visit(Segment::List(inside, false))?;
            continue;
        }
        let at = next_mark(bytes, start, true);
        let before = &text[start..at];
        let nested = previous.is_some_and(|end| is_glue(&text[end..at]));
        if !bytes.get(at).is_some_and(|&byte| is_opening(byte)) {
            let closes = bytes.get(at).is_some_and(|&byte| is_closing(byte));
            let leftover = after_list || start > 0 && is_opening(bytes[start - 1]);
            if !(leftover || closes) || has_cells(before) || after_list && has_labels(before) {
                visit(Segment::Line(start..at))?;
            }
            if closes {
                open.pop();
                visit(Segment::Gap)?;
                previous = Some(at + 1);
            } else if !nested {
                previous = None;
            }
            if at == bytes.len() {
                return Ok(open.first().copied());
            }
            (start, after_list) = (at + 1, closes);
            continue;
        }

        let end = next_mark(bytes, at + 1, false);
        let is_list = bytes.get(end).is_some_and(|&byte| is_closing(byte));
        let lead = without_name(before);
        let has_lead = lead.contains(char::is_alphanumeric);
        if has_cells(lead) && !nested {
            // A remark in brackets after a row.
            visit(Segment::Line(start..at))?;
            start = if is_list { end + 1 } else { at + 1 };
        } else if is_list {
            // The rows of a list all have one name, or none; the calls of a program do not.
            let name = &before[lead.len()..];
            let is_statement =
                open.is_empty() && name != last_name || text[end..].starts_with(");");
            let is_call = !name.is_empty() && (!nested || is_statement);
            last_name = name;
            visit_list(text, at + 1..end, nested, has_lead || is_call, visit)?;
            start = end + 1;
        } else {
            if has_lead {
                visit(Segment::Line(start..at))?;
            }
            visit(Segment::Gap)?;
            // A lone bracket in prose or code does not count.
            let first = list_of_one(text, at + 1).map_or(at + 1, |inside| inside.end + 1).min(end);
            if nested || is_glue(&text[first..end]) && end < bytes.len() {
                open.push(at);
            }
            if open.len() > MAX_DEPTH {
                let error = error!(Limit, "brackets nest more than {most} deep", most = MAX_DEPTH;
                    hint: "a board needs two levels: a list of rows");
                return Err(error.at_span(text, at..at));
            }
            start = at + 1;
        }
        (previous, after_list) = (Some(start), is_list);
    }
}

/// Elsewhere `[5]` is a cell, but among the rows of a list it is a row that has lost the rest.
fn list_of_one(text: &str, start: usize) -> Option<Range<usize>> {
    let rest = text[start..].trim_start_matches([',', ' ', '\r', '\n']);
    let at = text.len() - rest.len();
    rest.bytes().next().filter(|&byte| is_opening(byte))?;
    Some(at + 1..enclosed_end(text.as_bytes(), at)? - 1)
}

/// A list over several lines is one row, unless its lines are the rows of a matrix.
fn visit_list(
    text: &str,
    inside: Range<usize>,
    nested: bool,
    has_lead: bool,
    visit: &mut impl FnMut(Segment) -> Result<()>,
) -> Result<()> {
    let lines = || text[inside.clone()].split(['\n', ROW_BREAK]);
    let widths = || lines().map(word_count).filter(|&count| count > 0);
    let is_one_row = nested || lines().count() == 1 || {
        let (total, first) = (widths().sum::<usize>(), widths().next());
        let is_wrapped = total.isqrt().pow(2) == total
            && widths().any(|width| Some(width) != first)
            && widths().count() != total.isqrt();
        is_wrapped || total == widths().count()
    };
    if is_one_row {
        return visit(Segment::List(inside, has_lead));
    }
    let mut start = inside.start;
    lines().try_for_each(|line| {
        start += line.len() + 1;
        visit(Segment::Line(start - line.len() - 1..start - 1))
    })
}

/// The next bracket of a list, or line ending, or else the end of the text.
fn next_mark(bytes: &[u8], mut at: usize, stop_at_lines: bool) -> usize {
    // Most of a large input is digits and separators, which can be passed over many at a time.
    let is_plain = |run: &&[u8]| all_bytes(run, |byte| matches!(byte, b'0'..=b'9' | b' ' | b','));
    at += 32 * bytes.get(at..).unwrap_or_default().chunks_exact(32).take_while(is_plain).count();
    while let Some(&byte) = bytes.get(at) {
        if byte == b'\n' || byte == ROW_BREAK as u8 {
            if stop_at_lines {
                break;
            }
        } else if byte == b'"' || byte == b'\'' || is_opening(byte) || is_closing(byte) {
            match enclosed_end(bytes, at) {
                Some(end) => at = end - 1,
                None if is_opening(byte) || is_closing(byte) => break,
                None => {}
            }
        }
        at += 1;
    }
    at
}

/// `text` without the `array`, `vec!` or `Int32Array(8) ` that belongs to the bracket after it.
fn without_name(text: &str) -> &str {
    let sized = text.strip_suffix(") ").map(|rest| rest.trim_end_matches(char::is_numeric));
    if let Some(rest) = sized.and_then(|rest| rest.strip_suffix("Array(")) {
        return rest.trim_end_matches(char::is_alphanumeric);
    }
    text.trim_end_matches(|last: char| last.is_ascii_alphabetic() || "_.!".contains(last))
}

/// Whether `text` is only what stands between the brackets of one nested list.
fn is_glue(text: &str) -> bool {
    text.len() < 256 && !without_name(text).contains(char::is_alphanumeric)
}

/// Whether text beside a list holds a row of its own.
fn has_cells(text: &str) -> bool {
    let numbers = words(text).filter(|word| whole_number(word).is_some()).count();
    numbers >= 4 && numbers * 2 > word_count(text) || numbers >= 2 && text.starts_with(':')
}

/// Whether a word stands twice in a row, as in a row of labels after the prompt `Hole (r c):`.
fn has_labels(text: &str) -> bool {
    words(text).zip(words(text).skip(1)).any(|(one, next)| one == next && one.len() > 1)
}
