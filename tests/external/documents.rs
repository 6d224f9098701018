//! The sample book, through the real mdBook.

use std::fs;
use std::path::Path;

use crate::common::{Image, copy_of};
use crate::run;

/// `program`, able to find the `tromino` under test.
pub fn with_tromino(folder: &Path, program: &str, args: &str) -> assert_cmd::Command {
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
fn a_book_that_is_printed_from_a_dark_theme_keeps_its_figures() {
    let book = copy_of("examples/book");
    let book = book.path();
    // A definition list is Markdown to mdBook 0.5.
    let text =
        "Term\n\n:   Meaning\n\n    ```tromino\n    order = 1\n    figure = 'board'\n    ```\n";
    fs::write(book.join("src/theorem.md"), text).unwrap();
    with_tromino(book, "mdbook", "build").assert().success();
    let page = fs::read_to_string(book.join("book/theorem.html")).unwrap();
    assert!(page.split_once("<dd>").unwrap().1.contains("<figure class=\"tromino\">"));

    let backgrounds_on = "<style>* { print-color-adjust: exact }</style>\
                          <script>document.documentElement.className = 'js navy'</script>";
    fs::write(book.join("book/dark.html"), page + backgrounds_on).unwrap();
    let profile = format!("--user-data-dir={}", book.join("profile").display());
    let args =
        ["--headless", "--no-sandbox", &profile, "--print-to-pdf=dark.pdf", "book/dark.html"];
    run(book, "chromium", &args);
    run(book, "pdftoppm", &["-png", "-r", "96", "-singlefile", "dark.pdf", "dark"]);
    let printed = Image::open(book.join("dark.png"));
    assert!(printed.at(100, printed.height / 2)[0] < 60, "the page is dark");
    let white = |y| (0..printed.width).filter(|&x| printed.at(x, y)[0] > 240).count();
    let widest = (0..printed.height).map(white).max();
    assert!(widest > Some(90), "the whole picture, with its margin, lies on white");
}
