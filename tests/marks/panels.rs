//! Panels that are joined by signs, and that repeat each other's tiles.

use super::*;

fn joined(panels: &[String]) -> String {
    let tables = panels.iter().map(|keys| format!("[[panel]]\n{keys}\n"));
    format!(
        "cell = 40\nlabels = 'none'\n{}",
        tables.collect::<Vec<_>>().join("").replacen(
            "\n[[panel]]\n",
            "\n[[panel]]\nbefore = '→'\n",
            9
        )
    )
}

/// The rows of colours of each board in the picture, from the left; the hole's too.
fn boards(toml: &str) -> Vec<(f64, Vec<Vec<[u8; 4]>>)> {
    let drawing = Spec::from_toml(toml).unwrap().draw().unwrap();
    let drawn = image(toml);
    let colors = |area: tromino::BoardArea| {
        let at = |row: u32, col: u32| {
            drawn.at(
                area.corner().0 as usize + 40 * col as usize + 20,
                area.corner().1 as usize + 40 * row as usize + 20,
            )
        };
        let rows =
            (0..area.size().0).map(|row| (0..area.size().1).map(|col| at(row, col)).collect());
        (area.corner().1 + 20.0 * f64::from(area.size().0), rows.collect())
    };
    drawing.boards(Format::Png).unwrap().into_iter().map(colors).collect()
}

#[test]
fn growth_from_any_hole_keeps_every_colour_on_one_centre_line() {
    for (row, col) in (0..64).map(|cell| (cell / 8, cell % 8)) {
        let panel = |order: usize| {
            format!("order = {order}\nhole = [{}, {}]", row % (1 << order), col % (1 << order))
        };
        let boards = boards(&joined(&[1, 2, 3].map(panel)));
        for (order, pair) in (1..).zip(boards.windows(2)) {
            let (side, [(small_middle, small), (middle, large)]) = (1 << order, pair) else {
                unreachable!()
            };
            let (top, left) = (row & side, col & side);
            let part: Vec<_> =
                large[top..top + side].iter().map(|it| it[left..left + side].to_vec()).collect();
            assert!(part == *small && (middle - small_middle).abs() <= 1.0, "{row},{col} {order}");
        }
    }
}

#[test]
fn typed_tiles_keep_their_looks_and_new_neighbours_differ() {
    for theme in ["textbook", "print"] {
        let typed = ["####/#AA#/#A##", "BB##/BAA#/#A##", "BBCC/BAAC/DA##"];
        let panels =
            typed.map(|board| format!("figure = 'board'\ntheme = '{theme}'\nboard = '{board}'"));
        let boards: Vec<_> = boards(&joined(&panels)).into_iter().map(|it| it.1).collect();
        assert!(
            boards.iter().all(|board| board[1][1] == boards[0][1][1])
                && boards[1][0][0] == boards[2][0][0]
        );
        let [a, b, c, d] = [(1, 1), (0, 0), (0, 2), (2, 0)].map(|(row, col)| boards[2][row][col]);
        assert!(a != b && a != c && a != d && b != c && b != d, "{theme}");
    }
}

#[test]
fn signs_have_one_size_and_stand_midway() {
    let toml = "order = 2\nsubcaption = ['$f_{n}$ and more words', 'b']\n[[panel]]\n[[panel]]\nbefore = '+'\nafter = '+ ⋯'";
    let signs = nodes(toml, "sign");
    let areas = Spec::from_toml(toml).unwrap().draw().unwrap().boards(Format::Png).unwrap();
    assert_eq!(texts(toml, "sign").len(), 2);
    assert!(
        signs.iter().all(|sign| sign.style.is_empty()),
        "one style, anchored in the middle: {signs:?}"
    );
    assert!(
        (signs[0].x - (areas[0].corner().0 + 160.0 + areas[1].corner().0) / 2.0).abs() < 1.0
            && signs[1].x > areas[1].corner().0 + 160.0
    );
}

#[test]
fn a_sketch_and_pieces_suit_the_board_beside_them() {
    for order in [2, 3, 4] {
        let toml = format!("order = {order}\n[[panel]]\nfigure = 'induction'\n[[panel]]\n");
        let areas = Spec::from_toml(&toml).unwrap().draw().unwrap().boards(Format::Png).unwrap();
        assert!(
            areas.len() == 3 && areas.iter().all(|area| area.cell_side() == areas[2].cell_side())
        );
    }
    assert_eq!(
        texts("[[panel]]\nfigure = 'pieces'\n[[panel]]\norder = 2", "subcaption"),
        ["(a)", "(b)", "(c)", "(d)", "(e)"]
    );
}
