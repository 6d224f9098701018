//! The preprocessor's side of mdBook's protocol. `tests/external` runs the real program.

mod common;

use std::path::Path;

use assert_cmd::Command;
use base64::prelude::{BASE64_STANDARD, Engine};
use common::{failure, stdout, tromino};
use serde_json::{Value, json};
use tempfile::tempdir;

/// The book as mdBook sends it: 0.4 calls its list `sections`, and 0.5 `items`.
fn book(list: &str, text: &str) -> Value {
    let inner = json!({"name": "B", "content": text, "source_path": "part/b.md", "sub_items": []});
    let draft =
        json!({"name": "A", "content": "", "path": null, "sub_items": [{"Chapter": inner}]});
    json!({list: ["Separator", {"PartTitle": "I"}, {"Chapter": draft}], "__non_exhaustive": null})
}

fn preprocess(root: &Path, settings: Value, book: &Value) -> Command {
    let config = json!({"book": {"src": "src"}, "preprocessor": {"tromino": settings}});
    let context = json!({"root": root, "config": config, "renderer": "html"});
    let mut command = tromino(root, "mdbook");
    command.write_stdin(json!([context, book]).to_string());
    command
}

fn chapter(list: &str, settings: Value, text: &str) -> String {
    let root = tempdir().unwrap();
    let run = preprocess(root.path(), settings, &book(list, text)).assert().success();
    let result: Value = serde_json::from_slice(&run.get_output().stdout).unwrap();
    let text = result[list][2]["Chapter"]["sub_items"][0]["Chapter"]["content"].as_str().unwrap();
    assert_eq!(result, book(list, text), "only the text may change");
    text.to_owned()
}

fn pictures(page: &str) -> Vec<Vec<u8>> {
    let encoded = page.split(";base64,").skip(1).map(|rest| rest.split('"').next().unwrap());
    encoded.map(|text| BASE64_STANDARD.decode(text).unwrap()).collect()
}

#[test]
fn a_version_1_block_becomes_a_light_and_a_dark_picture() {
    tromino(Path::new("."), "mdbook supports html").assert().success();
    let notes = include_str!("fixtures/version-1/notes.md");
    for list in ["sections", "items"] {
        let page = chapter(list, json!({}), notes);
        assert!(page.contains(r#"alt="A &quot;small&quot; board""#));
        let ending =
            "<figcaption>Order 1 &amp; &lt;more&gt;</figcaption></figure>\n  \n  After it.";
        assert!(page.contains(ending) && page.contains("```tromino\nan example\n```"), "{page}");
        assert_eq!(pictures(&page).len(), 2);
    }
    let both = ["", "--theme dark"].map(|look| stdout(&format!("draw --background none {look}")));
    assert!(pictures(&chapter("items", json!({}), "```tromino\n```")) == both);
}

#[test]
fn the_book_and_the_block_choose_the_look() {
    let settings = json!({"defaults": {"order": 1}, "light": {"theme": "slides"}});
    let page = chapter("items", settings, "```tromino\n```\n```tromino\ntheme = 'print'\n```\n");
    let looks = ["slides --background none", "dark --background none", "print"];
    assert!(pictures(&page) == looks.map(|look| stdout(&format!("draw -k 1 --theme {look}"))));
}

#[test]
fn a_block_may_hold_panels() {
    let panels = include_str!("fixtures/panels.toml").replace("board.txt", "A###/A###");
    let page = chapter("items", json!({}), &format!("```tromino\n{panels}```\n"));
    for (picture, look) in pictures(&page).into_iter().zip(["", "--theme dark"]) {
        let mut same = tromino(Path::new("."), &format!("draw --spec - --background none {look}"));
        same.write_stdin(&*panels).assert().stdout(picture);
    }
    assert_eq!(pictures(&page).len(), 2);
}

#[test]
fn a_caption_that_changes_stays_in_the_frames() {
    let block =
        "```tromino\neach = 'level'\nanimate = true\ncaption = 'L{step}'\ntheme = 'print'\n```";
    let page = chapter("items", json!({}), block);
    assert!(!page.contains("<figcaption"));
    assert!(
        pictures(&page) == [stdout("draw --each level --animate --caption L{step} --theme print")]
    );
}

#[test]
fn a_bad_block_fails_with_chapter_and_line() {
    let root = tempdir().unwrap();
    for (key, expected) in [
        ("odrer = 2", "did you mean `order`"),
        ("hole = [8, 8]", "off the 8 × 8 board"),
        ("from = '../../../grid.txt'", "outside the root"),
        ("board = '../../../a.txt'", "outside the root"),
        ("each = 'level'", "add `sheet = true` or `animate = true`"),
        ("format = 'pdf'", "svg, png or gif"),
    ] {
        let book = book("items", &format!("# B\n\n> ```tromino\n> axes = true\n> {key}\n> ```\n"));
        let message = failure(&mut preprocess(root.path(), json!({}), &book), 2);
        assert!(message.contains("b.md:5: ") && message.contains(expected), "{message}");
    }
    let settings = json!({"dark": {"them": "dark"}});
    let message = failure(&mut preprocess(root.path(), settings, &book("items", "")), 2);
    assert!(message.contains("[preprocessor.tromino.dark]") && message.contains("`theme`"));
    assert!(failure(tromino(root.path(), "mdbook").write_stdin("{}"), 2).contains("book.toml"));
}
