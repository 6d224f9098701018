//! `draw`, `grid` and the small commands, as a user runs them.

#[path = "../common/mod.rs"]
mod common;
mod messages;
#[cfg(unix)]
mod unix;

use std::fs;
use std::path::Path;

use common::{Image, failure, files_in, stdout, stdout_text, tromino};
use tempfile::tempdir;

#[test]
fn one_command_writes_several_formats_into_new_folders() {
    let folder = tempdir().unwrap();
    let args = "draw -k 3 --cell 16 --margin 0 -o a/b/board.svg -o a/BOARD.PNG";
    tromino(folder.path(), args).assert().success().stdout("").stderr("");
    assert_eq!(files_in(folder.path()), ["a/BOARD.PNG", "a/b/board.svg"]);
    let image = Image::open(folder.path().join("a/BOARD.PNG"));
    assert_eq!((image.width, image.height), (128, 128));
    let piped = stdout("draw --size 8 --cell 16px --margin 0");
    assert_eq!(fs::read(folder.path().join("a/b/board.svg")).unwrap(), piped);
}

#[test]
fn bad_requests_exit_2_with_cause_and_remedy_and_touch_nothing() {
    let cases = [
        ("--hole 8,0", "rows run from 0 to 7"),
        ("--hole -1,0", "--index-from"),
        ("--hole 0,0 --index-from 1", "rows run from 1 to 8"),
        ("--hole 3", "ROW,COL"),
        ("-k 32", "0 to 31"),
        ("-k -1", "0 to 31"),
        ("-k 4-2", "write 2-4"),
        ("-k 2 --size 4", "cannot both"),
        ("--size 0", "from 1 to"),
        ("--size 1-99999", "more than 4096"),
        ("--level 4", "3"),
        ("--cell 0", "out of range"),
        ("--cell NaN", "cannot read the cell"),
        ("--width 1e999mm", "out of range"),
        ("--margin -2mm", "out of range"),
        ("--width 3em", "px, pt, mm, cm or in"),
        ("--cell 8 --width 80mm", "cannot both"),
        ("--dpi inf", "1 to 10000"),
        ("--first-tile 9999999999999999999", "out of range"),
        ("--visit tl,tl,bl,br", "each quadrant once"),
        ("--theme prnt", "did you mean `print`"),
        ("--theme missing.toml", "missing.toml"),
        ("--theme broken.toml", "broken.toml:2"),
        ("--palette okabe", "okabe-ito"),
        ("--background blurple", "CSS colour"),
        ("--color-by neighbours", "did you mean `neighbors`"),
        ("-o board.bmp", "svg"),
        ("-o {nope}.svg", "nope"),
        ("-o old.svg/inner.svg", "cannot write old.svg/inner.svg"),
        ("-o ~/o.svg", "`~` in ~/o.svg is not expanded"),
        ("-o $HOME/o.svg", "write the path in full"),
        ("--from ~/grid.txt", "write the path in full"),
        ("-o folder.svg", "it is a folder"),
        ("-o ./old.svg", "old.svg"),
        ("-o new.svg -o new.svg/inner.svg", "needs a folder"),
        ("-k 31 -o huge.png", "hint: "),
        ("-k 20 --hole all", "hint: "),
    ];
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("old.svg"), "old").unwrap();
    fs::write(folder.path().join("broken.toml"), "version = 1\nink = \n").unwrap();
    fs::create_dir(folder.path().join("folder.svg")).unwrap();
    for (args, expected) in cases {
        let message = failure(&mut tromino(folder.path(), &format!("draw -o old.svg {args}")), 2);
        assert!(message.contains(expected), "{args}: {message}");
        assert_eq!(files_in(folder.path()), ["broken.toml", "old.svg"], "{args}");
        assert_eq!(fs::read(folder.path().join("old.svg")).unwrap(), b"old", "{args}");
    }
}

#[test]
fn a_no_exits_1() {
    let folder = tempdir().unwrap();
    failure(&mut tromino(folder.path(), "draw --size 3x5 -o a.svg"), 1);
    failure(&mut tromino(folder.path(), "grid --size 5 --hole 0,1"), 1);
    let wrong = "0 1 2 2\n1 1 3 2\n4 3 3 5\n4 5 5 5\n";
    failure(tromino(folder.path(), "draw --from - -o a.svg").write_stdin(wrong), 1);
    assert_eq!(files_in(folder.path()), [""; 0]);
}

