//! What a printer asks of a figure.

use super::*;

#[test]
fn mixed_colours_look_like_a_translucent_veil() {
    let render = |svg: &[u8]| {
        let tree =
            resvg::usvg::Tree::from_data(svg, &Default::default(), &Default::default()).unwrap();
        let size = tree.size().to_int_size();
        let mut pixmap = resvg::tiny_skia::Pixmap::new(size.width(), size.height()).unwrap();
        resvg::render(&tree, Default::default(), &mut pixmap.as_mut());
        pixmap
    };
    for keys in [
        "focus = 'quadrant:tl'",
        "focus = 'row:2 col:3'\ntheme = 'dark'",
        "focus = 'diagonal:3+1'\nshade = 'checker'\nlevel = 2",
        "order = 7\ncell = 6\nfocus = '0,0,70x96'",
    ] {
        let toml = format!("labels = 'none'\n{keys}");
        let drawing = Spec::from_toml(&toml).unwrap().draw().unwrap();
        let (svg, veiled, area) = (
            drawing.render(Format::Svg).unwrap(),
            image(&toml),
            drawing.boards(Format::Png).unwrap().remove(0),
        );
        assert!(!String::from_utf8_lossy(&svg).contains("opacity"), "{keys}");
        let mixed = render(&svg);
        for (row, col) in
            (0..area.size().0).flat_map(|row| (0..area.size().1).map(move |col| (row, col)))
        {
            let [x, y] = [(area.corner().0, col), (area.corner().1, row)]
                .map(|(start, index)| (start + (f64::from(index) + 0.5) * area.cell_side()) as u32);
            let (own, other) = (mixed.pixel(x, y).unwrap(), veiled.at(x as usize, y as usize));
            assert!(
                [own.red(), own.green(), own.blue()]
                    .iter()
                    .zip(other)
                    .all(|(a, b)| a.abs_diff(b) <= 2),
                "{keys}: {row},{col}"
            );
        }
    }
    assert_eq!(picture("focus = 'quadrant:tl'").numbers().len(), 21, "each tile is there once");
}

#[test]
fn on_paper_text_and_rules_are_on_the_black_plate() {
    for keys in [
        "level = 2\naxes = true\ncaption = 'a'",
        "figure = 'induction'\nbraces = true",
        "figure = 'holes'\nsize = 5",
    ] {
        let source = tikz(&format!("width = '80mm'\n{keys}"));
        let colors =
            source.lines().filter_map(|line| line.trim().strip_prefix(r"\definecolor{tromino-"));
        for (role, value) in colors.filter_map(|line| line.split_once('}')) {
            let stem = role.trim_end_matches(|last: char| last.is_ascii_digit() || last == '-');
            match stem {
                "tile" | "shade" | "swatch" | "background" | "underlay" => {}
                "grid" | "cut" => assert!(value.starts_with("{gray}"), "{role}: {value}"),
                _ => assert_eq!(value, "{gray}{0}", "{role}"),
            }
        }
    }
    assert!(
        tikz("").contains("22252E")
            && !tikz("theme = 'dark'\nwidth = '80mm'").contains("background}{gray}")
    );
}

#[test]
fn on_paper_numbers_out_of_focus_are_grey() {
    let source = tikz("width = '80mm'\nfocus = 'quadrant:tl'");
    let inks =
        Vec::from_iter(source.lines().filter(|it| it.contains(r"\definecolor{tromino-label")));
    assert!(inks.len() > 1 && inks.iter().all(|it| it.contains("}{gray}{")), "{inks:?}");
}

#[test]
fn a_book_has_one_grey_for_its_grids_unless_its_theme_says() {
    let grey = |spec: Spec| {
        let source =
            String::from_utf8(spec.set("cell", "5mm").unwrap().render(Format::Tikz).unwrap())
                .unwrap();
        source.lines().find(|line| line.contains("{tromino-grid}")).unwrap().to_owned()
    };
    let board = |keys: &str| Spec::from_toml(&format!("figure = 'board'\n{keys}")).unwrap();
    let greys = ["", "shade = 'checker'", "shade = '1,1'", "theme = 'outline'"]
        .map(|keys| grey(board(keys)));
    assert!(greys.iter().all(|it| *it == greys[0]), "{greys:?}");
    let own = tromino::Theme::from_toml("board.grid = '#ccddff'").unwrap();
    assert!(grey(board("").theme(own)).contains("CCDDFF"));
}

#[test]
fn a_tikz_picture_stands_on_the_foot_of_its_board() {
    let baseline = |keys: &str| {
        let source = tikz(&format!("cell = 40\nmargin = 8\n{keys}"));
        source.split_once("baseline=").unwrap().1.split_once(']').unwrap().0.to_owned()
    };
    assert_eq!(
        [baseline(""), baseline("caption = 'a'\ncolor-by = 'level'\nlegend = true")],
        ["-246bp"; 2]
    );
}
