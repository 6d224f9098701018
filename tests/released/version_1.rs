//! The library, the keys and the flags of 0.1.

use std::borrow::Cow;
use std::collections::HashSet;
use std::fmt::Display;

use tromino::{
    Board, Cell, Corner, Error, ErrorKind, Fault, FaultKind, Format, Report, Result, Spec, Theme,
    Tile, Tiling,
};

use crate::{assert_has_flags, is_error, is_plain_value, is_shareable, survives_unwinding};

#[test]
fn the_types_of_0_1_keep_their_traits() {
    is_plain_value::<(Board, Cell, Corner, Tile, Format, ErrorKind, FaultKind)>();
    is_shareable::<(Spec, Theme, Tiling, Report, Fault)>();
    survives_unwinding::<(Board, Tile, Spec, Theme, Tiling, Report, Fault)>();
    is_error::<Error>();
    let _: (Spec, Theme) = Default::default();
    const CELL: Cell = Cell::new(1, 2);
    let Cell { row, col } = CELL;
    assert!(Cell { row, col } < Cell::new(2, 0));
}

#[test]
fn boards_and_tiles_of_0_1() -> Result<()> {
    let board: Board = Board::new(2, Cell::new(0, 1))?;
    let facts: (u32, u32, Option<Cell>, Option<u32>) =
        (board.rows(), board.cols(), board.hole(), board.order());
    assert_eq!(facts, (4, 4, Some(Cell::new(0, 1)), Some(2)));
    assert_eq!(Board::rectangle(4, 4, Some(Cell::new(0, 1)))?, board);

    let tiling: Tiling = Tiling::solve(board)?;
    let facts: (Board, u64, bool) = (tiling.board(), tiling.tile_count(), tiling.is_recursive());
    assert_eq!(facts, (board, 5, true));
    assert_eq!(tiling.tiles().collect::<HashSet<Tile>>().len(), 5);
    let tile: Tile = tiling.tile_at(Cell::new(2, 2)).unwrap();
    let facts: (u64, Option<u32>, Cow<'_, str>) =
        (tile.number(), tile.level(), tiling.label(&tile));
    assert_eq!(facts, (1, Some(1), "1".into()));
    let cells: [Cell; 3] = tile.cells();
    assert_eq!(cells, [Cell::new(1, 2), Cell::new(2, 1), Cell::new(2, 2)]);
    let turn = match tile.orientation() {
        Corner::TopLeft => 0,
        Corner::TopRight => 1,
        Corner::BottomLeft => 2,
        Corner::BottomRight => 3,
    };
    assert_eq!((turn, Corner::BottomRight as usize), (0, 3));
    Ok(())
}

#[test]
fn specs_of_0_1() -> Result<()> {
    let board = Board::new(1, Cell::new(0, 1))?;
    let expected: Vec<u8> = Spec::new().order(1).hole(0, 1).render(Format::Svg)?;
    let same = [
        Spec::default().size(2, 2).set("hole", "0,1")?,
        Spec::from_toml("order = 1\nhole = [0, 1]")?,
        Spec::new().board(board).theme(Theme::named("textbook")?),
        Spec::new().tiling(Tiling::solve(board)?).theme(Theme::from_toml("version = 1")?),
        Spec::new().printout("1 0\n1 1\n"),
        Spec::new().printout(b"1 0\n1 1\n".to_vec()).set("caption", "")?,
    ];
    for spec in same {
        let mut bytes = Vec::new();
        let (): () = spec.write(Format::Svg, &mut bytes)?;
        assert_eq!(bytes, expected);
    }
    use Format::{Gif, Html, Pdf, Png, Svg, Tex, Tikz};
    for format in [Svg, Png, Pdf, Tikz, Tex, Gif, Html] {
        assert!(!Spec::new().order(1).caption(String::from("a")).render(format)?.is_empty());
    }
    Ok(())
}

#[test]
fn reports_and_errors_of_0_1() -> Result<()> {
    let right: Report = Report::from_text("0 1\n1 1")?;
    let facts: (bool, &[Fault], &[String]) = (right.is_valid(), right.faults(), right.notes());
    assert_eq!(facts, (true, &[][..], &[][..]));
    let _: Tiling = right.into_tiling()?;

    let wrong = Report::from_rows(vec![["a", "a", "a"], ["b", "b", "b"]])?;
    let fault: &Fault = &wrong.faults()[0];
    let facts: (FaultKind, &[Cell], &'static str) =
        (fault.kind(), fault.cells(), fault.kind().name());
    assert_eq!((facts.0, facts.1.len(), facts.2), (FaultKind::TileShape, 3, "tile-shape"));
    assert_eq!((fault as &dyn Display).to_string(), fault.message());
    assert_eq!(wrong.into_tiling().unwrap_err().kind(), ErrorKind::WrongTiling);
    use FaultKind::*;
    let kinds =
        [TileSize, TileShape, Uncovered, Overlap, OffBoard, ReusedLabel, BoardSize, HolePlace];
    let names = kinds.into_iter().chain([HoleCount]).map(FaultKind::name);
    assert_eq!(
        names.collect::<Vec<_>>().join(" "),
        "tile-size tile-shape uncovered overlap off-board reused-label board-size hole-place \
         hole-count"
    );

    let error: Error = Spec::from_toml("\nordr = 1").unwrap_err();
    let facts: (ErrorKind, &str, Option<&str>, Option<usize>) =
        (error.kind(), error.message(), error.hint(), error.line());
    let hint = Some("did you mean `order`?");
    assert_eq!(facts, (ErrorKind::InvalidOption, "unknown key `ordr`", hint, Some(2)));
    let kind = |spec: Spec| spec.render(Format::Svg).unwrap_err().kind();
    assert_eq!(Theme::named("nope").unwrap_err().kind(), ErrorKind::InvalidTheme);
    assert_eq!(kind(Spec::new().order(31)), ErrorKind::Limit);
    assert_eq!(kind(Spec::new().printout("")), ErrorKind::Unreadable);
    assert_eq!(kind(Spec::new().size(3, 3)), ErrorKind::NoTiling);
    assert_eq!(kind(Spec::new().set("font", "Cargo.toml")?), ErrorKind::Font);
    assert_eq!(kind(Spec::new().set("from", "no such file")?), ErrorKind::Io);
    let _: Result<(), std::fmt::Error> = Ok(());
    Ok(())
}

/// Each key, with every word that it took, or else with a value of each kind.
const KEYS_OF_0_1: [(&str, &str); 42] = [
    ("order", "3 1-4 1,3"),
    ("size", "8 5x9 4-7 2x3,5x9 5x2-9"),
    ("hole", "0,1 (0,1) [0,1] random all none"),
    ("seed", "7"),
    ("count", "2"),
    ("index-from", "0 1"),
    ("origin", "top-left bottom-left"),
    ("first-tile", "0"),
    ("visit", "tl,tr,br,bl"),
    ("numbering", "preorder postorder level row-major"),
    ("window", "0,0,2x4 0,0,2 0,0,2,4"),
    ("from", "a.txt"),
    ("figure", "tiling board pieces split induction rep-tile tree worksheet holes blocks"),
    ("level", "2"),
    ("show-faults", "true false"),
    ("variable", "n"),
    ("form", "down up numbers"),
    ("braces", "true false"),
    ("quadrant-names", "A,B,C,D"),
    ("depth", "2"),
    ("each", "level quadrant tile none"),
    ("step", "0"),
    ("highlight", "new none"),
    ("sheet", "true false"),
    ("columns", "2"),
    ("subcaption", "auto none letters text"),
    ("first-letter", "c"),
    ("animate", "true false"),
    ("delay", "100"),
    ("labels", "auto none tile cell"),
    ("axes", "true false"),
    ("caption", "$2^k$"),
    ("alt", "text"),
    ("lang", "en zh"),
    ("font", "a.otf"),
    ("theme", "textbook print hatch outline slides dark a.toml"),
    ("palette", "textbook greys okabe-ito none red,blue"),
    ("color-by", "neighbors level orientation number quadrant"),
    ("background", "none white"),
    ("output", "a.svg -"),
    ("format", "svg png pdf tikz tex gif html"),
    ("svg-layout", "auto tiles compact"),
];
const LENGTHS_OF_0_1: [(&str, &str); 4] =
    [("cell", "8 8px 6pt 2mm 1cm 1in"), ("width", "60mm"), ("margin", "0"), ("dpi", "300 72.5")];

#[test]
fn the_keys_of_0_1_take_their_values() {
    for (key, values) in KEYS_OF_0_1.into_iter().chain(LENGTHS_OF_0_1) {
        for value in values.split(' ') {
            assert!(Spec::new().set(key, value).is_ok(), "{key} = {value}");
            assert!(Spec::from_toml(&format!("{key} = '{value}'")).is_ok(), "{key} = {value}");
        }
    }
}

#[test]
fn the_commands_of_0_1_keep_their_flags() {
    let keys: Vec<String> =
        KEYS_OF_0_1.iter().chain(&LENGTHS_OF_0_1).map(|(key, _)| format!("--{key}")).collect();
    let commands = [
        ("draw", format!("{} -k -o --spec --root --describe", keys.join(" "))),
        ("grid", format!("{} -k --format --hole-mark --spec --root", keys[..12].join(" "))),
        ("check", "--json --strict -k --order --size --hole --index-from --origin".to_owned()),
        ("build", "--check --watch --root".to_owned()),
        ("init", "-o --output".to_owned()),
        ("themes", String::new()),
        ("mdbook", String::new()),
        ("completions", String::new()),
        ("man", String::new()),
    ];
    for (command, flags) in commands {
        assert_has_flags(command, &flags);
    }
}
