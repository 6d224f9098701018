//! Finding a block in its file. Hosts count lines without the front matter and with what they have
//! included, or keep no lines at all.

use std::path::Path;

use crate::base::user_file;

/// The lines of a document, in the form in which its blocks are looked for.
pub(crate) struct SourceFile(Vec<String>);

/// Hosts drop the indentation and the marks of quotations, and some turn tabs into spaces.
fn bare_lines(text: &str) -> Vec<String> {
    let bare = |line: &str| line.trim_start_matches([' ', '\t', '>']).replace([' ', '\t'], "");
    text.lines().map(bare).collect()
}

impl SourceFile {
    /// A file that cannot be read has no blocks, so its host's own count of lines stands.
    pub fn read(path: &Path) -> Self {
        Self(bare_lines(&user_file::read(path).unwrap_or_default()))
    }

    /// The line, from 1, on which a block's `toml` starts. Of several, the nearest to `about`.
    pub fn line_of(&self, toml: &str, about: usize) -> Option<usize> {
        let (lines, wanted) = (&self.0, bare_lines(toml));
        // A directive's options stand between its name and its TOML.
        let is_option =
            |line: &&String| line.is_empty() || line.starts_with(':') && !line.contains("::");
        let is_block = |&at: &usize| {
            lines[at..].starts_with(&wanted)
                && lines[..at]
                    .iter()
                    .rfind(|line| !is_option(line))
                    .is_some_and(|it| it.contains("tromino"))
        };
        (0..lines.len()).filter(is_block).map(|at| at + 1).min_by_key(|line| line.abs_diff(about))
    }
}
