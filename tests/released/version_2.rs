//! What 0.2 added to the library, with the types that a program may have written out.

use std::hash::Hash;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use tromino::{
    Arity, Block, BoardArea, CaptionPart, Cell, Drawing, Error, ErrorKind, FaultKind, Format, Key,
    Matrix, Piece, Report, Result, Solution, Spec, Theme, Wording,
};

use crate::{is_plain_value, is_shareable, survives_unwinding};

/// Each key's name, section, arity, the name of its value, and its words.
pub fn released_keys() -> impl Iterator<Item = [&'static str; 5]> {
    include_str!("../fixtures/version-2/keys.tsv").lines().skip(1).map(|row| {
        let fields = row.split('\t').map(|field| if field == "-" { "" } else { field });
        fields.collect::<Vec<_>>().try_into().unwrap()
    })
}

#[test]
fn the_types_of_0_2_keep_their_traits() {
    fn is_copied<T: Copy>() {}
    fn is_compared<T: Eq>() {}
    fn is_hashed<T: Hash>() {}
    is_plain_value::<Arity>();
    is_shareable::<(Block, BoardArea, CaptionPart, Drawing, Key, Matrix, Piece, Solution)>();
    is_shareable::<Wording>();
    is_copied::<(Key, Wording)>();
    is_compared::<(CaptionPart, Piece, Wording, tromino::Fault)>();
    is_hashed::<Piece>();
    survives_unwinding::<(Arity, Block, BoardArea, CaptionPart, Key, Matrix, Piece, Solution)>();
    survives_unwinding::<Wording>();
    assert_eq!(Wording::default(), Wording::Flags);
    for word in ["svg", "png", "pdf", "tikz", "tex", "gif", "html"] {
        let format: Result<Format, Error> = word.parse();
        assert_eq!(format.unwrap().to_string(), word);
    }
    let _: fn(Vec<std::ffi::OsString>) -> u8 = tromino::run_command_line_with;
}

