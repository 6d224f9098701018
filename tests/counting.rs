//! `tromino count`, lists of tilings, and the figure of why there is none.

mod common;

use std::path::Path;

use common::{failure, stdout_text, tromino};
use tromino::{ErrorKind, Format, Spec};

fn refusal(args: &str, code: i32) -> String {
    failure(&mut tromino(Path::new(env!("CARGO_MANIFEST_DIR")), args), code)
}

#[test]
fn one_board_gives_a_bare_number_and_no_hole_is_added() {
    assert_eq!(stdout_text("count --size 6"), "162\n");
    assert_eq!(stdout_text("count -k 3"), "0\n");
    assert_eq!(stdout_text("count -k 3 --hole 0,0"), "30355\n");
    assert_eq!(stdout_text("count --size 2x3 --distinct"), "1\n");
}

#[test]
fn several_boards_keep_their_order_in_every_format() {
    assert_eq!(stdout_text("count --size 2x1-3 --pieces L,domino"), "2x1\t1\n2x2\t2\n2x3\t5\n");
    assert_eq!(
        stdout_text("count --board aztec:1-2 --pieces domino --format csv"),
        "board,rows,cols,holes,count\naztec:1,2,2,,2\naztec:2,4,4,,8\n"
    );
    assert_eq!(
        stdout_text("count --board AA##/.#*# --hole 2,2 --index-from 1 --format csv"),
        "board,rows,cols,holes,count\nAA##/.###,2,4,\"2,2 2,3\",1\n"
    );
    let json = stdout_text("count --size 2 --hole all --format json");
    let last: serde_json::Value = serde_json::from_str(json.lines().nth(3).unwrap()).unwrap();
    let expected =
        serde_json::json!({"board": "2x2", "rows": 2, "cols": 2, "holes": [[1, 1]], "count": "1"});
    assert_eq!(last, expected);
}

#[test]
fn a_list_that_ends_past_the_limits_is_refused_before_any_count() {
    let error = refusal("count --size 21,600", 2);
    assert!(error.contains("600 × 600") && error.contains("21 × 21 fits"), "{error}");
}

/// The order is promised for every release.
#[test]
fn tilings_come_in_the_order_of_the_manual() {
    let grids = stdout_text("grid --size 2x3 --pieces L,domino --tilings all");
    let grids: Vec<String> =
        grids.split("\n\n").map(|it| it.split_whitespace().collect()).collect();
    assert_eq!(grids, ["123123", "122133", "112122", "122112", "112332"]);
    let fourth = stdout_text("grid --size 2x3 --pieces domino,L --tilings 4");
    assert_eq!(fourth.split_whitespace().collect::<String>(), grids[3]);
}

#[test]
fn an_error_gives_the_reason_and_points_to_the_figure() {
    for (args, reason) in [
        ("--size 3x7", "its length 7 is odd"),
        ("--size 8 --hole 0,0 --hole 7,7 --pieces domino", "there are 32 dark and 30 light"),
        ("--board ###/#*./### --index-from 1", "is not a multiple of 3"),
        ("--board ####/##.. --index-from 1 --tilings all", "can cover the cell 1,4"),
    ] {
        let error = refusal(&format!("grid {args}"), 1);
        assert!(error.contains(reason) && error.contains("--figure why"), "{error}");
    }
}

fn why(args: &str) -> String {
    stdout_text(&format!("draw --figure why {args}"))
}

fn text_of(svg: &str, tag: &str) -> String {
    let document = roxmltree::Document::parse(svg).unwrap();
    let node = document.descendants().find(|node| node.has_tag_name(tag)).unwrap();
    node.text().unwrap().to_owned()
}

#[test]
fn the_argument_is_under_the_picture_and_in_the_alt_text() {
    let args = "--size 8 --hole 0,7 --hole 7,0 --pieces domino";
    let sentence =
        "Each domino covers one dark and one light cell, but there are 30 dark and 32 light.";
    assert!(text_of(&why(args), "desc").ends_with(sentence));
    assert!(why(&format!("{args} --format tikz")).contains("Each domino covers"));
    assert!(
        !why(&format!("{args} --format tikz --caption Mine --alt Mine")).contains("Each domino")
    );
    let chinese = stdout_text(&format!("draw --figure why {args} --lang zh --describe"));
    assert!(chinese.contains("但深色格有 30 个，浅色格有 32 个。"), "{chinese}");
}

