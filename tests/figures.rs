//! The figures of the chapter, and sheets of them.

mod common;

use std::path::Path;

use common::picture::Picture;
use common::{Image, failure, tromino};

const FIGURES: [&str; 12] = [
    "--figure tiling --axes",
    "--figure board",
    "--figure pieces",
    "--figure split --braces",
    "--figure induction --braces --axes",
    "--figure rep-tile",
    "--figure tree",
    "--figure worksheet",
    "--figure holes --size 5x8",
    "--figure blocks --size 7 --hole 3,3",
    "-k 2 --each tile --sheet",
    "-k 1-3 --sheet --caption Sizes",
];

fn texts(args: &str) -> String {
    Picture::draw(args).texts.join("|")
}

#[test]
fn no_figure_is_clipped_in_any_theme() {
    for figure in FIGURES {
        for theme in ["textbook", "print", "hatch", "outline", "slides", "dark"] {
            let image = Image::draw(&format!("{figure} --theme {theme} --cell 12"));
            let (paper, right, bottom) = (image.at(0, 0), image.width - 1, image.height - 1);
            let clear = (0..=right)
                .all(|x| image.at(x, 0) == paper && image.at(x, bottom) == paper)
                && (0..=bottom).all(|y| image.at(0, y) == paper && image.at(right, y) == paper);
            assert!(
                clear && image.pixels.iter().any(|&pixel| pixel != paper),
                "{figure} in {theme}"
            );
        }
    }
}

#[test]
fn every_figure_has_the_width_asked_for_and_fills_it() {
    for figure in FIGURES {
        assert_eq!(Picture::draw(&format!("{figure} --width 80mm")).size.0, "80mm", "{figure}");
        let image = Image::draw(&format!("{figure} --width 401 --margin 4"));
        let inked = |x: &usize| (0..image.height).any(|y| image.at(*x, y) != [255; 4]);
        let (first, last) = ((0..401).find(inked).unwrap(), (0..401).rfind(inked).unwrap());
        assert!(
            image.width == 401 && (1..12).contains(&first) && (389..400).contains(&last),
            "{figure}: {first} {last}"
        );
    }
}

#[test]
fn the_proof_takes_a_variable_a_form_and_names() {
    assert_eq!(texts("--figure split").matches("2^(k−1) × 2^(k−1)").count(), 4);
    assert_eq!(
        texts("--figure split --variable n --form up --braces").matches("2^(n+1)").count(),
        2
    );
    assert!(
        texts("--figure split -k 20 --form numbers --quadrant-names A,B,C,D")
            .starts_with("A|524288 × 524288|B|")
    );
    let induction = Picture::draw("--figure induction");
    assert!(induction.numbers() == [1] && induction.has_text("(a)") && induction.has_text("(b)"));
}

#[test]
fn stand_in_holes_differ_from_the_real_one() {
    for theme in ["textbook", "hatch", "slides"] {
        let image = Image::draw(&format!(
            "--figure induction --step 1 --theme {theme} --cell 40 --margin 0"
        ));
        let ink = |row: usize, col: usize| {
            (100..1500)
                .filter(|at| image.at(col * 40 + at % 40, row * 40 + at / 40)[0] < 60)
                .count()
        };
        for (row, col) in [(3, 4), (4, 3), (4, 4)] {
            assert!((40..ink(0, 0) * 2 / 3).contains(&ink(row, col)), "{theme}");
        }
    }
}

#[test]
fn the_tree_names_the_tile_of_each_call_and_stops_where_it_must() {
    assert_eq!(texts("--figure tree -k 2"), "tile 1|tile 2|tile 3|tile 4|tile 5|4 × 4|2 × 2");
    assert_eq!(
        texts("--figure tree -k 10"),
        "tile 1|tile 2|tile 87383|tile 174764|tile 262145|1024 × 1024|512 × 512"
    );
    assert_eq!(Picture::draw("--figure tree").tiles.len(), 21);
    assert_eq!(Picture::draw("--figure tree --width 60mm").tiles.len(), 5);
}

#[test]
fn nested_ls_each_have_one_colour() {
    let picture = Picture::draw("--figure rep-tile");
    let alike =
        |label| picture.tiles.iter().filter(|tile| tile.fill == picture.tile(label).fill).count();
    assert_eq!(["1", "2", "3"].map(alike), [16, 4, 1]);
}

#[test]
fn a_worksheet_splits_into_exercise_and_answer() {
    let [exercise, answer] =
        [0, 1].map(|step| Picture::draw(&format!("--figure worksheet --step {step}")));
    assert!(exercise.tiles.is_empty() && exercise.has_text("7"));
    assert!(answer.tiles.len() == 21 && answer.has_text("One valid tiling"));
    assert_eq!(exercise.size, answer.size);
}

#[test]
fn holes_are_marked_where_a_tiling_exists() {
    let image = Image::draw("--figure holes --size 5 --cell 40 --margin 0");
    for (row, col) in (0..25).map(|cell| (cell / 5, cell % 5)) {
        let marked = image.at(col * 40 + 8, row * 40 + 20) != [255; 4];
        assert_eq!(marked, row % 2 == 0 && col % 2 == 0);
    }
}

#[test]
fn the_labelled_blocks_add_up_to_the_board() {
    let area = |label: &String| {
        label.split(" × ").map(|side| side.parse::<u32>().unwrap()).product::<u32>()
    };
    assert_eq!(
        Picture::draw("--figure blocks --size 11x14 --hole 4,4")
            .texts
            .iter()
            .filter(|text| !text.contains(':'))
            .map(area)
            .sum::<u32>(),
        154
    );
}

