//! Sheets of mixed panels.

mod common;

use common::{failure, tromino};
use tempfile::tempdir;
use tromino::{Format, Spec};

const RECURRENCE: &str = "pieces = 'L,domino'\nfigure = 'board'\n\
    [[panel]]\nboard = '####/####'\n\
    [[panel]]\nbefore = '='\nboard = 'A###/A###'\n\
    [[panel]]\nbefore = '+'\nboard = 'AA##/BB##'\n";

fn svg(toml: &str) -> String {
    String::from_utf8(Spec::from_toml(toml).unwrap().render(Format::Svg).unwrap()).unwrap()
}

/// For each panel, how many tiles it shows.
fn tiles(toml: &str) -> Vec<usize> {
    let text = svg(toml);
    let document = roxmltree::Document::parse(&text).unwrap();
    let panels = document.descendants().filter(|node| node.attribute("data-name") == Some("panel"));
    panels
        .map(|panel| panel.descendants().filter(|node| node.has_attribute("data-tile")).count())
        .collect()
}

/// The words of the TikZ picture, which keeps text as text.
fn words(toml: &str) -> String {
    String::from_utf8(Spec::from_toml(toml).unwrap().render(Format::Tikz).unwrap()).unwrap()
}

#[test]
fn panels_inherit_keys_and_replace_them() {
    assert_eq!(tiles(RECURRENCE), [0, 1, 2]);
    let sheet = "order = 2\nhole = [1, 1]\nlevel = 1\n\
        [[panel]]\n[[panel]]\nlevel = 2\n[[panel]]\nboard = 'L:2'\n[[panel]]\nfigure = 'board'\n\
        [[panel]]\norder = 1\neach = 'level'\n";
    assert_eq!(tiles(sheet), [1, 5, 1, 0, 0, 1]);
}

#[test]
fn signs_stand_between_panels_and_are_described() {
    let tikz = words(RECURRENCE);
    assert!(tikz.contains("{$=$}") && tikz.contains("{$+$}") && !tikz.contains("(a)"), "{tikz}");
    let alt = Spec::from_toml(RECURRENCE).unwrap().draw().unwrap().alt().unwrap();
    assert_eq!(
        alt,
        "3 panels. The empty 2 × 4 board. = The 2 × 4 board, with one tile laid. + The 2 × 4 board, with 2 tiles laid."
    );
}

#[test]
fn sub_captions_tell_panels_apart_unless_they_are_given() {
    let holes = "size = 7\nlabels = 'none'\n[[panel]]\nhole = [0, 0]\n[[panel]]\nhole = [1, 2]\n";
    assert!(words(holes).contains("hole (1, 2)"));
    let given = words(&format!("first-letter = 'c'\n{holes}caption = 'inside'\n"));
    assert!(given.contains("(d) inside") && given.contains("(c) hole (0, 0)"), "{given}");
    assert!(words("[[panel]]\n[[panel]]\ntheme = 'print'\n").contains("(b)"));
}

#[test]
fn a_key_that_no_panel_uses_warns() {
    let toml = "hole = [0, 1]\nbraces = true\n[[panel]]\ndepth = 2\n[[panel]]\nhole = [1, 1]\n";
    let warnings = Spec::from_toml(toml).unwrap().draw().unwrap().warnings(Format::Svg).unwrap();
    let [own, shared] = &warnings[..] else { panic!("{warnings:?}") };
    assert!(own.starts_with("panel 1:") && own.contains("depth") && shared.contains("braces"));
}

#[test]
fn an_error_shows_the_line_of_its_panel_and_files_stay_under_the_root() {
    let outer = tempdir().unwrap();
    let folder = outer.path().join("book");
    std::fs::create_dir(&folder).unwrap();
    std::fs::write(outer.path().join("secret.txt"), "##/#.").unwrap();
    for (line, expected) in [
        ("hole = [9, 9]", "off the 8 × 8 board"),
        ("width = 300", "for the whole sheet"),
        ("before = 3", "must be text"),
        ("board = '../secret.txt'", "outside the root"),
        ("[[figure.panel.panel]]", "for the whole sheet"),
    ] {
        let manifest =
            format!("[[figure]]\noutput = 'a.svg'\n[[figure.panel]]\n[[figure.panel]]\n{line}\n");
        std::fs::write(folder.join("tromino.toml"), manifest).unwrap();
        let message = failure(&mut tromino(&folder, "build --root ."), 2);
        assert!(message.contains("tromino.toml:5: ") && message.contains(expected), "{message}");
    }
}

#[test]
fn a_panel_that_cannot_honour_a_key_inherits_as_a_manifests_figure_does() {
    for (sheet, panel, count) in [
        ("hole = [0, 1]", "size = '2x3'", 2),
        ("hole = [0, 1]", "size = 4\npieces = 'domino'", 8),
        ("level = 1", "size = 5\nhole = [2, 2]", 8),
        ("color-by = 'level'", "size = '2x3'", 2),
        ("visit = 'br,bl,tr,tl'", "size = '2x3'", 2),
    ] {
        assert_eq!(
            tiles(&format!("{sheet}\n[[panel]]\n[[panel]]\n{panel}\n"))[1],
            count,
            "{sheet}"
        );
        let block = tromino::Block::new(panel).defaults(tromino::Block::new(sheet));
        assert_eq!(
            block.spec().unwrap().solve().unwrap().next().unwrap().unwrap().piece_count(),
            count as u64
        );
    }
}

#[test]
fn a_panel_keeps_an_inherited_hole_that_it_can_honour() {
    // Straight trominoes tile the 8 × 8 board only round such a hole.
    assert_eq!(tiles("hole = [2, 2]\n[[panel]]\n[[panel]]\npieces = 'I'\n"), [21, 21]);
}

#[test]
fn a_default_step_keeps_a_part_of_a_worksheet_and_is_noted_for_other_figures() {
    let drawn = |own: &str, defaults: &str| {
        let drawing =
            tromino::Block::new(own).defaults(tromino::Block::new(defaults)).draw().unwrap();
        (drawing.render(Format::Svg).unwrap(), drawing.notes().to_vec())
    };
    assert_eq!(
        drawn("figure = 'worksheet'", "step = 0"),
        drawn("figure = 'worksheet'\nstep = 0", "")
    );
    let (picture, notes) = drawn("figure = 'induction'", "step = 0");
    assert_eq!(picture, drawn("figure = 'induction'", "").0);
    assert!(notes[0].starts_with("the default --step is not used here"), "{notes:?}");
    assert_eq!(drawn("figure = 'induction'", "each = 'level'\nstep = 0").1, [""; 0]);
}
