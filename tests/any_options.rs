//! Any mix of options gives a well-formed file or an error with a way out, and never a panic.

#[path = "common/samples.rs"]
mod samples;

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{RngSeed, TestRunner};
use tromino::{Arity, ErrorKind, Format, Key, Spec};

/// Each key of the table, with its words and its samples.
fn options() -> Vec<(&'static str, Vec<&'static str>)> {
    let values = |key: Key| match key.arity() {
        Arity::Switch => vec!["true", "false"],
        _ => [&key.words(), samples::of(key.name())].concat(),
    };
    Key::all().map(|key| (key.name(), values(key))).collect()
}

const FORMATS: [Format; 7] =
    [Format::Svg, Format::Png, Format::Pdf, Format::Tikz, Format::Tex, Format::Gif, Format::Html];

const CASES: u32 = 840;

fn is_well_formed(format: Format, bytes: Vec<u8>) -> bool {
    match format {
        Format::Png => png::Decoder::new(std::io::Cursor::new(bytes)).read_info().is_ok(),
        Format::Gif => gif::Decoder::new(&bytes[..])
            .is_ok_and(|gif| gif.into_iter().all(|frame| frame.is_ok())),
        Format::Pdf => bytes.trim_ascii_end().ends_with(b"%%EOF"),
        _ => {
            let text = String::from_utf8(bytes).unwrap();
            let has_bad_number =
                text.split(|c: char| !c.is_alphabetic()).any(|word| word == "NaN" || word == "inf");
            !has_bad_number
                && match format {
                    Format::Svg => roxmltree::Document::parse(&text).is_ok(),
                    Format::Html => text.contains("<svg") && text.trim_end().ends_with("</html>"),
                    _ => text.contains(r"\end{tikzpicture}"),
                }
        }
    }
}

#[test]
fn a_figure_or_a_hint() {
    let config = ProptestConfig {
        cases: CASES,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    // The figure decides what most other keys do, so every mix names one.
    let figures = Key::all().find(|key| key.name() == "figure").unwrap().words();
    let picks = prop::collection::vec((select(options()), any::<Index>()), 1..5);
    let mixes = (select(figures), picks, select(&FORMATS[..]));
    let (drawn, tried) = (RefCell::new(HashMap::new()), RefCell::new(HashSet::new()));
    let run = TestRunner::new(config).run(&mixes, |(figure, picks, format)| {
        let set = |spec: Spec, ((key, values), pick): &((&'static str, Vec<&str>), Index)| {
            tried.borrow_mut().insert(*key);
            spec.set(key, values[pick.index(values.len())])
        };
        let start = Spec::new().order(2).set("figure", figure).unwrap();
        match picks.iter().try_fold(start, set).and_then(|spec| spec.render(format)) {
            // The faults of a wrong tiling are its explanation.
            Err(error) if error.kind() == ErrorKind::WrongTiling => {
                prop_assert!(!error.details().is_empty())
            }
            Err(error) => prop_assert!(error.hint().is_some(), "{}", error),
            Ok(bytes) => {
                prop_assert!(is_well_formed(format, bytes));
                *drawn.borrow_mut().entry(format).or_insert(0) += 1;
            }
        }
        Ok(())
    });
    run.unwrap();
    assert_eq!(tried.borrow().len(), Key::all().count());
    // Errors alone would satisfy the property, so a good share of each format must be drawn.
    for format in FORMATS {
        let count = drawn.borrow().get(&format).copied().unwrap_or(0);
        assert!(count >= CASES / FORMATS.len() as u32 / 4, "{count} figures in {format:?}");
    }
}
