//! Finding a block in its file. Hosts count lines without the front matter and with what they have
//! included, or keep no lines at all.

use std::path::Path;

use crate::base::user_file;

/// The line of `file`, from 1, on which a block's `toml` starts. Of several, the nearest to `about`.
pub(crate) fn line_of(toml: &str, file: &Path, about: usize) -> Option<usize> {
    // Hosts drop the indentation and the marks of quotations, and some turn tabs into spaces.
    let bare = |line: &str| line.trim_start_matches([' ', '\t', '>']).replace([' ', '\t'], "");
    let wanted: Vec<String> = toml.lines().map(bare).collect();
    let lines: Vec<String> = user_file::read(file).ok()?.lines().map(bare).collect();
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
