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
    assert!(text_of(&svg, "desc").contains("Cell 1 can be covered in only two ways."));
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
