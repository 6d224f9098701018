//! `check`, `grid` and `--from` on other boards and with other pieces.

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};
use tromino::{ErrorKind, Report, Spec};

use crate::common::{failure, tromino};
use crate::fixtures::folder;
use crate::properties::config;

fn stdout(args: &str) -> String {
    String::from_utf8(crate::common::stdout(args)).unwrap()
}

/// The exit code, and standard output followed by standard error.
pub fn run(args: &str, input: &str) -> (i32, String) {
    let run = tromino(&folder(), args).write_stdin(input).output().unwrap();
    (run.status.code().unwrap(), String::from_utf8([run.stdout, run.stderr].concat()).unwrap())
}

#[test]
fn each_unmet_demand_has_its_words() {
    let big_l = "1 1 . .\n1 2 . .\n3 2 2 4\n3 3 4 4\n";
    for (args, input, words) in [
        (
            "--board L:2",
            "1 1 . .\n1 2 2 .\n3 2 4 .\n3 3 4 4",
            "the board has no cell at (1,2), but",
        ),
        ("--board L:2", "1 1 . .\n1 0 . .\n3 0 0 0\n3 3 0 0", "6 cells are not covered"),
        ("--board L:3", big_l, "the board is 4 × 4, not 6 × 6"),
        ("--board L:2 --turns none", big_l, "tile 1 lies in a way that --turns does not allow"),
        ("--board L:2 --pieces L:3", big_l, "the piece L is used 4 times, not 3"),
        ("--board L:2 --pieces I", big_l, "tile 1 is the piece L, which is not allowed"),
        ("--board L:2 --pieces domino,O4", big_l, "tile 1 has 3 cells, not 2 or 4"),
        ("--board AA#/###", "1 1 2\n1 2 2", "the board lays one tile at (0,0) and (0,1), but"),
        ("--hole 0,1 --hole 1,1", "1 0 2 2\n1 1 0 2", "there should be no hole at (1,2)"),
        (
            "--hole 0,0 --hole 0,1 --pieces domino",
            "1 1\n2 2",
            "no hole is marked at (0,0) and (0,1)",
        ),
        ("--pieces domino", "0 1 1\n2 2 0", "there are 2 holes"),
        ("--pieces domino", "1 1 . .\n2 2 3 3", "if the board has no such cells, give --board"),
        ("--pieces domino", "1 1\n1 1", "every covered cell has the label 1"),
        ("--pieces domino --strict", "a a b b\nb b a a", "the label `a` is on 4 cells"),
    ] {
        let (code, text) = run(&format!("check {args} -"), input);
        assert!(code == 1 && text.contains(words), "{args}: {text}");
    }
}

#[test]
fn any_takes_every_shape_with_its_holes_and_missing_cells() {
    let (code, text) = run("check -q --pieces any -", "A A B .\n0 A B .\nC C C 0\n");
    let verdict = "-: valid: 10 cells of 3 × 4, 3 tiles, holes at (1,0) and (2,3)\n";
    assert!(code == 0 && text.starts_with(verdict), "{text}");
}

#[test]
fn a_region_is_listed_in_every_format() {
    let grid = |format: &str| stdout(&format!("grid --board ##./#*#/.## --format {format}"));
    assert_eq!(grid("text"), "1 1 .\n1 0 2\n. 2 2\n");
    assert_eq!(grid("csv"), "1,1,.\n1,0,2\n.,2,2\n");
    let expected = json!({
        "version": 2, "rows": 3, "cols": 3, "holes": [[1, 1]], "pieces": ["L"],
        "grid": [[1, 1, null], [1, 0, 2], [null, 2, 2]],
    });
    assert_eq!(grid("json").parse::<Value>().unwrap(), expected);
    let walls = "+--+--+\n|     |.\n+  +--+--+\n|  |##|  |\n+--+--+  +\n . |     |\n   +--+--+\n";
    assert_eq!(grid("walls"), walls);
    for (args, words) in
        [("--hole-mark .", "no cell"), ("--hole-mark _ --format walls", "like a wall")]
    {
        assert!(
            failure(&mut tromino(&folder(), &format!("grid --board L:2 {args}")), 2)
                .contains(words)
        );
    }
}

#[test]
fn tilings_have_an_empty_line_between_them() {
    let text = stdout("grid --size 2x3 --tilings all");
    let mut boards: Vec<&str> = text.trim_end().split("\n\n").collect();
    boards.sort_unstable();
    assert_eq!(boards, ["1 1 2\n1 2 2", "1 2 2\n1 1 2"]);
}

/// The file shows version 2 as it first was, and must never be brought up to date.
#[test]
fn a_saved_region_needs_no_options_and_is_no_public_tiling() {
    let report = Report::from_text(std::fs::read(folder().join("saved/v2.json")).unwrap()).unwrap();
    assert_eq!(report.to_string(), "valid: 8 cells of 3 × 3, 3 tiles, hole at (1,1)");
    assert_eq!(report.into_tiling().unwrap_err().kind(), ErrorKind::WrongTiling);
}

#[test]
fn a_saved_grid_keeps_its_pieces_when_it_is_saved_again() {
    for pieces in ["domino", "I,domino", "L,I"] {
        let saved = stdout(&format!("grid --size 2x3 --pieces {pieces} --format json"));
        let again = run("grid -q --from - --format json", &saved).1;
        let [saved, again] = [saved, again].map(|text| text.parse::<Value>().unwrap());
        assert!(saved["pieces"].is_array());
        assert_eq!(again["pieces"], saved["pieces"]);
    }
}

