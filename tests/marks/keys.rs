//! Labels and legends, and that each tells the truth about the tiles.

use std::collections::BTreeMap;

use super::*;

/// The fill of each shape of tile, by the corners of its outline from its top left.
fn fills(toml: &str) -> BTreeMap<Vec<(i64, i64)>, String> {
    let mut fills = BTreeMap::new();
    for tile in picture(&format!("cell = 40\n{toml}")).tiles {
        let (left, top) = tile
            .corners
            .iter()
            .fold((f64::MAX, f64::MAX), |least, it| (least.0.min(it.0), least.1.min(it.1)));
        let mut shape: Vec<_> = tile
            .corners
            .iter()
            .map(|it| ((it.0 - left).round() as i64, (it.1 - top).round() as i64))
            .collect();
        shape.sort();
        assert_eq!(*fills.entry(shape).or_insert(tile.fill.clone()), tile.fill, "{toml}");
    }
    fills
}

#[test]
fn the_figure_of_pieces_is_a_true_key_to_any_tiling() {
    for (pieces, size) in
        [("trominoes", "5x6"), ("L,domino", "4x5"), ("tetrominoes", "4x6"), ("hexominoes", "4x6")]
    {
        for rule in ["orientation", "piece"] {
            let keys = format!("pieces = '{pieces}'\ncolor-by = '{rule}'\n");
            let key = fills(&format!("{keys}figure = 'pieces'"));
            let tiling =
                fills(&format!("{keys}size = '{size}'\nhole = 'none'\ntilings = 'random'"));
            assert!(
                tiling.len() >= 2 && tiling.iter().all(|(shape, fill)| key[shape] == *fill),
                "{keys}"
            );
        }
    }
}

#[test]
fn labels_tell_the_orientation_the_level_the_piece_or_a_letter() {
    let labels = |keys: &str| texts(keys, "label").concat();
    // Tiles come by the first row of their boxes; orientations by the corner that an L lacks.
    let board = "order = 2\nhole = [0, 1]\n";
    assert_eq!(labels(&format!("{board}label-by = 'orientation'")), "23121");
    assert_eq!(labels(&format!("{board}label-by = 'orientation'\nnames = 'a,,$c$'")), "2$c$a2a");
    assert_eq!(labels(&format!("{board}label-by = 'level'")), "22122");
    assert_eq!(labels(&format!("{board}label-by = 'letter'")), "BCADE");
    assert_eq!(labels("board = 'BB/##/##'\npieces = 'domino'\nlabel-by = 'letter'"), "BAC");
    let mut pieces: Vec<char> =
        labels("size = '6x10'\npieces = 'pentominoes:1'\nlabel-by = 'piece'").chars().collect();
    pieces.sort();
    assert_eq!(String::from_iter(pieces), "FILNPTUVWXYZ");
    assert_eq!(labels("board = 'AAB/ABB/CCB/C..'\npieces = 'L,T4'\nlabel-by = 'piece'"), "LTL");
    assert!(said("size = '2x3'\nlabel-by = 'level'", 2).contains("needs the divide-and-conquer"));
}

#[test]
fn a_legend_explains_colours_and_labels_and_takes_names() {
    let legend = |keys: &str| texts(&format!("legend = true\n{keys}"), "legend");
    assert_eq!(legend("color-by = 'level'"), ["level 1", "level 2", "level 3"]);
    assert_eq!(
        legend("color-by = 'level'\nnames = ['$a, b$', 'c, d']"),
        ["$a,b$", "c, d", "level 3"]
    );
    assert_eq!(legend("label-by = 'orientation'\ncolor-by = 'orientation'"), ["1", "2", "3", "4"]);
    assert_eq!(
        legend("order = 1\nlabel-by = 'orientation'\ncolor-by = 'level'\nnames = 'a,b,c,d,e'"),
        ["a", "b", "c", "d", "e"]
    );
    assert_eq!(
        legend("figure = 'board'\nhole = 'none'\nshade = 'checker'\nnames = 'light, dark'"),
        ["light: 32", "dark: 32"]
    );
    assert_eq!(
        legend(
            "size = '2x3'\npieces = 'trominoes'\ncolor-by = 'piece'\ntilings = 'all'\nsheet = true"
        ),
        ["I-tromino", "L-tromino"],
        "once for a sheet"
    );
    assert!(
        said("color-by = 'level'\nlegend = true\nnames = 'a,b,c,d'", 0)
            .contains("only 3 can be used")
    );
    assert!(said("names = 'a'", 0).contains("has no effect"));
    assert!(said("color-by = 'level'\nshade = 'checker'", 0).contains("only outlined"));
}

#[test]
fn the_samples_of_a_legend_have_the_fills_of_the_tiles() {
    let source = tikz("hole = [0, 1]\ncolor-by = 'level'\nlegend = true");
    let colors = |role: &str| -> BTreeSet<&str> {
        let defined = source
            .lines()
            .filter(|line| line.contains(&format!("{{tromino-{role}")) && !line.contains("-line"));
        defined.filter_map(|line| line.split_once("{HTML}")).map(|it| it.1).collect()
    };
    assert!(colors("tile").len() == 3 && colors("tile") == colors("swatch"));
}

