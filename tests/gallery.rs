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
    let manifest = std::fs::read_to_string(gallery().join("tromino.toml")).unwrap();
    for entry in gallery().read_dir().unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        // Panels have no flags, so the page sends their readers to the manifest.
        let is_of_panels = manifest.contains(&format!("\"{name}\"\n[[figure.panel]]"))
            && page.contains(&format!("]({name})"));
        assert!(
            !name.ends_with(".svg") || shown.contains(&name) || is_of_panels,
            "{name} has no command"
        );
    }
}

#[test]
fn no_picture_has_the_transparency_that_a_press_forbids() {
    let manifest = std::fs::read_to_string(gallery().join("tromino.toml")).unwrap();
    let copy = common::copy_of("examples/gallery");
    std::fs::write(copy.path().join("tromino.toml"), manifest.replace(".svg\"", ".pdf\"")).unwrap();
    tromino(copy.path(), "build").assert().success();
    let names = common::files_in(copy.path());
    let pdfs: Vec<_> = names.iter().filter_map(|name| name.strip_suffix(".pdf")).collect();
    assert!(pdfs.len() > 50 && pdfs.contains(&"marks"));
    let is_translucent =
        |pdf: &[u8]| pdf.windows(4).any(|it| [b"/ca ", b"/CA "].contains(&it.try_into().unwrap()));
    for name in pdfs {
        assert!(
            !is_translucent(&std::fs::read(copy.path().join(format!("{name}.pdf"))).unwrap()),
            "{name}"
        );
        let svg = std::fs::read_to_string(gallery().join(format!("{name}.svg"))).unwrap();
        assert!(name == "animation" || !svg.contains("opacity"), "{name}");
    }
    assert!(is_translucent(&common::stdout("draw --palette #ff000080 --format pdf")));
}
