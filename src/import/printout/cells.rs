//! Splits one row into its cells, by whatever separates them.

use std::ops::Range;

use super::tokens::{all_bytes, enclosed_end, is_opening, undress};
use crate::import::label::whole_number;

/// In the order in which they are tried.
const SEPARATORS: &[u8] = b"|&;,\t/";

/// What starts a comment or a quotation, and is never a label.
const PREFIXES: &[&str] =
    &["///", "//!", "//", "/**", "/*", "-->", "->", "=>", ">>>", ">>", "→", "⇒", "```", "... "];

/// What starts a remark after a row.
const SUFFIXES: &[&str] = &["//", "/*", "*/", "<-", "←", "```"];

/// A row without the prompt before it and the remark after it.
pub(super) struct Body {
    pub range: Range<usize>,
    /// Whether words were cut off the front.
    pub clipped: bool,
}

/// Whether `line` is a horizontal line of a table, or a divider.
pub(in crate::import) fn is_rule(line: &str) -> bool {
    let is_drawing = |next: char| ('\u{2500}'..='\u{257f}').contains(&next);
    line.chars().all(|next| "-=+|:_~*#/` \t\r".contains(next) || is_drawing(next))
        && (line.contains(['─', '━', '═', '┄', '┈', '╌'])
            || ["--", "==", "__", "~~", "+-+", "|-|", ":-", "```", "*****", "#####"]
                .iter()
                .any(|stroke| line.contains(stroke)))
}

pub(super) fn body(line: &str) -> Body {
    let mut text = line.trim_end_matches('\r');
    if all_bytes(text.as_bytes(), |byte| matches!(byte, b'0'..=b'9' | b' ' | b'\t' | b',' | b'-')) {
        return Body { range: 0..text.len(), clipped: false };
    }
    while let Some(rest) = PREFIXES.iter().find_map(|mark| text.trim_start().strip_prefix(mark)) {
        text = rest;
    }
    // A lone sign that touches the first number is no part of it.
    if let Some(rest) = text.trim_start().strip_prefix(['#', '>', '%', '*'])
        && rest.split_once([' ', '\t', ',']).is_some_and(|(first, _)| whole_number(first).is_some())
        && !rest.contains(&text.trim_start()[..1])
    {
        text = rest;
    }
    // Pandas ends a heading with a backslash if more columns follow.
    if let Some(heading) = text.trim_end().strip_suffix(" \\")
        && heading.split_whitespace().map(whole_number).is_sorted_by(|a, b| a.is_some() && a < b)
        && heading.split_whitespace().nth(3).is_some()
    {
        text = heading;
    }
    let unquoted = &text[..text.find(['"', '\'']).unwrap_or(text.len())];
    if let Some(end) = SUFFIXES.iter().filter_map(|mark| unquoted.find(mark)).min() {
        text = &text[..end];
    }
    let start = offset(line, text);
    text = after_prompt(text);
    let clipped = line[start..offset(line, text)].contains(char::is_alphanumeric);
    text = after_row_name(text).unwrap_or(text);
    if let Some(letters) = text.trim().strip_prefix('[').and_then(|rest| rest.strip_suffix(']'))
        && letters.len() > 1
        && !letters.contains([' ', '[', ']'])
        && whole_number(letters).is_none()
    {
        text = letters;
    }
    for border in ['"', '\'', '|'] {
        if let Some(inside) = text.trim().trim_end_matches(',').strip_prefix(border)
            && let Some(inside) = inside.strip_suffix(border)
            && !inside.contains(border)
        {
            text = inside;
        }
    }
    let start = offset(line, text);
    Body { range: start..start + text.len(), clipped }
}

/// Where `part`, a slice of `whole`, starts in it.
pub(in crate::import) fn offset(whole: &str, part: &str) -> usize {
    part.as_ptr() as usize - whole.as_ptr() as usize
}

/// The cells of `3 | 1 1 2`, whose one bar sets off the name of the row. A prompt may come first.
fn after_row_name(text: &str) -> Option<&str> {
    let (lead, cells) = text.trim_end_matches([' ', '|']).split_once(" |")?;
    let mut words = lead.split_whitespace().rev();
    let (name, prompt) = (words.next()?, words.next());
    let is_name = match prompt {
        None => name.len() == 1 || name.parse::<u8>().is_ok(),
        Some(word) => matches!(name, "0" | "1") && (word.len() > 3 || word.ends_with([':', '>'])),
    };
    (is_name && cells.split_whitespace().nth(1).is_some() && !cells.contains('|')).then_some(cells)
}

