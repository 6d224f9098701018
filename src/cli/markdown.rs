//! Finding figures in Markdown with a real parser, so that an example stays an example.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use super::declaration::Declaration;
use crate::base::error::{Error, Result};
use crate::spec::{Settings, Snippet};

const NAME: &str = "tromino";

/// The TOML of one figure, without the marks of the quotations and lists around it.
#[derive(Debug, PartialEq)]
pub(super) struct Block {
    pub toml: String,
    /// The line of the opening fence or `<!--`, from 1.
    pub line: usize,
    /// Whether the TOML starts on the line after that.
    fenced: bool,
    closed: bool,
}

impl Block {
    /// `blank` with this block's place and keys, which are not yet applied.
    pub fn figure(&self, file: &str, blank: &Declaration) -> Result<Declaration> {
        let opening = if self.fenced { "```tromino" } else { "<!-- tromino" };
        let place = Snippet::new(Some(file), opening, self.line).place(0..0);
        if !self.closed {
            return Err(place.blame(Error::option("the comment never ends").with_hint("add -->")));
        }
        Ok(Declaration { place: Some(place), settings: self.settings(file)?, ..blank.clone() })
    }

    fn settings(&self, file: &str) -> Result<Settings> {
        let first_line = self.line + usize::from(self.fenced);
        let snippet = Snippet::new(Some(file), &self.toml, first_line);
        // On one line, keys have commas between them.
        let inline = format!("{{ {} }}", self.toml.trim());
        let is_one_line = !self.fenced && !self.toml.trim_end().contains('\n');
        if is_one_line
            && let Some(settings) = Snippet::new(Some(file), &inline, first_line).inline()
        {
            return settings;
        }
        snippet.settings()
    }
}

fn events(text: &str) -> impl Iterator<Item = (Event<'_>, Range<usize>)> {
    let options = Options::ENABLE_TABLES | Options::ENABLE_FOOTNOTES;
    Parser::new_ext(text, options).into_offset_iter()
}

/// Gives the lines of offsets that never decrease, in linear time overall.
fn line_counter(text: &str) -> impl FnMut(usize) -> usize {
    let (mut counted, mut line) = (0, 1);
    move |offset| {
        line += text[counted..offset].matches('\n').count();
        counted = offset;
        line
    }
}

/// The fenced `tromino` blocks, each with the bytes that it takes up.
pub(super) fn fences(text: &str) -> Vec<(Block, Range<usize>)> {
    let mut line_of = line_counter(text);
    let (mut blocks, mut open) = (Vec::new(), None);
    for (event, range) in events(text) {
        match (event, &mut open) {
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))), _)
                if info.split([' ', '\t', ',']).next() == Some(NAME) =>
            {
                let line = line_of(range.start);
                open = Some(Block { toml: String::new(), line, fenced: true, closed: true });
            }
            (Event::Text(part), Some(block)) => block.toml.push_str(&part),
            (Event::End(TagEnd::CodeBlock), _) => {
                blocks.extend(open.take().map(|block| (block, range)));
            }
            _ => {}
        }
    }
    blocks
}

/// The `<!-- tromino ... -->` comments.
pub(super) fn comments(text: &str) -> Vec<Block> {
    let mut line_of = line_counter(text);
    let (mut blocks, mut html) = (Vec::new(), String::new());
    let mut pending = None;
    for (event, range) in events(text) {
        match event {
            Event::Start(Tag::HtmlBlock) => pending = Some(line_of(range.start)),
            Event::Html(part) => html.push_str(&part),
            Event::InlineHtml(part) => {
                comments_in(&part, line_of(range.start), &mut blocks);
            }
            Event::End(TagEnd::HtmlBlock) => {
                let html = std::mem::take(&mut html);
                comments_in(&html, pending.take().unwrap_or(1), &mut blocks);
            }
            _ => {}
        }
    }
    blocks
}

fn comments_in(html: &str, first_line: usize, blocks: &mut Vec<Block>) {
    let mut line_of = line_counter(html);
    let mut at = 0;
    while let Some(start) = html[at..].find("<!--").map(|found| at + found + "<!--".len()) {
        let end = html[start..].find("-->").map(|length| start + length);
        at = end.unwrap_or(html.len());
        let toml = html[start..at].trim_start().strip_prefix(NAME);
        if let Some(toml) = toml.filter(|toml| toml.starts_with(char::is_whitespace)) {
            let line = first_line + line_of(at - toml.len()) - 1;
            blocks.push(Block {
                toml: toml.to_owned(),
                line,
                fenced: false,
                closed: end.is_some(),
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(blocks: impl IntoIterator<Item = Block>) -> Vec<(usize, String)> {
        blocks.into_iter().map(|block| (block.line, block.toml.trim().to_owned())).collect()
    }

    #[test]
    fn examples_stay_examples() {
        let text = "````md\n```tromino\na\n```\n<!-- tromino b -->\n````\n\n    <!-- tromino c -->\n\n\
                    `<!-- tromino d -->` <!-- trominoes e -->\n\n<!-- old: <!-- tromino f -->\n";
        assert_eq!(comments(text), []);
        assert_eq!(fences(text), []);
    }

    #[test]
    fn blocks_are_found_in_quotations_lists_and_html() {
        let text = "> <!-- tromino\n> a\n>\n> b\n> -->\n\n- x <!-- tromino c -->\n\n\
                    <p>\n<!-- tromino d --><!--tromino e-->\n</p>\n\n1. ~~~tromino\n   f\n   ~~~\n";
        let expected = [(1, "a\n\nb"), (7, "c"), (10, "d"), (10, "e")];
        assert_eq!(found(comments(text)), expected.map(|(line, toml)| (line, toml.to_owned())));
        assert_eq!(found(fences(text).into_iter().map(|fence| fence.0)), [(13, "f".to_owned())]);
    }
}
