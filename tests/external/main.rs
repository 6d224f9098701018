//! Tests against other people's programs: `cargo test --test external`.
//!
//! `.ci/run` installs the programs. A missing one fails its tests.

mod animation;
mod browser;
#[path = "../common/mod.rs"]
mod common;
mod documents;
mod filter;
mod large;
mod latex;
mod likeness;
mod manual;
mod player;
mod print;
mod puzzle;
mod shells;

use std::path::Path;
use std::process::Command;

/// Runs `program` in `folder`, and returns its standard output and error. It must succeed.
fn run(folder: &Path, program: &str, args: &[&str]) -> (String, String) {
    let output = Command::new(program).current_dir(folder).args(args).output();
    let output =
        output.unwrap_or_else(|cause| panic!("cannot run {program}: {cause}; see .ci/run"));
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    assert!(output.status.success(), "{program} {args:?} failed:\n{stdout}\n{stderr}");
    (stdout, stderr)
}
