//! The author's marks, and the figures that are made of them, as the command draws them.

#[path = "../common/mod.rs"]
mod common;
mod keys;
mod lines;
mod panels;
mod press;

use std::collections::BTreeSet;
use std::path::Path;

use common::picture::Picture;
use common::{Image, failure, tromino};
use tromino::{Format, Spec};

fn picture(toml: &str) -> Picture {
    let svg = Spec::from_toml(toml).unwrap().render(Format::Svg).unwrap();
    Picture::parse(&String::from_utf8(svg).unwrap())
}

/// The rows of the board of `args`, with `#` for each cell that `--shade CELLS=red` fills.
fn shaded(args: &str, cells: &str) -> String {
    let mut command =
        tromino(Path::new("."), &format!("draw {args} --labels none --cell 12 --margin 0"));
    let run =
        command.args(["--format", "png", "--shade", &format!("{cells}=red")]).assert().success();
    let image = Image::decode(&run.get_output().stdout);
    let sign = |row: usize, col: usize| {
        if image.at(col * 12 + 6, row * 12 + 6) == [255, 0, 0, 255] { '#' } else { '.' }
    };
    let rows =
        (0..image.height / 12).map(|row| (0..image.width / 12).map(|col| sign(row, col)).collect());
    rows.collect::<Vec<String>>().join("/")
}

#[test]
fn each_way_to_name_cells_names_the_right_ones() {
    for (args, cells, expected) in [
        ("--size 3x4", "1,2 (2, 0)", "..../..#./#..."),
        ("--size 3x4", "1,2,9x9", "..../..##/..##"),
        ("--size 3x4", "row:0 col:2-3", "####/..##/..##"),
        ("--size 3x4", "quadrant:br", "..../..../..##"),
        ("--size 3x4", "diagonal:3+1", "..#./#..#/.#.."),
        ("--size 3x4", "antidiagonal:3+1", ".#../#..#/..#."),
        ("--size 3x4", "row-stripes:2+1", "..../####/...."),
        ("--size 3x4", "col-stripes:3+0", "#..#/#..#/#..#"),
        ("--size 3x4", "dots:2+0,1", ".#.#/..../.#.#"),
        ("--size 3x4 --index-from 1 --origin bottom-left", "1,1,2x1 4,3", "...#/#.../#..."),
        ("--size 3x4 --index-from 1 --origin bottom-left", "row:1 dots:4", "#.../..../####"),
        ("-k 2", "level:1", "..../..#./.##./...."),
        ("-k 2", "tile:2-3", ".###/##.#/..../...."),
        ("-k 2 --first-tile 0 --numbering postorder", "tile:4", "..../..#./.##./...."),
        ("-k 2 --level 1", "tile:1-2", "..../..#./.##./...."),
        ("-k 2", "row:0", ".###/..../..../...."),
        ("-k 31 --window 1073741823,1073741823,2x3", "level:1", ".#./##."),
        ("--board AAB##/CCB## --figure board", "tile:B tile:C", "..#../###.."),
        ("--board L:2", "row:1-2", "..../##../####/...."),
    ] {
        assert_eq!(shaded(args, cells), expected, "{args}: {cells}");
    }
}

#[test]
fn a_bad_mark_is_an_error_that_names_it() {
    for (args, words) in [
        ("--mark 8,0=X", "--mark '8,0=X': 8,0 names no cell"),
        ("--board L:2 --box quadrant:tr", "names no cell"),
        ("--board L:2 --shade 0,3", "names no cell"),
        ("--focus row:8-9", "names no cell"),
        ("--side top:8=a", "names no cell"),
        ("--note tile:22=a", "run from 1 to 21"),
        ("--note tile:Z=a", "no such tile"),
        ("--shade level:4", "levels 1 to 3"),
        ("--size 6 --shade level:1", "only the recursion"),
        ("--size 6 --mark hole=B", "no hole"),
        ("--mark 1,1", "no text"),
        ("--focus 1,1=a", "takes no text"),
        ("--shade diagonal:3=red", "diagonal:3+1"),
        ("--shade diagonal:3+3", "0 to 2"),
        ("--shade diagnal:3", "did you mean `diagonal`"),
        ("--shade 1,1=rde", "unknown colour"),
        ("--shade diagonal:9", "8 is the most"),
        ("--line 1,1", "two different cells"),
        ("--side up=8", "unknown side"),
        ("-k 10 --shade checker", "--window"),
        ("-k 14 --note level:13=a", "--window"),
        ("-k 8 --mark quadrant:tl=a --mark quadrant:br=b", "16384 is the most"),
    ] {
        let message = failure(&mut tromino(Path::new("."), &format!("draw {args}")), 2);
        assert!(message.contains(words), "{args}: {message}");
    }
}

