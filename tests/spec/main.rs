//! The library's builder, and the page that lists the options.

#[path = "../common/mod.rs"]
mod common;
mod drawing;
mod keywords;

use std::collections::BTreeSet;

use common::{stdout, stdout_text};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tromino::{Board, Cell, ErrorKind, Format, Spec, Theme};

fn svg(spec: Spec) -> Vec<u8> {
    spec.render(Format::Svg).unwrap()
}

/// The long options in `text`, from the lines that start with one.
fn options(text: &str, start: &str) -> BTreeSet<String> {
    let lines = text.lines().filter_map(|line| line.trim_start().strip_prefix(start));
    let flags = lines.filter(|line| line.starts_with('-')).filter_map(|line| line.split_once("--"));
    flags.map(|(_, rest)| rest.split([' ', '`']).next().unwrap().to_owned()).collect()
}

#[test]
fn the_options_page_has_a_row_for_each_option_and_no_other() {
    let help = ["draw", "grid", "build"].map(|command| stdout_text(&format!("{command} --help")));
    let entries =
        help.iter().flat_map(|help| help.lines()).filter(|line| !line.starts_with("       "));
    let mut real = options(&entries.collect::<Vec<_>>().join("\n"), "");
    real.remove("help");
    let page = include_str!("../../docs/options.md");
    assert_eq!(options(page, "| `"), real);
    for words in help[0].split("[possible").skip(1) {
        let words = words.split_once(':').unwrap().1.split(']').next().unwrap();
        for word in words.split(',').map(str::trim) {
            assert!(page.contains(&format!("`{word}`")), "docs/options.md lacks `{word}`");
        }
    }
}

#[test]
fn methods_keys_and_flags_agree() {
    let flags = stdout("draw -k 2 --hole 1,2 --theme print --caption Hello --axes");
    let built = Spec::new().order(2).hole(1, 2).theme(Theme::named("print").unwrap());
    assert!(svg(built.caption("Hello").set("axes", "true").unwrap()) == flags);
    let toml = "size = 4\nhole = [1, 2]\ntheme = 'print'\ncaption = 'Hello'\naxes = true";
    assert!(svg(Spec::from_toml(toml).unwrap()) == flags);
}

#[test]
fn the_hole_of_a_board_stays_put_when_cells_are_renamed() {
    let spec = Spec::new().board(Board::new(2, Cell::new(0, 1)).unwrap());
    let renamed = spec.set("origin", "bottom-left").unwrap().set("index-from", "1").unwrap();
    assert!(svg(renamed) == stdout("draw -k 2 --origin bottom-left --index-from 1 --hole 2,4"));
}

#[test]
fn bad_values_are_errors_when_drawn() {
    let new = Spec::new;
    for spec in
        [new().order(32), new().size(0, 3), new().size(u32::MAX, 3), new().hole(u32::MAX, 0)]
    {
        assert_eq!(spec.render(Format::Svg).unwrap_err().kind(), ErrorKind::InvalidOption);
    }
    assert!(new().order(99).order(1).render(Format::Svg).is_ok());
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn no_value_panics_and_flags_and_keys_fail_alike(value in "[-0-9,x×–.em$( ]{0,9}") {
        for key in ["order", "size", "hole", "window", "cell", "dpi", "palette", "quadrant-names"] {
            let message = |error: tromino::Error| error.message().to_owned();
            let from_toml = Spec::from_toml(&format!("{key} = '{value}'")).err().map(message);
            prop_assert_eq!(Spec::new().set(key, &value).err().map(message), from_toml);
        }
    }
}
