//! Reading a caption: placeholders, escapes, mathematics and line breaks.

use super::{Span, Typeface, formula, plain};
use crate::base::error::Result;
use crate::base::warning::Warning;
use crate::text::placeholder::{Lookup, Placeholder};

/// The most characters in a caption: about a page of a book.
const MAX_LENGTH: usize = 4000;

/// Text with a little mathematics, after its placeholders have been filled.
#[derive(Debug, Clone, Default)]
pub(crate) struct Caption {
    /// The lines that the author broke. None of the outer ones is blank.
    pub paragraphs: Vec<Vec<Span>>,
    /// What stood between the dollar signs, for each unbroken run of mathematical spans.
    pub formulas: Vec<String>,
    /// One for each command that is not understood, and so is shown as written.
    pub warnings: Vec<Warning>,
}

impl Caption {
    /// `lookup` gives the value of a placeholder such as `{k}` or `{step:03}`, by its name.
    pub fn parse(source: &str, lookup: Lookup<'_>) -> Result<Self> {
        let length = source.chars().count();
        if length > MAX_LENGTH {
            bail!(Limit, "a caption has {length} characters", length;
                hint: "shorten it to {MAX_LENGTH}", MAX_LENGTH);
        }
        let mut caption = Self::default();
        for line in printing_characters(source).trim().lines() {
            caption.add_paragraph(line.trim(), lookup)?;
        }
        Ok(caption)
    }

    fn add_paragraph(&mut self, mut source: &str, lookup: Lookup<'_>) -> Result<()> {
        let mut spans: Vec<Span> = Vec::new();
        while !source.is_empty() {
            if let Some((inside, rest)) = dollars(source) {
                let formula = formula::parse(inside, source.starts_with("$$"), &mut self.warnings)?;
                match self.formulas.last_mut() {
                    _ if formula.is_empty() => {}
                    Some(run) if spans.last().is_some_and(|last| last.math) => {
                        run.extend([" ", inside]);
                    }
                    _ => self.formulas.push(inside.to_owned()),
                }
                spans.extend(formula);
                source = rest;
            } else if let Some((mut code, rest)) =
                source.strip_prefix(r"\texttt").and_then(formula::group)
            {
                while !code.is_empty() {
                    code = push_first(&mut spans, code, Typeface::Monospaced, lookup)?;
                }
                source = rest;
            } else {
                source = push_first(&mut spans, source, Typeface::Roman, lookup)?;
            }
        }
        self.paragraphs.push(spans);
        Ok(())
    }

    /// The words for a title or alternative text.
    pub fn plain(&self) -> String {
        let paragraphs = self.paragraphs.iter().filter(|paragraph| !paragraph.is_empty());
        paragraphs.map(|paragraph| plain::of(paragraph)).collect::<Vec<_>>().join(" ")
    }
}

/// `text` with `\n` for every line break, a space for a tab, and no other control character.
pub(super) fn printing_characters(text: &str) -> String {
    let printing = |character: char| match character {
        '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\t' => Some(' '),
        '\u{ad}' | '\u{feff}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => None,
        _ => Some(character).filter(|character| !character.is_control()),
    };
    text.replace("\r\n", "\n").chars().filter_map(printing).collect()
}

/// Adds the placeholder or the character that `source` starts with, and returns the rest.
fn push_first<'a>(
    spans: &mut Vec<Span>,
    source: &'a str,
    typeface: Typeface,
    lookup: Lookup<'_>,
) -> Result<&'a str> {
    if let Some(placeholder) = Placeholder::at_start(source)
        && let Some(value) = placeholder.value(lookup)?
    {
        push_words(spans, &printing_characters(&value).replace('\n', " "), typeface);
        return Ok(&source[placeholder.source.len()..]);
    }
    // In LaTeX's `\texttt`, authors are used to escaping the signs that code is full of.
    let escaped = if typeface == Typeface::Roman { "${}" } else { "${}_#%&" };
    let bare = source.strip_prefix('\\').filter(|rest| rest.starts_with(|it| escaped.contains(it)));
    let source = bare.unwrap_or(source);
    let (character, rest) = source.split_at(source.chars().next().map_or(0, char::len_utf8));
    push_words(spans, character, typeface);
    Ok(rest)
}

pub(super) fn push_words(spans: &mut Vec<Span>, words: &str, typeface: Typeface) {
    match spans.last_mut() {
        _ if words.is_empty() => {}
        Some(last) if !last.math && last.typeface == typeface => last.text.push_str(words),
        _ => spans.push(Span { typeface, ..Span::words(words) }),
    }
}

/// If `source` starts with a formula: what is between its dollar signs, and what follows.
fn dollars(source: &str) -> Option<(&str, &str)> {
    let sign = ["$$", "$"].into_iter().find(|sign| source.starts_with(sign))?;
    let body = &source[sign.len()..];
    let (end, _) = body.match_indices(sign).find(|&(end, _)| !body[..end].ends_with('\\'))?;
    let (inside, rest) = (&body[..end], &body[end + sign.len()..]);
    let is_amount = |text: &str| text.starts_with(|first: char| first.is_ascii_digit());
    let prices = is_amount(inside) && is_amount(rest) && !inside.contains(['\\', '^', '_']);
    (!prices && !inside.trim().is_empty()).then_some((inside, rest))
}
