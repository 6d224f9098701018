//! The rules of [`choice`](super::choice), and what the tests of the layouts share.

use super::{Demands, NamedHole, read};
use crate::board::Shape;
use crate::piece::{Pieces, Turns};

/// The first line of the verdict without its kind of tiling, or the message of the error.
pub(super) fn outcome_under(text: impl AsRef<[u8]>, demands: &Demands) -> String {
    match read(text.as_ref(), demands) {
        Ok(report) => report.to_string().lines().next().unwrap().replace(", recursive", ""),
        Err(error) => error.message().to_owned(),
    }
}

pub(super) fn outcome(text: impl AsRef<[u8]>) -> String {
    outcome_under(text, &Demands::default())
}

pub(super) fn notes(text: impl AsRef<[u8]>) -> String {
    read(text.as_ref(), &Demands::default()).unwrap().notes().join("\n")
}

pub(super) const FOUR: &str = "2 2 3 3\n2 1 3 0\n4 1 1 5\n4 4 5 5\n";
pub(super) const FOUR_IS_VALID: &str = "valid: 4 × 4, 5 tiles, hole at (1,3)";
pub(super) const NOT_UNDERSTOOD: &str =
    "line 1 starts a table that looks like neither a board nor a list of tiles";

pub(super) fn with_pieces(list: &str) -> Demands {
    Demands { pieces: Some(Pieces::parse(list, Turns::All).unwrap()), ..Demands::default() }
}

#[test]
fn a_table_without_evidence_is_refused_unless_its_size_is_demanded() {
    let trace = "0 0 4\n0 0 2\n0 2 2\n2 0 2\n2 2 2\n";
    assert_eq!(outcome(trace), NOT_UNDERSTOOD);
    let demands = Demands { size: Some((5, 3)), ..Demands::default() };
    assert!(outcome_under(trace, &demands).starts_with("wrong: 5 × 3"));
}

#[test]
fn a_right_tiling_is_its_own_evidence() {
    assert_eq!(
        outcome("a a a a\na b x a\na b b a\na a a a\n"),
        "valid: 4 × 4, 5 tiles, hole at (1,2)"
    );
}

#[test]
fn the_reading_that_explains_more_beats_a_smaller_right_one() {
    assert!(outcome("\"\"##\n\"! #\n$!!%\n$!%%\n").starts_with("wrong: 4 × 4"));
}

#[test]
fn clean_dominoes_are_a_grid_though_they_would_be_a_right_list() {
    assert_eq!(outcome("1 2 2\n1 3 3\n"), "wrong: 2 × 3, 3 faults");
    assert_eq!(
        outcome_under("1 2 2\n1 3 3\n", &with_pieces("domino")),
        "valid: 2 × 3, 3 tiles, no hole"
    );
}

#[test]
fn a_board_outranks_a_list_unless_it_is_empty() {
    let list = "1 1 1 2 2 1\n0 0 0 1 1 0\n0 2 0 3 1 3\n2 0 3 0 3 1\n2 3 3 2 3 3\n";
    assert_eq!(outcome(format!("{FOUR}\n{list}")), FOUR_IS_VALID);
    let empty = "0 0 0 0\n".repeat(4);
    assert_eq!(outcome(format!("{empty}\n{list}")), "valid: 4 × 4, 5 tiles, hole at (2,2)");
}

#[test]
fn a_later_table_that_is_passed_over_is_told_of() {
    let text = format!("{FOUR}\nTimes\n7 9 4 1\n3 6 2 8\n9 1 7 3\n2 8 5 6\n6 3 1 9\n");
    assert_eq!(outcome(&text), FOUR_IS_VALID);
    assert_eq!(notes(&text), "the table on line 7 looks like no tiling, and is passed over");
}

#[test]
fn the_last_of_many_boards_is_taken_and_all_are_counted() {
    for between in ["", "\n", "Next\n"] {
        let text = format!("0 2 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5\n{between}").repeat(39) + FOUR;
        assert_eq!(outcome(&text), FOUR_IS_VALID);
        assert_eq!(notes(&text), "there are 40 boards; the last is taken");
    }
}

