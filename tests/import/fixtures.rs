//! A small printout of each kind. `printed.tsv` says, model-labelled, what each must give.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use tromino::{Board, Cell, ErrorKind, Report, Tiling};

use crate::common::tromino;
use crate::styles::shapes;

pub fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures")
}

/// A line of `check --json`, in the words of `printed.tsv`.
fn outcome(result: &Value) -> String {
    if let Some(message) = result["error"].as_str() {
        let file = folder().join("printed").join(result["file"].as_str().unwrap());
        let error = Report::from_text(fs::read(file).unwrap()).unwrap_err();
        assert_eq!(error.message(), message);
        assert!(message.starts_with(&format!("line {} ", error.line().unwrap())));
        let hint =
            error.hint().unwrap().strip_suffix("; if the output is misread, state its --layout");
        return format!("{message}; {}", hint.unwrap());
    }
    let size = format!("{}x{}", result["rows"], result["cols"]);
    match (result["valid"] == true, &result["holes"][0]) {
        (false, _) => format!("wrong {size}"),
        (true, Value::Null) => format!("{size} no hole"),
        (true, hole) => format!("{size} hole {},{}", hole[0], hole[1]),
    }
}

#[test]
fn every_printout_reads_as_listed() {
    let list = fs::read_to_string(folder().join("printed.tsv")).unwrap();
    let cases: Vec<(&str, &str)> =
        list.lines().map(|line| line.split_once('\t').unwrap()).collect();
    let printed = folder().join("printed");
    assert_eq!(cases.len(), fs::read_dir(&printed).unwrap().count());

    let run = tromino(&printed, "check --json").args(cases.iter().map(|case| case.0)).output();
    let lines = String::from_utf8(run.unwrap().stdout).unwrap();
    assert_eq!(lines.lines().count(), cases.len());
    let differences: Vec<String> = (cases.iter().zip(lines.lines()))
        .filter(|((_, expected), line)| outcome(&serde_json::from_str(line).unwrap()) != *expected)
        .map(|((_, expected), line)| format!("expected {expected}, got {line}"))
        .collect();
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

/// These files were written by the first release, and must never be brought up to date.
#[test]
fn saved_grids_still_open() {
    let expected = Tiling::solve(Board::new(2, Cell::new(1, 3)).unwrap()).unwrap();
    for name in ["v1.txt", "v1.csv", "v1.json"] {
        let bytes = fs::read(folder().join("saved").join(name)).unwrap();
        let tiling = Report::from_text(bytes).unwrap().into_tiling().unwrap();
        assert_eq!(shapes(&tiling), shapes(&expected), "{name}");
        let labels: Vec<_> = tiling.tiles().map(|tile| tiling.label(&tile)).collect();
        assert_eq!(labels, ["2", "=a+b", "1", "light, \"blue\"", "5"], "{name}");
    }
}

#[test]
fn saved_json_names_a_hole_that_is_marked_like_a_tile() {
    let text = r#"{"version":1,"rows":2,"cols":2,"holes":[[1,0]],"grid":[[1,1],[1,1]]}"#;
    let tiling = Report::from_text(text).unwrap().into_tiling().unwrap();
    assert_eq!(tiling.board().hole(), Some(Cell::new(1, 0)));
}

#[test]
fn saved_json_that_is_newer_or_damaged_is_refused() {
    for (text, cause) in [
        (r#"{"version":3,"grid":"something new"}"#, "version 3"),
        (r#"{"version":1,"rows":4,"cols":3,"grid":[[1,1,2],[1,2,2]]}"#, "said to be 4 × 3"),
        (r#"{"version":2,"grid":[[1,1]]}"#, "missing field `pieces`"),
        (r#"{"version":2,"pieces":["Q"],"grid":[[1,1]]}"#, "unknown piece `Q`"),
        (
            r#"{"version":2,"holes":[[0,2]],"pieces":[],"grid":[[1,1,null]]}"#,
            "[0,2] is off the board",
        ),
        (r#"{"version":1,"grid":[[1,1,2],[1,2]]}"#, "row 2 has 2 cells"),
        (r#"{"version":1,"rows":4,"cols":3,"grid":[[1,1,2],[1,2,2],"#, "never closed"),
    ] {
        let error = Report::from_text(text).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Unreadable);
        assert!(error.message().contains(cause), "{error}");
    }
}
