//! Finding figures in Markdown with a real parser, so that an example stays an example.

mod comments;
mod containers;

use std::ops::Range;
use std::path::Path;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};
use toml::de::{DeTable, DeValue};

pub(super) use self::comments::{Comment, comments};
use super::declaration::Declaration;
use crate::base::error::Result;
use crate::spec::{Settings, Snippet};

const NAME: &str = "tromino";
const EXTENSIONS: [&str; 7] = ["md", "markdown", "mdown", "mkd", "mdx", "qmd", "rmd"];

/// Whether `path` has the name of a Markdown file.
pub(super) fn is_named(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// The TOML of one figure, without the marks of the quotations and lists around it.
#[derive(Debug, PartialEq)]
pub(super) struct MarkdownBlock {
    pub toml: String,
    /// The line of the opening fence or `<!--`, from 1.
    pub line: usize,
    /// Whether the TOML starts on the line after that.
    fenced: bool,
    closed: bool,
}

impl MarkdownBlock {
    /// The TOML of a block whose opening fence is on `line`.
    pub fn fenced(toml: String, line: usize) -> Self {
        Self { toml, line, fenced: true, closed: true }
    }

    /// `blank` with this block's place and keys, which are not yet applied.
    pub fn figure(&self, file: &str, blank: &Declaration) -> Result<Declaration> {
        let opening = if self.fenced { "```tromino" } else { "<!-- tromino" };
        let place = Snippet::new(Some(file), opening, self.line).place(0..0);
        if !self.closed {
            return Err(
                place.blame(error!(InvalidOption, "the comment never ends"; hint: "add -->"))
            );
        }
        let settings = Settings { place: Some(place), ..self.settings(file)? };
        Ok(Declaration { settings, ..blank.clone() })
    }

    fn settings(&self, file: &str) -> Result<Settings> {
        let first_line = self.line + usize::from(self.fenced);
        let inline = self.as_inline_table();
        inline
            .and_then(|table| Snippet::new(Some(file), &table, first_line).inline())
            .unwrap_or_else(|| Snippet::new(Some(file), &self.toml, first_line).settings())
    }

    /// A comment of one line has commas between its keys, as a table in braces does.
    fn as_inline_table(&self) -> Option<String> {
        let is_one_line = !self.fenced && !self.toml.trim_end().contains('\n');
        is_one_line.then(|| format!("{{ {} }}", self.toml.trim()))
    }

    /// Whether the text is TOML with a key in it, rather than a remark.
    fn has_keys(&self) -> bool {
        let is_inline = self.as_inline_table().is_some_and(|table| DeValue::parse(&table).is_ok());
        self.toml.contains('=') && (is_inline || DeTable::parse(&self.toml).is_ok())
    }
}

fn events(text: &str) -> impl Iterator<Item = (Event<'_>, Range<usize>)> {
    // These are the extensions of mdBook, GitHub and MkDocs that change where a block starts.
    let options =
        Options::ENABLE_TABLES | Options::ENABLE_FOOTNOTES | Options::ENABLE_DEFINITION_LIST;
    Parser::new_ext(text, options).into_offset_iter()
}

/// Gives the lines of offsets that never decrease, in linear time overall.
fn line_counter(text: &str, first_line: usize) -> impl FnMut(usize) -> usize {
    let (mut counted, mut line) = (0, first_line);
    move |offset| {
        line += text[counted..offset].matches('\n').count();
        counted = offset;
        line
    }
}

/// The fenced `tromino` blocks, each with the bytes that it takes up.
pub(super) fn fences(text: &str) -> Vec<(MarkdownBlock, Range<usize>)> {
    let mut line_of = line_counter(text, 1);
    let (mut blocks, mut open) = (Vec::new(), None);
    for (event, range) in events(text) {
        match (event, &mut open) {
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))), _)
                if info.split([' ', '\t', ',']).next() == Some(NAME) =>
            {
                open = Some(MarkdownBlock::fenced(String::new(), line_of(range.start)));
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

#[cfg(test)]
mod tests;