#[test]
fn the_table_of_0_2_only_grows() {
    assert_eq!(released_keys().count(), 63);
    for [name, section, arity, value_name, words] in released_keys() {
        let key: Key = Key::all().find(|key| key.name() == name).expect(name);
        let arity = match arity {
            "Switch" => Arity::Switch,
            // One value is still a list of parts, so a key may come to take more.
            "One" if key.arity() == Arity::Parts => Arity::Parts,
            "One" => Arity::One,
            "Parts" => Arity::Parts,
            _ => Arity::Many,
        };
        let facts: (&'static str, &'static str, Arity, &'static str) =
            (key.name(), key.section(), key.arity(), key.value_name());
        assert_eq!(facts, (name, section, arity, value_name));
        let (offered, help): (Vec<&'static str>, &'static str) = (key.words(), key.help());
        assert!(!help.is_empty(), "{name}");
        for word in words.split_whitespace() {
            assert!(
                offered.contains(&word) && Spec::new().set(name, word).is_ok(),
                "{name} {word}"
            );
        }
    }
}

/// A value of each kind that is no word of the table, between `;`.
const VALUES: [(&str, &str); 19] = [
    ("board", "##/#*;AA#/A##;.#/##;L:2;staircase:5;aztec:3;a.txt"),
    ("hole", "center"),
    ("pieces", "L;I;monomino;domino;trominoes;tetrominoes;pentominoes:1;L,I:2;###/.#."),
    ("pieces", "I4,L4,O4,T4,Z4;F5,I5,L5,N5,P5,T5,U5,V5,W5,X5,Y5,Z5"),
    ("tilings", "first;all;7;1-12;random;random:3"),
    ("distinct", "true;false"),
    ("shade", "3,4;0,0,2x4=red;row:2 col:2-5;quadrant:tl;hole;tile:7;level:2;diagonal:3+1"),
    ("shade", "checker;diagonal:3;none"),
    ("legend", "true;false"),
    ("mark", "0,0=$x$;0,0=dot;0,0=cross;0,0=circle"),
    ("focus", "quadrant:br"),
    ("box", "0,0,2x2;0,0,2x2=A"),
    ("note", "hole=the hole"),
    ("line", "0,0 1,1"),
    ("arrow", "0,0 0,1 1,1"),
    ("side", "top=$n$;bottom=a;left:0-3=b;right=c"),
    ("step", "last"),
    ("font-size", "9pt;12"),
    ("line-width", "0.4pt;1"),
];

#[test]
fn the_keys_of_0_2_take_their_values() -> Result<()> {
    for (key, values) in VALUES {
        for value in values.split(';') {
            Spec::new().set(key, value)?;
            Spec::from_toml(&format!("{key} = '{value}'"))?;
        }
    }
    let panels = "figure = 'board'\n[[panel]]\nboard = ['##', '#*']\n[[panel]]\nbefore = '='";
    assert_eq!(Spec::from_toml(panels)?.draw()?.boards(Format::Svg)?.len(), 2);
    Theme::from_toml(include_str!("../fixtures/version-2/theme.toml")).map(drop)
}

#[test]
fn drawings_of_0_2() -> Result<()> {
    let spec = Spec::new().order(2).set_all("hole", ["0,1"])?.caption("Side $2^k$");
    let drawing: Drawing = spec.clone().set("each", "level")?.draw()?;
    fn all(pictures: impl ExactSizeIterator<Item = Drawing> + Send + 'static) -> Vec<Drawing> {
        pictures.collect()
    }
    let files: Vec<(PathBuf, Format, Drawing)> = drawing.files("a-{step}.png")?;
    assert_eq!((files.len(), all(drawing.pictures()).len()), (3, 3));
    assert_eq!((&*files[2].0, files[2].1), (Path::new("a-2.png"), Format::Png));
    let animation = spec.clone().set("each", "level")?.set("animate", "true")?.draw()?;
    assert_eq!(animation.still()?.boards(Format::Svg)?.len(), 3);

    let drawing = spec.clone().set("cell", "10")?.set("margin", "5")?.draw()?;
    let caption: Vec<CaptionPart> = drawing.caption()?;
    let parts: Vec<(&str, Option<&str>)> =
        caption.iter().map(|it| (it.text(), it.mathml())).collect();
    assert!(parts[0] == ("Side ", None) && parts[1].1.unwrap().contains("<msup>"), "{parts:?}");
    let bare: Drawing = drawing.without_caption()?;
    let (size, areas): ((f64, f64), Vec<BoardArea>) =
        (bare.size(Format::Svg)?, bare.boards(Format::Svg)?);
    let area = &areas[0];
    let facts: ((f64, f64), f64, Cell, (u32, u32)) =
        (area.corner(), area.cell_side(), area.first_cell(), area.size());
    assert_eq!((size, facts), ((50.0, 50.0), ((5.0, 5.0), 10.0, Cell::new(0, 0), (4, 4))));
    let solution: &Solution = area.solution();
    assert!(solution.is_recursive());

    let (mut written, alt): (Vec<u8>, String) = (Vec::new(), bare.alt()?);
    let (): () = bare.write(Format::Svg, &mut written)?;
    assert!(written == bare.render(Format::Svg)? && alt.contains("4 × 4"));

    let drawing = Spec::new().size(2, 3).set("size", "2x3,3x3")?.set("delay", "50")?.draw()?;
    let (notes, warnings): (&[String], Vec<String>) =
        (drawing.notes(), drawing.warnings(Format::Pdf)?);
    assert!(notes.len() == 1 && warnings[0].contains("--delay"), "{notes:?} {warnings:?}");
    let no_font = spec.font(b"no font".to_vec()).render(Format::Svg);
    assert_eq!(no_font.unwrap_err().kind(), ErrorKind::Font);
    Ok(())
}

#[test]
fn solutions_and_counts_of_0_2() -> Result<()> {
    fn first(mut all: impl Iterator<Item = Result<Solution>> + Send + 'static) -> Result<Solution> {
        all.next().unwrap()
    }
    let solution = first(Spec::new().set("board", "##./#*.")?.solve()?)?;
    let facts: (u32, u32, Vec<Cell>, u64, bool) = (
        solution.rows(),
        solution.cols(),
        solution.holes(),
        solution.piece_count(),
        solution.contains(Cell::new(0, 2)),
    );
    assert_eq!(facts, (2, 3, vec![Cell::new(1, 1)], 1, false));
    let grid: Vec<Vec<Option<i64>>> = solution.grid()?;
    assert_eq!(grid, [[Some(1), Some(1), None], [Some(1), Some(0), None]]);
    let piece: Piece = solution.pieces().next().unwrap();
    let facts: (&str, u64, &str, &[Cell]) =
        (piece.name(), piece.number(), piece.label(), piece.cells());
    assert_eq!(facts, ("L", 1, "1", &[Cell::new(0, 0), Cell::new(0, 1), Cell::new(1, 0)][..]));

    let counts: Vec<String> = Spec::new().set("size", "2x3,6")?.count()?;
    assert_eq!(counts, ["2", "162"]);
    let stopped = Spec::new().size(12, 12).on_progress(|_: f64| ControlFlow::Break(()));
    assert_eq!(stopped.count().unwrap_err().kind(), ErrorKind::Cancelled);
    let why = Spec::new().size(2, 3).set("figure", "why")?.render(Format::Svg);
    assert_eq!(why.unwrap_err().kind(), ErrorKind::HasTiling);
    assert_eq!(format!("{:?}", ErrorKind::Undecided), "Undecided");
    Ok(())
}

#[test]
fn checks_of_0_2() -> Result<()> {
    let numbers: Matrix = Matrix::of_numbers(2, [0, 1, 1, 1].map(Some))?;
    let labels: Matrix = Matrix::of_labels([[None, Some("a")], [Some("a"), Some("a")]])?;
    for matrix in [numbers, labels] {
        let report: Report = Spec::new().matrix(matrix).check()?;
        let solution: Solution = report.solution();
        assert!(report.to_string().starts_with("valid") && solution.piece_count() == 1);
    }
    let reused = Spec::new().printout("1 1 2 2 1 1\n1 3 3 2 4 1\n5 3 6 4 4 7\n5 5 6 6 7 7\n");
    assert!(reused.check()?.is_valid());
    assert_eq!(reused.check_strictly()?.faults()[0].kind(), FaultKind::ReusedLabel);
    let too_many = Spec::new().printout("1 1 2\n1 2 2\n").set("pieces", "L:1,I")?.check()?;
    let kind = too_many.faults()[0].kind();
    assert_eq!((kind, kind.name()), (FaultKind::PieceCount, "piece-count"));

    let error = Spec::new().printout("1 1 1\n2 2 2\n").draw().unwrap_err();
    let details: &[String] = error.details();
    assert_eq!(details.len(), 2, "{details:?}");
    Ok(())
}

#[test]
fn blocks_of_0_2() -> Result<()> {
    let defaults =
        Block::new(String::from("theme = 'look.toml'")).folder("tests/fixtures/version-1");
    let block = Block::new("order = 2\nhole = [0, 1]").root(Path::new(".")).defaults(defaults);
    let given: [Option<Vec<String>>; 2] = [block.get("hole")?, block.get("theme")?];
    assert_eq!(given, [Some(vec!["0,1".to_owned()]), None]);
    let expected =
        Spec::new().order(2).hole(0, 1).set("theme", "tests/fixtures/version-1/look.toml")?;
    let (spec, drawing): (Spec, Drawing) = (block.spec()?, block.draw()?);
    assert_eq!(spec.render(Format::Svg)?, expected.render(Format::Svg)?);
    assert_eq!(drawing.render(Format::Svg)?, expected.render(Format::Svg)?);
    assert!(block.root("src").spec().unwrap_err().message().contains("outside the root"));

    let error = Block::new("order = 2\nhole = [9, 9]").at("notes.md", 40).draw().unwrap_err();
    let facts: (Option<&str>, Option<usize>) = (error.key(), error.line());
    assert_eq!(facts, (Some("hole"), Some(41)));
    Ok(())
}

#[test]
fn wordings_of_0_2() {
    let text = "add --index-from 1, --sheet or --from";
    for (wording, expected, option) in [
        (Wording::Flags, text, "--hole"),
        (Wording::Toml, "add `index-from = 1`, `sheet = true` or `from`", "`hole`"),
        (Wording::Python, "add `index_from=1`, `sheet=True` or `from_`", "`hole`"),
        (Wording::Typst, "add `index-from: 1`, `sheet: true` or `from`", "`hole`"),
    ] {
        let worded: String = wording.text(text);
        assert_eq!(worded, expected);
        let two_holes = Spec::new().printout("0 1 2 0\n1 1 2 2\n").draw();
        let error: Error = wording.error(two_holes.unwrap_err());
        assert!(error.to_string().contains(option), "{error}");
    }
}
