//! The door for bindings, held against the command.

use std::fs;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};

use tromino::{Arity, Block, Cell, ErrorKind, FaultKind, Format, Key, Matrix, Spec};

use crate::common::{stdout, stdout_text};

fn spec(toml: &str) -> Spec {
    Spec::from_toml(toml).unwrap()
}

#[test]
fn each_picture_is_the_step_that_the_command_draws() {
    let drawing = spec("order = 2\neach = 'level'").draw().unwrap();
    assert_eq!(drawing.pictures().len(), 3);
    for (step, picture) in drawing.pictures().enumerate() {
        let flags = format!("draw -k 2 --each level --step {step}");
        assert!(picture.render(Format::Svg).unwrap() == stdout(&flags));
        let described = stdout_text(&format!("{flags} --describe"));
        assert_eq!(picture.alt().unwrap(), described.lines().next().unwrap());
    }
    assert_eq!(drawing.render(Format::Svg).unwrap_err().kind(), ErrorKind::InvalidOption);
    for whole in ["sheet", "animate"] {
        let drawing = spec(&format!("each = 'level'\n{whole} = true")).draw().unwrap();
        assert_eq!(drawing.pictures().len(), 1);
    }
}

#[test]
fn files_are_named_as_the_command_names_them() {
    let names = |toml: &str, path: &str| -> Vec<String> {
        let files = spec(toml).draw().unwrap().files(path).unwrap();
        files.iter().map(|(path, ..)| path.display().to_string()).collect()
    };
    assert_eq!(names("order = 1\neach = 'level'", "a.svg"), ["a-0.svg", "a-1.svg"]);
    assert_eq!(names("order = 1\neach = 'level'", "a.pdf"), ["a.pdf"]);
    assert_eq!(names("order = '1-2'\neach = 'level'", "{k}.gif"), ["1.gif", "2.gif"]);
    assert_eq!(names("figure = 'worksheet'", "{step}.png"), ["0.png", "1.png"]);
}

#[test]
fn the_size_is_that_of_the_picture() {
    let drawing = spec("order = 2\ncell = 10\nmargin = 30\nlabels = 'none'").draw().unwrap();
    let (width, height) = drawing.size(Format::Png).unwrap();
    let png = drawing.render(Format::Png).unwrap();
    let side = |at: usize| f64::from(u32::from_be_bytes(png[at..at + 4].try_into().unwrap()));
    assert_eq!((width.ceil(), height.ceil()), (side(16), side(20)));
}

#[test]
fn a_document_can_take_the_caption_out_of_the_picture() {
    let drawing = spec("order = 2\ncaption = 'Order {k} < $2^{k}$'").draw().unwrap();
    let parts = drawing.caption().unwrap();
    assert_eq!(parts.iter().map(|part| part.text()).collect::<Vec<_>>(), ["Order 2 < ", "2^{k}"]);
    assert!(parts[0].mathml().is_none() && parts[1].mathml().unwrap().contains("<msup>"));
    assert!(drawing.without_caption().unwrap().render(Format::Svg).unwrap() == stdout("draw -k 2"));

    let changing = spec("each = 'level'\nanimate = true\ncaption = '{step}'").draw().unwrap();
    assert!(changing.caption().unwrap().is_empty());
    let kept = changing.without_caption().unwrap();
    assert!(kept.render(Format::Svg).unwrap() == changing.render(Format::Svg).unwrap());
}

#[test]
fn paper_gets_a_sheet_for_an_animation() {
    let still = spec("each = 'level'\nanimate = true\ndelay = 50").draw().unwrap().still().unwrap();
    assert!(still.render(Format::Svg).unwrap() == stdout("draw --each level --sheet"));
    assert!(still.warnings(Format::Pdf).unwrap().is_empty());
}

#[test]
fn only_options_that_are_idle_in_every_format_are_warned_of() {
    let warnings = |toml| spec(toml).draw().unwrap().warnings(Format::Svg).unwrap();
    assert!(warnings("width = '80mm'\ndpi = 300").is_empty());
    assert!(warnings("depth = 2")[0].contains("no effect"));
}

#[test]
fn a_block_reads_only_under_its_root_and_blames_its_line() {
    let folder = tempfile::tempdir().unwrap();
    let (root, outside) = (folder.path().join("book"), folder.path().join("outside.txt"));
    fs::create_dir(&root).unwrap();
    for path in [root.join("inside.txt"), outside] {
        fs::write(path, "1 0\n1 1\n").unwrap();
    }
    let block =
        |file| Block::new(format!("axes = true\nfrom = '{file}'")).folder(&root).root(&root);
    assert!(block("inside.txt").draw().is_ok());
    let error = block("../outside.txt").at("a.md", 7).draw().unwrap_err();
    assert!(error.to_string().starts_with("a.md:8: ") && error.message().contains("outside"));
    assert_eq!(block("../outside.txt").spec().unwrap_err().line(), None);
    assert_eq!(Block::new("ordr = 2").spec().unwrap_err().line(), None);
}