#[test]
fn any_sign_is_a_label_in_a_picture() {
    let valid = "valid: 4 × 4, 5 tiles, hole at (1,2)";
    for text in [
        "\"\"((\n\"! (\n,!!)\n,,))\n",
        "  (  (  )  )\n  (  a     )\n  :  a  a  |\n  :  :  |  |\n",
        "Size? \" \" # #\n\" !   #\n$ ! ! %\n$ $ % %\nDone\n",
        "# [ [ ] ]\n# [ =   ]\n# ; = = &\n# ; ; & &\n",
        "[,, ,, ;, ;]\n[,, !,  , ;]\n[(, !, !, )]\n[(, (, ), )]\n",
        "\u{85}\u{85}\u{a0}\u{a0}\n\u{85}a#\u{a0}\n\u{ad}aa\u{7f}\n\u{ad}\u{ad}\u{7f}\u{7f}\n",
    ] {
        assert_eq!(outcome(text), valid, "{text}");
    }
    assert_eq!(
        outcome(b"\xb0\xb0\xa1\xa1\n\xb0\x85 \xa1\n\xa0\x85\x85\x93\n\xa0\xa0\x93\x93\n"),
        valid
    );
}

#[test]
fn a_picture_with_a_short_or_parted_row_is_refused() {
    assert_eq!(
        outcome("\"\"((\n\"!#(\n,!!)\n,,\n"),
        "line 4 has 2 cells, but the rows around it have 4"
    );
    let parted = "!!\"$$%\n!\"\"$%%\nwarning: deep\n&&'(()\n&''())\n";
    assert_eq!(outcome(parted), "line 3 interrupts the rows of a board");
}

#[test]
fn short_rows_are_fitted_only_to_a_demanded_board() {
    let demands = Demands { board: Some(Shape::big_l(2).unwrap()), ..Demands::default() };
    for text in [
        "aa\nab\ncbbd\nccdd\n",
        "Result:\n1 1\n1 2\n3 2 2 4\n3 3 4 4\n",
        "2\n1 1\n1 2\n3 2 2 4\n3 3 4 4",
        "aa..\nab..\ncbbd\nccdd",
    ] {
        assert_eq!(outcome_under(text, &demands), "valid: 12 cells of 4 × 4, 4 tiles, no hole");
        assert!(!outcome(text).starts_with("valid"), "{text}");
    }
}

#[test]
fn other_pieces_lose_no_row_that_looks_like_a_heading() {
    for text in ["1 2 3\n1 2 3\n1 2 3\n", "[[1, 2, 3], [1, 2, 3], [1, 2, 3]]", "ABC\nABC\nABC\n"] {
        assert_eq!(
            outcome_under(text, &with_pieces("I")),
            "valid: 3 × 3, 3 tiles, no hole",
            "{text}"
        );
    }
}

#[test]
fn a_saved_region_is_found_in_a_fence_and_refused_if_damaged() {
    let saved = r#"{"version":2,"pieces":["domino"],"grid":[[1,1,null],[2,3,3],[2,null,null]]}"#;
    assert_eq!(
        outcome(format!("```json\n{saved}\n```\n")),
        "valid: 6 cells of 3 × 3, 3 tiles, no hole"
    );
    assert!(outcome(saved.replace("]]", "],]")).starts_with("the saved grid is damaged"));
}

#[test]
fn a_centre_hole_follows_the_size_of_the_grid() {
    let demands = Demands { holes: Some(vec![NamedHole::Center]), ..with_pieces("domino") };
    let outcome = |text| outcome_under(text, &demands);
    assert_eq!(outcome("1 1 2\n3 0 2\n3 4 4\n"), "valid: 3 × 3, 4 tiles, hole at (1,1)");
    assert_eq!(outcome("0 1 1\n2 2 3\n4 4 3\n"), "wrong: 3 × 3, 1 fault");
}
