//! Marking a class: a stated layout, several boards in a file, and a folder of files.

use std::fs;

use serde_json::Value;

use crate::boards::run;
use crate::common::tromino;

const RIGHT: &str = "2 2 3 3\n2 1 3 0\n4 1 1 5\n4 4 5 5\n";
const WRONG: &str = "0 2 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 4\n";

/// The tiles of `RIGHT`: the top left of the box, and the corner that the L lacks.
const TILES: [(usize, usize, usize); 5] = [(1, 1, 1), (0, 0, 3), (0, 2, 3), (2, 0, 1), (2, 2, 0)];

fn list(line: impl Fn(usize, usize, usize) -> String) -> String {
    TILES.map(|(row, col, lacks)| line(row, col, lacks) + "\n").concat()
}

/// The corner cell, from 1, and a code.
fn corners(codes: [u32; 4]) -> String {
    list(|row, col, lacks| {
        format!("{} {} {}", row + 2 - lacks / 2, col + 2 - lacks % 2, codes[lacks])
    })
}

#[test]
fn stated_codes_are_demanded() {
    let stated = "check --layout shapes:corner:1,2,3,4 --index-from 1 -";
    let (code, text) = run(stated, &corners([1, 2, 3, 4]));
    assert!(code == 0 && text.contains("hole at (2,4)") && !text.contains("note"), "{text}");
    for codes in [[4, 3, 2, 1], [1, 3, 2, 4], [2, 1, 4, 3], [0, 1, 2, 3]] {
        assert_eq!(run(stated, &corners(codes)).0, 1, "{codes:?}");
        let (code, text) = run("check -", &corners(codes));
        assert!(code == 0 && text.contains("state the --layout"), "{text}");
    }
    assert_eq!(run("check --layout shapes:corner:1,2,3,4 -", &corners([1, 2, 3, 4])).0, 1);
    assert_eq!(run(stated, "2 2 1").0, 0);
    assert_eq!(run(stated, "2 2 4").0, 1);
    let cases = run(&format!("{stated} --boards all"), "CASE:1\n2 2 4\nCASE:2\n2 2 1\n").1;
    assert!(cases.contains("board 1: wrong") && cases.contains("board 2: valid"), "{cases}");
    assert_eq!(run(stated, &format!("2\n2 4\n{}", corners([1, 2, 3, 4]))).0, 0);
}

#[test]
fn each_point_can_be_stated() {
    let words = ["UL", "UR", "LL", "LR"];
    let with = |point: fn(usize, usize, usize) -> String| {
        list(|row, col, lacks| format!("put {} at {}", words[lacks], point(row, col, lacks)))
    };
    for (point, options, text) in [
        ("box", "", with(|row, col, _| format!("{row} {col}"))),
        ("centre", "", with(|row, col, _| format!("({}, {})", row + 1, col + 1))),
        ("centre", "", with(|row, col, _| format!("{row}.5 {col}.5"))),
        ("gap", "", with(|row, col, it| format!("{} {}", row + it / 2, col + it % 2))),
        ("box", "--origin bottom-left", with(|row, col, _| format!("{col} {}", 3 - row))),
        ("centre", "--origin bottom-left", with(|row, col, _| format!("{} {}", col + 1, 3 - row))),
    ] {
        let args = format!("--layout shapes:{point}:UL,UR,LL,LR {options}");
        let (code, grid) = run(&format!("grid --from - {args}"), &text);
        assert_eq!((code, &*grid), (0, "2 2 3 3\n2 1 3 0\n4 1 1 5\n4 4 5 5\n"), "{args}");
        let other = format!("check --layout shapes:corner:UL,UR,LL,LR {options} -");
        assert_eq!(run(&other, &text).0, 1, "{args}");
    }
}