#[test]
fn defaults_are_layered_and_apply_only_where_they_mean_something() {
    let defaults =
        Block::new("cell = 20").defaults(Block::new("width = 99\ndepth = 2\naxes = true"));
    let drawing = Block::new("order = 2").defaults(defaults).draw().unwrap();
    assert!(drawing.render(Format::Svg).unwrap() == stdout("draw -k 2 --cell 20 --axes"));
    assert!(drawing.warnings(Format::Svg).unwrap().is_empty());
}

#[test]
fn a_list_is_a_repeated_flag() {
    let sheet = spec("order = 1\neach = 'level'\nsheet = true").set_all("subcaption", ["a,b", "c"]);
    let flags = "draw -k 1 --each level --sheet --subcaption a,b --subcaption c";
    assert!(sheet.unwrap().render(Format::Svg).unwrap() == stdout(flags));
    assert!(Spec::new().set_all("caption", ["a", "b"]).is_err());
    assert!(Spec::new().set_all("hole", [""; 0]).is_err());
}

#[test]
fn a_font_in_memory_draws_like_its_file() {
    let path = concat!(env!("OUT_DIR"), "/LibertinusSerif-Italic.otf");
    let svg = |spec: Spec| spec.caption("Abc").render(Format::Svg);
    let from_bytes = svg(Spec::new().font(fs::read(path).unwrap())).unwrap();
    assert!(from_bytes == svg(Spec::new().set("font", path).unwrap()).unwrap());
    assert!(from_bytes != svg(Spec::new()).unwrap());
    assert_eq!(svg(Spec::new().font(*b"no font")).unwrap_err().kind(), ErrorKind::Font);
}

#[test]
fn the_table_has_the_flags_of_the_help() {
    let help = stdout_text("draw --help");
    for key in Key::all() {
        assert!(help.contains(&format!("--{}", key.name())) && help.contains(key.section()));
        assert_eq!(key.arity() == Arity::Switch, key.value_name().is_empty(), "{}", key.name());
        for word in key.words() {
            assert!(Spec::new().set(key.name(), word).is_ok(), "{} {word}", key.name());
        }
    }
}

#[test]
fn a_spec_is_a_demand_on_text_and_on_a_matrix() {
    let matrix = Matrix::of_numbers(2, [1, 0, 1, 1].map(Some)).unwrap();
    for source in [Spec::new().printout("1 0\n1 1"), Spec::new().matrix(matrix)] {
        assert!(source.clone().order(1).hole(0, 1).check().unwrap().is_valid());
        let moved = source.clone().hole(0, 0).check().unwrap();
        assert_eq!(moved.faults()[0].kind(), FaultKind::HolePlace);
        assert_eq!(source.check().unwrap().solution().holes(), [Cell::new(0, 1)]);
    }
    let reused = Spec::new().printout("1 1 2 1 1 2\n1 2 2 1 2 2");
    assert!(reused.check().unwrap().is_valid() && !reused.check_strictly().unwrap().is_valid());
    assert_eq!(Spec::new().check().unwrap_err().kind(), ErrorKind::InvalidOption);
}

#[test]
fn grids_and_pieces_agree_with_the_command() {
    for (toml, flags) in [
        ("order = 2\nhole = [1, 2]", "-k 2 --hole 1,2"),
        ("size = '5x9'\nfirst-tile = 0", "--size 5x9 --first-tile 0"),
        ("board = 'L:2'\npieces = 'domino'", "--board L:2 --pieces domino"),
    ] {
        let solution = spec(toml).solve().unwrap().next().unwrap().unwrap();
        let printed = stdout(&format!("grid {flags} --format json"));
        let printed: serde_json::Value = serde_json::from_slice(&printed).unwrap();
        let grid = solution.grid().unwrap();
        assert_eq!(serde_json::json!(grid), printed["grid"]);
        for piece in solution.pieces() {
            assert_eq!(piece.name(), if piece.cells().len() == 2 { "domino" } else { "L" });
            for cell in piece.cells() {
                assert_eq!(grid[cell.row as usize][cell.col as usize], Some(piece.number() as i64));
            }
        }
    }
    assert_eq!(spec("size = '2x3'\ntilings = 'all'").solve().unwrap().count(), 2);
}

#[test]
fn counting_reports_progress_and_can_be_cancelled() {
    let counts = spec("size = '2x1-6'\npieces = 'L,domino'").count().unwrap();
    assert_eq!(counts, ["1", "2", "5", "11", "24", "53"]);

    let seen = Arc::new(Mutex::new(Vec::new()));
    let log = seen.clone();
    let watched = spec("size = 9").on_progress(move |done| {
        log.lock().unwrap().push(done);
        ControlFlow::Continue(())
    });
    assert_eq!(watched.count().unwrap(), ["1193600"]);
    let seen = seen.lock().unwrap();
    assert!(!seen.is_empty() && seen.is_sorted() && seen[seen.len() - 1] <= 1.0);
    let cancelled = spec("size = 9").on_progress(|_| ControlFlow::Break(())).count();
    assert_eq!(cancelled.unwrap_err().kind(), ErrorKind::Cancelled);
}