/// What follows the last `Size:`, `board =` or `Which cell?`, unless a row comes before that.
fn after_prompt(text: &str) -> &str {
    let bytes = text.as_bytes();
    let (mut start, mut at) = (0, 0);
    let numbers = |part| super::tokens::words(part).map_while(whole_number).count();
    let is_numbers =
        |part: &str| part.bytes().rev().take(64).all(|byte| byte == b' ' || byte.is_ascii_digit());
    let mut row = None;
    while at < bytes.len() {
        let follows = |test: fn(&u8) -> bool| at > 0 && test(&bytes[at - 1]);
        let ends_prompt = match bytes[at] {
            // On its own among numbers, a sign marks a cell.
            b':' | b'=' if follows(|&byte| byte == b' ') && is_numbers(&text[start..at]) => false,
            b':' => at > 0,
            b'=' => {
                follows(u8::is_ascii_alphanumeric)
                    || follows(|&byte| byte == b' ') && bytes.get(at + 1) == Some(&b' ')
            }
            b'?' => follows(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii()),
            b'>' => follows(|byte| b"-=".contains(byte)),
            _ => false,
        };
        if ends_prompt {
            row = Some(&text[start..at]).filter(|part| numbers(part) >= 4).or(row);
            start = at + 1;
        }
        at = enclosed_end(bytes, at).unwrap_or(at + 1);
    }
    if let Some(row) = row.filter(|_| numbers(&text[start..]) < 4) {
        return row;
    }
    // A title that ends in a colon stays, to part the boards around it.
    if text[start..].trim().is_empty() { text } else { &text[start..] }
}

/// Visits the cells of `row`. Returns whether only spaces part them.
pub(in crate::import) fn split(row: &str, visit: &mut impl FnMut(&str)) -> bool {
    if all_bytes(row.as_bytes(), |byte| {
        byte.is_ascii_alphanumeric() || matches!(byte, b' ' | b'-' | b'.')
    }) {
        row.split_ascii_whitespace().for_each(visit);
        return true;
    }
    if all_bytes(row.as_bytes(), |byte| byte.is_ascii_digit() || byte == b',') {
        row.split(',').for_each(visit);
        return false;
    }
    let inside = row.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
    let row = inside.unwrap_or(row);
    let separator = SEPARATORS.iter().copied().find(|&separator| separates(row, separator));
    let Some(separator) = separator else {
        items(row).for_each(|item| visit(&undress(item)));
        return inside.is_none() && !row.contains([',', ';', '|', '\t', '"', '[']);
    };
    for field in cut(row, |byte| byte == separator) {
        if is_phrase(field) {
            visit(field.trim());
        } else if items(field).map(|item| visit(&undress(item))).count() == 0 {
            visit("");
        }
    }
    false
}

/// Whether cutting at `separator` leaves one item to a field, by and large.
fn separates(row: &str, separator: u8) -> bool {
    if !row.as_bytes().contains(&separator) {
        return false;
    }
    let (mut fields, mut single, mut several) = (0, 0, 0);
    for field in cut(row, |byte| byte == separator) {
        fields += 1;
        match items(field).take(2).count() {
            0 => {}
            2 if !is_phrase(field) => several += 1,
            _ => single += 1,
        }
    }
    match separator {
        b'&' => fields > 1 && several == 0,
        b'/' => single > 1 && single + 1 >= fields && several == 0 && is_slashed(row),
        _ => fields > 1 && (several == 0 || several < single),
    }
}

/// Whether slashes part numbers; one alone may mark a cell, and those among words make a path.
fn is_slashed(row: &str) -> bool {
    row.contains(char::is_numeric) && (!row.contains(" / ") || row.matches('/').nth(1).is_some())
}

/// Whether `field` is one label of two words, such as `light blue` or `tile 3`.
fn is_phrase(field: &str) -> bool {
    field.trim().split_once(' ').is_some_and(|(first, second)| {
        first.len() >= 3
            && first != second
            && first.chars().all(char::is_alphabetic)
            && second.chars().all(char::is_alphanumeric)
    })
}

/// What white space parts in `field`, without stray separators and the keys of a record.
fn items(field: &str) -> impl Iterator<Item = &str> {
    cut(field, |byte| byte.is_ascii_whitespace())
        .flat_map(|word| {
            // Cells in brackets of their own may touch.
            let boxed = word.bytes().next().is_some_and(is_opening);
            word.split_inclusive(move |next| boxed && matches!(next, ']' | ')'))
        })
        .map(|item| item.trim_matches(['|', ',', ';']))
        .map(|item| item.split_once("\":").map_or(item, |(_, value)| value))
        .filter(|item| !item.is_empty() && !item.ends_with("':"))
}

/// Like `split`, but leaves strings and items in brackets whole.
fn cut(text: &str, is_separator: impl Fn(u8) -> bool) -> impl Iterator<Item = &str> {
    let bytes = text.as_bytes();
    let mut start = 0;
    std::iter::from_fn(move || {
        let rest = text.get(start..)?;
        let mut at = start;
        while at < bytes.len() && !is_separator(bytes[at]) {
            let is_digit = bytes[at].is_ascii_digit();
            at = if is_digit { at + 1 } else { enclosed_end(bytes, at).unwrap_or(at + 1) };
        }
        let field = &rest[..at - start];
        start = at + 1;
        Some(field)
    })
}
