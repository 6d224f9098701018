//! Brings the many spellings of a table down to plain ASCII punctuation, keeping line numbers.

use std::borrow::Cow;

use super::html;
use super::tokens::{ROW_BREAK, all_bytes};
use crate::base::error::Result;

/// TeX commands whose arguments are no part of any cell, with how many they take.
const TEX_SETTINGS: &[(&str, usize)] = &[
    ("begin", 2),
    ("end", 1),
    ("cline", 1),
    ("hhline", 1),
    ("color", 1),
    ("textcolor", 1),
    ("cellcolor", 1),
    ("rowcolor", 1),
    ("colorbox", 1),
    ("multicolumn", 2),
];

const TEX_SYMBOLS: &[(&str, &str)] =
    &[("times", "×"), ("blacksquare", "■"), ("bullet", "•"), ("cdot", "·"), ("ast", "*")];

/// The text without NULs, if there are too many to be cells that C prints as nothing. Many other
/// control characters show that it is no printout.
pub(in crate::import) fn without_padding(text: Cow<'_, str>) -> Result<Cow<'_, str>> {
    let sample = &text.as_bytes()[..text.len().min(1 << 16)];
    let controls = sample.iter().filter(|byte| matches!(byte, 1..=6 | 14..=25)).count();
    if controls > 4 && controls * 50 > sample.len() {
        bail!(Unreadable, "the input is not text";
            hint: "give what the program prints; save a spreadsheet as CSV");
    }
    let is_padded = sample.iter().filter(|&&byte| byte == 0).count() * 3 > sample.len();
    Ok(if is_padded { text.replace('\0', "").into() } else { text })
}

pub(in crate::import) fn simplify(text: &str) -> Cow<'_, str> {
    let mut text = Cow::from(text);
    let is_plain = |byte: u8| matches!(byte, b' '..=b'~' | b'\t' | b'\n' | b'\r');
    if !all_bytes(text.as_bytes(), is_plain)
        || text.split('\r').skip(1).any(|rest| !rest.starts_with('\n'))
    {
        text = without_odd_frame(plain_characters(&text)).into();
    }
    if let Some(page) = html::strip_tags(&text) {
        return page.into();
    }
    if text.contains('\\') && text.lines().any(is_tex) {
        text = strip_tex(&text).into();
    }
    text
}

fn plain_characters(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let has_line_feeds = text.contains('\n');
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        plain.push(match character {
            '\r' => {
                // Some Windows programs end a line with two returns and a line feed.
                let mut ahead = characters.clone();
                if matches!([ahead.next(), ahead.next()], [Some('\r'), Some('\n')]) {
                    characters.next();
                }
                characters.next_if_eq(&'\n');
                '\n'
            }
            // Where lines end in another way, this is what `'A' + 68` prints.
            '\u{85}' if has_line_feeds => character,
            '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
            '\t' | '\n' => character,
            // A C string with nothing in it prints as a gap.
            '\0' => ' ',
            '\u{7}' | '\u{1a}' | '\u{200b}'..='\u{200f}' | '\u{fe0f}' | '\u{feff}' => continue,
            '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦' | '⎢' | '⎥' | '⎡' | '⎤' | '⎣' | '⎦' => {
                '|'
            }
            '−' | '–' => '-',
            '“' | '”' => '"',
            '‘' | '’' => '\'',
            '、' => ',',
            '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(character) - 0xfee0) as u8),
            _ if character.is_whitespace() => ' ',
            _ => character,
        });
    }
    plain
}

/// The lines of a table may have been decoded as any signs. A run of one odd sign is still a rule,
/// and the odd signs round the cells of a row are still bars.
fn without_odd_frame(text: String) -> String {
    let is_odd = |sign: char| !sign.is_ascii();
    let is_rule = |line: &str| {
        let signs: Vec<char> = line.trim().chars().take(64).collect();
        signs.iter().all(|&it| is_odd(it)) && signs.windows(3).any(|run| run == [run[0]; 3])
    };
    let is_row = |line: &str| {
        let bar = line.trim().chars().next().filter(|&it| is_odd(it));
        bar.is_some_and(|bar| line.trim().ends_with(bar))
            && line.contains(|it: char| it.is_ascii_alphanumeric())
    };
    if text.lines().filter(|line| is_row(line)).count() < 2 || !text.lines().any(is_rule) {
        return text;
    }
    let plain = |line: &str| match (is_rule(line), is_row(line)) {
        (true, _) => line.replace(is_odd, "-"),
        (_, true) => line.replace(is_odd, "|"),
        _ => line.to_owned(),
    };
    text.split_inclusive('\n').map(plain).collect()
}

fn is_tex(line: &str) -> bool {
    line.contains("\\begin{")
        || line.contains('&') && (line.trim_end().ends_with("\\\\") || line.contains("\\hline"))
}

fn strip_tex(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(at) = rest.find(['\\', '$', '{', '}', '~']) {
        plain.push_str(&rest[..at]);
        let is_command = rest[at..].starts_with('\\');
        rest = &rest[at + 1..];
        if !is_command {
            continue;
        }
        let after = rest.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
        let name = &rest[..rest.len() - after.len()];
        rest = after;
        if name.is_empty() {
            if let Some(after) = rest.strip_prefix('\\') {
                plain.push(ROW_BREAK);
                rest = skip_group(after, '[', ']');
            } else {
                rest = rest.strip_prefix([',', ';', '!', '[', ']', '(', ')']).unwrap_or(rest);
            }
        } else if let Some((_, symbol)) = TEX_SYMBOLS.iter().find(|known| known.0 == name) {
            plain.push_str(symbol);
        } else if let Some(&(_, count)) = TEX_SETTINGS.iter().find(|known| known.0 == name) {
            for _ in 0..count {
                rest = skip_group(skip_group(rest, '[', ']'), '{', '}');
            }
        }
    }
    plain + rest
}

/// `text` without the short group that it starts with, if it does.
fn skip_group(text: &str, open: char, close: char) -> &str {
    let mut depth = 0;
    for (at, character) in text.char_indices().take(512).take_while(|&(_, next)| next != '\n') {
        depth += i32::from(character == open) - i32::from(character == close);
        if depth <= 0 {
            return if at == 0 { text } else { &text[at + 1..] };
        }
    }
    text
}
