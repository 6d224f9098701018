//! SVG files keep to the rules that let other people's tools open them.

mod common;

use std::collections::HashSet;

use common::{Image, failure, stdout_text, tromino};
use resvg::{tiny_skia, usvg};
use roxmltree::{Document, Node};

const XLINK: &str = "http://www.w3.org/1999/xlink";

/// Between them they have glyphs, symbols, clips, dashes, hatching and translucent paint.
const FIGURES: [&str; 7] = [
    "-k 3 --hole 0,1 --axes --caption $2^k$",
    "-k 3 --level 1 --theme dark",
    "-k 2 --theme hatch --background none",
    "-k 2 --palette #ff000080,#00ff0080,#0000ff80 --background #ffffff80",
    "-k 7 --cell 2",
    "-k 31 --window 1000,2001,9x7",
    "--figure induction --theme slides",
];

fn svg(args: &str) -> String {
    stdout_text(&format!("draw {args} --format svg -o -"))
}

fn ids(document: &Document<'_>) -> Vec<String> {
    document.descendants().filter_map(|node| Some(node.attribute("id")?.to_owned())).collect()
}

fn is_literal_color(value: &str) -> bool {
    let is_hex = |digits: &str| digits.len() == 6 && u32::from_str_radix(digits, 16).is_ok();
    value == "none" || value.strip_prefix('#').is_some_and(is_hex)
}

fn child<'a>(node: Node<'a, 'a>, name: &str) -> Node<'a, 'a> {
    node.children().find(|child| child.has_tag_name(name)).unwrap()
}

/// `source` as resvg draws it, on white.
fn rendered(source: &str, scale: f32) -> Image {
    let tree = usvg::Tree::from_str(source, &Default::default(), &Default::default()).unwrap();
    let size = tree.size().scale_by(scale).unwrap().to_int_size();
    let mut pixmap = tiny_skia::Pixmap::new(size.width(), size.height()).unwrap();
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Image::decode(&pixmap.encode_png().unwrap())
}

#[test]
fn markup_is_plain() {
    for args in FIGURES {
        let source = svg(args);
        assert!(source.lines().all(|line| !line.trim().is_empty()), "{args}: a blank line");
        assert_eq!(source, svg(&format!("{args} --jobs 3")), "{args}");
        let document = Document::parse(&source).unwrap();
        let root = document.root_element();
        assert_eq!(root.attribute("role"), Some("img"));
        let [width, height] = ["width", "height"].map(|name| root.attribute(name).unwrap());
        assert_eq!(root.attribute("viewBox").unwrap(), format!("0 0 {width} {height}"));
        assert!(child(root, "title").has_children() && child(root, "desc").has_children());
        for node in root.descendants().filter(Node::is_element) {
            let name = node.tag_name().name();
            assert!(!["text", "style", "pattern", "script"].contains(&name), "{args}: {name}");
            for attribute in node.attributes() {
                match attribute.name() {
                    "fill" | "stroke" => assert!(is_literal_color(attribute.value()), "{node:?}"),
                    "href" => assert_eq!(attribute.namespace(), Some(XLINK)),
                    other => assert!(other != "style" && other != "class", "{node:?}"),
                }
            }
        }
    }
}

#[test]
fn references_resolve_and_no_two_figures_share_an_id() {
    let near_twins = ["-k 2 --alt a", "-k 2 --alt a --hole 0,1", "-k 2 --alt a --theme print"];
    let mut seen = HashSet::new();
    for args in FIGURES.into_iter().chain(near_twins) {
        let source = svg(args);
        let document = Document::parse(&source).unwrap();
        let mut used = HashSet::new();
        for node in document.descendants() {
            used.extend(node.attribute((XLINK, "href")).map(|link| &link[1..]));
            used.extend(node.attribute("clip-path").map(|url| &url[5..url.len() - 1]));
        }
        let ids = ids(&document);
        assert_eq!(used, ids.iter().map(String::as_str).collect(), "{args}");
        assert!(ids.into_iter().all(|id| seen.insert(id)), "{args}");
    }
    assert!(seen.len() > 30);
}

