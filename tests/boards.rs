//! Other boards and other pieces, from the command line to the picture.

mod common;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use common::{Image, failure, files_in, stdout_text, tromino};
use tempfile::tempdir;
use tromino::{Format, Spec};

type Cells = BTreeSet<(usize, usize)>;

fn here() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The cells under each label that `tromino grid ARGS` prints for one board.
fn grid(args: &str) -> BTreeMap<String, Cells> {
    let mut tiles: BTreeMap<String, Cells> = BTreeMap::new();
    for (row, line) in stdout_text(&format!("grid {args}")).lines().enumerate() {
        for (col, label) in line.split_whitespace().enumerate() {
            tiles.entry(label.to_owned()).or_default().insert((row, col));
        }
    }
    tiles
}

/// The `data-tile` of each tile that an SVG shows.
fn drawn_tiles(svg: &str) -> Vec<u64> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let numbers = document.descendants().filter_map(|node| node.attribute("data-tile"));
    let mut numbers: Vec<u64> = numbers.map(|number| number.parse().unwrap()).collect();
    numbers.sort_unstable();
    numbers
}

fn tiles_of(args: &str) -> Vec<u64> {
    drawn_tiles(&stdout_text(&format!("draw {args}")))
}

fn alt(args: &str) -> String {
    stdout_text(&format!("draw --describe {args}")).lines().next().unwrap().to_owned()
}

#[test]
fn a_big_l_is_the_square_less_the_quadrant_of_its_hole_under_every_numbering() {
    for scheme in ["preorder", "postorder", "level", "row-major"] {
        for visit in ["tl,tr,bl,br", "tr,br,bl,tl", "br,bl,tl,tr"] {
            let conventions = format!("--numbering {scheme} --visit {visit}");
            let in_order = |args: &str| {
                let tiles = grid(&format!("{args} {conventions}")).into_iter();
                let numbered =
                    tiles.filter_map(|(label, cells)| Some((label.parse().ok()?, cells)));
                numbered.collect::<BTreeMap<u32, Cells>>()
            };
            let big_l = in_order("--board L:8");
            assert!(big_l.keys().copied().eq(1..=64), "{conventions}");
            let is_in_l = |cells: &Cells| cells.iter().all(|&(row, col)| row >= 8 || col < 8);
            let square = in_order("-k 4 --hole 0,15").into_values().filter(is_in_l);
            assert!(square.eq(big_l.into_values()), "{conventions}");
            let steps = tiles_of(&format!("--board L:4 --each tile --step 9 {conventions}"));
            assert_eq!(steps, (1..=9).collect::<Vec<_>>(), "{conventions}");
        }
    }
}

#[test]
fn a_big_l_has_levels_and_three_quadrants() {
    let count = |args: &str| tiles_of(&format!("--board L:4 {args}")).len();
    assert_eq!([0, 1, 2, 3].map(|level| count(&format!("--level {level}"))), [0, 1, 4, 16]);
    assert_eq!(
        ["2", "3", "last"].map(|step| count(&format!("--each quadrant --step {step}"))),
        [6, 11, 16]
    );
    assert_eq!(grid("--board L:1073741824 --window 0,0,2x2").len(), 2);
}

#[test]
fn what_needs_the_recursion_says_so() {
    for (args, why) in [
        ("--board L:3 --level 1", "power of two"),
        ("--hole 2,2 --pieces I --each level", "only Ls"),
        ("--hole 0,0 --hole 0,1 --hole 0,2 --hole 0,3 --figure tree", "exactly one hole"),
        ("-k 1 --tilings all --each quadrant", "--tilings first"),
        ("--board L:4 --figure split", "does not go with"),
        ("--each level --figure tree", "are its calls"),
        ("--size 7x8 --hole 1,1 --hole 5,6 --figure blocks", "one hole at most"),
    ] {
        let message = failure(&mut tromino(here(), &format!("draw {args}")), 2);
        assert!(message.contains(why), "{args}: {message}");
    }
}

