//! Any mix of options gives a well-formed file or an error with a way out, and never a panic.

use std::cell::RefCell;
use std::collections::HashMap;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{RngSeed, TestRunner};
use tromino::{Format, Spec};

const OPTIONS: &[(&str, &[&str])] = &[
    ("order", &["0", "1", "2", "0-2"]),
    ("size", &["1x1", "2x3", "5", "5x8", "1x3", "2x5"]),
    ("hole", &["0,0", "1,1", "random", "none"]),
    ("figure", &["board", "pieces", "split", "induction", "rep-tile"]),
    ("figure", &["tree", "worksheet", "holes", "blocks", "why"]),
    ("theme", &["print", "hatch", "outline", "slides", "dark"]),
    ("each", &["level", "quadrant", "tile"]),
    ("step", &["0", "1", "5"]),
    ("level", &["0", "1", "2"]),
    ("columns", &["1", "3"]),
    ("axes", &["true"]),
    ("braces", &["true"]),
    ("labels", &["tile", "cell", "none"]),
    ("cell", &["0.001", "1", "2", "5", "13.3", "2mm"]),
    ("width", &["1", "50", "333", "20mm"]),
    ("margin", &["0", "0.5"]),
    ("dpi", &["1", "150"]),
    ("window", &["0,0,1x1", "1,1,2x1"]),
    ("origin", &["bottom-left"]),
    ("color-by", &["level", "orientation", "number", "quadrant"]),
    ("palette", &["none", "transparent", "#ff000080,blue"]),
    ("background", &["none", "black"]),
    ("caption", &["$2^k$ {step} <a & b>", " ", "\n"]),
    ("subcaption", &["letters", "{n}"]),
    ("first-tile", &["0", "1000000000000000000"]),
    ("svg-layout", &["compact"]),
    ("quadrant-names", &["a,,c,$x$"]),
];

const FORMATS: [Format; 7] =
    [Format::Svg, Format::Png, Format::Pdf, Format::Tikz, Format::Tex, Format::Gif, Format::Html];

const CASES: u32 = 420;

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
    let mixes =
        (prop::collection::vec((select(OPTIONS), any::<Index>()), 1..6), select(&FORMATS[..]));
    let drawn = RefCell::new(HashMap::new());
    let run = TestRunner::new(config).run(&mixes, |(picks, format)| {
        let set = |spec: Spec, ((key, values), pick): &((&str, &[&str]), Index)| {
            spec.set(key, values[pick.index(values.len())])
        };
        match picks.iter().try_fold(Spec::new(), set).and_then(|spec| spec.render(format)) {
            Err(error) => prop_assert!(error.hint().is_some(), "{}", error),
            Ok(bytes) => {
                prop_assert!(is_well_formed(format, bytes));
                *drawn.borrow_mut().entry(format).or_insert(0) += 1;
            }
        }
        Ok(())
    });
    run.unwrap();
    // Errors alone would satisfy the property, so a good share of each format must be drawn.
    for format in FORMATS {
        let count = drawn.borrow().get(&format).copied().unwrap_or(0);
        assert!(count >= CASES / FORMATS.len() as u32 / 4, "{count} figures in {format:?}");
    }
}