#[test]
fn each_tile_is_one_polygon_with_its_number_and_level() {
    let source = svg("-k 3 --hole 0,1");
    let document = Document::parse(&source).unwrap();
    let mut tiles: Vec<(u32, u32)> = Vec::new();
    for node in document.descendants().filter(|node| node.has_attribute("data-tile")) {
        assert!(node.has_tag_name("polygon"));
        assert_eq!(node.attribute("points").unwrap().split(' ').count(), 6);
        let number = |name| node.attribute(name).unwrap().parse().unwrap();
        tiles.push((number("data-tile"), number("data-level")));
    }
    tiles.sort_unstable();
    let levels = [1].into_iter().chain([2, 3, 3, 3, 3].repeat(4));
    assert_eq!(tiles, (1..).zip(levels).collect::<Vec<_>>());
    assert!(document.descendants().any(|node| node.attribute("aria-label") == Some("21")));
}

#[test]
fn users_text_is_never_markup() {
    let text = "<b a=\"1\">&amp;'\n\n]]>";
    let folder = tempfile::tempdir().unwrap();
    let run = tromino(folder.path(), "draw -k 1").args(["--alt", text, "--caption", text]).unwrap();
    let source = String::from_utf8(run.stdout).unwrap();
    assert!(!source.contains("\n\n"));
    let document = Document::parse(&source).unwrap();
    assert_eq!(child(document.root_element(), "desc").text(), Some("<b a=\"1\">&amp;' ]]>"));
    assert!(!document.descendants().any(|node| node.has_tag_name("b")));
}

#[test]
fn a_physical_width_keeps_its_unit() {
    for width in ["80mm", "3.5in", "200pt", "7cm"] {
        let source = svg(&format!("-k 2 --width {width}"));
        let document = Document::parse(&source).unwrap();
        assert_eq!(document.root_element().attribute("width"), Some(width));
    }
}

#[test]
fn the_svg_and_the_png_are_one_picture() {
    for args in FIGURES {
        let differing = rendered(&svg(args), 1.0).share_differing(&Image::draw(args), 96);
        assert!(differing < 0.005, "{args}: {differing}");
    }
}

#[test]
fn both_layouts_are_one_picture() {
    for args in ["-k 6 --hole 40,9", "-k 6 --level 4", "-k 6 --color-by number", "--size 40x45"] {
        let [tiles, compact] = ["tiles", "compact"].map(|layout| {
            rendered(&svg(&format!("{args} --cell 8 --labels none --svg-layout {layout}")), 1.0)
        });
        let differing = tiles.share_differing(&compact, 96);
        assert!(differing < 0.005, "{args}: {differing}");
    }
}

#[test]
fn no_background_shows_between_tiles_at_a_fractional_scale() {
    for layout in ["tiles", "compact"] {
        let args = format!("-k 6 --cell 4 --margin 0 --labels none --svg-layout {layout}");
        let [on_yellow, on_white] = ["yellow", "white"]
            .map(|paper| rendered(&svg(&format!("{args} --background {paper}")), 1.37));
        // Clear of the hole and the frame.
        let inside = 8..on_yellow.width - 2;
        for (x, y) in inside.clone().flat_map(|x| inside.clone().map(move |y| (x, y))) {
            let leak = on_yellow.at(x, y)[2].abs_diff(on_white.at(x, y)[2]);
            assert!(leak <= 26, "{layout}: {leak} of 255 at {x}, {y}");
        }
    }
}

#[test]
fn a_large_board_is_small_and_within_the_limits_of_renderers() {
    let source = svg("-k 12 --hole 0,1 --cell 8 --labels none");
    assert!(source.len() < 100_000, "{} bytes", source.len());
    let document = Document::parse(&source).unwrap();
    fn expanded(node: Node<'_, '_>, definitions: Node<'_, '_>) -> usize {
        let target = node.attribute((XLINK, "href")).map(|link| {
            definitions.children().find(|node| node.attribute("id") == Some(&link[1..])).unwrap()
        });
        let inside = node.children().filter(Node::is_element).chain(target);
        1 + inside.map(|node| expanded(node, definitions)).sum::<usize>()
    }
    let root = document.root_element();
    assert!(expanded(root, child(root, "defs")) < 500_000);
}

#[test]
fn too_much_is_refused_with_a_way_out() {
    let folder = tempfile::tempdir().unwrap();
    for (args, remedy) in [
        ("-k 12 --svg-layout tiles", "--svg-layout compact"),
        ("-k 10 --labels tile --cell 40", "--labels none"),
        ("-k 16", "--window"),
    ] {
        let message = failure(&mut tromino(folder.path(), &format!("draw {args} -o a.svg")), 2);
        assert!(message.contains(remedy), "{message}");
    }
    assert!(!folder.path().join("a.svg").exists());
}
