//! Comments in Markdown: which are found, and what they may write over.

use std::fs;

use tempfile::tempdir;

use crate::common::{failure, files_in, stdout_text, tromino};
use crate::{VERSION_1, assert_drawn, project};

#[test]
fn a_document_is_content() {
    let cases = [
        ("output = '../a.svg'\n-->", "README.md:4: ", "outside the root"),
        ("output = 'Makefile'\nformat = 'svg' -->", "README.md:4: ", "cannot write to Makefile"),
        ("output = 'a.svg'\n\nodrer = 1 -->", "README.md:6: ", "did you mean `order`"),
        ("output = 'a.svg'", "README.md:3: ", "never ends"),
    ];
    let outer = tempdir().unwrap();
    let root = outer.path().join("root");
    fs::create_dir(&root).unwrap();
    for (text, place, expected) in cases {
        fs::write(root.join("README.md"), format!("# Title\n\n<!-- tromino\n{text}\n")).unwrap();
        let message = failure(&mut tromino(&root, "build README.md"), 2);
        assert!(message.contains(place) && message.contains(expected), "{message}");
        assert_eq!(files_in(outer.path()), ["root/README.md"]);
    }
    fs::write(root.join("README.md"), "<!-- tromino output = '../a.svg' -->").unwrap();
    tromino(&root, "build README.md --root ..").assert().success();
    assert_drawn(outer.path().join("a.svg"), "");
}

#[test]
fn a_document_replaces_no_page_or_tex_file_of_the_users() {
    let picture = stdout_text("draw -k 1 --format tikz");
    let svg = stdout_text("draw -k 1");
    for (name, more, own) in [
        ("index.html", "", format!("<!DOCTYPE html>\n<p>Mine</p>\n{svg}")),
        ("INDEX.HTM", ", format = 'svg'", "<p>Drawn by tromino.</p>".to_owned()),
        ("notes.tex", "", format!("\\documentclass{{article}}\n{picture}")),
        ("mine.tikz", "", "% Figure: mine\n\\begin{tikzpicture}".to_owned()),
    ] {
        let comment = format!("<!-- tromino output = ['a.svg', '{name}']{more} -->");
        let folder = project("README.md", comment);
        fs::write(folder.path().join(name), &own).unwrap();
        let message = failure(&mut tromino(folder.path(), "build README.md"), 2);
        assert!(
            message.contains("README.md:1: ") && message.contains("did not write"),
            "{message}"
        );
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), own);
        assert_eq!(files_in(folder.path()).len(), 2);
    }
}

#[test]
fn a_document_replaces_the_pages_and_tex_files_of_any_release() {
    let comment = |order| {
        let outputs = "output = ['old.html', 'old.tex', 'old.tikz', 'crlf.html']";
        format!("<!-- tromino order = {order}, caption = \"a\\nb\", {outputs} -->")
    };
    let folder = project("README.md", "");
    let at = |name: &str| folder.path().join(name);
    for format in ["html", "tex", "tikz"] {
        let old = fs::read_to_string(format!("{VERSION_1}/drawn.{format}")).unwrap();
        fs::write(at(&format!("old.{format}")), &old).unwrap();
        fs::write(at(&format!("crlf.{format}")), old.replace('\n', "\r\n")).unwrap();
    }
    for order in [1, 2] {
        fs::write(at("README.md"), comment(order)).unwrap();
        let summary = failure(&mut tromino(folder.path(), "build README.md"), 0);
        assert!(summary.contains("4 files written"), "{summary}");
    }
}

#[cfg(unix)]
#[test]
fn the_target_of_a_link_must_pass_the_same_tests_as_its_name() {
    for (target, is_there, code) in
        [("Makefile", true, 2), ("hook", false, 2), ("index.html", true, 2), ("other.svg", true, 0)]
    {
        let folder = project("README.md", "<!-- tromino output = 'x.svg' -->");
        let at = |name: &str| folder.path().join(name);
        std::os::unix::fs::symlink(target, at("x.svg")).unwrap();
        if is_there {
            fs::write(at(target), "mine").unwrap();
        }
        let message = failure(&mut tromino(folder.path(), "build README.md"), code);
        match code {
            0 => assert_drawn(at(target), ""),
            _ => {
                assert!(message.contains("x.svg, which leads to"), "{message}");
                assert_eq!(fs::read(at(target)).ok(), is_there.then(|| b"mine".to_vec()));
            }
        }
    }
}

#[test]
fn a_comment_may_hold_panels_whose_files_are_inputs() {
    let panels = include_str!("../fixtures/panels.toml");
    let comment = format!("<!-- tromino\noutput = 'a.svg'\n{panels}-->");
    let in_note = format!("!!! note\n\n    {}", comment.replace('\n', "\n    "));
    for text in [&comment, &in_note] {
        let folder = project("a.md", text);
        fs::write(folder.path().join("board.txt"), "A###\nA###\n").unwrap();
        assert!(!failure(&mut tromino(folder.path(), "build a.md"), 0).contains("warning"));
        let built = fs::read(folder.path().join("a.svg")).unwrap();
        tromino(folder.path(), "draw --spec -").write_stdin(panels).assert().stdout(built);
    }
    let folder = project("a.md", comment.replace("board.txt", "../board.txt"));
    let message = failure(&mut tromino(folder.path(), "build a.md"), 2);
    assert!(message.contains("a.md:12: ") && message.contains("outside the root"), "{message}");
}

#[test]
fn no_comment_is_skipped_in_silence() {
    let text = "!!! note\n\n    <!-- tromino output = 'a.svg' -->\n\n\
                ```{tip}\n<!-- tromino output = 'b.svg' -->\n```\n\n\
                <!-- Tromino order = 1, output = 'c.svg' -->\n\n<!-- Tromino figures follow -->\n";
    let folder = project("a.md", text);
    let listed = "missing: a.svg\nmissing: b.svg\nmissing: c.svg\n";
    tromino(folder.path(), "build a.md --check").assert().code(1).stdout(listed);
    let message = failure(&mut tromino(folder.path(), "build a.md"), 0);
    assert!(message.starts_with("warning: a.md:11: this comment is not drawn"), "{message}");
    assert_drawn(folder.path().join("c.svg"), "-k 1");

    fs::write(folder.path().join("a.md"), text.replace("output = 'a", "odrer = 'a")).unwrap();
    assert!(failure(&mut tromino(folder.path(), "build a.md"), 2).contains("a.md:3: unknown key"));
}
