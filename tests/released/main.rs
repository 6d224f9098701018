//! What each release offered keeps working: these tests only ever grow.
//!
//! The Python and Typst functions and the playground's links are held by the tests of their own
//! folders, and the Pandoc filters are run in `tests/external`.

#[path = "../common/mod.rs"]
mod common;
mod version_1;
mod version_2;
mod version_2_command;

use std::fmt::Debug;
use std::hash::Hash;

fn is_plain_value<T: Copy + Eq + Hash + Debug + Send + Sync + Unpin + 'static>() {}
fn is_shareable<T: Clone + Debug + Send + Sync + Unpin + 'static>() {}
fn is_error<T: std::error::Error + From<std::io::Error> + Send + Sync + 'static>() {}
fn survives_unwinding<T: std::panic::UnwindSafe + std::panic::RefUnwindSafe>() {}

/// Fails unless the help of `command` lists each of `flags`, and the flags of every command.
fn assert_has_flags(command: &str, flags: &str) {
    let help = common::stdout_text(&format!("{command} --help"));
    let listed: Vec<&str> = help
        .lines()
        .filter(|line| line.trim_start().starts_with('-'))
        .flat_map(|line| line.split([' ', ',']).filter(|word| !word.is_empty()).take(2))
        .collect();
    for flag in flags.split_whitespace().chain(["-j", "--jobs", "-q", "--quiet"]) {
        assert!(listed.contains(&flag), "{command} {flag}");
    }
}