#[test]
fn holes_add_up_and_only_plain_rectangles_of_ls_get_one_unasked() {
    let holes = |args: &str| grid(args).remove("0").unwrap_or_default();
    assert_eq!(holes("--size 7x8 --hole 1,1 --hole 5,6"), Cells::from([(1, 1), (5, 6)]));
    assert_eq!(holes("--size 5 --hole center"), Cells::from([(2, 2)]));
    assert_eq!(holes("--board *###/#### --hole 1,3"), Cells::from([(0, 0), (1, 3)]));
    assert_eq!(holes("--size 4 --pieces L"), Cells::from([(0, 0)]));
    assert_eq!(holes("--size 4 --pieces domino"), Cells::new());
    failure(&mut tromino(here(), "grid --board ##/##"), 1);
}

#[test]
fn the_swept_hole_fills_the_placeholders() {
    let folder = tempdir().unwrap();
    let args = "draw --size 2x3 --pieces domino --hole 0,0 --hole all -o {row}{col}.svg";
    tromino(folder.path(), args).assert().success();
    // The other hole must be on the other colour of the chessboard.
    assert_eq!(files_in(folder.path()), ["01.svg", "10.svg", "12.svg"]);
}

#[test]
fn chinese_in_a_bad_value_is_shown_as_it_was_typed() {
    let message = failure(&mut tromino(here(), "draw --pieces L,多米诺"), 2);
    assert!(message.contains("  L,多米诺\n    ^"), "{message}");
    assert!(failure(&mut tromino(here(), "draw --board #＊/##"), 2).contains("  #＊\n   ^"));
}

#[test]
fn a_hole_off_the_region_is_shown() {
    let message = failure(&mut tromino(here(), "draw --board L:2 --hole 0,3"), 2);
    assert!(
        message.contains("no cell 0,3") && message.contains("##.?\n  ##..\n  ####"),
        "{message}"
    );
    let message = failure(&mut tromino(here(), "draw --board AA#/A## --hole 1,0"), 2);
    assert!(message.contains("under the tile `A`"), "{message}");
}

#[test]
fn typed_tiles_come_first_and_stay() {
    let board = "--board ###AA/###AB/###BB";
    assert_eq!(grid(&format!("{board} --pieces I"))["1"], Cells::from([(0, 3), (0, 4), (1, 3)]));
    assert_eq!(tiles_of(&format!("{board} --figure board")), [1, 2]);
    assert_eq!(tiles_of(&format!("{board} --pieces I --each tile --step 0")), [1, 2]);
    assert_eq!(tiles_of(&format!("{board} --pieces I --each tile --step last")), [1, 2, 3, 4, 5]);
    assert_eq!(tiles_of(&format!("{board} --pieces I --figure worksheet --step 0")), [1, 2]);
}

#[test]
fn each_tiling_is_a_panel_with_a_number() {
    let folder = tempdir().unwrap();
    tromino(folder.path(), "draw --size 3x4 --tilings 2-4 -o t{tiling}.svg").assert().success();
    assert_eq!(files_in(folder.path()), ["t2.svg", "t3.svg", "t4.svg"]);
    let boards = |args: &str| {
        stdout_text(&format!("grid {args}"))
            .split("\n\n")
            .map(|it| it.trim().to_owned())
            .collect::<Vec<_>>()
    };
    let all = boards("--size 3x4 --tilings all");
    assert_eq!(all.iter().collect::<BTreeSet<_>>().len(), 4);
    assert_eq!(boards("--size 3x4 --tilings 3,1"), [all[2].clone(), all[0].clone()]);
    assert_eq!(boards("--size 2x3 --tilings all --distinct").len(), 1);
    assert!(boards("--size 3x4 --tilings random:2 --seed 5").iter().all(|it| all.contains(it)));
}

