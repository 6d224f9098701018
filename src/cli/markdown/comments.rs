//! The `<!-- tromino ... -->` comments of a document. Each is a figure or an example, or else the
//! user is told why it was passed over.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Tag, TagEnd};

use super::{MarkdownBlock, NAME, containers, events, line_counter};

/// Each container is parsed anew, so their depth is bounded.
const MAX_DEPTH: usize = 16;

#[derive(Debug, PartialEq)]
pub(in crate::cli) enum Comment {
    Figure(MarkdownBlock),
    /// Something that may have been meant for a figure: its line, and a warning.
    Skipped(usize, crate::Message),
}

pub(in crate::cli) fn comments(text: &str) -> Vec<Comment> {
    let mut found = Vec::new();
    search(text, 1, 0, &mut found);
    found.sort_by_key(|comment| match comment {
        Comment::Figure(MarkdownBlock { line, .. }) | Comment::Skipped(line, _) => *line,
    });
    found
}

/// Adds the comments of `text`, which starts on `first_line` and lies in `depth` containers.
fn search(text: &str, first_line: usize, depth: usize, found: &mut Vec<Comment>) {
    let mut line_of = line_counter(text, first_line);
    // The parts in which every comment has been dealt with.
    let mut settled: Vec<Range<usize>> = Vec::new();
    let (mut block, mut start, mut in_code, mut container_end) = (String::new(), 0, false, 0);
    for (event, range) in events(text) {
        match event {
            Event::Start(Tag::CodeBlock(_) | Tag::HtmlBlock) => {
                (block, start, in_code) = (String::new(), range.start, true);
                if let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) = event
                    && !containers::is_directive(&info)
                {
                    settled.push(range);
                }
            }
            Event::Text(part) | Event::Html(part) if in_code => block.push_str(&part),
            Event::End(TagEnd::CodeBlock | TagEnd::HtmlBlock) if start < container_end => {
                in_code = false;
            }
            Event::End(TagEnd::HtmlBlock) => {
                in_code = false;
                search_html(&block, line_of(start), depth, found);
                settled.push(range);
            }
            Event::End(TagEnd::CodeBlock) => {
                in_code = false;
                let opening = text[range.clone()].lines().next().unwrap_or_default().trim_start();
                let info = opening.trim_start_matches(['`', '~']);
                let is_fence = info.len() + 3 <= opening.len();
                if is_fence && containers::is_directive(info.trim_start()) && depth < MAX_DEPTH {
                    search(&block, line_of(start) + 1, depth + 1, found);
                    settled.push(range);
                }
            }
            _ if range.start < container_end => {}
            Event::Code(_) => settled.push(range),
            Event::InlineHtml(part) => {
                search_html(&part, line_of(range.start), depth, found);
                settled.push(range);
            }
            Event::Text(_) if depth < MAX_DEPTH => {
                if let Some(content) = containers::indented(text, range.start) {
                    search(&content.text, line_of(range.start) + 1, depth + 1, found);
                    container_end = content.range.end;
                    settled.push(content.range);
                }
            }
            _ => {}
        }
    }
    report_strays(text, first_line, settled, found);
}

/// Warns of each opening of a comment that lies in none of the `settled` parts.
fn report_strays(
    text: &str,
    first_line: usize,
    mut settled: Vec<Range<usize>>,
    found: &mut Vec<Comment>,
) {
    settled.sort_by_key(|part| part.start);
    let (mut parts, mut line_of) = (settled.iter().peekable(), line_counter(text, first_line));
    for (at, opening) in text.match_indices("<!--") {
        while parts.next_if(|part| part.end <= at).is_some() {}
        let is_example = parts.peek().is_some_and(|part| part.start <= at);
        if !is_example && !text[..at].ends_with('\\') && body(&text[at + opening.len()..]).is_some()
        {
            let why = msg!(
                "this comment is not drawn, since Markdown takes it for code or text; \
                start it at the margin, or put an example in a fence"
            );
            found.push(Comment::Skipped(line_of(at), why));
        }
    }
}

fn search_html(html: &str, first_line: usize, depth: usize, found: &mut Vec<Comment>) {
    let mut line_of = line_counter(html, first_line);
    let mut at = 0;
    while let Some(start) = html[at..].find("<!--").map(|found| at + found + "<!--".len()) {
        let end = html[start..].find("-->").map(|length| start + length);
        at = end.unwrap_or(html.len());
        let inside = &html[start..at];
        let Some(toml) = body(inside) else { continue };
        let line = line_of(at - toml.len());
        let after_name = inside.trim_start().strip_prefix(NAME);
        // The usual spelling, outside any container, can only be a figure, so its faults are
        // errors. Any other may be a remark, in a document that must go on building.
        let is_sure =
            depth == 0 && after_name.is_some_and(|it| it.starts_with(char::is_whitespace));
        let toml = if is_sure { toml } else { toml.trim_end_matches('-') }.to_owned();
        let block = MarkdownBlock { toml, line, fenced: false, closed: end.is_some() };
        let why = msg!(
            "this comment is not drawn, since it is not TOML that ends in -->; \
            write `key = value` for a figure, or start a remark with another word"
        );
        let is_figure = is_sure || block.closed && block.has_keys();
        found.push(if is_figure { Comment::Figure(block) } else { Comment::Skipped(line, why) });
    }
}

/// What follows the name, if the `inside` of a comment starts with it. The name may have capitals,
/// a third dash before it, as R Markdown users write, or a colon after it.
fn body(inside: &str) -> Option<&str> {
    let (name, rest) = inside.trim_start_matches('-').trim_start().split_at_checked(NAME.len())?;
    let body = rest.strip_prefix(':').or(rest.starts_with(char::is_whitespace).then_some(rest));
    body.filter(|_| name.eq_ignore_ascii_case(NAME))
}
