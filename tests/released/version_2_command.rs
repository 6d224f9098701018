//! What 0.2 added to the command, and the files that it wrote.

use std::path::Path;

use serde_json::{Value, json};

use crate::assert_has_flags;
use crate::common::{files_in, stdout_text, tromino};
use crate::version_2::released_keys;

const FIXTURES: &str = "tests/fixtures/version-2";

#[test]
fn the_commands_of_0_2_keep_their_flags() {
    let flags = |section: &str| -> String {
        let keys = released_keys().filter(|key| key[1].starts_with(section));
        keys.map(|[name, ..]| format!("--{name} ")).collect()
    };
    let board = "-k --order --size --board --hole --pieces --turns --index-from --origin";
    assert_has_flags("draw", &flags(""));
    assert_has_flags("grid", &flags("Board"));
    assert_has_flags("check", board);
    assert_has_flags("count", &format!("{board} --distinct --seed --count --format --spec --root"));
    assert_has_flags("mdbook", "--root");
    for [name, ..] in released_keys().filter(|key| key[2] == "Switch") {
        assert_eq!(stdout_text(&format!("draw -k 1 --no-{name}")), stdout_text("draw -k 1"));
    }
    for (command, words) in [
        ("grid --format", "text csv json walls"),
        ("count --size 6 --format", "text csv json"),
        ("init -o -", "manifest pandoc theme"),
        ("completions", "bash elvish fish powershell zsh"),
    ] {
        for word in words.split(' ') {
            assert!(!stdout_text(&format!("{command} {word}")).is_empty(), "{command} {word}");
        }
    }
}

/// Fails unless `line` is a JSON object with at least these `fields`.
fn assert_has_fields(line: &str, fields: Value) {
    let found: Value = serde_json::from_str(line).unwrap();
    for (name, value) in fields.as_object().unwrap() {
        assert_eq!(&found[name], value, "{name} in {line}");
    }
}

#[test]
fn counts_of_0_2_keep_their_fields() {
    let fields = json!({"board": "6x6", "rows": 6, "cols": 6, "holes": [], "count": "162"});
    assert_has_fields(&stdout_text("count --size 6 --format json"), fields);
    let table = stdout_text("count --size 6 --format csv");
    assert_eq!(table, "board,rows,cols,holes,count\n6x6,6,6,,162\n");
}

/// `tromino grid --format json` of 0.2 wrote these files, which must never be brought up to date.
#[test]
fn the_saved_grids_of_0_2_open() {
    for (name, [rows, cols, tiles], holes) in [
        ("big-l", [4, 4, 4], json!([])),
        ("two-holes", [4, 5, 6], json!([[0, 0], [3, 4]])),
        ("aztec", [4, 4, 6], json!([])),
        ("own-piece", [4, 4, 4], json!([])),
        ("counted", [5, 5, 9], json!([])),
    ] {
        let file = format!("{FIXTURES}/{name}.json");
        let fields = json!({
            "file": file, "valid": true, "rows": rows, "cols": cols, "tiles": tiles,
            "holes": holes, "recursive": name == "big-l", "faults": [],
        });
        assert_has_fields(&stdout_text(&format!("check --json {file}")), fields);
        let saved = std::fs::read_to_string(&file).unwrap();
        let again = stdout_text(&format!("grid --from {file} --format json"));
        let saved: Value = serde_json::from_str(&saved).unwrap();
        assert_has_fields(&again, json!({"grid": saved["grid"]}));
    }
}

/// The calls that `tromino.lua` among the fixtures makes, and the fields that it reads.
#[test]
fn the_pandoc_filter_of_0_2_is_answered() {
    let block = "from = 'grid.txt'\neach = 'level'\ncaption = 'Side $x$'\n";
    for (format, steps, start, count) in [
        ("svg", "animation", &b"<"[..], 1),
        ("svg", "sheet", b"<", 1),
        ("png", "sheet", b"\x89PNG", 1),
        ("pdf", "sheet", b"%PDF", 1),
        ("pdf", "apart", b"%PDF", 2),
    ] {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("part")).unwrap();
        std::fs::write(folder.path().join("part/grid.txt"), "0 1\n1 1\n").unwrap();
        let line = format!(
            "pandoc --format={format} --steps={steps} --root=. --stem=out/a --file=part/a.qmd \
             --line=7 --search=. --search=part"
        );
        let run = tromino(folder.path(), &line).write_stdin(block).assert().success();
        let answer = String::from_utf8(run.get_output().stdout.clone()).unwrap();
        let field = |name: &str| -> Vec<&str> {
            answer.lines().filter_map(|line| line.strip_prefix(name)?.strip_prefix(' ')).collect()
        };
        assert!(field("alt")[0].contains("2 × 2"), "{answer}");
        assert_eq!(field("caption"), ["Side <math><mi>x</mi></math>"]);
        assert!(["width", "height"].iter().all(|it| field(it)[0].parse::<u32>().unwrap() > 0));
        let out = folder.path().join("out");
        assert_eq!(field("file"), files_in(&out));
        assert_eq!(field("file").len(), count);
        assert!(std::fs::read(out.join(field("file")[0])).unwrap().starts_with(start));
    }

    let line = "pandoc --format=svg --steps=sheet --root=. --stem=a --file=a.md --line=7";
    let mut bad = tromino(Path::new(env!("CARGO_TARGET_TMPDIR")), line);
    let message = crate::common::failure(bad.write_stdin("order = 1\nhole = [9, 9]\n"), 2);
    assert!(message.contains("a.md:8"), "{message}");
}
