//! The source of a web page: tags go, and each row of a table becomes a line with bars.

use rustc_hash::FxHashMap;

use super::tokens::ROW_BREAK;

/// The tags that start a line only in HTML, and that end a row of text.
const BLOCKS: &[&str] = &[
    "table", "tr", "p", "div", "pre", "li", "caption", "h1", "h2", "h3", "html", "body", "doctype",
];

/// The elements whose text is not shown.
const HIDDEN: &[&str] = &["style", "script", "title"];

const ENTITIES: &[(&str, char)] = &[
    ("nbsp", ' '),
    ("ensp", ' '),
    ("emsp", ' '),
    ("amp", '&'),
    ("lt", '<'),
    ("gt", '>'),
    ("quot", '"'),
    ("times", '×'),
    ("minus", '-'),
];

struct Tag<'a> {
    name: &'a str,
    closes: bool,
    attributes: &'a str,
}

impl Tag<'_> {
    fn is(&self, names: &[&str]) -> bool {
        names.iter().any(|name| name.eq_ignore_ascii_case(self.name))
    }
}

/// The tag that `text` starts with, if it does, and the text after it.
fn tag(text: &str) -> Option<(Tag<'_>, &str)> {
    let rest = text.strip_prefix('<')?;
    let (inside, after) = rest.split_at(rest.find(['<', '>'])?);
    let named = inside.trim_start_matches(['/', '!']);
    let attributes = named.trim_start_matches(|next: char| next.is_ascii_alphanumeric());
    let name = &named[..named.len() - attributes.len()];
    let is_tag = inside.starts_with('!') || name.starts_with(char::is_alphabetic);
    let tag = Tag { name, closes: inside.starts_with('/'), attributes };
    Some((tag, after.strip_prefix('>').filter(|_| is_tag)?))
}

/// Whether `text` is a page, and not a board whose labels look like tags.
pub(super) fn is_page(text: &str) -> bool {
    let mut first_tags = text.lines().filter_map(|line| tag(line.trim_start()));
    let starts_block = |(tag, _): (Tag, &str)| tag.is(BLOCKS) && !tag.closes;
    if !text.contains("</") || !first_tags.any(starts_block) {
        return false;
    }
    // Labels have separators between them, and come in pairs.
    !text.match_indices('<').any(|(at, _)| {
        tag(&text[at..]).is_some_and(|(tag, after)| {
            let whole = &text[at..text.len() - after.len()];
            let next = after.trim_start_matches([' ', '\t', ',', ';']);
            next.len() < after.len() && next.starts_with(whole) && !tag.is(&["div", "br"])
        })
    })
}

/// Visits each tag with the text after it; first, the text before any tag.
fn for_each_tag<'a>(text: &'a str, mut visit: impl FnMut(Option<&Tag<'a>>, &'a str)) {
    let (mut last, mut start) = (None, 0);
    for (at, _) in text.match_indices('<') {
        if let Some((next, after)) = tag(&text[at..]) {
            visit(last.as_ref(), &text[start..at]);
            (last, start) = (Some(next), text.len() - after.len());
        }
    }
    visit(last.as_ref(), &text[start..]);
}

/// The text of a page, with each row on the line where it starts.
pub(super) fn strip_tags(text: &str) -> String {
    let mut page = Page { paints: is_painted(text).then(FxHashMap::default), ..Page::default() };
    for_each_tag(text, |tag, after| page.add(tag, after));
    page.end_row();
    page.plain
}

/// Whether most cells are empty, so that only their colours tell tiles apart.
fn is_painted(text: &str) -> bool {
    let (mut cells, mut texts) = (0, 0);
    for_each_tag(text, |tag, after| {
        cells += usize::from(tag.is_some_and(|tag| tag.is(&["td"]) && !tag.closes));
        texts += usize::from(!unescape(after).trim().is_empty());
    });
    texts * 2 < cells
}

#[derive(Default)]
struct Page<'a> {
    plain: String,
    /// The attributes and the text of the cell that is open.
    cell: Option<(&'a str, String)>,
    /// Inside a row of a table: the line endings that are held back.
    held: Option<usize>,
    /// On a painted board: a number for each look of a cell.
    paints: Option<FxHashMap<&'a str, usize>>,
}

impl<'a> Page<'a> {
    fn add(&mut self, tag: Option<&Tag<'a>>, text: &str) {
        let line_ends = tag.map_or(0, |tag| tag.attributes.matches('\n').count());
        let mut text = unescape(text);
        match tag {
            Some(tag) if tag.is(&["td", "th"]) => {
                self.end_cell();
                self.held.get_or_insert(0);
                self.cell = (!tag.closes).then(|| (tag.attributes, String::new()));
            }
            Some(tag) if tag.is(&["tr", "table"]) => self.end_row(),
            Some(tag) if tag.is(HIDDEN) && !tag.closes => text.retain(|next| next == '\n'),
            Some(tag) if self.held.is_none() && (tag.is(BLOCKS) || tag.is(&["br"])) => {
                self.break_row();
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
            ("", Some(paints)) if !look.is_empty() => {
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

fn unescape(text: &str) -> String {
    let entity = |name: &str| match name.strip_prefix('#') {
        Some(code) => char::from_u32(match code.strip_prefix(['x', 'X']) {
            Some(digits) => u32::from_str_radix(digits, 16).ok()?,
            None => code.parse().ok()?,
        })
        .map(|found| if found.is_whitespace() { ' ' } else { found }),
        None => ENTITIES.iter().find(|known| known.0 == name).map(|known| known.1),
    };
    let mut parts = text.split('&');
    let mut plain = parts.next().unwrap_or("").to_owned();
    for part in parts {
        let known = part.split_once(';').and_then(|(name, rest)| Some((entity(name)?, rest)));
        let (character, rest) = known.unwrap_or(('&', part));
        plain.push(character);
        plain.push_str(rest);
    }
    plain
}
