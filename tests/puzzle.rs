//! The figure `puzzle`: the pieces on paper, and the page of the game. Browsers play it in
//! `external/puzzle.rs`.

mod common;

use std::collections::BTreeSet;
use std::path::Path;

use common::{failure, files_in, stdout_text, tromino};
use tromino::{BoardArea, ErrorKind, Format, Spec};

const MUTILATED: &str = "draw --figure puzzle --hole 0,0 --hole 7,7 --pieces domino";

fn puzzle(keys: &str) -> Spec {
    Spec::from_toml(&format!("figure = 'puzzle'\n{}", keys.replace("; ", "\n"))).unwrap()
}

type Shape = BTreeSet<(i64, i64)>;

fn at_origin(cells: Vec<(i64, i64)>) -> Shape {
    let top = cells.iter().map(|cell| cell.0).min().unwrap();
    let left = cells.iter().map(|cell| cell.1).min().unwrap();
    cells.into_iter().map(|(row, col)| (row - top, col - left)).collect()
}

/// The shapes of the tiles in `areas`, in order. If they `may_turn`, each is its least rotation.
fn shapes(areas: &[BoardArea], may_turn: bool) -> Vec<Shape> {
    let turned = |shape: &Shape| Some(at_origin(shape.iter().map(|&(y, x)| (x, -y)).collect()));
    let mut shapes = Vec::new();
    for piece in areas.iter().flat_map(|area| area.solution().pieces()) {
        let cells = piece.cells().iter().map(|it| (it.row.into(), it.col.into())).collect();
        let turns = std::iter::successors(Some(at_origin(cells)), turned);
        shapes.push(turns.take(if may_turn { 4 } else { 1 }).min().unwrap());
    }
    shapes.sort();
    shapes
}

#[test]
fn the_paper_has_exactly_the_pieces_of_a_tiling_at_the_scale_of_the_board() {
    for (keys, count) in [
        ("hole = '2,5'; cell = '14mm'", 21),
        ("order = 5; width = '170mm'", 341),
        ("size = '6x10'; pieces = 'pentominoes:1'; theme = 'slides'", 12),
        ("size = 8; pieces = 'T4'", 16),
        ("size = '9x4'; pieces = 'L4,S4:2,O4:1'; turns = 'rotations'", 9),
        ("size = '4x6'; pieces = '##/#.,.#/##'; turns = 'none'", 8),
        ("board = 'aztec:3'; pieces = 'domino'; tilings = 9", 12),
    ] {
        let areas = puzzle(keys).draw().unwrap().boards(Format::Pdf).unwrap();
        let (board, blocks) = areas.split_at(1);
        let may_turn = !keys.contains("none");
        assert_eq!(shapes(blocks, may_turn).len(), count, "{keys}");
        assert_eq!(shapes(blocks, may_turn), shapes(board, may_turn), "{keys}");
        let edges = |area: &BoardArea| {
            let ((x, y), (rows, cols)) = (area.corner(), area.size());
            [x, y, x + f64::from(cols) * area.cell_side(), y + f64::from(rows) * area.cell_side()]
        };
        for (index, area) in areas.iter().enumerate() {
            assert_eq!(area.cell_side(), board[0].cell_side(), "{keys}");
            for [a, b] in areas[..index].iter().map(|other| [area, other].map(edges)) {
                assert!(a[2] < b[0] || b[2] < a[0] || a[3] < b[1] || b[3] < a[1], "{keys}");
            }
        }
    }
}

#[test]
fn the_ls_lie_in_one_block_of_bricks_that_fits_a_page_and_is_the_same_for_every_hole() {
    let sheet = |hole: &str| {
        let drawing = puzzle(&format!("hole = '{hole}'; cell = '14mm'")).draw().unwrap();
        let (width, height) = drawing.size(Format::Pdf).unwrap();
        assert!(width < 7.5 * 96.0 && height < 10.5 * 96.0, "{width} × {height}");
        let [_, block] = &drawing.boards(Format::Pdf).unwrap()[..] else { panic!() };
        assert_eq!(block.size(), (8, 9));
        Vec::from_iter(block.solution().pieces().map(|piece| piece.cells().to_vec()))
    };
    let pieces = sheet("0,0");
    assert_eq!(pieces, sheet("2,5"));
    // No piece crosses the long cuts, which run after every second row and every third column.
    for cells in pieces {
        assert_eq!(BTreeSet::from_iter(cells.iter().map(|it| (it.row / 2, it.col / 3))).len(), 1);
    }
}

