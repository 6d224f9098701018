//! Rectangles and listings, through the command.

mod common;

use std::path::Path;

use common::{failure, stdout, stdout_text, tromino};

/// What `tromino check --json` says of `listing`, which must pass.
fn check(listing: Vec<u8>, args: &str) -> serde_json::Value {
    let mut command = tromino(Path::new("."), &format!("check --json {args} -"));
    serde_json::from_slice(&command.write_stdin(listing).assert().success().get_output().stdout)
        .unwrap()
}

#[test]
fn large_boards_pass_the_check() {
    let boards = [(101, 101), (2, 302), (200, 5), (97, 130), (148, 7), (125, 86)];
    for (seed, ((rows, cols), format)) in
        boards.into_iter().zip(["text", "csv", "json"].repeat(2)).enumerate()
    {
        let size = format!("--size {rows}x{cols}");
        let listing = stdout(&format!("grid {size} --hole random --seed {seed} --format {format}"));
        assert_eq!(check(listing, &format!("--strict {size}"))["tiles"], rows * cols / 3);
    }
    assert_eq!(check(stdout("grid --size 99x101"), "--strict")["holes"], serde_json::json!([]));
}

#[test]
fn tiles_are_numbered_row_by_row() {
    let mut highest = 0;
    for number in stdout_text("grid --size 11x14 --hole 4,9").split_whitespace() {
        let number: u32 = number.parse().unwrap();
        assert!(number <= highest + 1);
        highest = highest.max(number);
    }
    assert_eq!(highest, 51);
}

#[test]
fn no_tiling_is_the_answer_no() {
    let message =
        failure(&mut tromino(Path::new("."), "grid --size 5 --hole 2,1 --index-from 1"), 1);
    assert!(message.contains("nine cells") && message.contains("--hole 1,1"), "{message}");
}

#[test]
fn awkward_labels_survive_every_format() {
    let grid = r#"[["light blue","红","红"],["light blue","light blue","红"]]"#;
    let convert = |input: Vec<u8>, format: &str| -> Vec<u8> {
        let mut command = tromino(Path::new("."), &format!("grid --from - --format {format}"));
        command.write_stdin(input).assert().success().get_output().stdout.clone()
    };
    for format in ["text", "csv", "json"] {
        let json = convert(convert(grid.into(), format), "json");
        let json: serde_json::Value = serde_json::from_slice(&json).unwrap();
        assert_eq!(json["grid"].to_string(), grid, "{format}");
    }
}