#[test]
fn nothing_but_the_stated_layout_is_tried() {
    let cells = list(|row, col, lacks| {
        let cells = (0..4).filter(|&at| at != lacks).map(|at| (row + at / 2, col + at % 2));
        format!("{:?}", cells.collect::<Vec<_>>())
    });
    let walls = run("grid --from - --format walls", RIGHT).1;
    let both = format!("{cells}\n{WRONG}");
    for (layout, text, code) in [
        ("cells", &*cells, 0),
        ("cells --index-from 1", &cells, 1),
        ("cells", &both, 0),
        ("grid", &both, 1),
        ("walls", &walls, 0),
        ("walls", RIGHT, 2),
        ("grid", &walls, 2),
        ("grid", RIGHT, 0),
    ] {
        assert_eq!(run(&format!("check --layout {layout} -"), text).0, code, "{layout}: {text}");
    }
}

#[test]
fn doubt_points_to_the_layout_which_then_settles_it() {
    let table = "0 0 4\n0 0 2\n0 2 2\n2 0 2\n2 2 2\n";
    let (code, text) = run("check -", table);
    assert!(code == 2 && text.contains("state its --layout"), "{text}");
    assert!(run("check --layout grid -", table).1.contains("wrong: 5 × 3"));
}

#[test]
fn a_bad_layout_is_refused_with_the_way_out() {
    for (layout, words) in [
        ("gird", "did you mean `grid`?"),
        ("shapes", "shapes:corner:1,2,3,4"),
        ("shapes:middle:1,2,3,4", "corner, centre, box, gap"),
        ("shapes:box:1,2,3", "four codes that differ"),
        ("shapes:box:1,2,3,3", "four codes that differ"),
    ] {
        let (code, text) = run(&format!("check --layout {layout} -"), "");
        assert!(code == 2 && text.contains(words), "{text}");
    }
}

/// Whether each board is valid; `None` if it is unreadable.
fn verdicts(text: &str) -> Vec<Option<bool>> {
    let lines = run("check -q --json --boards all -", text).1;
    let verdict = |(line, board): (&str, u32)| {
        let line: Value = line.parse().unwrap();
        assert_eq!(line["board"], board);
        line["valid"].as_bool().filter(|_| line["error"].is_null())
    };
    lines.lines().zip(1..).map(verdict).collect()
}

#[test]
fn every_board_can_have_a_verdict_and_is_otherwise_noted() {
    let saved = |grid: &str| {
        format!(
            "{{\"version\":1,\"grid\":[[{}]]}}",
            grid.trim().replace(' ', ",").replace('\n', "],[")
        )
    };
    let walls = run("grid --from - --format walls", RIGHT).1;
    let shapes = corners([1, 2, 3, 4]);
    let cases = |first: &str, second: &str| format!("CASE:1\n{first}CASE:2\n{second}");
    for text in [
        cases(WRONG, RIGHT),
        cases("1 1\n1 1\n", "0 1\n1 1\n"),
        cases("0 1\n1 0\n", RIGHT),
        cases("1 2 3 4\n5 6 7 8\n9 1 2 3\n4 5 6 7\n", RIGHT),
        format!("{WRONG}{RIGHT}"),
        format!("Case 1: {WRONG}Case 2: 0 1\n1 1\n"),
        format!("Hole? {}Hole? {shapes}", shapes.replacen("1 1 4", "1 1 1", 1)),
        format!("{WRONG}\n{RIGHT}"),
        format!("{}\n{}", saved(WRONG), saved(RIGHT)),
        cases(&walls.replacen("|     |     |", "|           |", 1), &walls),
        cases(&shapes.replacen("1 1 4", "1 1 1", 1), &shapes),
        cases(&shapes.replacen("1 1 4\n", "", 1), &shapes),
        cases(&RIGHT.replace(['4', '5'], "0"), RIGHT),
        cases(&RIGHT.replace(['1', '2', '3', '4', '5'], "0"), RIGHT),
    ] {
        assert_eq!(verdicts(&text), [Some(false), Some(true)], "{text}");
        let (code, last) = run("check -", &text);
        assert!(code == 0 && last.contains("there are 2 boards"), "{text}{last}");
    }
    let words = "UL UL LL MS\nUL UL LL LL\nLL LL LL LR\nLL LL LR LR\n";
    assert_eq!(verdicts(&cases(RIGHT, words)), [Some(true), Some(false)]);
    let damaged = cases(&RIGHT.replace("4 1 1 5", "4 1 1"), RIGHT);
    assert_eq!(verdicts(&damaged), [None, Some(true)]);
    let (code, text) = run("check --boards all -", &cases(WRONG, RIGHT));
    assert!(code == 1 && text.contains("-, board 2: valid: 4 × 4"), "{text}");
    assert!(text.ends_with("2 boards in 1 file: 1 valid, 1 wrong, 0 unreadable\n"), "{text}");
}

