//! The recursion as it runs: its trace, its steps, its panes and its tree.

#[path = "../common/mod.rs"]
mod common;
mod exams;
mod figures;
mod textbook;
mod trace;

use tromino::Spec;

/// The spec of `flags`, each of which has a value with no space in it.
fn spec(flags: &str) -> Spec {
    let words: Vec<&str> = flags.split_whitespace().collect();
    let set = |spec: Spec, pair: &[&str]| spec.set(&pair[0][2..], pair[1]).unwrap();
    words.chunks(2).fold(Spec::new(), set)
}

/// What the command says of `args`, which it must refuse.
fn refusal(args: &str) -> String {
    common::failure(&mut common::tromino(std::path::Path::new("."), args), 2)
}
