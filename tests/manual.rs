//! The tutorial works as written, and the help and the pages of the manual agree.

mod common;

use std::fs;
use std::path::{Path, PathBuf};

use common::{stdout_text, tromino};

fn docs() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("docs")
}

/// The name and the text of each page.
fn pages() -> Vec<(String, String)> {
    let names = common::files_in(&docs()).into_iter().filter(|name| name.ends_with(".md"));
    names.map(|name| (name.clone(), fs::read_to_string(docs().join(name)).unwrap())).collect()
}

#[test]
fn each_command_of_the_tutorial_draws_the_picture_below_it() {
    // If this fails, run `cargo run -- build docs/tutorial/tromino.toml` and look at the result.
    tromino(&docs(), "build --check tutorial/tromino.toml").assert().success();
    let (folder, page) = (tempfile::tempdir().unwrap(), include_str!("../docs/tutorial.md"));
    let handout = page.split_once("```toml\n").unwrap().1.split_once("```").unwrap().0;
    fs::write(folder.path().join("handout.toml"), handout).unwrap();
    let steps: Vec<&str> = page.split("```sh\ntromino ").skip(1).collect();
    assert_eq!(steps.len(), 8);
    for step in steps {
        let (command, below) = step.split_once("\n```\n\n![").unwrap();
        let (options, file) = command.split_once(" -o ").unwrap();
        tromino(folder.path(), command).assert().success().stderr("");
        let written = fs::read(folder.path().join(file)).unwrap();
        let picture = below.split_once("](").unwrap().1.split_once(')').unwrap().0;
        let shown = fs::read(docs().join(picture)).unwrap();
        if file.ends_with(".html") {
            // Its picture is a screenshot.
            assert!(written.starts_with(b"<!DOCTYPE html>") && shown.starts_with(b"\x89PNG"));
        } else {
            let drawn = tromino(folder.path(), options).assert().success();
            assert!(drawn.get_output().stdout == shown, "{command}");
            assert!(written == shown || written.starts_with(b"%PDF"), "{command}");
        }
    }
}

#[test]
fn both_tables_of_contents_list_every_page() {
    let (summary, readme) = (include_str!("../docs/SUMMARY.md"), include_str!("../README.md"));
    for (name, _) in pages().iter().filter(|(name, _)| name != "SUMMARY.md") {
        assert!(summary.contains(&format!("]({name})")), "docs/SUMMARY.md lacks {name}");
        assert!(readme.contains(&format!("](docs/{name})")), "README.md lacks {name}");
    }
}

#[test]
fn paths_with_braces_are_quoted_for_powershell() {
    let helps = ["--help", "draw --help", "draw -h"].map(|args| (args.into(), stdout_text(args)));
    let mut quoted = 0;
    for (name, text) in pages().into_iter().chain(helps) {
        let paths =
            text.split("-o ").skip(1).filter_map(|rest| rest.split([' ', '\n', '`']).next());
        for path in paths.filter(|path| path.contains('{')) {
            assert!(path.starts_with('"'), "{name}: -o {path}");
            quoted += 1;
        }
    }
    assert!(quoted > 5);
}

#[test]
fn the_short_help_has_a_dozen_options_and_points_to_the_others() {
    let (short, long) = (stdout_text("draw -h"), stdout_text("draw --help"));
    let options = |help: &str| {
        help.lines().filter(|line| line.starts_with("  -") || line.starts_with("      --")).count()
    };
    assert_eq!(options(&short), 12);
    assert!(short.lines().count() < 35 && short.contains("tromino draw --help"), "{short}");
    assert!(options(&long) > 60 && long.contains("--svg-layout"));
    assert_eq!(stdout_text("draw --hole 9,9 -h"), short);
    let folder = tempfile::tempdir().unwrap();
    let examples: Vec<_> = short.lines().filter_map(|it| it.strip_prefix("  tromino ")).collect();
    for example in &examples {
        tromino(folder.path(), &example.replace('"', "")).assert().success();
    }
    assert!(examples.len() > 2 && common::files_in(folder.path()).len() > examples.len());
}
