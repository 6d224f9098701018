//! Each rule for tables, with the input that it exists for.

use crate::import::tests::{FOUR, FOUR_IS_VALID, NOT_UNDERSTOOD, notes, outcome};

const STRIP: &str = "1 1 2 3 3 4\n1 2 2 3 4 4\n";
const STRIP_IS_VALID: &str = "valid: 2 × 6, 4 tiles, no hole";
const CORNER_IS_VALID: &str = "valid: 2 × 2, 1 tile, hole at (0,0)";

/// `board` with `change` made to each line, which is given with its index.
fn each_line(board: &str, change: impl Fn(usize, &str) -> String) -> String {
    board.lines().enumerate().map(|(at, line)| change(at, line) + "\n").collect()
}

#[track_caller]
fn is_wrong(text: &str, size: &str) {
    assert!(outcome(text).starts_with(&format!("wrong: {size},")), "{}", outcome(text));
}

#[test]
fn words_beside_a_row_are_trimmed_off() {
    assert_eq!(outcome(format!("Result {FOUR}")), FOUR_IS_VALID);
    assert_eq!(outcome(FOUR.trim_end().to_owned() + " Press any key . . ."), FOUR_IS_VALID);
}

#[test]
fn signs_that_are_trimmed_off_are_told_of() {
    assert_eq!(notes(format!("# {FOUR}")), "signs beside line 1 are ignored");
}

#[test]
fn a_separator_after_every_cell_hides_no_extra_cell() {
    let text = "2,2,3,3,\n2,1,0,\n4,1,1,5,\n4,4,5,5,\n";
    assert_eq!(outcome(text), "line 2 has 3 cells, but the rows around it have 4");
}

#[test]
fn a_word_twice_in_a_row_makes_it_no_sentence() {
    assert_eq!(outcome("The tiles\nred red tan\nred tan tan\n"), "valid: 2 × 3, 2 tiles, no hole");
}

#[test]
fn a_row_of_words_that_repeats_none_is_not_lost() {
    let text = "# red red\n# red blue\n# blue blue\n# 0 green\n# pink green\n";
    assert!(!outcome(text).starts_with("valid"), "{}", outcome(text));
}

#[test]
fn an_empty_line_parts_two_boards_but_not_the_halves_of_one() {
    assert_eq!(outcome(format!("{STRIP}\n{STRIP}")), STRIP_IS_VALID);
    let halves = format!("{STRIP}\n5 5 6 7 7 8\n5 6 6 7 8 8\n");
    assert_eq!(outcome(halves), "valid: 4 × 6, 8 tiles, no hole");
}

#[test]
fn a_title_as_wide_as_the_board_is_dropped() {
    assert_eq!(outcome(format!("Board 4 x 4\n{FOUR}")), FOUR_IS_VALID);
}

#[test]
fn a_heading_and_an_index_are_dropped_with_notes() {
    let text = format!("r 0 1 2 3\n{}", each_line(FOUR, |at, line| format!("{at} {line}")));
    assert_eq!(outcome(&text), FOUR_IS_VALID);
    let expected = "line 1 is taken for a heading or a rule\n\
        the table has 1 column taken for row names or decoration";
    assert_eq!(notes(&text), expected);
}

#[test]
fn a_row_that_counts_up_by_a_slip_is_no_heading() {
    is_wrong("2 2 3 4\n2 1 1 3\n4 4 1 5\n4 0 5 5\n", "4 × 4");
}

#[test]
fn one_row_of_dashes_is_cells_and_two_are_rules() {
    is_wrong(&format!("- - - -\n{FOUR}"), "5 × 4");
    assert_eq!(outcome(format!("- - - -\n{FOUR}- - - -\n")), FOUR_IS_VALID);
}

#[test]
fn a_sign_that_fills_bare_cells_is_no_margin() {
    is_wrong("* * * *\n* 1 * X\n* 1 1 *\n* * * *\n", "4 × 4");
}

#[test]
fn a_mostly_blank_board_keeps_its_empty_border() {
    is_wrong(",,,\n,1,,\n,1,1,\n,,,\n", "4 × 4");
}

#[test]
fn a_sign_between_all_cells_is_a_separator() {
    assert_eq!(outcome(FOUR.replace(' ', " - ")), FOUR_IS_VALID);
}

#[test]
fn blocks_of_columns_are_joined() {
    let text =
        format!("Columns 1 through 6\n{STRIP}Columns 7 through 12\n5 5 6 7 7 8\n5 6 6 7 8 8\n");
    assert_eq!(outcome(text), "valid: 2 × 12, 8 tiles, no hole");
}

#[test]
fn a_board_on_one_line_or_in_one_column_is_folded() {
    assert_eq!(outcome(FOUR.replace('\n', " ")), FOUR_IS_VALID);
    assert_eq!(outcome(FOUR.replace(' ', "\n")), FOUR_IS_VALID);
}

#[test]
fn coordinates_after_the_board_are_a_remark() {
    assert_eq!(outcome(format!("{FOUR}\n[(0, 0), (0, 1), (1, 1)]\n")), FOUR_IS_VALID);
}