#[test]
fn a_board_overrides_an_inherited_size_and_takes_no_inherited_hole() {
    let folder = tempdir().unwrap();
    let write = |name: &str, text: &str| std::fs::write(folder.path().join(name), text).unwrap();
    write("shape.txt", "\u{feff}  ##..\r\n  ##..\r\n  ####\r\n  ####\r\n");
    write("spec.toml", "order = 2\nhole = [0, 1]\n");
    write(
        "tromino.toml",
        "[defaults]\norder = 2\nhole = 'random'\nseed = 3\n[[figure]]\nboard = 'shape.txt'\noutput = 'a.svg'\n\
         [[figure]]\nboard = ['##', '##', '####', '####']\noutput = 'b.svg'\n",
    );
    tromino(folder.path(), "build").assert().success();
    tromino(folder.path(), "draw --spec spec.toml --board L:2 -o c.svg").assert().success();
    for name in ["a.svg", "b.svg", "c.svg"] {
        let drawn = std::fs::read_to_string(folder.path().join(name)).unwrap();
        assert!(drawn == stdout_text("draw --board L:2"), "{name}");
    }
}

#[test]
fn holes_in_toml_are_pairs_or_strings() {
    let expected =
        Spec::new().size(7, 8).set("hole", "1,1 5,6").unwrap().render(Format::Svg).unwrap();
    for holes in ["[[1, 1], [5, 6]]", "['1,1', '5,6']", "[[1, 1], '5,6']", "'1,1 5,6'"] {
        let spec = Spec::from_toml(&format!("size = '7x8'\nhole = {holes}")).unwrap();
        assert!(spec.render(Format::Svg).unwrap() == expected, "{holes}");
    }
}

#[test]
fn the_description_follows_the_board_and_the_pieces() {
    assert_eq!(alt("--board L:2"), "The L-shaped board of 12 cells, covered by 4 L-trominoes.");
    assert_eq!(
        alt("--board aztec:2 --pieces domino"),
        "The Aztec diamond of order 2, covered by 6 dominoes."
    );
    assert_eq!(
        alt("--size 7x8 --hole 1,1 --hole 5,6"),
        "The 7 × 8 board with special cells at (1, 1) and (5, 6), covered by 18 L-trominoes."
    );
    assert_eq!(
        alt("--size 4 --pieces I,monomino:1"),
        "The 4 × 4 board, covered by 5 I-trominoes and one monomino."
    );
    assert_eq!(alt("--size 2 --pieces domino --lang zh"), "2 × 2 棋盘，由 2 块多米诺骨牌覆盖。");
    assert_eq!(alt("--figure pieces --pieces tetrominoes"), "The tetrominoes, in 19 orientations.");
}

#[test]
fn the_figure_of_pieces_shows_each_form() {
    for (pieces, count) in [("trominoes", 6), ("pentominoes --turns none", 12), ("T4", 4)] {
        assert_eq!(tiles_of(&format!("--figure pieces --pieces {pieces}")).len(), count);
    }
}

#[test]
fn the_frame_follows_the_region_and_nothing_is_drawn_outside_it() {
    // A ring, and a cell that touches it only at a corner.
    let board = "--board ###./#.#./###./...# --pieces domino,monomino:1";
    for theme in ["textbook", "print", "hatch", "outline", "slides", "dark"] {
        for figure in ["board", "tiling"] {
            let image = Image::draw(&format!(
                "{board} --figure {figure} --theme {theme} --cell 40 --margin 20 --background #f0f"
            ));
            let is_bare = |x: usize, y: usize| image.at(20 + x, 20 + y) == [255, 0, 255, 255];
            for (left, top) in [(40, 40), (120, 0), (120, 40), (0, 120), (40, 120)] {
                let mut inside = (6..34).flat_map(|x| (6..34).map(move |y| (left + x, top + y)));
                // Among blank tiles, the enclosed cell has the sign of a hole.
                let is_signed = (left, top) == (40, 40)
                    && figure == "tiling"
                    && ["hatch", "outline"].contains(&theme);
                assert_eq!(
                    inside.all(|(x, y)| is_bare(x, y)),
                    !is_signed,
                    "{theme} {figure} at {left},{top}"
                );
            }
            if figure == "board" {
                // The edge of the ring's inside, and that of the lone cell.
                assert!(
                    (37..44).any(|x| !is_bare(x, 60)) && (157..164).any(|x| !is_bare(x, 140)),
                    "{theme}"
                );
            }
        }
    }
}