#[test]
fn pieces_have_their_full_size_and_an_outline_in_a_theme_with_gaps() {
    let svg = stdout_text("draw --figure puzzle -k 1 --theme slides --cell 50");
    let svg = roxmltree::Document::parse(&svg).unwrap();
    let tile = svg.descendants().find(|node| node.has_attribute("data-tile")).unwrap();
    assert!(tile.ancestors().any(|node| node.attribute("stroke") == Some("#22252e")));
    let across = tile.attribute("points").unwrap().split([' ', ',']).step_by(2);
    let across: Vec<f64> = across.map(|x| x.parse().unwrap()).collect();
    let spans = across.iter().flat_map(|a| across.iter().map(move |b| a - b));
    assert_eq!(spans.fold(0.0, f64::max), 100.0);
}

#[test]
fn typed_tiles_stay_on_the_board() {
    let drawing = puzzle("board = 'AA####/A#####'").draw().unwrap();
    assert_eq!(shapes(&drawing.boards(Format::Svg).unwrap()[1..], true).len(), 3);
    assert_eq!(puzzle("board = 'AAB/ABB'").draw().unwrap().boards(Format::Svg).unwrap().len(), 1);
}

#[test]
fn a_board_with_no_tiling_is_a_game_but_has_no_pieces_to_print() {
    let folder = tempfile::tempdir().unwrap();
    let error = failure(&mut tromino(folder.path(), &format!("{MUTILATED} -o a.pdf")), 1);
    assert!(error.contains("32 dark and 30 light"), "{error}");
    let page = stdout_text(&format!("{MUTILATED} --format html"));
    assert!(page.contains("there are 32 dark and 30 light.</p>"));
    assert!(page.contains("<title>Tiling puzzle, 8 × 8 board</title>"));
    assert!(files_in(folder.path()).is_empty());

    let drawing = puzzle("size = 5; hole = '0,1'").draw().unwrap();
    assert_eq!(drawing.render(Format::Png).unwrap_err().kind(), ErrorKind::NoTiling);
    assert!(drawing.render(Format::Html).unwrap().ends_with(b"</html>\n"));
    assert!(drawing.alt().unwrap().starts_with("A puzzle: the 5 × 5 board"));
}

#[test]
fn the_page_is_small_and_names_nothing_to_load() {
    for args in
        ["--hole 2,5", "--pieces pentominoes:1,O4:1 --theme hatch --axes", "--pieces hexominoes,O4"]
    {
        let page = stdout_text(&format!("draw --figure puzzle --size 8 {args} --format html"));
        assert!(page.len() < 100_000, "{args}: {} bytes", page.len());
        let page = page.replace("\"http://www.w3.org/", "");
        assert!(!page.contains("http") && !page.contains("src=") && !page.contains("{{"), "{args}");
    }
}

#[test]
fn the_hints_follow_the_calls_however_tiles_are_numbered() {
    let hints = |keys: &str| {
        let page = String::from_utf8(puzzle(keys).render(Format::Html).unwrap()).unwrap();
        page.split_once("\"solution\":").unwrap().1.split_once("}]").unwrap().0.to_owned()
    };
    let usual = hints("hole = '2,5'");
    assert!(usual.starts_with(r#"[{"call":[0,0,8]"#), "{usual}");
    for order in ["postorder", "row-major", "level"] {
        assert_eq!(hints(&format!("hole = '2,5'; numbering = '{order}'")), usual, "{order}");
    }
}

#[test]
fn the_caption_is_the_heading_and_is_never_markup() {
    let spec = puzzle("order = 2; caption = '</h1><script>{{script}} $2^{k}$'");
    let page = String::from_utf8(spec.render(Format::Html).unwrap()).unwrap();
    assert!(page.contains("<h1>&lt;/h1&gt;&lt;script&gt;{{script}} <math"));
    assert_eq!(page.matches("<script>").count(), 1);
}

#[test]
fn each_board_gets_a_game_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let sweep = "draw --figure puzzle --size 5 --hole all";
    let run = tromino(folder.path(), &format!("{sweep} -o p.html")).assert().success();
    assert!(String::from_utf8_lossy(&run.get_output().stderr).contains("skipped 16 holes"));
    assert_eq!(files_in(folder.path()).len(), 9);
    for (args, cause) in [("--format html", "there are 9"), ("--sheet -o q.html", "no sheet")] {
        let error = failure(&mut tromino(folder.path(), &format!("{sweep} {args}")), 2);
        assert!(error.contains(cause) && error.contains("hint:"), "{error}");
    }
}

#[test]
fn a_large_board_is_refused_whether_or_not_it_has_a_tiling() {
    for board in ["-k 6", "-k 31", "--size 33x32", "--size 999 --hole 0,0", "--size 64 --pieces T4"]
    {
        let args = format!("draw --figure puzzle {board} --format html");
        let error = failure(&mut tromino(Path::new("."), &args), 2);
        assert!(error.contains("up to 32 × 32 cells"), "{error}");
    }
}
