//! `tromino build`, on manifests and on Markdown.

#[path = "../common/mod.rs"]
mod common;
mod documents;
mod latex;
mod watch;

use std::fs::{self, File};
use std::path::Path;
use std::time::{Duration, SystemTime};

use common::{copy_of, failure, files_in, stdout, tromino};
use tempfile::{TempDir, tempdir};

const VERSION_1: &str = "tests/fixtures/version-1";

fn project(file: &str, text: impl AsRef<[u8]>) -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(file), text).unwrap();
    folder
}

#[track_caller]
fn assert_drawn(file: impl AsRef<Path>, flags: &str) {
    assert!(fs::read(file).unwrap() == stdout(&format!("draw {flags}")), "not as with {flags}");
}

#[test]
fn a_version_1_manifest_gives_the_bytes_of_the_same_flags() {
    let folder = copy_of(VERSION_1);
    let elsewhere = tempdir().unwrap();
    tromino(elsewhere.path(), "build").arg(folder.path().join("tromino.toml")).assert().success();
    let out = folder.path().join("out");
    let plain = "--theme print -k 2 --hole 0,1 --cell 12";
    assert_drawn(out.join("plain.svg"), plain);
    assert_drawn(out.join("plain.png"), &format!("{plain} --format png"));
    assert_drawn(out.join("level-1.svg"), &format!("{plain} --each level --step 1 --margin 2.5"));
    let flags = "--size 5x8 --hole 2,2 --index-from 1 --origin bottom-left --width 40mm --axes";
    assert_drawn(out.join("rectangle.svg"), &format!("--theme print {flags}"));
    assert_drawn(
        out.join("read.svg"),
        &format!("--theme print --cell 12 --from {VERSION_1}/grid.txt"),
    );

    let flags = "draw -k 1,2 --hole 0,1 --cell 12 --visit tl,bl,tr,br --numbering level \
                 --first-tile 0 --theme slides --palette tomato,#0ac81e,#aabbcc --sheet";
    let texts = ["--subcaption=small", "--subcaption=large, too", "--caption=Sides of $2^k$"];
    let sheet = fs::read(out.join("sheet.svg")).unwrap();
    tromino(folder.path(), flags).args(texts).assert().success().stdout(sheet);
}

#[test]
fn version_1_comments_are_drawn_and_the_document_is_left_alone() {
    let folder = copy_of(VERSION_1);
    let before = fs::read(folder.path().join("notes.md")).unwrap();
    failure(&mut tromino(folder.path(), "build notes.md --check"), 1);
    tromino(folder.path(), "build notes.md").assert().success();
    tromino(folder.path(), "build notes.md --check").assert().success();
    assert_eq!(files_in(&folder.path().join("out")), ["block.svg", "line.svg"]);
    assert_drawn(folder.path().join("out/block.svg"), "-k 2 --hole 1,1");
    assert_drawn(folder.path().join("out/line.svg"), "-k 1 --axes");
    assert_eq!(fs::read(folder.path().join("notes.md")).unwrap(), before);
}

#[test]
fn the_markdown_example_is_current() {
    stdout("build examples/markdown/README.md --check");
}

#[test]
fn only_stale_files_are_listed_and_rewritten() {
    let outputs = "['same.svg', 'gone.svg', 'longer.svg', 'shorter.svg']";
    let folder = project("tromino.toml", format!("[[figure]]\norder = 1\noutput = {outputs}"));
    let at = |name: &str| folder.path().join(name);
    tromino(folder.path(), "build").assert().success();
    let svg = fs::read_to_string(at("same.svg")).unwrap();
    fs::remove_file(at("gone.svg")).unwrap();
    fs::write(at("longer.svg"), format!("{svg} ")).unwrap();
    fs::write(at("shorter.svg"), &svg[..svg.len() - 1]).unwrap();
    let long_ago = SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000);
    File::options().write(true).open(at("same.svg")).unwrap().set_modified(long_ago).unwrap();

    let listed = "missing: gone.svg\nstale: longer.svg\nstale: shorter.svg\n";
    tromino(folder.path(), "build --check").assert().code(1).stdout(listed);
    assert!(!at("gone.svg").exists());
    assert!(
        failure(&mut tromino(folder.path(), "build"), 0).contains("3 files written, 1 unchanged")
    );
    assert_eq!(fs::metadata(at("same.svg")).unwrap().modified().unwrap(), long_ago);
    tromino(folder.path(), "build --check").assert().success().stdout("");
}