#[test]
fn a_legend_counts_the_cells_that_tiles_must_cover() {
    let board = "figure = 'board'\nsize = 8\nlegend = true\n";
    let texts = |keys: &str| picture(&format!("{board}{keys}")).texts;
    assert_eq!(texts("hole = '0,0 7,7'\nshade = 'checker'"), ["30 cells", "32 cells"]);
    assert_eq!(texts("hole = 'none'\nshade = 'diagonal:3'"), ["22 cells", "21 cells", "21 cells"]);
    assert_eq!(texts("shade = ['row:1', '1,1']"), ["7 cells", "1 cell"]);
    assert_eq!(texts("shade = 'col:3'\nmark = 'col:3=dot'"), ["8 cells"]);
}

#[test]
fn marks_add_up_until_none_drops_them() {
    let set = |spec: Spec, value: &&str| spec.set("note", value).unwrap();
    let notes = |values: &[&str]| values.iter().fold(Spec::new(), set).render(Format::Svg).unwrap();
    let listed = Spec::from_toml("note = ['1,1=a', '2,2=b']").unwrap().render(Format::Svg).unwrap();
    assert!(notes(&["1,1=a", "2,2=b"]) == listed && notes(&["2,2=b"]) != listed);
    assert!(notes(&["5,5=c", "none", "1,1=a", "2,2=b"]) == listed);
    assert_eq!(picture("box = [3, 4]").description, picture("box = '3,4'").description);
}

#[test]
fn a_mark_on_a_tile_waits_for_its_step() {
    let step = |step: u32| {
        picture(&format!(
            "each = 'tile'\nstep = {step}\nnote = 'tile:3=third'\nmark = 'tile:2-3=X'"
        ))
    };
    let crosses = |step: &Picture| step.texts.iter().filter(|text| *text == "X").count();
    let steps = [1, 2, 3].map(step);
    assert_eq!(steps.each_ref().map(|step| step.has_text("third")), [false, false, true]);
    assert_eq!(steps.each_ref().map(crosses), [0, 3, 6]);
    assert!(steps.iter().all(|step| step.size == steps[0].size));
}

#[test]
fn a_number_moves_aside_for_a_mark_in_every_theme() {
    for theme in ["textbook", "hatch"] {
        let texts = picture(&format!("order = 2\ntheme = '{theme}'\nmark = '2,2 1,1=X'")).texts;
        assert_eq!(
            texts.into_iter().collect::<BTreeSet<_>>().into_iter().collect::<String>(),
            "12345X"
        );
    }
}

#[test]
fn the_description_tells_of_each_mark() {
    let marks = "shade = 'checker'\nmark = 'hole=dot'\nnote = 'tile:1=<first>'\nside = 'top=$2^k$'\narrow = '0,0 1,1'";
    let english = picture(marks).description;
    for words in [
        "chessboard",
        "a dot: the hole",
        "tile 1 reads “<first>”",
        "(0, 0) to (1, 1)",
        "top side is labelled “2^k”",
    ] {
        assert!(english.contains(words), "{english}");
    }
    assert!(picture(&format!("{marks}\nlang = 'zh'")).description.contains("骨牌 1 的注释"));
}

#[test]
fn marks_reach_every_format_and_their_text_stays_text() {
    let marks = "order = 2\nshade = 'checker'\nlegend = true\nfocus = 'quadrant:tl'\nbox = 'row:3=A'\nnote = 'tile:1=a_b'\nline = '0,1 3,3'\nside = 'left=$2^k$'";
    let series = Spec::from_toml(&format!("{marks}\neach = 'level'")).unwrap();
    let html = String::from_utf8(series.render(Format::Html).unwrap()).unwrap();
    assert!(
        html.contains("aria-label=\"a_b\"")
            && series.render(Format::Gif).unwrap().starts_with(b"GIF")
    );
    let spec = Spec::from_toml(marks).unwrap();
    let tikz = String::from_utf8(spec.render(Format::Tikz).unwrap()).unwrap();
    assert!(tikz.contains(r"a\_b") && tikz.contains("8 cells"), "{tikz}");
    assert!(spec.render(Format::Pdf).unwrap().starts_with(b"%PDF"));
}

#[test]
fn boxes_and_notes_leave_a_large_board_its_shared_symbols() {
    let toml = "order = 11\nfocus = 'quadrant:tl'\nbox = 'quadrant:br=D'\nnote = 'level:1=first'";
    assert!(Spec::from_toml(toml).unwrap().render(Format::Svg).unwrap().len() < 100_000);
}

