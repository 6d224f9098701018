//! Styles, cuts, breaks and the names of rows and columns.

use super::*;

const RED: [u8; 4] = [255, 0, 0, 255];
const WHITE: [u8; 4] = [255; 4];

/// A blank board of 4 × 6 cells of 40 px, whose top-left corner is at 20,20.
const BLANK: &str = "figure = 'board'\nsize = '4x6'\ncell = 40\nmargin = 20\n";

fn share_of_red(image: &Image, points: impl Iterator<Item = (usize, usize)>) -> f64 {
    let reds: Vec<bool> = points.map(|(x, y)| image.at(x, y) == RED).collect();
    reds.iter().filter(|&&is_red| is_red).count() as f64 / reds.len() as f64
}

#[test]
fn a_style_sets_the_colour_the_width_and_the_dashes() {
    for (key, value) in [("box", "1,1,2x4"), ("cut", "1,1 1,5")] {
        let drawn = |style: &str| image(&format!("{BLANK}{key} = '[{style}] {value}'"));
        let width = |style| share_of_red(&drawn(style), (40..80).map(|y| (120, y))) * 40.0;
        let length = |style| share_of_red(&drawn(style), (60..220).map(|x| (x, 60)));
        assert!(width("red, thin") < width("red") && width("red") < width("thick red"), "{key}");
        assert_eq!(width("rgb(255, 0, 0), 6 px"), 6.0);
        assert_eq!(length("red"), 1.0);
        assert!(
            (0.5..0.75).contains(&length("red, dashed"))
                && (0.2..0.55).contains(&length("red,dotted"))
        );
    }
}

#[test]
fn every_mark_that_takes_a_style_takes_its_colour() {
    for (key, value) in [
        ("line", "0,0 0,3"),
        ("arrow", "0,0 0,3"),
        ("note", "1,1=a"),
        ("mark", "1,1=dot"),
        ("mark", "1,1=a"),
        ("side", "top=a"),
        ("tick", "top:1=a"),
    ] {
        for theme in ["textbook", "hatch", "dark"] {
            let has_red = |style| {
                tikz(&format!("{BLANK}theme = '{theme}'\n{key} = '{style}{value}'"))
                    .contains("FF0000")
            };
            assert!(has_red("[red] ") && has_red("【red】") && !has_red(""), "{key} {theme}");
        }
    }
}

#[test]
fn a_block_in_brackets_is_no_style() {
    let svg = |value| Spec::new().set("box", value).unwrap().render(Format::Svg).unwrap();
    assert!(svg("[0,0,2x2]") == svg("0,0,2x2"));
}

#[test]
fn a_colour_in_the_wrong_place_is_pointed_out() {
    assert!(said("box = 'quadrant:tr=red'", 0).contains("start the value with [red]"));
    assert_eq!(said("box = '[blue] quadrant:tr=red'", 0), "");
    assert!(said("mark = '[thick] 1,1=A'", 0).contains("only its colour applies"));
    for (toml, expected) in [
        ("line = '0,0 1,1=red'", "start the value with [red]"),
        ("shade = '[red] 0,0'", "put the colour after ="),
        ("box = '[redd] 0,0'", "`redd` is no style"),
        ("box = '[red, blue] 0,0'", "`blue` contradicts"),
        ("box = '[red 0,0'", "no closing ]"),
        ("cut = '0,0 2,3'", "such as 0,3"),
        ("cut = '0,0 9,0'", "rows run from 0 to 8"),
        ("tick = 'top=j'", "write top:3=j"),
        ("tick = 'top:8=j'", "names no cell"),
        ("ellipsis = '1,1'", "write row:2"),
        ("ellipsis = 'row:0'", "would hide a hole"),
    ] {
        assert!(said(toml, 2).contains(expected), "{toml}: {}", said(toml, 2));
    }
}

#[test]
fn a_point_is_the_corner_of_its_cell_nearest_the_origin() {
    let drawn = |keys: &str| image(&format!("{BLANK}{keys}"));
    let usual = drawn("cut = '[red] 1,2 3,2 3,5'");
    assert!([(100, 100), (180, 140)].iter().all(|&(x, y)| usual.at(x, y) == RED));
    for keys in [
        "index-from = 1\ncut = '[red] 2,3 4,3 4,6'",
        "origin = 'bottom-left'\ncut = '[red] 2,3 2,1 5,1'",
    ] {
        assert_eq!(drawn(keys).share_differing(&usual, 0), 0.0, "{keys}");
    }
    assert_eq!(drawn("cut = '[red, thin] 4,0 4,6'").at(140, 180), RED, "one past the last row");
}

