//! The source of a web page: tags go, and each row of a table becomes a line with bars.

use html5gum::{DefaultEmitter, Token, Tokenizer};
use rustc_hash::FxHashMap;

use super::tokens::ROW_BREAK;

/// The tags that start a line only in HTML, and that end a row of text.
const BLOCKS: &[&str] =
    &["table", "tr", "p", "div", "pre", "li", "caption", "h1", "h2", "h3", "html", "body"];

/// The elements whose text is not shown.
const HIDDEN: &[&str] = &["style", "script", "title"];

/// A tag or a comment, and the text after it.
#[derive(Default)]
struct Tag<'a> {
    name: String,
    opens: bool,
    source: &'a str,
    starts_line: bool,
    text: String,
}

fn tags(page: &str) -> Vec<Tag<'_>> {
    let mut emitter = DefaultEmitter::<usize>::new_with_span();
    emitter.naively_switch_states(true);
    let mut tags = vec![Tag::default()];
    for Ok(token) in Tokenizer::new_with_emitter(page, emitter) {
        let (name, opens, span) = match token {
            Token::StartTag(tag) => (tag.name, true, tag.span),
            Token::EndTag(tag) => (tag.name, false, tag.span),
            Token::Comment(comment) => (Default::default(), false, comment.span),
            Token::String(text) => {
                let last = tags.len() - 1;
                tags[last].text += &String::from_utf8_lossy(&text);
                continue;
            }
            _ => continue,
        };
        let before = page.get(..span.start).unwrap_or("").trim_end_matches([' ', '\t']);
        let starts_line = before.is_empty() || before.ends_with(['\n', '>']);
        let name = String::from_utf8_lossy(&name).into();
        let source = page.get(span.start..span.end).unwrap_or("");
        tags.push(Tag { name, opens, source, starts_line, text: String::new() });
    }
    tags
}

/// The text of a page, with each row on the line where it starts. `None` if `text` is no page.
pub(super) fn strip_tags(text: &str) -> Option<String> {
    text.find('<').or_else(|| text.find('&'))?;
    let has = |mark: &&str| text.contains(mark);
    // These alone are left on a printout that was copied from the source of a page.
    let is_excerpt =
        ["<br>", "<br/>", "<br />", "<pre>", "<code>", "</pre>", "&nbsp;"].iter().any(has);
    let tags = (is_excerpt || has(&"</")).then(|| tags(text))?;
    // The labels of a board may look like tags, but they come in pairs with separators between.
    let are_labels = |two: &[Tag]| {
        let is_parted =
            !two[0].text.is_empty() && two[0].text.trim_matches([' ', '\t', ',', ';']).is_empty();
        is_parted && two[0].source == two[1].source && !matches!(&*two[0].name, "div" | "br")
    };
    let starts_block = |tag: &Tag| tag.opens && tag.starts_line && BLOCKS.contains(&&*tag.name);
    if !(is_excerpt || tags.iter().any(starts_block)) || tags.windows(2).any(are_labels) {
        return None;
    }
    // If most cells are empty, only their colours tell tiles apart.
    let cells = tags.iter().filter(|tag| tag.opens && tag.name == "td").count();
    let is_painted = tags.iter().filter(|tag| !tag.text.trim().is_empty()).count() * 2 < cells;
    let mut page = Page { paints: is_painted.then(FxHashMap::default), ..Page::default() };
    tags.into_iter().for_each(|tag| page.add(tag));
    page.end_row();
    Some(page.plain)
}

#[derive(Default)]
struct Page<'a> {
    plain: String,
    /// The tag and the text of the cell that is open.
    cell: Option<(&'a str, String)>,
    /// Inside a row of a table: the line endings that are held back.
    held: Option<usize>,
    /// On a painted board: a number for each look of a cell.
    paints: Option<FxHashMap<&'a str, usize>>,
}

impl<'a> Page<'a> {
    fn add(&mut self, Tag { name, opens, source, text, .. }: Tag<'a>) {
        let mut text = text.replace(['\u{a0}', '\u{2002}', '\u{2003}'], " ").replace('−', "-");
        let line_ends = source.matches('\n').count();
        match &*name {
            "td" | "th" => {
                self.end_cell();
                self.held.get_or_insert(0);
                self.cell = opens.then(|| (source, String::new()));
            }
            "tr" | "table" => self.end_row(),
            name if opens && HIDDEN.contains(&name) => text.retain(|next| next == '\n'),
            name if self.held.is_none() && (BLOCKS.contains(&name) || name == "br") => {
                self.break_row()
            }
            _ => {}
        }
        if let Some(held) = &mut self.held {
            *held += line_ends + text.matches('\n').count();
            if let Some((_, cell)) = &mut self.cell {
                cell.push_str(&text.replace('\n', " "));
            }
        } else {
            self.plain.extend(std::iter::repeat_n('\n', line_ends));
            self.plain.push_str(&text);
        }
    }

    fn break_row(&mut self) {
        self.plain.truncate(self.plain.trim_end_matches(' ').len());
        if !self.plain.ends_with(['\n', ROW_BREAK]) {
            self.plain.push(ROW_BREAK);
        }
    }

    fn end_cell(&mut self) {
        let Some((look, text)) = self.cell.take() else { return };
        let label = match (text.trim(), &mut self.paints) {
            ("", Some(paints)) if look.contains('=') => {
                let next = paints.len() + 1;
                paints.entry(look).or_insert(next).to_string()
            }
            (text, _) if text.chars().all(char::is_alphanumeric) => text.to_owned(),
            (text, _) => format!("\"{}\"", text.replace('"', "\"\"")),
        };
        self.plain.extend(["| ", &label, " "]);
    }

    fn end_row(&mut self) {
        self.end_cell();
        if let Some(held) = self.held.take() {
            self.plain.push('|');
            self.plain.extend(std::iter::repeat_n('\n', held));
        }
        self.break_row();
    }
}
