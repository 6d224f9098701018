//! Outputs in which a part, or a poor reading, would give another verdict than the whole.

use crate::boards::run;

const GRID: &str = "2 2 3 3\n2 1 3 0\n4 1 1 5\n4 4 5 5\n";
const LIST: &str = "(1,1) (2,1) (2,2)\n(0,0) (0,1) (1,0)\n(0,2) (0,3) (1,2)\n(2,0) (3,0) (3,1)\n\
    (2,3) (3,2) (3,3)\n";

#[track_caller]
fn assert_says(options: &str, text: &str, words: &str) {
    let said = run(&format!("check {options} -"), text).1;
    assert!(said.contains(words), "{text}\n{said}");
}

/// `grid` with `tile` on every covered cell, and `gap` on the others.
fn map(grid: &str, tile: &str, gap: &str) -> String {
    let sign = |cell: &str| if cell == "0" { gap } else { tile };
    let row = |line: &str| line.split(' ').map(sign).collect::<Vec<_>>().join(" ") + "\n";
    grid.lines().map(row).collect()
}

#[test]
fn a_map_of_the_covered_cells_neither_saves_nor_spoils_a_tiling() {
    let (short_grid, short_list) =
        (GRID.replace('4', "0"), LIST.replace("(2,0) (3,0) (3,1)\n", ""));
    for (tile, gap) in [("1", "0"), ("#", "."), ("True", "False"), ("L", "X")] {
        let (whole, short) = (map(GRID, tile, gap), map(&short_grid, tile, gap));
        assert_says("", &short, if gap == "X" { "not covered" } else { "only two labels" });
        for answer in [&short_grid, &short_list] {
            assert_says("-k 2", &format!("{answer}Covered:\n{short}"), "3 cells are not covered");
        }
        for answer in [GRID, LIST] {
            assert_says("", &format!("{answer}Covered:\n{whole}"), "valid: 4 × 4");
            let hole_alone = map(GRID, gap, tile);
            assert_says("", &format!("{answer}Board:\n{hole_alone}"), "valid: 4 × 4");
        }
    }
}

#[test]
fn a_map_as_wide_as_the_lines_of_a_list_is_no_part_of_it() {
    let dominoes: String =
        (0..8).map(|at| format!("{0} {1} {0} {2}\n", at / 2, at % 2 * 2, at % 2 * 2 + 1)).collect();
    let text = format!("{dominoes}Covered:\n{}", "1 1 1 1\n".repeat(4));
    for options in ["--pieces domino", "--pieces domino --layout cells"] {
        assert_says(options, &text, "valid: 4 × 4, 8 tiles");
    }
}

#[test]
fn a_missing_tile_is_not_made_of_the_mark_of_the_hole() {
    for mark in ["0", "X", "#", "hole"] {
        assert_says("", &GRID.replace(['0', '4'], mark), "3 cells are not covered");
    }
    // These labels are in the series of the others, so they may be a tile's.
    assert_says("", "1 1 2 2\n1 0 2 0\n3 0 0 4\n3 3 4 4\n", "valid: 4 × 4");
    assert_says("", "U U V V\nU W V X\nX W W Y\nX X Y Y\n", "valid: 4 × 4");
}

#[test]
fn a_right_reading_of_a_first_row_beats_a_wrong_or_a_smaller_one() {
    let rows = "red,red,red,blue\nblue,red,blue,blue\nblue,blue,red,blue\nblue,red,red,red\n";
    for pieces in ["T4", "tetrominoes", "any"] {
        assert_says(&format!("--pieces {pieces}"), &format!("Side: {rows}"), "valid: 4 × 4");
    }
    assert_says("--pieces domino", "[1][2]\n[1][2]\n", "valid: 2 × 2");
    assert_says("--pieces any", "[1, 2, 2]\n[1, 3, 3]\n", "valid: 2 × 3");
}

#[test]
fn a_list_of_tiles_of_two_sizes_is_unreadable() {
    let tiles = ["0 0 0 1 1 0", "1 1 1 2 0 2", "0 3 1 3 1 4", "0 4 0 5 1 5", "2 0 2 1", "2 2 2 3"];
    let tiles = [&tiles[..], &["2 4 2 5"]].concat();
    for start in 0..tiles.len() {
        let list = [&tiles[start..], &tiles[..start]].concat().join("\n");
        for text in [format!("{list}\n"), format!("{list}\n\n{}", "1 1 1 1 1 1\n".repeat(3))] {
            for options in ["", "--size 3x6"] {
                let (code, said) = run(&format!("check --pieces L,domino {options} -"), &text);
                assert_eq!(code, 2, "{text}{said}");
            }
        }
    }
}

#[test]
fn the_last_words_of_a_console_are_no_board_and_no_row() {
    assert_eq!(run("check -", "Enter k:\n\nProcess finished with exit code 0\n").0, 2);
    let blank_hole = GRID.replace("2 1 3 0", "2 1 3");
    assert_says("", &format!("{blank_hole}请按任意键继续. . ."), "valid: 4 × 4");
}