#[test]
fn the_induction_is_a_sketch_with_the_hole_in_both_halves() {
    for step in [0, 1] {
        let [small, large] = ["-k 3 --hole 1,6", "-k 20 --hole 200000,800000"].map(|board| {
            Image::draw(&format!("--figure induction {board} --step {step} --margin 0"))
        });
        assert!(small == large && large.at(250, 70)[0] < 60, "step {step}");
        // No grid crosses the bare strip at the bottom left.
        assert!((10..150).all(|x| large.at(x, 305) == [255; 4]));
    }
    // The cut crosses the tile, between two of its cells.
    let image = Image::draw("--figure induction --step 1 --margin 0");
    assert!((170..195).any(|x| image.at(x, 160)[0] < 60));
}

#[test]
fn a_split_needs_no_tiling_and_counts_its_k_as_its_sides_do() {
    assert!(Picture::draw("--figure split --hole none").has_text("2^(k−1) × 2^(k−1)"));
    let sheet = Picture::draw("--figure split -k 1,2 --form up --sheet");
    assert!(sheet.has_text("k = 0") && sheet.has_text("k = 1") && !sheet.has_text("k = 2"));
}

#[test]
fn blocks_show_their_bricks_and_obey_labels() {
    let texts = |args: &str| Picture::draw(&format!("--figure blocks {args}")).texts.join("|");
    assert!(texts("--size 6").contains("2 × 3 bricks: 6"));
    assert!(texts("--size 7 --hole 1,1").contains("2 × 3 bricks: 7|single tiles: 2"));
    assert_eq!(texts("--size 11 --hole 4,4 --labels none"), "");
}

#[test]
fn holes_point_out_the_exceptions_for_any_pieces() {
    let strip = Picture::draw("--figure holes --size 5x8");
    assert!(strip.has_text("cannot be the hole: 2") && strip.has_text("can be the hole: 38"));
    let image = Image::draw("--figure holes --size 8 --pieces I --cell 20 --margin 0");
    let cells = (0..64).map(|index| (index / 8, index % 8));
    let marked = cells.filter(|(row, col)| image.at(col * 20 + 4, row * 20 + 10) != [255; 4]);
    assert_eq!(marked.collect::<Vec<_>>(), [(2, 2), (2, 5), (5, 2), (5, 5)]);
    let mut large = tromino(Path::new("."), "draw --figure holes --size 40 --pieces I");
    assert!(failure(&mut large, 2).contains("a search of its own"));
}

/// A piece of live text in a TikZ picture, and where its anchor is, in pixels.
#[derive(Debug)]
struct Node {
    style: String,
    text: String,
    x: f64,
    y: f64,
}

fn tikz(toml: &str) -> String {
    String::from_utf8(Spec::from_toml(toml).unwrap().render(Format::Tikz).unwrap()).unwrap()
}

/// The nodes whose style starts with `role`.
fn nodes(toml: &str, role: &str) -> Vec<Node> {
    let pair = |text: &str| {
        let (x, y) = text.split_once('(')?.1.split_once(')')?.0.split_once(',')?;
        Some((x.parse::<f64>().ok()?, y.parse::<f64>().ok()?))
    };
    let (mut shifts, mut nodes) = (vec![(0.0, 0.0)], Vec::new());
    for line in tikz(toml).lines().map(str::trim) {
        let (left, top) = shifts[shifts.len() - 1];
        let moved = |text: &str| pair(text).map_or((left, top), |(x, y)| (left + x, top + y));
        if line.starts_with(r"\begin{scope}") {
            shifts.push(moved(line));
        } else if line.starts_with(r"\end{scope}") {
            shifts.pop();
        } else if let Some(rest) = line.strip_prefix(&format!(r"\node[tromino {role}")) {
            let (style, rest) = rest.split_once("] at ").unwrap();
            let text = rest.split_once('{').unwrap().1.strip_suffix("};").unwrap();
            let fitted = text
                .strip_prefix(r"\trominofit{")
                .and_then(|it| it.split_once("}{")?.1.strip_suffix('}'));
            let (x, y) = moved(rest);
            nodes.push(Node { style: style.into(), text: fitted.unwrap_or(text).into(), x, y });
        }
    }
    nodes
}

fn texts(toml: &str, role: &str) -> Vec<String> {
    nodes(toml, role).into_iter().map(|node| node.text).collect()
}

fn image(toml: &str) -> Image {
    Image::decode(&Spec::from_toml(toml).unwrap().render(Format::Png).unwrap())
}

/// What the command says of `toml` on standard error, when it exits with `code`.
fn said(toml: &str, code: i32) -> String {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.toml"), toml).unwrap();
    failure(&mut tromino(folder.path(), "draw --spec a.toml -o a.svg"), code)
}
