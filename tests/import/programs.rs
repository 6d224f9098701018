//! Students' programs in many styles, each run at every hole of the boards up to order 3.

use tromino::{Board, Cell, Report, Tile, Tiling};

const NAMES: &str = "ant bee cat dog eel fox gnu hen ibis jay kiwi lark mole newt owl pig quail \
    rat seal toad vole";

type Label = fn(&Tile) -> String;

/// The label of a tile, and the mark of the hole.
const LABELS: [(Label, &str); 8] = [
    (|tile| tile.number().to_string(), "0"),
    (|tile| NAMES.split(' ').nth(tile.number() as usize - 1).unwrap().to_owned(), "HOLE"),
    (|tile| ["SE", "SW", "NE", "NW"][tile.orientation() as usize].to_owned(), "XX"),
    (|tile| char::from(b'@' + tile.number() as u8).to_string(), "#"),
    (|tile| paint(tile, "#"), "\x1b[30m#\x1b[0m"),
    (|tile| paint(tile, "O"), "X"),
    (
        |tile| format!("\x1b[{}m#\x1b[0m", ["0", "1", "31", "1;31"][tile.orientation() as usize]),
        ".",
    ),
    (|tile| format!("\x1b[48;5;{}m  \x1b[0m", 20 + tile.number()), "\x1b[40m  \x1b[0m"),
];

const PROMPTS: [&str; 7] = [
    "",
    "Gap: ",
    "Gap (r c): ",
    "Order [1-3]? Hole (row, column)? ",
    "Enter the row and column ",
    "请输入特殊方格的位置(x,y)：",
    "Order: 2\nHole: 1 1\n\x1b[1mResult\x1b[0m\n",
];

/// `sign` in one of seven colours, which are plain, bold or underlined.
fn paint(tile: &Tile, sign: &str) -> String {
    let (effect, color) = ((tile.number() - 1) / 7, 31 + tile.number() % 7);
    format!("\x1b[{}{color}m{sign}\x1b[0m", ["", "1;", "4;"][effect as usize])
}

fn labels(tiling: &Tiling, label: impl Fn(&Tile) -> String, hole: &str) -> Vec<Vec<String>> {
    let side = 0..tiling.board().rows();
    let cell = |row, col| tiling.tile_at(Cell::new(row, col)).map_or(hole.into(), |it| label(&it));
    side.clone().map(|row| side.clone().map(|col| cell(row, col)).collect()).collect()
}

fn printed(rows: &[Vec<String>], separator: &str) -> String {
    rows.iter().map(|row| row.join(separator) + "\n").collect()
}

/// The output of the program numbered `style`. If `is_broken`, a cell of the last tile is given to
/// the first, or a list lacks that tile.
fn output(tiling: &Tiling, style: usize, is_broken: bool) -> String {
    let tiles: Vec<Tile> = tiling.tiles().collect();
    let last = tiles[tiles.len() - 1];
    let answer = match LABELS.get(style % 9) {
        Some(&(label, hole)) => {
            let mut rows = labels(tiling, label, hole);
            let other = tiles.iter().map(label).find(|other| *other != label(&last));
            if let Some(other) = other.filter(|_| is_broken) {
                rows[last.cells()[2].row as usize][last.cells()[2].col as usize] = other;
            }
            printed(&rows, [" ", "\t", ", ", " | "][style % 4])
        }
        None => {
            let line = |tile: &Tile| format!("lay {:?}\n", tile.cells().map(|it| (it.row, it.col)));
            tiles[..tiles.len() - usize::from(is_broken)].iter().map(line).collect()
        }
    };
    let board = |covered: &str, hole| printed(&labels(tiling, |_| covered.into(), hole), " ");
    let prompt = PROMPTS[style % 7];
    match style % 5 {
        0 => format!("{prompt}{answer}\nCovered:\n{}", board(["1", "#"][style % 2], "9")),
        1 => format!("{prompt}Before:\n{}After:\n{answer}", board("0", "-1")),
        2 => format!("{prompt}{answer}Done in 0.01 s\n"),
        _ => format!("{prompt}{answer}"),
    }
}

