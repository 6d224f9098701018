//! The manual, built by mdBook and read in Chromium.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::browser::{Browser, eventually};
use crate::common::files_in;

/// The value of each attribute that starts as `start` does, such as ` href="`.
fn values<'a>(page: &'a str, start: &'a str) -> impl Iterator<Item = &'a str> {
    page.split(start).skip(1).filter_map(|rest| rest.split('"').next())
}

/// What lies between the tags `<main>`, with the quotes in its code escaped like any others.
fn content(page: &str) -> String {
    let main = page.split_once("<main>").unwrap().1.split_once("</main>").unwrap().0;
    let outside_code = main.split("<code").map(|part| part.rsplit("</code>").next().unwrap());
    outside_code.collect()
}

#[test]
fn the_manual_is_a_book_with_drawn_figures_sound_links_and_search() {
    let (site, root) = (tempfile::tempdir().unwrap(), Path::new(env!("CARGO_MANIFEST_DIR")));
    let book = site.path().join("manual");
    let ours = Path::new(env!("CARGO_BIN_EXE_tromino")).parent().unwrap().to_owned();
    let path = std::env::var_os("PATH").unwrap();
    let path = std::env::join_paths([ours].into_iter().chain(std::env::split_paths(&path)));
    let mut build = Command::new(root.join("scripts/build-manual"));
    let built = build.arg(&book).env("PATH", path.unwrap()).output().unwrap();
    let log = String::from_utf8_lossy(&built.stderr);
    assert!(built.status.success() && !log.to_lowercase().contains("warn"), "{log}");

    let read = |name: &str| fs::read_to_string(book.join(name)).unwrap();
    let is_chapter = |name: &String| {
        name.ends_with(".html") && !["404.html", "print.html", "toc.html"].contains(&&**name)
    };
    let chapters: Vec<String> = files_in(&book).into_iter().filter(is_chapter).collect();
    assert!(chapters.len() > 22);
    for name in &chapters {
        let page = content(&read(name));
        assert!(values(&page, " href=\"").any(|link| link == "../"), "{name}");
        let links = values(&page, " href=\"").chain(values(&page, " src=\""));
        for link in links.filter(|&link| link != "../" && !link.contains(':')) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let file = if file.is_empty() { name } else { file };
            assert!(book.join(file).is_file(), "{name}: {link}");
            let id = format!(" id=\"{anchor}\"");
            assert!(anchor.is_empty() || read(file).contains(&id), "{name}: {link}");
        }
        assert!(!values(&page, " src=\"").any(|source| source.ends_with(".svg")), "{name}");
    }
    let figures = |name: &str| read(name).matches("<figure class=\"tromino\">").count();
    assert_eq!(figures("index.html"), 7);
    assert!(figures("gallery.html") > 50);

    let browser = Browser::start(&[]);
    browser.open(&book.join("index.html?search=scissors"));
    let found = "[...document.querySelectorAll('[id$=searchresults] a')].map(link => link.href)";
    eventually("the search found the page", || {
        browser.eval(found).to_string().contains("/puzzle.html")
    });
}
