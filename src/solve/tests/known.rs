//! Published numbers, classic boards, and the limits.

use std::ops::ControlFlow;

use super::*;
use crate::base::error::ErrorKind;
use crate::solve::{Choice, Count};

fn count(puzzle: &Puzzle, distinct: bool) -> String {
    puzzle.count(distinct, &nobody()).unwrap().to_string()
}

#[test]
fn counts_are_the_published_ones() {
    for (puzzle, expected) in [
        (rectangle(6, 6, &[], "L"), "162"),
        (rectangle(9, 9, &[], "L"), "1193600"),
        (rectangle(12, 12, &[], "L"), "2033502499954"),
        (rectangle(8, 8, &[(0, 0)], "L"), "30355"),
        (rectangle(7, 7, &[], "L,monomino:1"), "34528"),
        (rectangle(4, 6, &[], "trominoes"), "939"),
        (rectangle(8, 8, &[], "domino"), "12988816"),
    ] {
        assert_eq!(count(&puzzle, false), expected);
    }
    let strips = (1..=6).map(|cols| count(&rectangle(2, cols, &[], "L,domino"), false));
    assert_eq!(strips.collect::<Vec<_>>(), ["1", "2", "5", "11", "24", "53"]);
}

#[test]
fn one_sided_pentominoes_have_their_published_counts() {
    let one_sided = |rows, cols, list| Puzzle {
        pieces: Pieces::parse(list, Turns::Rotations).unwrap(),
        ..rectangle(rows, cols, &[], "L")
    };
    assert_eq!(count(&one_sided(5, 5, "pentominoes"), false), "4006");
    assert_eq!(count(&one_sided(3, 30, "pentominoes:1"), true), "46");
    let error = one_sided(6, 10, "pentominoes:1").first(Naming::default(), &nobody()).unwrap_err();
    assert!(
        error
            .hint()
            .unwrap()
            .ends_with("--pieces F5:1,I5:1,L5:1,N5:1,P5:1,T5:1,U5:1,V5:1,W5:1,X5:1,Y5:1,Z5:1")
    );
}

#[test]
fn small_work_is_not_refused() {
    let puzzle = rectangle(5, 6, &[], "monomino:1,L:1,P5:1,W5:1,S4:1,I:1,F5:1,J4:1");
    assert_eq!(count(&puzzle, false), "6724");
    let list = |puzzle: &Puzzle, choice| {
        puzzle.list(&choice, false, Naming::default(), &nobody()).flatten().unwrap()
    };
    assert_eq!(list(&puzzle, Choice::All { most: 7000 }).len(), 6724);
    // No table of this board fits, but the place is soon reached by going through the tilings.
    assert_eq!(list(&rectangle(40, 40, &[], "domino"), Choice::Places(vec![1500])).len(), 1);
}

#[test]
fn counts_are_exact_past_any_machine_word() {
    for order in 1..=11 {
        let expected = Count::from(1_u32) << (order * (order + 1) / 2);
        assert_eq!(count(&with_pieces(aztec(order), "domino"), false), expected.to_string());
    }
    let (mut before, mut fibonacci) = (Count::from(1_u32), Count::from(1_u32));
    for _ in 1..1000 {
        (before, fibonacci) = (fibonacci.clone(), before + fibonacci);
    }
    let strip = rectangle(2, 1000, &[], "domino");
    assert_eq!(count(&strip, false), fibonacci.to_string());
    let drawn = strip
        .list(&Choice::Random { count: 1, seed: 5 }, false, Naming::default(), &nobody())
        .flatten();
    assert_eq!(tiling_of(&drawn.unwrap()[0]).iter().flatten().collect::<BTreeSet<_>>().len(), 2000);
}

#[test]
fn the_pentomino_rectangle_has_9356_tilings_of_2339_kinds() {
    let puzzle = rectangle(6, 10, &[], "pentominoes:1");
    let kinds =
        puzzle.list(&Choice::All { most: 9356 }, true, Naming::default(), &nobody()).flatten();
    assert_eq!(kinds.unwrap().len(), 2339);
    assert_eq!(count(&puzzle, false), "9356");
}

#[test]
fn wide_frontiers_use_wide_keys() {
    // A frame of width 1 has two tilings by dominoes, and its tiles span a whole row of the line.
    for side in [40, 70, 200] {
        let is_edge = |index: u32| index == 0 || index == side - 1;
        let frame = Shape::mask(side, side, |at| is_edge(at.row) || is_edge(at.col)).unwrap();
        let puzzle = with_pieces(frame, "domino");
        let places = |places| {
            puzzle.list(&Choice::Places(places), false, Naming::default(), &nobody()).flatten()
        };
        assert_eq!(places(vec![1, 2]).unwrap().len(), 2);
        assert!(places(vec![5000]).unwrap_err().message().ends_with("has only 2 tilings"));
    }
}

#[test]
fn classic_problems_are_solved() {
    let arch = Shape::mask(45, 45, |at| at.row < 7 || !(10..34).contains(&at.col)).unwrap();
    for puzzle in [
        rectangle(8, 8, &[(2, 2)], "I"),
        rectangle(50, 50, &[(20, 29)], "I"),
        rectangle(32, 32, &[], "I,monomino:1"),
        rectangle(40, 40, &[], "L,monomino:1"),
        rectangle(24, 32, &[], "T4"),
        rectangle(7, 9, &[], "L,O4"),
        rectangle(10, 12, &[], "tetrominoes:6"),
        rectangle(6, 10, &[], "pentominoes:1"),
        rectangle(8, 8, &[(3, 3), (3, 4), (4, 3), (4, 4)], "pentominoes:1"),
        rectangle(30, 30, &[(0, 0), (29, 28)], "domino"),
        with_pieces(aztec(30), "domino"),
        with_pieces(Shape::big_l(7).unwrap(), "L"),
        with_pieces(arch, "L"),
        picture("AAB##/CCB##", "domino:5"),
    ] {
        assert_tiled(&puzzle);
    }
}

#[test]
fn too_much_work_is_refused_with_what_would_fit() {
    for side in [300, 30_000] {
        let error = rectangle(side, side, &[], "L").count(false, &nobody()).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Limit);
        assert!(error.hint().unwrap().contains("about 21 × 21 fits"), "{error}");
        if side == 300 {
            assert_eq!(count(&rectangle(side, side, &[(0, 0), (1, 1)], "domino"), false), "0");
        }
    }
    // The hint names no size that the request is already within.
    let far = rectangle(8, 8, &[], "domino");
    let error = far.too_far(Naming::default());
    assert!(
        !error.hint().unwrap().contains("fits") && error.hint().unwrap().contains("--effort 10")
    );
    let error = rectangle(10, 3_000_000, &[], "L").count(false, &nobody()).unwrap_err();
    assert_eq!(error.hint(), Some("use a smaller board"));
    let all = Choice::All { most: 1000 };
    let error = rectangle(9, 9, &[], "L").list(&all, false, Naming::default(), &nobody()).flatten();
    assert!(error.unwrap_err().message().contains("has 1193600 tilings, too many"));
}

#[test]
fn long_work_can_be_cancelled() {
    let halfway = Monitor::new(|done| match done > 0.3 {
        true => ControlFlow::Break(()),
        false => ControlFlow::Continue(()),
    });
    let error = rectangle(12, 30, &[], "L").count(false, &halfway).unwrap_err();
    assert_eq!(error.message(), "the work was cancelled");
}