#[test]
fn each_case_shows_its_own_tiles() {
    let svg = why("--size 5x8 --hole 2,1");
    assert!(text_of(&svg, "desc").contains("The cell marked A can be covered in only two ways."));
    assert_eq!(svg.matches("data-tile=").count(), 2);
}

#[test]
fn a_board_with_a_tiling_has_no_argument() {
    assert!(
        refusal("draw --figure why --size 8 --hole 2,2 --pieces I", 1).contains("has a tiling")
    );
    let spec = Spec::new().order(3).set("figure", "why").unwrap();
    assert_eq!(spec.render(Format::Svg).unwrap_err().kind(), ErrorKind::HasTiling);
    let sheet = why("--size 5 --hole all --sheet");
    assert!(text_of(&sheet, "desc").starts_with("16 panels"));
}

/// What the command writes to standard output and to standard error.
fn outputs(args: &str) -> [String; 2] {
    let done = tromino(Path::new(env!("CARGO_MANIFEST_DIR")), args).assert().success();
    [&done.get_output().stdout, &done.get_output().stderr]
        .map(|it| String::from_utf8_lossy(it).into())
}

#[test]
fn the_authors_marks_leave_the_argument_as_it_is() {
    let mutilated =
        "draw --figure why --size 8 --hole 0,0 --hole 7,7 --pieces domino --format tikz";
    let cut_off = "draw --figure why --board #AA##/#A###/#AA## --pieces I,U5 --format tikz";
    let cases = "draw --figure why --size 5x8 --hole 2,1 --format tikz";
    for (figure, mark) in [
        (mutilated, "--shade row:3=red"),
        (mutilated, "--shade diagonal:3"),
        (mutilated, "--focus row:3"),
        (cut_off, "--box 0,0"),
        (cases, "--mark 4,7=cross"),
        (cases, "--mark 4,7=B"),
    ] {
        let [picture, warning] = outputs(&format!("{figure} {mark}"));
        assert_eq!(picture, outputs(figure)[0], "{mark}");
        assert!(
            warning.contains("would change or hide the marks that the argument cites"),
            "{mark}"
        );
    }
    // Other marks are drawn, but never in the place of one that is cited.
    let [picture, warning] = outputs(&format!("{cases} --mark 2,0=mine --mark 4,7=mine"));
    assert_eq!((picture.matches("{mine}").count(), picture.matches("{A}").count()), (2, 2));
    assert_eq!(warning, "");
}

#[test]
fn a_window_hides_nothing_that_the_argument_cites() {
    let cases = "draw --figure why --size 5x8 --hole 2,1 --format tikz";
    let [picture, note] = outputs(&format!("{cases} --window 0,4,3x4"));
    assert!(picture == outputs(cases)[0] && note.contains("--window is changed"));
    assert_eq!(outputs(&format!("{cases} --window 0,0,5x3"))[1], "");
    let part = "draw --figure why --size 10 --pieces T4 --window 0,0,5x5 --legend --format tikz";
    let [picture, warning] = outputs(part);
    assert!(picture.contains("whole board") && !picture.contains("12 dark"));
    assert!(warning.contains("would count only the window"), "{warning}");
}

#[test]
fn a_board_with_laid_tiles_is_not_said_to_have_no_tiling_without_them() {
    let svg = why("--board #*##/####/AA##/#A##");
    assert!(text_of(&svg, "title").ends_with("4 × 4 board (with one tile laid)"));
    assert!(text_of(&svg, "desc").contains("(with one tile laid) has no tiling"));
    assert!(refusal("grid --board #*##/####/AA##/#A##", 1).contains("with 1 tile laid, has no"));
}

#[test]
fn random_holes_suit_the_figure_of_why() {
    let args = "draw --figure why --sheet --hole random --count 3";
    for seed in 0..8 {
        let [svg, notes] = outputs(&format!("{args} --size 5 --seed {seed}"));
        assert!(text_of(&svg, "desc").starts_with("3 panels") && notes.is_empty(), "{notes}");
    }
    assert!(outputs(&format!("{args} --size 5x8"))[1].contains("only 2 holes leave no tiling"));
    assert!(refusal(&format!("{args} -k 30 --window 0,0,4x4"), 1).contains("has a tiling"));
}

