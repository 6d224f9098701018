//! The small lexical facts that the other stages share.

use std::borrow::Cow;

use crate::import::label::MAX_LABEL_BYTES;

/// Ends a row without ending a line.
pub(in crate::import) const ROW_BREAK: char = '\u{1e}';

/// With the numbers in the brackets after it, each of these is one label.
const COLOR_FUNCTIONS: &[&[u8]] = &[b"rgb", b"rgba", b"hsl"];

pub(super) fn is_opening(byte: u8) -> bool {
    matches!(byte, b'[' | b'{' | b'(')
}

pub(super) fn is_closing(byte: u8) -> bool {
    matches!(byte, b']' | b'}' | b')')
}

fn is_separator(byte: u8) -> bool {
    byte.is_ascii_whitespace() || matches!(byte, b',' | b';' | b'|' | b'&')
}

/// Whether every byte passes `test`. A fold, unlike `all`, is compiled to take many bytes at once.
pub(super) fn all_bytes(bytes: &[u8], test: impl Fn(u8) -> bool) -> bool {
    bytes.chunks(256).all(|chunk| chunk.iter().fold(true, |all, &byte| all & test(byte)))
}

/// A rough cut, for counting.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|next: char| next.is_ascii() && is_separator(next as u8))
        .filter(|word| !word.is_empty())
}

pub(super) fn word_count(text: &str) -> usize {
    words(text).count()
}

/// If a string in quotes, or one item in brackets, starts at `start`: where it ends.
pub(super) fn enclosed_end(bytes: &[u8], start: usize) -> Option<usize> {
    let rest = &bytes[start + 1..bytes.len().min(start + 4 * MAX_LABEL_BYTES)];
    let length = match bytes[start] {
        quote @ (b'"' | b'\'') => {
            let in_word = start > 0 && bytes[start - 1].is_ascii_alphanumeric();
            quoted_length(rest, quote).filter(|_| !in_word)?
        }
        bracket if is_opening(bracket) => {
            let length = rest.iter().position(|&byte| is_opening(byte) || is_closing(byte))?;
            let items = rest[..length].split(|&byte| is_separator(byte) || byte == b':');
            let is_single = items.filter(|item| !item.is_empty()).nth(1).is_none();
            let is_color = COLOR_FUNCTIONS.iter().any(|name| bytes[..start].ends_with(name));
            (is_closing(rest[length]) && (is_single || is_color)).then_some(length)?
        }
        _ => return None,
    };
    Some(start + length + 2)
}

fn quoted_length(rest: &[u8], quote: u8) -> Option<usize> {
    let ends_item = |byte: u8| is_separator(byte) || is_closing(byte) || byte == b':';
    let mut at = 0;
    loop {
        match (*rest.get(at)?, rest.get(at + 1).copied()) {
            (b'\n', _) => return None,
            (byte, next) if byte == quote && next.is_none_or(ends_item) => return Some(at),
            (byte, next) if byte == quote && next != Some(quote) => return None,
            (byte, _) if byte == quote => at += 2,
            _ => at += 1,
        }
    }
}

/// A cell's text without the quotes, brackets or emphasis around it.
pub(super) fn undress(cell: &str) -> Cow<'_, str> {
    let bytes = cell.as_bytes();
    if bytes.last().is_none_or(u8::is_ascii_digit) && !cell.starts_with('\'') {
        return cell.into();
    }
    let inside = |open: usize| {
        (enclosed_end(bytes, open) == Some(bytes.len())).then(|| &cell[open + 1..cell.len() - 1])
    };
    if let Some(open) = bytes.iter().position(|&byte| is_opening(byte))
        && is_wrapper(&cell[..open])
        && let Some(item) = inside(open)
    {
        return undress(words(item).next().unwrap_or(""));
    }
    let text: Cow<str> = match inside(0) {
        Some(text) if text.contains('\\') => serde_json::from_str(cell).unwrap_or(text.into()),
        Some(text) => text.replace("\"\"", "\"").trim().to_owned().into(),
        None => without_emphasis(cell).into(),
    };
    // An apostrophe keeps a spreadsheet from taking a label for a formula.
    match text.strip_prefix('\'') {
        Some(formula) if formula.starts_with(['=', '+', '-', '@']) => formula.to_owned().into(),
        _ => text,
    }
}

fn is_wrapper(name: &str) -> bool {
    matches!(name, "" | "Some" | "Optional") || name.starts_with("np.")
}

fn without_emphasis(cell: &str) -> &str {
    let within = |mark| cell.strip_prefix(mark)?.strip_suffix(mark);
    let inside = ["**", "*", "`"].into_iter().find_map(within);
    inside.filter(|text| text.contains(char::is_alphanumeric)).unwrap_or(cell)
}
