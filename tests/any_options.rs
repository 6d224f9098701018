//! Any mix of options gives a well-formed file or an error with a way out, and never a panic.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use tromino::{Format, Spec};

const OPTIONS: [(&str, &[&str]); 27] = [
    ("order", &["0", "1", "2", "0-2"]),
    ("size", &["1x1", "2x3", "5", "5x8", "1x3", "2x5"]),
    ("hole", &["0,0", "1,1", "random", "none"]),
    ("figure", &["board", "pieces", "split", "induction", "rep-tile"]),
    ("figure", &["tree", "worksheet", "holes", "blocks"]),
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

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_figure_or_a_hint(
        picks in prop::collection::vec((select(&OPTIONS[..]), any::<Index>()), 1..6),
        format in select(&[Format::Svg, Format::Png, Format::Pdf, Format::Tikz][..]),
    ) {
        let spec = picks.iter().try_fold(Spec::new(), |spec, ((key, values), pick)| spec.set(key, values[pick.index(values.len())]));
        match (spec.and_then(|spec| spec.render(format)), format) {
            (Err(error), _) => prop_assert!(error.hint().is_some(), "{}", error),
            (Ok(bytes), Format::Png) => prop_assert!(png::Decoder::new(std::io::Cursor::new(bytes)).read_info().is_ok()),
            (Ok(bytes), Format::Pdf) => prop_assert!(bytes.trim_ascii_end().ends_with(b"%%EOF")),
            (Ok(bytes), _) => {
                let text = String::from_utf8(bytes).unwrap();
                prop_assert!(!text.contains("NaN") && !text.contains("inf"));
                prop_assert!(format != Format::Svg || roxmltree::Document::parse(&text).is_ok());
            }
        }
    }
}