#[test]
fn cases_are_never_merged_and_none_is_dropped() {
    let step = RIGHT.replace(['4', '5'], "0");
    for mark in ["0", "X"] {
        let text = format!("Step 1:\n{step}Step 2:\n{RIGHT}").replace('0', mark);
        assert_eq!(verdicts(&text), [Some(true)]);
    }
    let text = format!("== Test 1 ==\n{step}\n== Test 2 ==\n{step}\n{RIGHT}Test 2 passed\n");
    assert_eq!(verdicts(&text), [Some(false), Some(true)]);
    let shapes = corners([1, 2, 3, 4]);
    for (whole, stump) in [(RIGHT, "2 2 3 3\n"), (&shapes, "2 2 1\n"), (RIGHT, "error\n")] {
        assert_eq!(verdicts(&format!("Case 1:\n{whole}Case 2:\n{stump}")), [Some(true), None]);
    }
    let (code, text) = run("check -", &format!("样例1\n{RIGHT}样例2\nerror\n"));
    assert!(code == 0 && text.contains("case that starts on line 6"), "{text}");
}

#[test]
fn under_a_stated_layout_a_line_too_many_must_be_the_input() {
    let stated = "check --layout shapes:corner:1,2,3,4 --index-from 1 -";
    for (first, code) in [("2 2 4", 0), ("2 4 2", 0), ("9 9 9", 2), ("1 1 4", 2)] {
        assert_eq!(run(stated, &format!("{first}\n{}", corners([1, 2, 3, 4]))).0, code, "{first}");
    }
}

#[test]
fn steps_and_views_of_a_board_are_no_boards() {
    let (empty, step) =
        (RIGHT.replace(['1', '2', '3', '4', '5'], "0"), RIGHT.replace(['4', '5'], "0"));
    let covered = RIGHT.replace(['2', '3', '4', '5'], "1");
    let text = format!("{empty}\n{step}\n{RIGHT}\nCovered:\n{covered}");
    assert_eq!(verdicts(&text), [Some(true)]);
    assert!(!run("check -", &text).1.contains("boards"));
    // After the tiling, the same board is a new case that was left unfinished.
    assert_eq!(verdicts(&format!("{RIGHT}\n{step}")), [Some(true), Some(false)]);
}

#[test]
fn a_folder_gives_its_files_in_order_of_name() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("class/empty")).unwrap();
    for (name, text) in [("b.txt", WRONG), ("a.out", RIGHT), (".hidden", "")] {
        fs::write(folder.path().join("class").join(name), text).unwrap();
    }
    let run = tromino(folder.path(), "check --json class class/empty").output().unwrap();
    let lines = String::from_utf8(run.stdout).unwrap();
    let lines: Vec<Value> = lines.lines().map(|line| line.parse().unwrap()).collect();
    let name = |line: &Value| line["file"].as_str().unwrap().replace('\\', "/");
    assert_eq!(
        Vec::from_iter(lines.iter().map(name)),
        ["class/a.out", "class/b.txt", "class/empty"]
    );
    assert!(lines[0]["valid"] == true && lines[1]["valid"] == false);
    assert_eq!(lines[2]["error"], "the folder has no files");
    assert_eq!(run.status.code(), Some(2));
}