#[test]
fn a_shade_means_the_same_on_every_board_of_holes() {
    let second_cell = |size: &str| {
        image(&format!("figure = 'holes'\nsize = '{size}'\ncell = 40\nmargin = 0\nfont-size = 8"))
            .at(50, 50)
    };
    // Cell 1,1 cannot be the hole of 5 × 5, and can be that of 7 × 7.
    assert!(second_cell("5") == [255; 4] && second_cell("7") != [255; 4]);
    let drawn = image("figure = 'holes'\nsize = '5x8'\ncell = 40\nmargin = 0\nfont-size = 8");
    assert!(drawn.at(50, 90) == [255; 4] && drawn.at(50, 50) == second_cell("7"));
}

#[test]
fn right_tiles_are_grey_beside_faults_and_both_have_a_key() {
    let wrong = "from = 'examples/gallery/wrong-answer.txt'\nshow-faults = true\n";
    let is_grey = |fill: &str| fill[1..3] == fill[3..5] && fill[3..5] == fill[5..];
    assert!(
        picture(wrong).tiles.len() == 19 && picture(wrong).tiles.iter().all(|it| is_grey(&it.fill))
    );
    assert_eq!(texts(wrong, "legend"), ["wrong cells: 6", "right tiles"]);
    assert!(texts(&format!("{wrong}legend = false"), "legend").is_empty());
}

#[test]
fn in_one_ink_a_fault_is_neither_solid_like_the_hole_nor_plain_like_a_tile() {
    for theme in ["print", "hatch", "outline"] {
        let drawn = image(&format!(
            "from = 'examples/gallery/wrong-answer.txt'\nshow-faults = true\ntheme = '{theme}'
            labels = 'none'\nlegend = false\ncell = 40\nmargin = 0"
        ));
        let dark_share = |row: usize, col: usize| {
            let pixels =
                (0..900).map(|at| drawn.at(40 * col + 5 + at % 30, 40 * row + 5 + at / 30));
            pixels.filter(|pixel| pixel[0] < 180).count() as f64 / 900.0
        };
        assert!((0.2..0.8).contains(&dark_share(6, 5)) && dark_share(7, 7) == 0.0, "{theme}");
    }
}

#[test]
fn a_level_has_one_colour_on_a_sheet_and_is_listed_only_if_it_is_drawn() {
    let keys = "color-by = 'level'\nlegend = true\n";
    let colors = |boards: &str| -> BTreeSet<_> {
        let tiles = picture(&format!("{keys}{boards}")).tiles;
        tiles.into_iter().map(|tile| (tile.level, tile.fill)).collect()
    };
    let (sheet, mixed) =
        ("order = '1-3'\nsheet = true", "[[panel]]\norder = 2\n[[panel]]\norder = 3");
    assert_eq!([colors(sheet), colors(mixed)], [colors("order = 3"), colors("order = 3")]);
    assert_eq!(texts(&format!("{keys}{sheet}"), "legend"), ["level 1", "level 2", "level 3"]);
    assert_eq!(texts(&format!("{keys}level = 2"), "legend"), ["level 1", "level 2"]);
    assert_eq!(texts("color-by = 'quadrant'\nlegend = true\nlevel = 1", "legend").len(), 1);
}

#[test]
fn a_tile_has_the_same_colour_in_the_tree_as_on_the_board() {
    for rule in ["level", "quadrant", "number", "orientation"] {
        let colors = |figure: &str| -> BTreeSet<_> {
            let tiles = picture(&format!("figure = '{figure}'\ncolor-by = '{rule}'")).tiles;
            tiles.into_iter().map(|tile| (tile.label, tile.fill)).collect()
        };
        assert_eq!(colors("tree"), colors("tiling"), "{rule}");
    }
}

#[test]
fn a_legend_names_the_cells_that_move_with_the_call() {
    for step in [0, 2] {
        let toml = format!(
            "order = 2\neach = 'tile'\nstep = {step}\nshade = ['row:1', 'next-call']\nlegend = true"
        );
        assert_eq!(texts(&toml, "legend").last().unwrap(), "next call");
    }
    let toml = "order = 2\neach = 'tile'\nstep = 2\nshade = ['row:1', 'call']\nlegend = true";
    assert_eq!(texts(toml, "legend"), ["4 cells", "current call"]);
}

#[test]
fn no_colour_of_a_key_swallows_the_outline() {
    use palette::color_difference::Wcag21RelativeContrast;
    let color = |hex: &str| hex.parse::<palette::Srgb<u8>>().unwrap().into_format::<f64>();
    for name in ["textbook", "blues", "tol-muted", "tol-bright", "greys"] {
        let toml = format!(
            "figure = 'pieces'\npieces = 'tetrominoes'\ncolor-by = 'orientation'\npalette = '{name}'"
        );
        assert!(
            fills(&toml)
                .values()
                .all(|fill| color(fill).relative_contrast(color("#22252e")) >= 2.9),
            "{name}"
        );
    }
}

#[test]
fn a_hole_symbol_of_digits_is_as_large_as_the_numbers() {
    let theme = tromino::Theme::from_toml("hole.symbol = '-1'").unwrap();
    let source =
        String::from_utf8(Spec::new().order(2).theme(theme).render(Format::Tikz).unwrap()).unwrap();
    let scale = |role: &str| {
        source
            .lines()
            .find(|it| it.contains(role) && it.contains("scale="))
            .unwrap()
            .split_once("scale=")
            .unwrap()
            .1
    };
    assert_eq!(scale("tromino hole"), scale("tromino label"));
}
