//! `*` and `?` in the names of files, which the shells of Windows pass on as they are.

use std::path::{Path, PathBuf};

use clap::ArgMatches;
use glob::{MatchOptions, glob_with};

/// The paths of the argument `name`. One that names no file and has wildcards stands for the files
/// that it matches, in order of name; or for itself if there are none, as in a Unix shell.
pub(super) fn paths(matches: &ArgMatches, name: &str) -> Vec<PathBuf> {
    matches.get_many::<PathBuf>(name).into_iter().flatten().flat_map(|path| expand(path)).collect()
}

fn expand(path: &Path) -> Vec<PathBuf> {
    let options = MatchOptions {
        case_sensitive: !cfg!(windows),
        require_literal_separator: true,
        require_literal_leading_dot: true,
    };
    let pattern = path.to_str().filter(|text| text.contains(['*', '?']) && !path.exists());
    // Brackets are common in the names of folders, and no wildcard on Windows.
    let found = pattern.and_then(|text| glob_with(&text.replace('[', "[[]"), options).ok());
    // A folder that cannot be listed stays, so that its error is not lost.
    let found = found.into_iter().flatten().map(|it| it.unwrap_or_else(|bad| bad.path().into()));
    Some(found.collect())
        .filter(|all: &Vec<_>| !all.is_empty())
        .unwrap_or_else(|| vec![path.into()])
}
