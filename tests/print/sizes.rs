//! Type and lines, measured in what each format holds.

use crate::common::{Image, failure, tromino};
use crate::drawn::{Drawn, distinct};
use crate::{pdf, tikz};

const GIVEN: &str = "--font-size 8pt --line-width 0.6pt --theme print --caption H";

fn messages(args: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    failure(&mut tromino(folder.path(), &format!("draw {args}")), 0)
}

/// The numbers that follow `key` in `text`.
fn after<'a>(text: &'a str, key: &'a str) -> impl Iterator<Item = f64> + 'a {
    let is_numeric = |it: char| it.is_ascii_digit() || it == '.';
    text.split(key)
        .skip(1)
        .map(move |rest| rest.split(|it| !is_numeric(it)).next().unwrap().parse().unwrap())
}

#[test]
fn figures_of_a_physical_size_agree_unasked() {
    for figure in [
        "-k 1 --width 30mm",
        "-k 2 --width 60mm",
        "-k 3 --width 60mm",
        "--size 5x9 --width 5in",
        "--cell 8mm",
    ] {
        let drawn = Drawn::of(&format!("{figure} --theme print --caption H"));
        assert_eq!(drawn.type_sizes(), [9.0], "{figure}");
        assert_eq!(drawn.line_widths(), [0.68, 1.13], "{figure}");
    }
    assert_eq!(Drawn::of("--each level --sheet --width 60mm").type_sizes(), [9.0]);
    let poster = Drawn::of("--width 30in --caption H");
    assert_eq!(poster.text("H").size.round(), 36.0);
}

#[test]
fn given_sizes_hold_in_svg_pdf_and_tikz() {
    for size in ["-k 2 --width 60mm", "-k 3 --width 80mm", "--size 6 --cell 7mm", "-k 3"] {
        let args = format!("{size} --axes {GIVEN}");
        let svg = Drawn::of(&args);
        assert_eq!((svg.type_sizes(), svg.line_widths()), (vec![8.0], vec![0.6, 1.0]), "{size}");

        let pdf = pdf(&args);
        let first = |line: &str| line.split(' ').next().unwrap().parse::<f64>().unwrap();
        let widths = pdf.lines().filter(|line| line.ends_with(" w"));
        assert_eq!(distinct(widths.map(|line| first(line) * 0.75)), [0.6, 1.0], "{size}");
        let glyphs = pdf.lines().zip(pdf.lines().skip(1)).filter(|(_, next)| next.ends_with(" Do"));
        assert_eq!(distinct(glyphs.map(|(matrix, _)| first(matrix) * 750.0)), [8.0], "{size}");

        // Nodes are set at 10 of TeX's points, of which there are 72.27 to the inch.
        let tikz = tikz(&args);
        assert_eq!(distinct(after(&tikz, "scale=").map(|it| it * 720.0 / 72.27)), [8.0], "{size}");
        assert_eq!(distinct(after(&tikz, "line width=")), [0.6, 1.0], "{size}");
    }
}

#[test]
fn given_sizes_hold_in_a_png() {
    for size in ["-k 1 --width 20mm", "-k 2 --width 27mm"] {
        let args = format!("{size} --hole 0,0 --dpi 720 --labels none --palette white,white,white");
        let image = Image::draw(&format!("{args} {GIVEN}"));
        // A pixel is 0.1 pt. The runs of ink down the middle end with the capital's crossbar.
        let runs = |inked: Vec<bool>| -> Vec<usize> {
            inked.chunk_by(|a, b| a == b).filter(|run| run[0]).map(<[_]>::len).collect()
        };
        let is_ink = |x, y| image.at(x, y)[0] < 128;
        let down = runs((0..image.height).map(|y| is_ink(image.width * 5 / 8, y)).collect());
        assert_eq!(down[0], 10, "the frame of {size}");
        assert!(down.len() == 2 || down[1] == 6, "{down:?}");
        let rows = (0..image.height).map(|y| (0..image.width).any(|x| is_ink(x, y)));
        // Libertinus has capitals of 0.647 em.
        assert!(runs(rows.collect())[1].abs_diff(52) <= 1, "{size}");
    }
}

#[test]
fn every_figure_takes_the_given_sizes() {
    for figure in [
        "--figure board --axes",
        "--figure pieces",
        "--figure split --braces",
        "--figure induction",
        "--figure rep-tile",
        "--figure tree",
        "--figure worksheet",
        "--figure holes --size 5",
        "--figure blocks --size 7",
        "-k 2 --each tile --sheet",
        "-k 1-3 --sheet",
    ] {
        let [narrow, wide] =
            ["120mm", "170mm"].map(|it| Drawn::of(&format!("{figure} --width {it} {GIVEN}")));
        assert_eq!((narrow.type_sizes(), wide.type_sizes()), (vec![8.0], vec![8.0]), "{figure}");
        assert_eq!(narrow.line_widths(), wide.line_widths(), "{figure}");
    }
}

#[test]
fn numbers_shrink_only_where_they_would_not_fit() {
    let drawn = Drawn::of("-k 4 --width 60mm --font-size 10pt --caption H");
    assert_eq!(drawn.text("H").size.round(), 10.0);
    // Two digits are 0.93 em wide, and a cell is 10.4 pt.
    assert!((8.0..10.0).contains(&drawn.text("85").size));
    assert_eq!(Drawn::of("-k 2 --width 60mm --font-size 5pt").type_sizes(), [5.0]);
}

#[test]
fn the_warning_gives_the_size_that_tex_sets() {
    let args = "-k 4 --labels tile --width 40mm";
    let set = after(&tikz(args), "scale=").next().unwrap() * 720.0 / 72.27;
    let said = after(&messages(&format!("{args} -o a.tikz")), "smallest type is ").next().unwrap();
    assert!(said <= set && set < said + 0.1, "{said} {set}");
    // Numbers that are just legible in other formats stay so in TikZ.
    let args = "-k 3 --width 36mm";
    assert!((after(&tikz(args), "scale=").next().unwrap() * 720.0 / 72.27 - 6.0).abs() < 0.01);
    assert!(!messages(&format!("{args} -o a.tikz")).contains("warning"));
    assert!(messages("--font-size 5pt -o a.pdf").contains("larger --font-size"));
    assert!(messages("--line-width 0.2pt -o a.pdf").contains("larger --line-width"));
}

#[test]
fn tall_formulas_get_room() {
    let folder = tempfile::tempdir().unwrap();
    let tall = r"$\dfrac{\dfrac{g}{g}}{\dfrac{g}{g}}$";
    let mut command = tromino(folder.path(), "draw -k 1 --margin 0 --dpi 192 -o a.png --caption");
    command.arg(format!("{tall}\n{tall}")).assert().success();
    let image = Image::open(folder.path().join("a.png"));
    let rows: Vec<bool> =
        (0..image.height).map(|y| (0..image.width).any(|x| image.at(x, y)[2] < 160)).collect();
    // The board, and twice four letters and three bars, none touching another or cut off.
    assert_eq!(rows.chunk_by(|a, b| a == b).filter(|run| run[0]).count(), 15);
}

#[test]
fn an_unknown_command_warns_once_wherever_it_is() {
    for key in ["caption", "alt", "subcaption", "figure split --quadrant-names"] {
        let messages = messages(&format!(r"--{key} $\foo$,$\foo$,c,d -o a.svg"));
        assert_eq!(messages.matches(r"unknown command `\foo`").count(), 1, "{key}: {messages}");
    }
    assert!(!messages(r"--caption $\frac{4^k-1}{3}$ -o a.svg").contains("warning"));
}