#[test]
fn a_break_leaves_out_its_lines_and_its_marks_and_has_dots() {
    let broken = format!("{BLANK}ellipsis = 'col:3'\nbackground = 'none'\n");
    let drawn = image(&format!("{broken}shade = 'row:0-3=red'"));
    assert_eq!([drawn.at(130, 30), drawn.at(190, 30)], [RED; 2]);
    assert!([(160, 19), (160, 30), (160, 60)].iter().all(|&(x, y)| drawn.at(x, y)[3] == 0));
    assert!([152, 160, 167].iter().all(|&x| drawn.at(x, 40)[3] > 200));
    assert_eq!(texts(&format!("{broken}mark = 'row:0=a'"), "mark").len(), 5);
    // Nobody knows the number of a column past the break.
    assert_eq!(texts(&format!("{broken}axes = true"), "axis"), ["0", "1", "2", "0", "1", "2", "3"]);
    assert_eq!(
        Spec::from_toml(&broken)
            .unwrap()
            .draw()
            .unwrap()
            .alt()
            .unwrap()
            .matches("column 3")
            .count(),
        1
    );
}

#[test]
fn the_names_of_a_side_stand_on_one_line_at_their_cells() {
    for size in ["cell = 40", "cell = '5mm'\nfont-size = '9pt'"] {
        let strip = format!(
            "figure = 'board'\nsize = '1x6'\n{size}\ntick = ['bottom:0=$1$', 'bottom:2=$m$', 'bottom:3=$m+1$', 'bottom:5=$\\frac{{m}}{{2}}$']"
        );
        let names = nodes(&strip, "tick name");
        assert_eq!(names.len(), 4);
        assert!(names.iter().all(|name| (name.y - names[0].y).abs() < 0.01), "{names:?}");
        let cell = (names[3].x - names[0].x) / 5.0;
        assert!(
            (names[1].x - names[0].x - 2.0 * cell).abs() < 0.3 * cell
                && names[2].x > names[1].x + 0.99 * cell
        );
    }
}

#[test]
fn a_pattern_may_have_blocks() {
    for cells in ["checker@2+1", "checker+1@2", "diagonal:2@2+1", "diagonal:2+1@2"] {
        assert_eq!(shaded("--figure board --size 3x5", cells), "..##./..##./##..#");
    }
    let whole = "figure = 'board'\nsize = 10\nhole = 'none'\nlegend = true\nshade = 'checker@2'";
    assert_eq!(texts(whole, "legend"), ["52 cells", "48 cells"]);
}

#[test]
fn a_grid_under_the_tiles_shows_between_them_and_not_in_them() {
    let drawn = image(
        "board = 'AABB/CCDD'\npieces = 'domino'\ncell = 40\nmargin = 20\ngridlines = 'under'\nlabels = 'none'",
    );
    assert!(drawn.at(100, 40) != WHITE && drawn.at(98, 40) == WHITE, "between two tiles");
    assert_eq!(drawn.at(60, 40), drawn.at(50, 40), "inside a tile");
}

#[test]
fn a_leader_goes_round_a_brace() {
    let board = "figure = 'board'\nsize = '2x12'\ncell = '4mm'\naxes = true\nnote = '1,0=$x$'\n";
    let toml = format!("{board}side = ['left=$\\dfrac{{1}}{{2}}$', 'right=$\\dfrac{{1}}{{2}}$']");
    let (note, lengths) = (&nodes(&toml, "note")[0], nodes(&toml, "length"));
    assert!(note.y > lengths[0].y + 20.0 && lengths[0].x < note.x && note.x < lengths[1].x);
}

#[test]
fn a_box_round_the_call_replaces_its_usual_frame() {
    let step = "each = 'tile'\nstep = 3\n";
    assert!(tikz(step).contains("[tromino call]"));
    assert!(!tikz(&format!("{step}box = '[red] call'")).contains("[tromino call]"));
}
