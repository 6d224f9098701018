//! A label, which is users' text, as one safe field of each format.

use std::borrow::Cow;

use super::ListingFormat;
use crate::base::error::printable;
use crate::text::{Span, tex};

pub(super) fn encode(label: &str, format: ListingFormat) -> Cow<'_, str> {
    if is_canonical_integer(label) {
        // In TeX's text, a minus sign would come out as a hyphen.
        let is_formula = format == ListingFormat::Tex && label.starts_with('-');
        return if is_formula { format!("${label}$").into() } else { label.into() };
    }
    Cow::Owned(match format {
        ListingFormat::Text | ListingFormat::Walls => text(label),
        ListingFormat::Csv => csv(label),
        ListingFormat::Json => json_string(label),
        ListingFormat::Tex => tex::any_line(&[Span::words(printable(label))]),
    })
}

/// Whether `label` would come back the same from a program that read it as a number.
fn is_canonical_integer(label: &str) -> bool {
    label.parse::<i64>().is_ok_and(|number| itoa::Buffer::new().format(number) == label)
}

fn text(label: &str) -> String {
    let label = printable(label);
    if label.trim().is_empty() {
        String::new()
    } else if label.contains(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"')) {
        quoted(&label)
    } else {
        label
    }
}

fn csv(label: &str) -> String {
    let mut label = printable(label);
    let start = label.trim_start();
    let is_number = start.parse::<f64>().is_ok_and(f64::is_finite);
    // A sign on its own, the usual mark of a hole, is no formula.
    if start.starts_with(['=', '+', '-', '@']) && start.len() > 1 && !is_number {
        label.insert(0, '\'');
    }
    // Spreadsheets in many countries split at semicolons too.
    if label.contains([',', ';', '"']) || label.trim() != label { quoted(&label) } else { label }
}

fn quoted(label: &str) -> String {
    format!("\"{}\"", label.replace('"', "\"\""))
}

pub(crate) fn json_string(label: &str) -> String {
    if label.bytes().all(|byte| matches!(byte, b' '..=b'~') && !matches!(byte, b'"' | b'\\')) {
        return ["\"", label, "\""].concat();
    }
    // JSON lets through some characters that a terminal obeys.
    let safe = |character: char| match character.to_string() {
        text if printable(&text) == text => text,
        _ => format!("\\u{:04x}", u32::from(character)),
    };
    serde_json::Value::from(label).to_string().chars().map(safe).collect()
}
