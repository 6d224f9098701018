//! Each rule for lists of tiles, with the input that it exists for.

use crate::board::{Naming, Origin};
use crate::import::tests::{FOUR_IS_VALID, notes, outcome, outcome_under, with_pieces};
use crate::import::{Demands, NamedHole};

/// The tiles of a 4 × 4 board with the hole at 1,3: the top left of the box, and the missing corner.
const TILES: [(u32, u32, usize); 5] = [(1, 1, 1), (0, 0, 3), (0, 2, 3), (2, 0, 1), (2, 2, 0)];
const WORDS: [&str; 4] = ["upper left", "upper right", "lower left", "lower right"];

fn cells((row, col, missing): (u32, u32, usize)) -> Vec<(u32, u32)> {
    (0..4).filter(|&at| at != missing as u32).map(|at| (row + at / 2, col + at % 2)).collect()
}

fn list(line: impl Fn(usize, (u32, u32, usize)) -> String) -> String {
    TILES.into_iter().enumerate().map(|(at, tile)| line(at + 1, tile) + "\n").collect()
}

fn plain() -> String {
    list(|_, tile| format!("{:?}", cells(tile)))
}

#[test]
fn three_cells_may_have_any_words_brackets_and_numbers_round_them() {
    let bare =
        |tile| cells(tile).iter().map(|(row, col)| format!("{} {} ", row + 1, col + 1)).collect();
    for text in [
        plain(),
        list(|_, tile| bare(tile)),
        list(|at, tile| format!("Tile #{at} (level 2) -> {:?}", cells(tile))),
        list(|at, tile| format!("{}{at}", bare(tile) as String)),
        list(|_, tile| format!("{:?}", cells(tile).into_iter().unzip::<_, _, Vec<_>, Vec<_>>())),
        format!("{:?}", TILES.map(cells)),
        format!("{:#?}", TILES.map(cells)),
        format!(
            "[{}]",
            list(|at, tile| format!(r#"{{"id":{at},"cells":{:?}}},"#, cells(tile)))
                .replace('\n', " ")
        ),
    ] {
        assert_eq!(outcome(&text), FOUR_IS_VALID, "{text}");
    }
}

#[test]
fn a_point_and_a_code_come_in_either_order() {
    for text in [
        list(|_, (row, col, missing)| format!("({}, {}) {}", row + 1, col + 1, WORDS[missing])),
        list(|_, (row, col, missing)| format!("{} {row} {col}", missing + 1)),
        list(|at, (row, col, missing)| format!("{at}. {} at {row}.5, {col}.5", WORDS[missing])),
        list(|_, (row, col, it)| format!("{} {} {it}", row + it as u32 / 2, col + it as u32 % 2)),
        list(|_, (row, col, it)| {
            format!("{},{},{}", row as i32 - 1, col as i32 - 1, ["┘", "└", "┐", "┌"][it])
        }),
    ] {
        assert_eq!(outcome(&text), FOUR_IS_VALID, "{text}");
    }
}

#[test]
fn a_prompt_a_title_or_the_input_is_no_tile() {
    let centres = list(|_, (row, col, missing)| format!("{} {row} {col}", WORDS[missing]));
    let numbers = list(|_, (row, col, missing)| format!("{row} {col} {missing}"));
    for text in [
        format!("Size and hole? {}", plain()),
        format!("Enter the size: {centres}"),
        format!("hole at 1 3\n{centres}"),
        format!("2 1 3\n{numbers}"),
    ] {
        assert_eq!(outcome(&text), FOUR_IS_VALID, "{text}");
    }
}

#[test]
fn other_lines_may_come_between_tiles_or_between_whole_lists() {
    assert_eq!(outcome(plain().replace('\n', "\nrecursing\n")), FOUR_IS_VALID);
    let twice = format!("Case 1\n{0}Case 2\n{0}", plain());
    assert_eq!(outcome(&twice), FOUR_IS_VALID);
    assert!(notes(&twice).starts_with("there are 2 boards"));
}

#[test]
fn a_slip_makes_a_list_wrong_and_a_cut_line_unreadable() {
    assert_eq!(outcome(plain().replace("(3, 3)", "(3, 4)")), "wrong: 4 × 4, 2 faults");
    assert_eq!(outcome(plain().replace("(3, 3)", "(1, 3)")), "wrong: 4 × 4, 1 fault");
    let expected = "line 5 has 4 numbers, but the list has 6 on a line";
    assert_eq!(outcome(plain().replace(", (3, 3)]", "")), expected);
}

#[test]
fn a_trace_of_calls_is_no_list() {
    let corners = "0 0 4\n0 0 2\n0 2 2\n2 0 2\n2 2 2\n";
    let centres = "centre 2 2 size 4\ncentre 1 1 size 2\ncentre 1 3 size 2\ncentre 3 1 size 2\ncentre 3 3 size 2";
    for text in [corners, centres] {
        assert!(outcome(text).starts_with("line "), "{}", outcome(text));
    }
}

#[test]
fn one_line_is_a_list_only_if_it_has_three_cells_or_is_asked_for() {
    assert_eq!(outcome("(0,0) (0,1) (1,0)"), "valid: 2 × 2, 1 tile, hole at (1,1)");
    assert!(outcome("2 2 1").starts_with("line 1"));
    let demands = Demands { size: Some((2, 2)), ..Demands::default() };
    assert_eq!(outcome_under("2 2 1", &demands), "valid: 2 × 2, 1 tile, hole at (0,0)");
}

#[test]
fn a_list_may_name_cells_as_the_user_does() {
    let naming = Naming { index_from: 0, origin: Origin::BottomLeft };
    let demands = Demands { naming, holes: Some(vec![NamedHole::At(1, 3)]), ..Demands::default() };
    assert_eq!(outcome_under(plain(), &demands), FOUR_IS_VALID);
}

#[test]
fn three_cells_may_be_straight() {
    let text = "(0,0) (0,1) (0,2)\n(1,0) (1,1) (1,2)\n";
    assert_eq!(outcome(text), "wrong: 2 × 3, 2 faults");
    assert_eq!(outcome_under(text, &with_pieces("I")), "valid: 2 × 3, 2 tiles, no hole");
}
