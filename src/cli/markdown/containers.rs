//! The containers of MkDocs and MyST. CommonMark takes their content for code, but it is Markdown.

use std::ops::Range;

/// How far MkDocs indents the content of an admonition or a tab.
const INDENT: usize = 4;

/// The MyST directives whose content is code, data or another language than Markdown.
const VERBATIM: [&str; 22] = [
    "code",
    "code-block",
    "code-cell",
    "csv-table",
    "digraph",
    "doctest",
    "eval-rst",
    "graph",
    "graphviz",
    "highlight",
    "ipython",
    "jupyter-execute",
    "literalinclude",
    "math",
    "mermaid",
    "parsed-literal",
    "raw",
    "raw-cell",
    "sourcecode",
    "testcode",
    "testoutput",
    "toctree",
];

/// Quarto and R Markdown write a cell of code as MyST writes a directive, as in `{python}`.
const ENGINES: [&str; 16] = [
    "asis", "bash", "cat", "css", "dot", "html", "js", "julia", "markdown", "md", "ojs", "python",
    "r", "sh", "sql", "verbatim",
];

/// Whether a fence with this `info`, such as `{note}` or `{tab-item} Java`, holds Markdown.
pub(super) fn is_directive(info: &str) -> bool {
    let name = info.strip_prefix('{').and_then(|rest| rest.split_once('}'));
    name.is_some_and(|(name, _)| {
        name.starts_with(|first: char| first.is_ascii_lowercase())
            && name.chars().all(|sign| sign.is_ascii_alphanumeric() || "-_:".contains(sign))
            && !VERBATIM.contains(&name)
            && !ENGINES.contains(&name)
    })
}

/// The content of an MkDocs admonition or tab.
pub(super) struct Indented {
    /// The bytes that it takes up, from the start of the line after its heading.
    pub range: Range<usize>,
    /// Those lines, without their indentation.
    pub text: String,
}

/// The container whose heading, such as `!!! note` or `=== "Java"`, starts at byte `at`.
pub(super) fn indented(text: &str, at: usize) -> Option<Indented> {
    let signs = ["!!!", "???", "==="].iter().find_map(|signs| text[at..].strip_prefix(signs))?;
    let before = &text[text[..at].rfind('\n').map_or(0, |end| end + 1)..at];
    let (heading, _) = signs.split_once('\n')?;
    let title = heading.trim_start_matches(['+', '!']).trim_start();
    if !title.starts_with(|first: char| first.is_alphanumeric() || first == '"')
        || before.contains(char::is_alphabetic)
    {
        return None;
    }
    // What stands before the heading is indentation, and the marks of quotations and lists.
    let quotations = before.matches('>').count();
    let depth = unquoted(before, quotations)?.chars().fold(0, advance) + INDENT;
    let start = text.len() - signs.len() + heading.len() + 1;
    let mut content = Indented { range: start..start, text: String::new() };
    for line in text[start..].split_inclusive('\n') {
        let Some(inner) = unquoted(line, quotations).and_then(|line| dedented(line, depth)) else {
            break;
        };
        content.text.push_str(inner);
        content.range.end += line.len();
    }
    Some(content)
}

fn advance(column: usize, sign: char) -> usize {
    if sign == '\t' { column + INDENT - column % INDENT } else { column + 1 }
}

/// `line` without the marks of `count` quotations, if it has them.
fn unquoted(line: &str, count: usize) -> Option<&str> {
    (0..count).try_fold(line, |line, _| {
        let inner = line.trim_start_matches([' ', '\t']).strip_prefix('>')?;
        Some(inner.strip_prefix(' ').unwrap_or(inner))
    })
}

/// `line` less `depth` columns, if it is blank or indented that far.
fn dedented(line: &str, depth: usize) -> Option<&str> {
    let mut column = 0;
    for (at, sign) in line.char_indices() {
        match sign {
            _ if column >= depth => return Some(&line[at..]),
            '\n' => return Some("\n"),
            ' ' | '\t' => column = advance(column, sign),
            _ => return None,
        }
    }
    Some("")
}