#[test]
fn an_open_bracket_or_an_ellipsis_means_that_rows_are_missing() {
    assert_eq!(
        outcome("[[1, 1, 2], [1, 2, 2],"),
        "line 1 is the last row of a list that is never closed"
    );
    assert_eq!(outcome("1 1 2 ... 3 3 4\n1 2 2 ... 3 4 4\n"), "line 1 leaves cells out");
}

#[test]
fn a_short_line_is_the_input_above_a_board_and_a_stump_below_it() {
    assert_eq!(outcome(format!("2 6\n{STRIP}4\n")), STRIP_IS_VALID);
    assert_eq!(notes(format!("9 9\n{STRIP}")), "line 1 is taken for no part of the board");
    assert_eq!(
        outcome(format!("{STRIP}5 5\n")),
        "line 3 has 2 cells, but the rows around it have 6"
    );
}

#[test]
fn the_last_cell_of_a_tile_is_no_input() {
    assert_eq!(outcome("1 1\n1 2\n2\n"), "line 3 has 1 cell, but the rows around it have 2");
}

#[test]
fn a_list_of_one_among_lists_is_a_row() {
    let text = "[[1],\n [1, 2, 2],\n [3, 4, 4],\n [3, 3, 4]]";
    assert_eq!(outcome(text), "line 1 has 1 cell, but the rows around it have 3");
}

#[test]
fn text_between_rows_is_refused_unless_it_is_the_title_of_each_board() {
    let text = format!("{STRIP}warning: deep recursion\n5 5 6 7 7 8\n5 6 6 7 8 8\n");
    assert_eq!(outcome(&text), "line 3 interrupts the rows of a board");
    assert_eq!(
        outcome(format!("Case 1\n{}", text.replace("warning: deep recursion", "Case 2"))),
        STRIP_IS_VALID
    );
}

#[test]
fn a_later_row_may_be_the_start_of_a_last_board() {
    let expected = "line 6 looks like a row, but stands apart from the board above it";
    assert_eq!(outcome(format!("{FOUR}Case 2\n2 2 3 3\n")), expected);
}

#[test]
fn an_input_as_wide_as_the_board_is_dropped_only_if_it_fits_the_board() {
    assert_eq!(outcome("2 2\n0 1\n1 1\n"), CORNER_IS_VALID);
    assert_eq!(notes("1 1\n0 1\n1 1\n"), "line 1 is taken for the input");
    is_wrong("0 2\n1 1\n1 0\n", "3 × 2");
    assert_eq!(outcome("Hole: 1 1\n1 1\n1 2\n2 2\n"), "valid: 3 × 2, 2 tiles, no hole");
}

#[test]
fn a_prompt_may_run_into_the_first_row() {
    for prompt in
        ["Side (a power of 2):0", "where is the hole-1", "Enter k0", "n=? 0", "size? X", "请输入0"]
    {
        assert_eq!(outcome(format!("{prompt} 1\n1 1\n")), CORNER_IS_VALID, "{prompt}");
    }
    assert_eq!(outcome(format!("Enter k{FOUR}")), FOUR_IS_VALID);
    for separator in [",", "\t"] {
        let board = FOUR.replace(' ', separator).replace('\n', &format!("{separator}\n"));
        assert_eq!(outcome(format!("Where is the hole{board}")), FOUR_IS_VALID);
    }
    assert!(!outcome("Case 1\n1 1\n").starts_with("valid"));
}

#[test]
fn a_hole_may_be_a_gap() {
    let text = "2 2 3 3\n2   1 3\n4 1 1 5\n4 4 5 5\n";
    assert_eq!(outcome(text), "valid: 4 × 4, 5 tiles, hole at (1,1)");
}

#[test]
fn words_of_debugging_output_are_no_rows() {
    assert_eq!(outcome(format!("{FOUR}LL\nLR\n")), FOUR_IS_VALID);
    is_wrong("AA\nAA\nAA\n", "3 × 2");
    for text in ["UR\nLL\nUL\nLR\nLL\nUR\n", "UL\nUR\nLR\nLL\n", "call\ncall\ncall\ncall\ncall\n"] {
        assert_eq!(outcome(text), NOT_UNDERSTOOD, "{text}");
    }
    assert_eq!(outcome("AA\nAB\nBB\n"), "valid: 3 × 2, 2 tiles, no hole");
}

#[test]
fn a_square_trace_or_an_input_is_no_board() {
    let calls = "call 0 0 4 1\ncall 0 0 2 1\ncall 0 2 2 1\ncall 2 0 2 2\n";
    assert_eq!(outcome(calls), NOT_UNDERSTOOD);
    assert_eq!(outcome("0 0 0 0 4\n0 0 0 0 2\n0 2 1 2 2\n2 0 2 1 2\n2 2 2 2 2\n"), NOT_UNDERSTOOD);
    assert_eq!(outcome("8 8\n0 1\nSegmentation fault\n"), NOT_UNDERSTOOD);
}

#[test]
fn strokes_that_are_not_understood_are_not_called_wrong() {
    assert!(!outcome("+--+\n|+-|\n||X|\n+--+\n").starts_with("wrong"));
}
