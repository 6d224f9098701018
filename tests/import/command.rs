//! `tromino check`, as a lecturer runs it.

use std::fs::File;

use crate::common::{failure, stdout, tromino};
use crate::fixtures::folder;

const FOUR: &str = "2 2 3 3\n2 1 3 0\n4 1 1 5\n4 4 5 5\n";

/// The exit code, and standard output followed by standard error.
fn check(args: &str, input: impl Into<Vec<u8>>) -> (i32, String) {
    let mut command = tromino(&folder().join("printed"), &format!("check {args}"));
    let run = command.write_stdin(input).output().unwrap();
    (run.status.code().unwrap(), String::from_utf8([run.stdout, run.stderr].concat()).unwrap())
}

#[test]
fn a_class_is_marked_to_the_end_with_the_worst_code() {
    let (code, text) = check("absent.txt damaged-middle-row.txt wrong-letters.txt go.txt", "");
    assert_eq!(code, 2);
    assert!(text.contains("wrong-letters.txt: wrong: 4 × 4, 5 faults\n  tile `A` is straight"));
    assert!(text.contains("go.txt: valid: 8 × 8, 21 tiles, hole at (6,1), recursive\n"));
    assert!(
        text.contains("line 3 has 5 cells, but the rows around it have 6\n    3 | 5 5 6 7 7\n")
    );
    assert!(text.ends_with("4 files: 1 valid, 1 wrong, 2 unreadable\n"), "{text}");
    assert_eq!(check("wrong-letters.txt go.txt", "").0, 1);
}

#[test]
fn json_counts_from_zero_whatever_the_naming() {
    let (code, text) = check("-q --json --index-from 1 --origin bottom-left --hole 4,3 -", FOUR);
    let line = r#"{"file":"-","valid":true,"rows":4,"cols":4,"tiles":5,"holes":[[1,3]],"recursive":true,"faults":[]}"#;
    assert_eq!((code, text.trim_end()), (0, line));
    let (_, text) = check("-q --json --hole 0,0 -", FOUR);
    assert!(text.contains(r#""faults":[{"kind":"hole-place","cells":[[1,3]],"message":"the hole"#));
}

#[test]
fn unmet_demands_come_with_likely_causes() {
    for (args, words) in [
        ("--hole 3,1", "the hole is at (1,3), not at (3,1); row and column seem to be swapped"),
        ("--hole 1,3 --index-from 1", "the hole is at (2,4), not at (1,3); it is off by one"),
        ("--hole 2,3", "upside down"),
        ("--hole none", "there should be no hole"),
        ("-k 3", "the board is 4 × 4, not 8 × 8; the order seems to be off by one"),
        ("-k 4", "the order k seems to be used as the side"),
    ] {
        let (code, text) = check(&format!("{args} -"), FOUR);
        assert!(code == 1 && text.contains(words), "{args}: {text}");
    }
    assert!(check("--size 3x2 -", "AAB\nABB").1.contains("rows and columns seem to be swapped"));
    assert!(check("--hole 0,0 -", "AAB\nABB").1.contains("no hole is marked"));
}

#[test]
fn a_hole_within_tile_zero_must_be_named() {
    let grid = "1 1 2 2\n1 0 0 2\n3 0 0 4\n3 3 4 4\n";
    let (code, text) = check("-", grid);
    assert!(code == 2 && text.contains("--hole"), "{text}");
    assert_eq!(check("--strict --hole 2,1 -", grid).0, 0);
    assert_eq!(check("--hole 0,0 -", grid).0, 1);
    // Any other number there is a tile that has run over the hole.
    assert_eq!(check("--hole 2,1 -", grid.replace('0', "5")).0, 1);
}

#[test]
fn strict_demands_a_label_for_each_tile() {
    assert_eq!(check("--strict go.txt counts-from-zero.txt", "").0, 0);
    for (name, input) in [("emoji.txt", ""), ("labels-by-level.txt", ""), ("-", "AAA\nAAA")] {
        let (code, text) = check(&format!("--strict {name}"), input);
        assert!(code == 1 && text.contains("must name one tile"), "{text}");
    }
}

#[test]
fn taking_the_last_board_is_said() {
    assert!(check("several-sizes.txt", "").1.contains("boards; the last is taken"));
    assert!(!check("several-steps.txt", "").1.contains("boards"));
    assert!(!check("before-unparted.txt", "").1.contains("boards"));
}

#[test]
fn draw_counts_unlisted_faults_as_check_does() {
    let line = |row| (1..=30).map(|col| format!("{} ", 7 * (row * 30 + col))).collect::<String>();
    let grid = (0..40).map(line).collect::<Vec<_>>().join("\n");
    assert!(check("-", grid.clone()).1.contains("40 × 30, 1200 faults"));
    let note = failure(tromino(&folder(), "draw --from - --show-faults").write_stdin(grid), 0);
    assert!(note.contains("the tiling has 1200 faults"), "{note}");
}

#[test]
fn labels_cannot_command_the_terminal() {
    let grid = r#"{"version":1,"grid":[["\u001b[2J\u009b","\u001b[2J\u009b"],["\u202e",0]]}"#;
    for args in ["-", "--json -"] {
        let (code, text) = check(args, grid);
        assert!(code == 1 && !text.contains(['\u{1b}', '\u{9b}', '\u{202e}']), "{text}");
    }
}

#[test]
fn what_grid_prints_is_valid() {
    for format in ["text", "csv", "json"] {
        for board in ["-k 0", "-k 1", "-k 5 --hole 9,20 --first-tile 0", "--size 9x5", "--size 4x3"]
        {
            let (code, text) =
                check("--strict -", stdout(&format!("grid {board} --format {format}")));
            assert_eq!(code, 0, "{board} as {format}: {text}");
        }
    }
}

#[test]
fn a_huge_file_is_refused_unread() {
    let folder = tempfile::tempdir().unwrap();
    File::create(folder.path().join("huge.txt")).unwrap().set_len(513 << 20).unwrap();
    assert!(failure(&mut tromino(folder.path(), "check huge.txt"), 2).contains("over 512 MiB"));
}

#[test]
fn wildcards_that_no_shell_has_expanded_name_their_files() {
    let folder = tempfile::tempdir().unwrap();
    let class = folder.path().join("班[1]");
    std::fs::create_dir(&class).unwrap();
    for name in ["b.txt", "a.txt", ".hidden.txt", "c.csv"] {
        std::fs::write(class.join(name), "0 1\n1 1\n").unwrap();
    }
    let run = tromino(folder.path(), "check 班[1]/*.txt 班[1]/?.csv").assert().success();
    let verdicts = String::from_utf8_lossy(&run.get_output().stdout).into_owned();
    let names =
        verdicts.lines().filter_map(|line| line.get(7..12).filter(|_| line.starts_with('班')));
    assert_eq!(Vec::from_iter(names), ["a.txt", "b.txt", "c.csv"]);
    assert!(failure(&mut tromino(folder.path(), "check *.out"), 2).contains("cannot read *.out"));
}
