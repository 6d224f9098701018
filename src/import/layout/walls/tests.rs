//! Each rule for drawings of walls, with the input that it exists for.

use crate::import::Demands;
use crate::import::tests::{FOUR, FOUR_IS_VALID, notes, outcome, outcome_under, with_pieces};

const PLUS: &str = "\
+--+--+--+--+
|     |     |
+  +--+  +--+
|  |  |  |##|
+--+  +--+--+
|  |     |  |
+  +--+--+  +
|     |     |
+--+--+--+--+
";

const FLOORS: &str = " _ _ _ _\n|  _|  _|\n|_| |_|#|\n| |_ _| |\n|_ _|_ _|\n";

const BOXES: &str = "┌───┬───┐\n│ ┌─┤ ┌─┤\n├─┤ └─┼─┤\n│ └─┬─┘ │\n└───┴───┘\n";

#[test]
fn each_style_is_read() {
    let wide = "┌───┬───┐\n│      │      │\n│  ┌─┤  ┌─┤\n│  │  │  │■│\n├─┤  └─┼─┤\n\
        │  │      │  │\n│  └─┬─┘  │\n│      │      │\n└───┴───┘\n";
    let solid = " _______\n|  _|  _|\n|_| |_|_|\n| |___| |\n|___|___|\n";
    for text in [
        PLUS,
        FLOORS,
        BOXES,
        wide,
        solid,
        &PLUS.replace("##", "-1"),
        &PLUS.replacen("--", "==", 4),
        &PLUS.repeat(2),
        &PLUS.replace("##", "  "),
    ] {
        assert_eq!(outcome(text), FOUR_IS_VALID, "{text}");
    }
}

#[test]
fn titles_rules_prompts_and_prefixes_are_no_walls() {
    for drawing in [PLUS, FLOORS, BOXES] {
        for text in [
            format!("--- Result ---\n{drawing}--------------\nDone"),
            format!("Enter the size: {drawing}"),
            drawing.lines().map(|line| format!("// {line}\n")).collect(),
        ] {
            assert_eq!(outcome(&text), FOUR_IS_VALID, "{text}");
        }
    }
}

#[test]
fn a_missing_inner_wall_is_wrong_and_a_missing_outer_one_unreadable() {
    assert_eq!(
        outcome(PLUS.replacen("|     |     |", "|           |", 1)),
        "wrong: 4 × 4, 1 fault"
    );
    let open = PLUS.replacen("|     |     |", "      |     |", 1);
    assert_eq!(outcome(open), "line 1 has a wall that encloses nothing");
    let cut_short: String = PLUS.split_inclusive('\n').take(6).collect();
    assert_eq!(outcome(cut_short), "line 5 has a wall that encloses nothing");
}

#[test]
fn the_outer_wall_is_the_board() {
    let big_l = " _ _\n|  _|\n|_| |_ _\n| |_ _| |\n|_ _|_ _|\n";
    assert_eq!(outcome(big_l), "valid: 12 cells of 4 × 4, 4 tiles, no hole");
    let square = Demands { size: Some((4, 4)), ..Demands::default() };
    assert_eq!(outcome_under(big_l, &square), "wrong: 4 × 4, 1 fault");
    assert_eq!(outcome(" _ _\n|  _|\n|_|\n"), "valid: 2 × 2, 1 tile, hole at (1,1)");
}

#[test]
fn the_last_of_drawings_side_by_side_is_taken() {
    let text = "._._._.   ._._._.\n|  _| |   | |_  |\n|_|___|   |___|_|\n";
    assert_eq!(outcome(text), "valid: 2 × 3, 2 tiles, no hole");
    assert!(notes(text).starts_with("there are 2 boards"));
}

#[test]
fn a_frame_round_a_title_is_no_board() {
    let banner = "+---------+\n| Tromino |\n+---------+\n";
    assert_eq!(outcome(format!("{FOUR}{banner}")), FOUR_IS_VALID);
    assert!(outcome(banner).starts_with("line "));
}

#[test]
fn a_demanded_size_shows_columns_that_no_wall_does() {
    let demands = Demands { size: Some((2, 4)), ..with_pieces("domino") };
    let text = " _______\n|___|___|\n|___|___|\n";
    assert_eq!(outcome_under(text, &demands), "valid: 2 × 4, 4 tiles, no hole");
}