/// Calls `visit` with each board in several styles. Every 315 styles in a row have each mix of
/// labels, prompt and second board.
fn for_each_run(orders: &[u32], mut visit: impl FnMut(&Tiling, usize)) {
    let mut style = 0;
    for &order in orders {
        for at in 0..1 << (2 * order) {
            let hole = Cell::new(at >> order, at % (1 << order));
            let tiling = Tiling::solve(Board::new(order, hole).unwrap()).unwrap();
            for _ in 0..[0, 35, 18, 4][order as usize] {
                visit(&tiling, style);
                style += 1;
            }
        }
    }
}

#[test]
fn no_right_program_is_blamed_and_nearly_all_are_valid() {
    let (mut runs, mut valid) = (0, 0);
    for_each_run(&[1, 2, 3], |tiling, style| {
        let text = output(tiling, style, false);
        if let Ok(report) = Report::from_text(&text) {
            let read = report.clone().into_tiling().map(|it| it.board()).ok();
            assert_eq!(read, Some(tiling.board()), "{report}\n{text}");
            valid += 1;
        }
        runs += 1;
    });
    assert!(valid * 100 >= runs * 95, "{valid} of {runs}");
}

#[test]
fn no_broken_program_passes_and_most_are_wrong() {
    let (mut runs, mut wrong) = (0, 0);
    for_each_run(&[2, 3], |tiling, style| {
        let text = output(tiling, style, true);
        if let Ok(report) = Report::from_text(&text) {
            assert!(!report.is_valid(), "{report}\n{text}");
            wrong += 1;
        }
        runs += 1;
    });
    assert!(wrong * 100 >= runs * 80, "{wrong} of {runs}");
}

#[test]
fn bold_makes_another_colour() {
    let (plain, bold) = ("\x1b[34m#\x1b[0m", "\x1b[1m\x1b[34m#\x1b[m");
    let report = Report::from_text(format!("{bold}{bold}\n{plain}{bold}\n")).unwrap();
    assert_eq!(report.to_string(), "valid: 2 × 2, 1 tile, hole at (1,0), recursive");
}

#[test]
fn a_table_unlike_the_right_board_before_it_is_not_called_wrong() {
    let right = "2 2 3 3\n2 1 3 0\n4 1 1 5\n4 4 5 5\n";
    let text =
        format!("{right}\nVisited in the order\n9 5 7 3\n8 1 6 2\n4 16 11 13\n15 10 14 12\n");
    let error = Report::from_text(text).unwrap_err();
    assert!(error.message().ends_with("but a right one starts on line 1"), "{error}");
}

#[test]
fn a_prompt_may_run_into_the_first_line_of_any_layout() {
    for answer in [
        "GGRR\nGRXR\nBRRG\nBBGG\n",
        "🟩🟩🟥🟥\n🟩🟥⬛🟥\n🟦🟥🟥🟩\n🟦🟦🟩🟩\n",
        "cyan\tcyan\tblue\tblue\t\ncyan\tred\tgap\tblue\t\npink\tred\tred\ttan\t\npink\tpink\ttan\ttan\t\n",
        "1 1 2 1 2 2\n0 0 0 1 1 0\n0 2 0 3 1 3\n2 0 3 0 3 1\n2 3 3 2 3 3\n",
    ] {
        for prompt in PROMPTS.into_iter().skip(1).chain(["> ", "请输入k", "Size (e.g. 4)... "]) {
            for runs in [1, 2] {
                let text = format!("{prompt}{answer}").repeat(runs);
                let verdict = Report::from_text(&text).map(|report| report.to_string());
                let right = "valid: 4 × 4, 5 tiles, hole at (1,2), recursive";
                assert_eq!(verdict.ok().as_deref(), Some(right), "{text}");
            }
        }
    }
}
