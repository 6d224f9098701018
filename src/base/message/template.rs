//! Filling a template, in English or from the Chinese catalogue.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::{Argument, Message};
use crate::base::wording::{Language, Wording};
use crate::base::words::is_han;

/// The Chinese templates, by their English ones.
pub(super) static CHINESE: LazyLock<HashMap<String, String>> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../templates/words/messages-zh.toml"))
        .expect("the catalogue is tested")
});

/// A stretch of a template.
#[derive(Debug, PartialEq)]
pub(super) enum Token<'a> {
    Literal(&'a str),
    /// What stands between a pair of braces, which may hold further pairs.
    Slot(&'a str),
}

pub(super) fn tokens(mut template: &str) -> impl Iterator<Item = Token<'_>> {
    std::iter::from_fn(move || {
        let (token, length) = match template.find(['{', '}']).unwrap_or(template.len()) {
            _ if template.is_empty() => return None,
            0 if template.starts_with("{{") || template.starts_with("}}") => {
                (Token::Literal(&template[..1]), 2)
            }
            0 => {
                let mut depth = 0;
                let end = template.find(|sign| {
                    depth += i32::from(sign == '{') - i32::from(sign == '}');
                    depth == 0
                })?;
                (Token::Slot(&template[1..end]), end + 1)
            }
            length => (Token::Literal(&template[..length]), length),
        };
        template = &template[length..];
        Some(token)
    })
}

pub(super) fn fill(message: &Message, wording: Wording, language: Language) -> String {
    let template = match language {
        Language::English => message.template,
        Language::Chinese => CHINESE.get(message.template).map_or(message.template, String::as_str),
    };
    Filler { message, wording, language }.text(template)
}

struct Filler<'a> {
    message: &'a Message,
    wording: Wording,
    language: Language,
}

impl Filler<'_> {
    fn text(&self, template: &str) -> String {
        let mut text = String::new();
        for token in tokens(template) {
            let next = match token {
                Token::Literal(literal) => literal.to_owned(),
                Token::Slot(slot) => self.slot(slot),
            };
            match self.language == Language::Chinese && template.contains(is_han) {
                true => join_chinese(&mut text, &next),
                false => text.push_str(&next),
            }
        }
        text
    }

    fn slot(&self, slot: &str) -> String {
        let argument = |name: &str| {
            let found = self.message.arguments.iter().find(|(known, _)| *known == name);
            found.map(|(_, argument)| self.argument(argument)).unwrap_or_default()
        };
        match (slot.split_once('='), slot.split_once(':')) {
            (Some(("", value)), _) => self.wording.value(&self.text(value)),
            (Some((flag, value)), _) => self.wording.option(flag, Some(&self.text(value))),
            _ if slot.starts_with('-') => self.wording.option(slot, None),
            (_, Some((count, words))) => {
                let (one, other) = words.split_once('|').unwrap_or_default();
                if argument(count) == "1" { one } else { other }.to_owned()
            }
            _ => argument(slot),
        }
    }

    fn argument(&self, argument: &Argument) -> String {
        match (argument, self.language) {
            (Argument::Text(text), _)
            | (Argument::Translated { english: text, .. }, Language::English)
            | (Argument::Translated { chinese: text, .. }, Language::Chinese) => text.clone(),
            (Argument::Phrase(phrase), _) => fill(phrase, self.wording, self.language),
            (Argument::List(items), language) => {
                let items: Vec<String> = items.iter().map(|item| self.argument(item)).collect();
                items.join(if language == Language::Chinese { "、" } else { ", " })
            }
            (Argument::Option(name, value), _) => {
                self.wording.option(&format!("--{name}"), value.as_deref())
            }
            (Argument::OptionName(name), _) => self.wording.name(name),
        }
    }
}

/// Chinese is set with a space between a character and a number, a name or an option, and with none
/// between two characters. What stands in backquotes is the user's own, and is left as it is.
fn join_chinese(text: &mut String, next: &str) {
    let is_latin = |sign: char| sign.is_ascii_graphic() || sign == '×';
    let (end, start) = (text.trim_end_matches(' '), next.trim_start_matches(' '));
    if text.matches('`').count() % 2 == 1 {
        return text.push_str(next);
    } else if end.ends_with(is_han) && start.starts_with(is_han) {
        text.truncate(end.len());
        return text.push_str(start);
    }
    let meets_latin = text.ends_with(is_han) && next.starts_with(is_latin)
        || text.ends_with(is_latin) && next.starts_with(is_han);
    text.extend(meets_latin.then_some(' '));
    text.push_str(next);
}