#[test]
fn a_sweep_has_the_count_of_each_hole_alone() {
    for pieces in ["L", "L4 --turns rotations", "L,domino --turns none"] {
        let sweep = stdout_text(&format!("count --size 5 --hole all --pieces {pieces}"));
        assert_eq!(sweep.lines().count(), 25);
        for line in sweep.lines() {
            let [_, hole, count] = line.split('\t').collect::<Vec<_>>()[..] else {
                panic!("{line}")
            };
            let alone = format!("count --size 5 --hole {hole} --pieces {pieces}");
            assert_eq!(stdout_text(&alone).trim(), count, "{alone}");
        }
    }
}

#[test]
fn a_count_that_would_surprise_gets_a_note() {
    let [count, note] = outputs("count --board XXX/XXX");
    assert!(count == "1\n" && note.contains("1 tile covers the whole board"), "{note}");
    let [count, note] = outputs("count --size 6x10 --pieces pentominoes:1 --turns rotations");
    assert!(count == "0\n" && note.contains("--pieces F5:1,I5:1,L5:1,"), "{note}");
}

#[test]
fn more_effort_changes_no_answer_and_is_offered_only_for_lack_of_steps() {
    for args in ["grid --size 10 --pieces Y5", "grid --size 6 --tilings random:2", "count --size 9"]
    {
        assert_eq!(outputs(&format!("{args} --effort 50")), outputs(args));
    }
    assert!(outputs("draw --effort 2")[1].contains("--effort has no effect here"));
    let error = refusal("count --size 100x102 --effort 2", 2);
    assert!(error.contains("too many steps") && error.contains("--effort 20"), "{error}");
    let error = refusal("count --size 3000", 2);
    assert!(error.contains("too much memory") && !error.contains("--effort"), "{error}");
}

#[test]
fn parity_gives_the_four_kinds_of_domino_a_colour_each() {
    let args = "draw --board aztec:30 --pieces domino --tilings random --color-by parity";
    let svg = stdout_text(&format!("{args} --svg-layout tiles --labels none"));
    let document = roxmltree::Document::parse(&svg).unwrap();
    let mut kinds = std::collections::BTreeSet::new();
    for tile in document.descendants().filter(|node| node.has_attribute("data-tile")) {
        let numbers = tile.attribute("points").unwrap().split([' ', ',']);
        let numbers: Vec<f64> = numbers.map(|it| it.parse().unwrap()).collect();
        let span = |axis: usize| {
            let along = numbers.iter().skip(axis).step_by(2);
            along.fold((f64::MAX, f64::MIN), |(low, high), &it| (low.min(it), high.max(it)))
        };
        let ((left, right), (top, bottom)) = (span(0), span(1));
        let cell = (right - left).min(bottom - top);
        let parity = ((left / cell).round() + (top / cell).round()) as u32 % 2;
        kinds.insert((right - left > bottom - top, parity, tile.attribute("fill").unwrap()));
    }
    let fills: std::collections::BTreeSet<_> = kinds.iter().map(|kind| kind.2).collect();
    assert_eq!((kinds.len(), fills.len()), (4, 4), "{kinds:?}");
}

#[test]
fn too_many_panels_are_refused_with_a_hint_about_panels() {
    let spec = Spec::from_toml(&"[[panel]]\norder = 1\n".repeat(4000)).unwrap();
    let error = spec.render(Format::Svg).unwrap_err();
    assert!(error.hint().unwrap().starts_with("[[panel]] tables make one sheet"), "{error}");
}

#[test]
fn the_mirror_image_of_a_named_piece_has_its_name_with_a_prime() {
    let tikz =
        stdout_text("draw --figure pieces --pieces pentominoes --turns rotations --format tikz");
    // The F and its image lie in four ways each, the Z and its image in two, and the T has none.
    assert_eq!(["F5", "Z5", "T5"].map(|name| tikz.matches(name).count()), [8, 4, 4]);
    assert_eq!(tikz.matches("F5$").count(), 4, "{tikz}");
}
