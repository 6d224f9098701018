//! `{name}` and `{name:03}`, in output paths and captions.

use crate::base::error::{Error, Result, nearest};
use crate::base::message::list;

pub(crate) const NAMES: [&str; 9] =
    ["k", "rows", "cols", "row", "col", "step", "tiling", "variant", "n"];

/// These are known only in a series of calls or tiles.
pub(crate) const OF_EVENT: [&str; 9] =
    ["tr", "tc", "dr", "dc", "size", "depth", "tile", "event", "call"];

/// The widest padding: the digits of the largest 64-bit number.
const MAX_WIDTH: usize = 20;

/// Gives the value of a placeholder by its name, if there is one of that name.
pub(crate) type Lookup<'a> = &'a dyn Fn(&str) -> Option<String>;

/// A word in braces. Whether it means anything is for a [`Lookup`] to say.
pub(crate) struct Placeholder<'a> {
    /// All of it, with the braces.
    pub source: &'a str,
    pub name: &'a str,
    padding: Option<&'a str>,
}

impl<'a> Placeholder<'a> {
    /// The placeholder with which `text` starts.
    pub fn at_start(text: &'a str) -> Option<Self> {
        let rest = text.strip_prefix('{')?;
        let end = rest.find(['{', '}', '/']).filter(|&end| rest[end..].starts_with('}'))?;
        let (name, padding) = match rest[..end].split_once(':') {
            Some((name, padding)) => (name, Some(padding)),
            None => (&rest[..end], None),
        };
        Some(Self { source: &text[..end + 2], name, padding })
    }

    /// The padded value; `None` if the name is unknown.
    pub fn value(&self, lookup: Lookup<'_>) -> Result<Option<String>> {
        let Some(value) = lookup(self.name) else { return Ok(None) };
        let Some(padding) = self.padding else { return Ok(Some(value)) };
        if let (&[first @ (b'a' | b'A')], Ok(number @ 1..)) = (padding.as_bytes(), value.parse()) {
            return Ok(Some(letters(first, number)));
        }
        match padding.strip_suffix('d').unwrap_or(padding).parse::<usize>() {
            Ok(width) if width <= MAX_WIDTH && value.is_empty() => Ok(Some(value)),
            Ok(width) if width <= MAX_WIDTH => Ok(Some(format!("{value:0>width$}"))),
            _ => bail!(InvalidOption, "cannot pad `{source}`", source = self.source;
                hint: "give a width of at most {MAX_WIDTH} digits, as in {{{name}:03}}",
                    MAX_WIDTH, name = self.name),
        }
    }

    fn unknown(&self) -> Error {
        let (source, known) = (self.source, list(NAMES.map(|name| format!("{{{name}}}"))));
        if NAMES.contains(&self.name) {
            return error!(InvalidOption, "`{source}` has no value for this figure", source;
                hint: "use another of {known}", known);
        }
        let error =
            error!(InvalidOption, "unknown placeholder `{source}` in the output path", source);
        error.with_hint(match nearest(self.name, &NAMES) {
            _ if OF_EVENT.contains(&self.name) => {
                msg!("it is for {--each=call} or {=tile}, on a 2^k × 2^k board")
            }
            Some(near) => msg!("did you mean {{{near}}}? choose from {known}", near, known),
            None => msg!("choose from {known}", known),
        })
    }
}

/// The `number`-th of a, b, ..., z, aa, ab and so on, from 1. `a` is that letter in either case.
pub(crate) fn letters(a: u8, mut number: u64) -> String {
    let mut letters = String::new();
    while number > 0 {
        letters.insert(0, char::from(a + ((number - 1) % 26) as u8));
        number = (number - 1) / 26;
    }
    letters
}

/// Whether `text` has a placeholder of one of these `names`.
pub(crate) fn mentions(text: &str, names: &[&str]) -> bool {
    let is_escaped = |start: usize| text[..start].ends_with('\\');
    placeholders(text).any(|(start, it)| names.contains(&it.name) && !is_escaped(start))
}

/// `template` with every placeholder filled. An unknown one is an error.
pub(crate) fn fill_path(template: &str, lookup: Lookup<'_>) -> Result<String> {
    let mut path = String::new();
    let mut done = 0;
    for (start, placeholder) in placeholders(template) {
        path.push_str(&template[done..start]);
        let value = placeholder.value(lookup)?.ok_or_else(|| placeholder.unknown())?;
        // A label from a printout, or the text of a call, must not lead into another folder.
        path.push_str(&value.replace(['/', '\\'], "_").replace("..", "__"));
        done = start + placeholder.source.len();
    }
    Ok(path + &template[done..])
}

pub(crate) fn has_placeholder(template: &str) -> bool {
    placeholders(template).next().is_some()
}

/// Each placeholder of `text`, with where it starts.
pub(crate) fn placeholders(text: &str) -> impl Iterator<Item = (usize, Placeholder<'_>)> {
    let starts = text.match_indices('{');
    starts.filter_map(|(start, _)| Some((start, Placeholder::at_start(&text[start..])?)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fill(template: &str) -> Result<String> {
        fill_path(template, &|name| (name == "step").then(|| "7".to_owned()))
    }

    #[test]
    fn fills_and_pads() {
        assert_eq!(fill("图/{step}-{step:03}-{step:2d}.svg").unwrap(), "图/7-007-07.svg");
        assert_eq!(fill("a{b/c}{{step}").unwrap(), "a{b/c}{7");
        assert!(has_placeholder("a{nope}.svg"));
        assert!(!has_placeholder("a{b.svg"));
    }

    #[test]
    fn an_unknown_name_lists_the_known_ones() {
        let error = fill("{stpe}.svg").unwrap_err();
        assert!(error.message().contains("`{stpe}`"));
        assert_eq!(
            error.hint().unwrap(),
            "did you mean {step}? choose from {k}, {rows}, {cols}, {row}, {col}, {step}, {tiling}, {variant}, {n}"
        );
        assert!(fill("{row}.svg").unwrap_err().message().contains("no value"));
    }

    #[test]
    fn padding_is_bounded() {
        assert_eq!(fill("{step:020}").unwrap().len(), 20);
        for template in ["{step:021}", "{step:099999999999999999999}", "{step:x}", "{step:}"] {
            assert!(fill(template).unwrap_err().message().starts_with("cannot pad"));
        }
    }
}