#[test]
fn a_batch_ends_with_a_summary_and_does_not_depend_on_the_threads() {
    let folder = tempdir().unwrap();
    let sweep = |more: &str| tromino(folder.path(), &format!("draw -k 1 --hole all {more}"));
    let summary = failure(&mut sweep("-j 2 -o two/{row}{col}.png"), 0);
    assert!(summary.starts_with("Wrote 4 files") && summary.lines().count() == 1, "{summary}");
    sweep("--jobs 1 --quiet -o one/{row}{col}.png").assert().success().stderr("");
    for name in ["00.png", "01.png", "10.png", "11.png"] {
        let [one, two] = ["one", "two"].map(|run| fs::read(folder.path().join(run).join(name)));
        assert_eq!(one.unwrap(), two.unwrap());
    }
}

#[test]
fn flags_override_a_spec_whose_paths_are_its_own() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("in")).unwrap();
    fs::write(folder.path().join("in/look"), "extends = 'print'").unwrap();
    let spec = "order = 2\ncell = 10\ntheme = 'look'\noutput = 'a.svg'";
    fs::write(folder.path().join("in/spec.toml"), spec).unwrap();
    tromino(folder.path(), "draw --spec in/spec.toml").assert().success();
    let args = "draw --spec in/spec.toml --size 2 --width 50mm -o b.svg";
    tromino(folder.path(), args).assert().success();
    let read = |name| fs::read(folder.path().join(name)).unwrap();
    assert_eq!(read("in/a.svg"), stdout("draw -k 2 --cell 10 --theme print"));
    assert_eq!(read("b.svg"), stdout("draw -k 1 --width 50mm --theme print"));

    let piped = |args, spec| failure(tromino(folder.path(), args).write_stdin(spec), 2);
    assert!(piped("draw --spec -", "axes = true\nodrer = 2").contains("2 | odrer"));
    assert!(piped("draw --spec - --from -", "").contains("cannot both read"));
    assert!(piped("draw --spec -", "root = '/'").contains("not a key"));
}

#[test]
fn a_flag_undoes_any_switch() {
    let folder = tempdir().unwrap();
    let switches = tromino::Key::all().filter(|key| key.arity() == tromino::Arity::Switch);
    let plain = stdout("draw -k 1");
    for name in switches.map(|key| key.name()) {
        let mut command = tromino(folder.path(), &format!("draw -k 1 --spec - --no-{name}"));
        command.write_stdin(format!("{name} = true")).assert().stderr("").stdout(plain.clone());
    }
    assert_eq!(stdout("draw -k 1 --axes --no-axes"), plain);
    assert_eq!(stdout("draw -k 1 --no-axes --axes"), stdout("draw -k 1 --axes"));
    let mut command = tromino(folder.path(), "draw --spec - --no-sheet -o {n}.svg");
    command.write_stdin("order = '1-2'\ncolumns = 1").assert().success();
    assert_eq!(files_in(folder.path()), ["0.svg", "1.svg"]);
}

#[test]
fn a_hint_is_worded_as_the_option_was_given() {
    let hint = |args, spec| failure(tromino(Path::new("."), args).write_stdin(spec), 2);
    assert!(hint("draw --spec -", "hole = [8, 8]").contains("use `index-from = 1`"));
    assert!(hint("draw --spec - --hole 8,8", "axes = true").contains("use --index-from 1"));
    assert!(hint("draw --hole 8,8", "").contains("use --index-from 1"));
}

#[test]
fn full_width_signs_are_read_in_every_list() {
    for (wide, narrow) in [
        ("--palette red，rgb（0，0，255）、＃0f0", "--palette red,rgb(0,0,255),#0f0"),
        ("--background rgb（1，2，3）", "--background rgb(1,2,3)"),
        ("--window ０，０，２ｘ４ -k ３", "--window 0,0,2x4"),
        ("--visit tl、bl、tr、br --cell １２．５", "--visit tl,bl,tr,br --cell 12.5"),
        ("--size ２ｘ３，４－５ --sheet", "--size 2x3,4-5 --sheet"),
    ] {
        assert!(stdout(&format!("draw {wide}")) == stdout(&format!("draw {narrow}")), "{wide}");
    }
    assert!(stdout_text("draw --alt （图，一）").contains("（图，一）"));
}

