//! The gallery is current, and each command beside a picture gives that picture.

mod common;

use std::path::Path;

use common::tromino;

fn gallery() -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/gallery")
}

#[test]
fn the_manifest_is_built() {
    // If this fails, run `cargo run -- build examples/gallery/tromino.toml` and look at the result.
    tromino(&gallery(), "build --check").assert().success();
}

#[test]
fn every_picture_is_shown_with_the_command_that_draws_it() {
    let page = std::fs::read_to_string(gallery().join("README.md")).unwrap();
    let mut shown = Vec::new();
    for command in page.lines().filter_map(|line| line.strip_prefix("    tromino ")) {
        let (args, name) = command.split_once(" -o ").unwrap();
        // Odd pieces lie between quotes.
        let words = args.split('\'').enumerate().flat_map(|(index, piece)| match index % 2 {
            0 => piece.split_whitespace().collect(),
            _ => vec![piece],
        });
        let drawn = tromino(&gallery(), "").args(words).assert().success();
        assert!(
            drawn.get_output().stdout == std::fs::read(gallery().join(name)).unwrap(),
            "{command}"
        );
        assert!(page.contains(&format!("]({name})")), "{name} is not shown");
        shown.push(name.to_owned());
    }
    for entry in gallery().read_dir().unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        assert!(!name.ends_with(".svg") || shown.contains(&name), "{name} has no command");
    }
}
