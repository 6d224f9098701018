//! The sample book and the sample Pandoc document, through the real programs.

use std::fs;
use std::path::Path;

use crate::common::{Image, copy_of, failure, files_in, tromino};
use crate::run;

/// `program`, able to find the `tromino` under test.
fn with_tromino(folder: &Path, program: &str, args: &str) -> assert_cmd::Command {
    let binary = Path::new(env!("CARGO_BIN_EXE_tromino"));
    let path = std::env::var_os("PATH").unwrap_or_default();
    let folders =
        binary.parent().map(Path::to_owned).into_iter().chain(std::env::split_paths(&path));
    let mut command = assert_cmd::Command::new(program);
    command
        .current_dir(folder)
        .args(args.split(' '))
        .env("PATH", std::env::join_paths(folders).unwrap());
    command
}

#[test]
fn the_sample_book_follows_its_readers_theme() {
    let book = copy_of("examples/book");
    with_tromino(book.path(), "mdbook", "build").assert().success();
    let page = |name: &str| fs::read_to_string(book.path().join("book").join(name)).unwrap();
    assert_eq!(page("print.html").matches("<figure class=\"tromino\">").count(), 4);
    assert!(page("algorithm.html").contains("```tromino"), "the example is still shown");
    assert!(page("theorem.html").contains("</math> board without cell (0, 1).</figcaption>"));

    let probe = "<script>onload = () => { document.title = ['light', 'rust', 'coal', 'navy', 'ayu'].map(theme => {
        document.documentElement.className = 'js ' + theme;
        const shown = [...document.querySelectorAll('figure img')].filter(img => img.offsetWidth && img.naturalWidth);
        return shown.map(img => img.className.slice('tromino-'.length)).join('+');
    }).join(' '); }</script>";
    let probed = book.path().join("book/probe.html");
    fs::write(&probed, page("theorem.html") + probe).unwrap();
    let profile = format!("--user-data-dir={}", book.path().join("profile").display());
    let args = ["--headless", "--no-sandbox", &profile, "--dump-dom", probed.to_str().unwrap()];
    let (dom, _) = run(book.path(), "chromium", &args);
    assert!(dom.contains("<title>light+light light+light dark+dark dark+dark dark+dark</title>"));
}

#[test]
fn a_bad_block_fails_the_book_at_its_own_line() {
    let book = copy_of("examples/book");
    let text = "```text\n{{#include answer.txt}}\n```\n\n```tromino\nhole = [9, 9]\n```\n";
    fs::write(book.path().join("src/theorem.md"), text).unwrap();
    let failed = with_tromino(book.path(), "mdbook", "build").assert().failure();
    let message = String::from_utf8_lossy(&failed.get_output().stderr).into_owned();
    assert!(message.contains("src/theorem.md:6: the hole 9,9"), "{message}");
}

#[test]
fn pandoc_gets_the_right_format_for_each_output() {
    let folder = copy_of("examples/pandoc");
    let folder = folder.path();
    tromino(folder, "init pandoc").assert().success();
    for output in ["html", "tex", "pdf", "docx"] {
        let args =
            format!("notes.md --lua-filter tromino.lua --fail-if-warnings -o notes.{output}");
        with_tromino(folder, "pandoc", &args).assert().success();
    }

    let html = fs::read_to_string(folder.join("notes.html")).unwrap();
    assert_eq!(html.matches("src=\"data:image/svg+xml,").count(), 3);
    assert!(html.contains("alt=\"An 8 by 8 board covered by 21 numbered tiles.\""));
    assert!(html.contains("id=\"fig-tiling\"") && html.contains("<figcaption"));

    let tex = fs::read_to_string(folder.join("notes.tex")).unwrap();
    assert!(tex.contains("2^{k - 1}"), "{tex}");
    assert_eq!(files_in(&folder.join("tromino-figures")).len(), 3);
    let (text, _) = run(folder, "pdftotext", &["notes.pdf", "-"]);
    assert!(text.contains("Figure 1: A tiling of the") && text.contains("(0, 1)"), "{text}");
    let (bitmaps, _) = run(folder, "pdfimages", &["-list", "notes.pdf"]);
    assert_eq!(bitmaps.lines().count(), 2, "only the heading, since the figures are vectors");

    run(folder, "pandoc", &["notes.docx", "--extract-media=word", "-o", "back.md"]);
    let pictures = files_in(&folder.join("word"));
    let width = |name: &String| Image::open(folder.join("word").join(name)).width;
    assert_eq!(pictures.len(), 3);
    assert!(pictures.iter().any(|name| width(name) == 591), "50 mm at 300 dpi");
}

#[test]
fn a_pandoc_block_cannot_leave_the_working_directory() {
    let folder = tempfile::tempdir().unwrap();
    tromino(folder.path(), "init pandoc").assert().success();
    fs::write(folder.path().join("a.md"), "Text.\n\n```tromino\nfrom = '../grid.txt'\n```\n")
        .unwrap();
    // 83 is Pandoc's code for a filter that failed.
    let message = failure(&mut with_tromino(folder.path(), "pandoc", "a.md -L tromino.lua"), 83);
    assert!(message.contains("outside the root") && message.contains("a.md:3"), "{message}");
}