#[test]
fn sheets_get_fitting_sub_captions() {
    let sheet = |args: &str| texts(&format!("--sheet --labels none {args}"));
    assert_eq!(sheet("-k 1 --each level"), "level 0|level 1");
    assert_eq!(sheet("-k 1-2"), "k = 1|k = 2");
    assert_eq!(sheet("--size 2x3,4x6"), "2 × 3|4 × 6");
    assert!(sheet("-k 1 --hole all --index-from 1").starts_with("hole (1, 1)|hole (1, 2)"));
    assert_eq!(sheet("-k 1 --hole all --first-letter y"), "(y)|(z)|(aa)|(ab)");
    assert_eq!(sheet("-k 1-2 --subcaption side:{rows}"), "side:2|side:4");
    assert_eq!(sheet("-k 1-2 --subcaption one --subcaption two"), "one|two");
    assert_eq!(sheet("-k 1-2 --subcaption none"), "");
    assert_eq!(sheet("-k 1-2 --subcaption {rows} --first-letter c"), "(c) 2|(d) 4");
    let size = |args: &str| Picture::draw(&format!("--each level --sheet {args}")).size;
    assert_eq!(size("-k 1-3").0, size("-k 1-3 --columns 4").0, "a row for each series");
}

#[test]
fn descriptions_tell_what_is_shown_in_either_language() {
    let about = |args: &str| Picture::draw(args).description;
    assert_eq!(
        about("--hole 0,1"),
        "The 8 × 8 board with the special cell at (0, 1), covered by 21 L-trominoes."
    );
    assert!(about("--level 2 --lang zh").contains("3 层递归中的第 2 层"));
    assert_eq!(about("--alt <order>{k}&"), "<order>3&");
}

#[test]
fn small_type_and_thin_lines_are_warned_of_in_print_only() {
    let messages = |args: &str| failure(&mut tromino(Path::new("."), &format!("draw {args}")), 0);
    assert!(messages("-k 5 --labels tile --width 60mm").contains("under 6 pt"));
    assert!(messages("-k 7 --width 40mm").contains("under 0.25 pt"));
    assert_eq!(messages("-k 5 --labels tile --width 200"), "");
    assert_eq!(messages("--figure induction --width 80mm"), "");
}

#[test]
fn a_wrong_tiling_is_drawn_only_on_request_with_its_bad_cells_marked() {
    let run = |args: &str| {
        let mut command =
            tromino(Path::new("."), &format!("draw --from - --cell 40 --margin 0 {args}"));
        command.write_stdin("0 2 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 4\n").output().unwrap()
    };
    let refused = run("");
    assert!(refused.status.code() == Some(1) && refused.stdout.is_empty());
    let marked = run("--show-faults --format png");
    let image = Image::decode(&marked.stdout);
    let red = |row: usize, col: usize| {
        matches!(image.at(col * 40 + 6, row * 40 + 6), [150..=255, 0..100, 0..100, _])
    };
    assert!(marked.status.success() && red(2, 3) && red(3, 2) && red(3, 3) && !red(2, 2));
}

#[test]
fn an_imported_recursion_keeps_its_labels_and_has_levels() {
    let mut command = tromino(Path::new("."), "draw --from - --level 1");
    let run = command.write_stdin(". b c c\nb b <&> c\nd <&> <&> e\nd d e e\n").assert().success();
    let picture = Picture::parse(std::str::from_utf8(&run.get_output().stdout).unwrap());
    assert!(
        picture.tiles.len() == 1
            && picture.tile("<&>").level == Some(1)
            && picture.texts == ["<&>"]
    );
}

#[test]
fn both_halves_of_the_induction_have_the_same_frame() {
    for order in 1..=6 {
        let [split, step] = [0, 1].map(|part| {
            Image::draw(&format!("--figure induction -k {order} --hole 1,1 --step {part}"))
        });
        let edge = |image: &Image| (0..11).map(|x| image.at(x, 8 + 42)[0] < 60).collect::<Vec<_>>();
        assert_eq!(edge(&split), edge(&step), "order {order}");
    }
}

#[test]
fn lines_in_print_do_not_depend_on_the_pixel_grid() {
    let width = |cell: &str| {
        let svg = common::stdout_text(&format!("draw --cell {cell}"));
        let (_, rest) = svg.split_once("stroke-width=\"").unwrap();
        rest.split('"').next().unwrap().parse::<f64>().unwrap()
    };
    assert!((width("30pt") - width("10.6mm")).abs() < 0.01);
}

#[test]
fn no_grid_or_cut_shows_in_the_gaps_between_laid_tiles() {
    let args = "--theme slides --highlight none --labels none --cell 40 --margin 0";
    let [partial, whole] =
        ["--each quadrant --step 3", ""].map(|step| Image::draw(&format!("{args} {step}")));
    assert!(
        (4..156).all(|y| (4..316).all(|x| partial.at(x, y)[2].abs_diff(whole.at(x, y)[2]) < 24))
    );
}

#[test]
fn a_thin_strip_gets_a_thin_margin() {
    assert_eq!(Picture::draw("-k 20 --window 0,0,2x30000 --cell 8").size.1, "26");
}

#[test]
fn pieces_keep_their_whole_outline_with_no_margin() {
    let ink = |margin| {
        let image = Image::draw(&format!("--figure pieces --subcaption none --margin {margin}"));
        image.pixels.iter().filter(|pixel| pixel[0] < 60).count()
    };
    assert_eq!(ink(0), ink(9));
}

#[test]
fn options_that_change_nothing_are_warned_of() {
    for option in ["--braces", "--depth 2", "--form up"] {
        let message = failure(&mut tromino(Path::new("."), &format!("draw {option}")), 0);
        assert!(message.contains("has no effect"), "{option}");
    }
}