#[test]
fn an_error_shows_its_line_and_nothing_is_written() {
    let cases = [
        ("colour-by = 'level'", 5, "did you mean `color-by`"),
        ("k = 2", 5, "did you mean `order`"),
        ("order = 40", 5, "0 to 31"),
        ("hole = [9, 9]", 5, "rows run from 0 to 7"),
        ("hole = 0,1", 5, "in quotes"),
        ("size = [5, 9]", 5, "\"5x9\""),
        ("axes = 'maybe'", 5, "true or false"),
        ("caption = ['a', 'b']", 5, "cannot be a list"),
        ("caption = \"$a \\cdot b$\"", 5, "single quotes"),
        ("caption = \"$2 \\times 2$\"", 5, "single quotes"),
        ("from = '-'", 5, "standard input"),
        ("order = 1\nsize = 2", 6, "cannot both"),
        ("[[figure]]", 5, "needs an output"),
        ("[[figure]]\noutput = 'x/../a.svg'", 6, "figure at tromino.toml:1"),
        ("[[figure]]\noutput = \"figs\\new.svg\"", 6, "separate folders with /"),
        ("[[figure]]\nformat = 'svg'\noutput = 'tromino.toml'", 7, "is an input"),
        ("[[figures]]", 5, "did you mean `figure`"),
        ("[defaults]\ndpi = 0", 6, "out of range"),
    ];
    for (text, line, expected) in cases {
        let sound = "[[figure]]\noutput = 'a.svg'\n[[figure]]\noutput = 'b.svg'\n";
        let folder = project("tromino.toml", format!("{sound}{text}\n"));
        let message = failure(&mut tromino(folder.path(), "build"), 2);
        assert!(message.starts_with(&format!("error: tromino.toml:{line}: ")), "{text}: {message}");
        assert!(message.contains(expected), "{text}: {message}");
        assert_eq!(files_in(folder.path()), ["tromino.toml"]);
    }
}

#[test]
fn a_newer_version_is_refused_before_its_keys_are_read() {
    let folder = project("tromino.toml", "version = 2\n[future]\n");
    assert!(failure(&mut tromino(folder.path(), "build"), 2).contains("install a newer tromino"));
}

#[test]
fn defaults_that_do_not_apply_break_no_figure() {
    let defaults = "order = 2\nhole = [0, 1]\nseed = 3\neach = 'level'\nsheet = true\ncolumns = 2\n\
                    first-letter = 'c'\ndelay = 100\nbraces = true\nvariable = 'n'\ndepth = 2\n\
                    show-faults = true\nnumbering = 'level'\nhighlight = 'new'\ncolor-by = 'level'";
    let figures =
        ["board", "pieces", "split", "induction", "rep-tile", "tree", "worksheet", "holes"];
    let mut entries = figures.map(|name| format!("figure = '{name}'")).to_vec();
    entries.extend(["size = '2x3'", "level = 1", "animate = true"].map(str::to_owned));
    let mut manifest = format!("[defaults]\n{defaults}\n");
    for (index, entry) in entries.iter().enumerate() {
        manifest += &format!("[[figure]]\n{entry}\noutput = '{index}.svg'\n");
    }
    let folder = project("tromino.toml", manifest);
    tromino(folder.path(), "build").assert().success();
    assert_eq!(files_in(folder.path()).len(), entries.len() + 1);
}

#[test]
fn figures_that_share_an_input_are_drawn_as_they_would_be_alone() {
    let figures = [
        "from = 'grid.txt'",
        "from = './grid.txt'\nwindow = '0,0,2x2'",
        "from = 'words.txt'",
        "from = 'wrong.txt'\nshow-faults = true",
        "board = 'board.txt'",
        "board = 'board.txt'\nfirst-tile = 7",
        "board = 'board.txt'\npieces = 'I'\ntheme = 'look.toml'",
        "board = 'board.txt'\nfigure = 'board'\ntheme = 'look.toml'\npalette = 'blues'",
    ];
    let entry =
        |(index, keys): (usize, &str)| format!("[[figure]]\n{keys}\noutput = '{index}.svg'\n");
    let manifest: String = figures.into_iter().enumerate().map(entry).collect();
    let folder = project("tromino.toml", &manifest);
    let at = |name: &str| folder.path().join(name);
    for (name, text) in [
        ("grid.txt", "1 1 2\n1 2 2\n"),
        ("words.txt", "ab ab cd\nab cd cd\n"),
        ("wrong.txt", "0 1 2 2\n1 1 3 2\n4 3 3 5\n4 5 5 5\n"),
        ("board.txt", "###\n###\n"),
        ("look.toml", "extends = 'print'"),
    ] {
        fs::write(at(name), text).unwrap();
    }
    tromino(folder.path(), "build").assert().success();
    for (index, keys) in figures.into_iter().enumerate() {
        let built = fs::read(at(&format!("{index}.svg"))).unwrap();
        tromino(folder.path(), "draw --spec -").write_stdin(keys).assert().stdout(built);
    }

    // What one figure was allowed does not excuse another.
    for (keys, code) in [("from = 'wrong.txt'", 1), ("from = 'grid.txt'\nsize = 4", 1)] {
        fs::write(at("tromino.toml"), manifest.clone() + &entry((9, keys))).unwrap();
        failure(&mut tromino(folder.path(), "build"), code);
    }
}

#[test]
fn files_from_windows_editors_are_read() {
    let text = "\u{feff}[[figure]]\r\norder = 1\r\nalt = '''\r\n棋盘'''\r\noutput = 'a.svg'\r\n";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        let folder = project("tromino.toml", bytes);
        tromino(folder.path(), "build").assert().success();
        assert_drawn(folder.path().join("a.svg"), "-k 1 --alt 棋盘");
    }
}