#[test]
fn allowing_more_pieces_keeps_every_valid_fixture_valid() {
    let mut valid = 0;
    for bytes in crate::properties::fixtures() {
        let spec = Spec::new().printout(bytes);
        let Some(plain) = spec.check().ok().filter(Report::is_valid) else { continue };
        let board = plain.clone().into_tiling().unwrap().board();
        let mut demanding = spec.clone().size(board.rows(), board.cols());
        if let Some(hole) = board.hole() {
            demanding = demanding.hole(hole.row, hole.col);
        }
        for pieces in ["L,I", "L,domino,tetrominoes", "monomino,L", "any"] {
            let check = |spec: &Spec| spec.clone().set("pieces", pieces).unwrap().check().unwrap();
            assert!(check(&spec).is_valid(), "{pieces}: {plain}, but {}", check(&spec));
            // With its hole named, the board has the same tiles, unless any shape is one tile.
            let named = check(&demanding);
            let is_same = named.to_string() == plain.to_string();
            assert!(is_same || pieces == "any" && named.is_valid(), "{pieces}: {plain}, {named}");
        }
        valid += 1;
    }
    assert!(valid > 100);
}

#[test]
fn reused_labels_that_may_be_several_tiles_are_unreadable() {
    for (pieces, grid, words) in [
        ("L,I", "a a a b b c\na a a b c c", "split into Ls in more than one way"),
        ("domino --size 4x5", "a a b b a\na a c c a\nb b a a b\nc c d d b", "may be several tiles"),
    ] {
        let (code, text) = run(&format!("check --pieces {pieces} -"), grid);
        assert!(code == 2 && text.contains(words), "{text}");
    }
}

#[test]
fn a_mark_of_nothing_on_three_cells_is_no_tile() {
    for (mark, hole) in [(".", "X"), ("-1", "0"), ("None", "0"), ("*", "0")] {
        let grid = format!("2 2 3 3\n2 1 3 {hole}\n4 1 1 5\n4 4 5 5").replace("5", mark);
        let (code, text) = run("check -", &grid);
        assert!(code == 1 && text.contains("3 cells are not covered"), "{text}");
    }
}

#[test]
fn listed_cells_are_not_regrouped() {
    let dominoes = [[(0, 0), (1, 0)], [(0, 1), (0, 2)], [(1, 1), (1, 2)]];
    let lines: String = dominoes.map(|[one, other]| format!("{one:?} {other:?}\n")).concat();
    for text in [format!("{dominoes:?}"), format!("{dominoes:#?}"), lines] {
        let (code, verdict) = run("check --pieces domino -", &text);
        assert!(code == 0 && verdict.contains("2 × 3, 3 tiles"), "{verdict}");
        assert_eq!(run("check -", &text).0, 1, "{text}");
    }
    let mixed = "[[(0, 0), (0, 1)], [(1, 0), (1, 1), (2, 1)], [(2, 0), (3, 0), (3, 1)]]";
    assert_eq!(run("check --pieces L,domino -", mixed).0, 2);
}

/// Options for a board that has a tiling.
fn boards() -> impl Strategy<Value = String> {
    let known = [
        "--board L:1",
        "--board L:3",
        "--board L:4",
        "--size 7x8 --hole 1,1 --hole 5,6",
        "--size 3 --pieces I",
        "--size 1x6 --pieces domino",
        "--size 12x1 --pieces monomino",
        "--size 24x1 --pieces domino",
        "--size 8 --hole 2,2 --pieces I",
        "--board aztec:3 --pieces domino",
        "--size 4 --pieces O4",
        "--size 5 --pieces L,monomino:1",
        "--board AAB##/CCB## --pieces domino",
        "--size 2x3",
        "--board ##/../../## --pieces domino",
        "--size 3 --hole center --pieces domino",
    ];
    // Monominoes cover any picture.
    let row = |cols| proptest::collection::vec(select(&["#", "#", "#", "#", ".", "*"][..]), cols);
    let picture =
        (1..6_usize).prop_flat_map(move |cols| proptest::collection::vec(row(cols), 1..6));
    let picture =
        picture.prop_map(|rows| rows.iter().map(|row| row.concat()).collect::<Vec<_>>().join("/"));
    let pieces = select(&["monomino,L", "monomino,domino", "monomino,trominoes,T4"][..]);
    let random = (picture.prop_filter("no cell", |it| it.contains('#')), pieces);
    prop_oneof![
        select(known.to_vec()).prop_map(str::to_owned),
        random.prop_map(|(picture, pieces)| format!("--board {picture} --pieces {pieces}")),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, max_shrink_iters: 0, ..config() })]

    #[test]
    fn whatever_grid_writes_is_read_back(board in boards(), seed in 0..99, first in 0..2) {
        let grid = |format: &str| {
            stdout(&format!("grid {board} --tilings random --seed {seed} --first-tile {first} --format {format}"))
        };
        let walls = grid("walls");
        for text in [grid("text"), grid("csv"), grid("json"), walls.clone()] {
            let again = run(&format!("grid -q {board} --from - --format walls"), &text);
            prop_assert_eq!(again, (0, walls.clone()), "{}", text);
        }
    }
}
