//! `tromino build`, on manifests and on Markdown.

mod common;

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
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
fn files_from_windows_editors_are_read() {
    let text = "\u{feff}[[figure]]\r\norder = 1\r\nalt = '''\r\n棋盘'''\r\noutput = 'a.svg'\r\n";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        let folder = project("tromino.toml", bytes);
        tromino(folder.path(), "build").assert().success();
        assert_drawn(folder.path().join("a.svg"), "-k 1 --alt 棋盘");
    }
}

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

/// Ends the watcher even if the test fails.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[test]
fn watch_follows_saves_by_renaming_and_survives_errors() {
    let manifest = "[[figure]]\nfrom = 'in/grid.txt'\ntheme = 'look.toml'\noutput = 'a.svg'\n";
    let folder = project("tromino.toml", manifest);
    let at = |name: &str| folder.path().join(name);
    let save = |name: &str, text: &str| {
        fs::write(at("swap"), text).unwrap();
        fs::rename(at("swap"), at(name)).unwrap();
    };
    save("look.toml", "extends = 'print'");

    let mut command = Command::new(env!("CARGO_BIN_EXE_tromino"));
    command.current_dir(&folder).args(["build", "--watch"]).stderr(Stdio::piped());
    let mut watcher = Running(command.spawn().unwrap());
    let lines = BufReader::new(watcher.0.stderr.take().unwrap()).lines();
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));
    let expect = |words: &str| {
        while !receiver.recv_timeout(Duration::from_secs(60)).expect(words).contains(words) {}
    };
    let expect_figure = |flags: &str| {
        expect("1 file written");
        let drawn = fs::read(at("a.svg")).unwrap();
        tromino(folder.path(), &format!("draw {flags}")).assert().success().stdout(drawn);
    };

    expect("grid.txt");
    fs::create_dir(at("in")).unwrap();
    save("in/grid.txt", "0 1\n1 1\n");
    expect_figure("--from in/grid.txt --theme print");
    save("in/grid.txt", "1 0\n1 1\n");
    expect_figure("--from in/grid.txt --theme print");
    fs::write(at("look.toml"), "extends = 'dark'").unwrap();
    expect_figure("--from in/grid.txt --theme dark");
    save("tromino.toml", "[[figure");
    expect("invalid TOML");
    save("tromino.toml", "[[figure]]\norder = 1\noutput = 'a.svg'");
    expect_figure("-k 1");
}