#[test]
fn errors_about_arguments_echo_no_control_character() {
    for args in ["draw --\u{1b}]0;x\u{7}", "\u{1b}[2J", "init \u{202e}a", "draw -j \u{8}\u{9b}"] {
        let message = failure(&mut tromino(Path::new("."), args), 2);
        let is_obeyed = |sign: char| sign.is_control() && sign != '\n' || sign == '\u{202e}';
        assert!(message.contains("\\u{") && !message.contains(is_obeyed), "{message:?}");
    }
}

#[test]
fn inputs_are_never_overwritten() {
    let folder = tempdir().unwrap();
    let inputs =
        [("from", "0 1\n1 1\n"), ("theme", "extends = 'print'\n"), ("spec", "order = 1\n")];
    for (flag, text) in inputs {
        fs::write(folder.path().join("input"), text).unwrap();
        let args = format!("draw --{flag} input --format svg -o new/../input");
        assert!(failure(&mut tromino(folder.path(), &args), 2).contains("is an input"));
        if flag != "theme" {
            let mut redirected = std::process::Command::new(env!("CARGO_BIN_EXE_tromino"));
            redirected.args(format!("draw --{flag} - --format svg -o input").split(' '));
            redirected
                .current_dir(&folder)
                .stdin(fs::File::open(folder.path().join("input")).unwrap());
            let message = String::from_utf8(redirected.output().unwrap().stderr).unwrap();
            assert!(message.contains("is an input"), "{message}");
        }
        assert_eq!(fs::read_to_string(folder.path().join("input")).unwrap(), text);
    }
}

#[test]
fn a_board_file_is_an_input() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("a.txt"), "*#\n##\n").unwrap();
    let mut command = tromino(folder.path(), "draw --board a.txt --format svg -o a.txt");
    assert!(failure(&mut command, 2).contains("is an input"));
}

#[test]
fn grid_separates_boards() {
    assert_eq!(stdout_text("grid -k 0,1 --format csv --hole-mark X"), "X\n\nX,1\n1,1\n");
    let json = stdout("grid --size 2×3,4 --format json");
    let boards = serde_json::Deserializer::from_slice(&json).into_iter::<serde_json::Value>();
    let widths: Vec<_> = boards.map(|board| board.unwrap()["cols"].clone()).collect();
    assert_eq!(widths, [3, 4]);
}

#[test]
fn describe_gives_the_words_around_a_picture() {
    let mut command = tromino(Path::new("."), "draw -k 2 --describe --alt A<board");
    command.args(["--caption", "<b>{k}: $2^{k-1}$"]).assert().success().stdout(
        "A<board\n&lt;b&gt;2: <math><msup><mn>2</mn><mrow><mi>k</mi>\
         <mo stretchy=\"false\">−</mo><mn>1</mn></mrow></msup></math>\n",
    );
}

#[test]
fn starters_work_and_are_never_overwritten() {
    let folder = tempdir().unwrap();
    let run = |args| tromino(folder.path(), args);
    for args in ["init manifest", "init theme", "init pandoc", "build", "draw --theme theme.toml"] {
        run(args).assert().success();
    }
    assert!(files_in(folder.path()).contains(&"figures/induction.pdf".to_owned()));
    fs::write(folder.path().join("tromino.lua"), "mine").unwrap();
    assert!(failure(&mut run("init pandoc"), 2).contains("exists already"));
    assert_eq!(fs::read(folder.path().join("tromino.lua")).unwrap(), b"mine");
}

#[test]
fn a_printed_theme_draws_as_its_name_does() {
    let folder = tempdir().unwrap();
    assert!(stdout_text("themes").contains("okabe-ito"));
    fs::write(folder.path().join("mine.toml"), stdout("themes slides")).unwrap();
    let named = stdout("draw --theme slides");
    tromino(folder.path(), "draw --theme mine.toml").assert().success().stdout(named);
}

#[test]
fn completions_and_the_manual_know_every_command() {
    for args in ["completions bash", "completions zsh", "completions fish", "man"] {
        let text = stdout_text(args).replace("\\-", "-");
        for word in ["quadrant-names", "hole-mark", "watch", "strict", "rep-tile"] {
            assert!(text.contains(word), "{args} lacks {word}");
        }
    }
}
