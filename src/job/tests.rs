//! Every key, on every figure, either changes the result or says that it does not.

use super::Job;
use crate::base::error::Result;
use crate::base::keyword::Keyword;
use crate::graphics::Format;
use crate::spec::{FigureKind, KEYS, Spec};

/// Values to try for the keys that have no list of words. Switches need none.
const SAMPLES: &[(&str, &[&str])] = &[
    ("order", &["1"]),
    ("size", &["2"]),
    ("hole", &["2,1"]),
    ("board", &["L:2"]),
    ("pieces", &["I4"]),
    ("tilings", &["2"]),
    ("seed", &["5"]),
    ("count", &["2"]),
    ("index-from", &["1"]),
    ("first-tile", &["7"]),
    ("visit", &["br,bl,tr,tl"]),
    ("window", &["0,0,2x2"]),
    ("level", &["1"]),
    ("variable", &["n"]),
    ("quadrant-names", &["A,B,C,D"]),
    ("depth", &["1"]),
    ("step", &["0"]),
    ("columns", &["1"]),
    ("subcaption", &["letters", "text"]),
    ("first-letter", &["c"]),
    ("delay", &["50"]),
    ("caption", &["text"]),
    ("alt", &["text"]),
    ("shade", &["1,1=red"]),
    ("mark", &["1,1=X"]),
    ("focus", &["1,1"]),
    ("box", &["1,1"]),
    ("note", &["1,1=text"]),
    ("line", &["0,0 1,1"]),
    ("arrow", &["0,0 1,1"]),
    ("side", &["top=text"]),
    ("theme", &["dark"]),
    ("palette", &["red,green,blue"]),
    ("background", &["yellow"]),
    ("font-size", &["7pt"]),
    ("line-width", &["3pt"]),
    ("cell", &["23"]),
    ("width", &["500"]),
    ("margin", &["33"]),
    ("dpi", &["131"]),
];

/// These name files, or only the command reads them, or their effect depends on a file.
const UNTRIED: &[&str] = &["figure", "from", "font", "output", "format", "show-faults"];

fn spec_of(options: &str) -> Spec {
    let set = |spec: Spec, option: &str| {
        let (key, value) = option.split_once('=').unwrap_or((option, "true"));
        spec.set(key, value).unwrap()
    };
    options.split_whitespace().fold(Spec::new().order(2), set)
}

fn draw(spec: &Spec, format: Format) -> Result<(Vec<u8>, Vec<String>)> {
    let job = Job::new(spec)?;
    let output = job.single_output(format)?;
    let (mut bytes, warnings) = (Vec::new(), job.check(&output)?);
    job.write(&output, &mut bytes).map(|()| (without_ids(bytes), warnings))
}

/// Ids carry a hash of the options, even of those that change nothing else.
fn without_ids(file: Vec<u8>) -> Vec<u8> {
    let text = String::from_utf8_lossy(&file).into_owned();
    match text.split_once(" id=\"").and_then(|(_, rest)| rest.get(..11)) {
        Some(prefix) => text.replace(prefix, "").into_bytes(),
        None => file,
    }
}

fn warns_of(key: &str, warnings: &[String]) -> bool {
    warnings.iter().any(|warning| warning.starts_with(&format!("--{key} has no effect")))
}

/// What is wrong with the warnings for `base`, which is described by `name`.
fn mistakes(name: &str, base: &Spec) -> Vec<String> {
    let plain = draw(base, Format::Svg).unwrap_or_else(|error| panic!("{name}: {error}")).0;
    let mut mistakes = Vec::new();
    for key in KEYS.iter().filter(|key| !UNTRIED.contains(&key.name) && !base.is_given(key.name)) {
        let values = match SAMPLES.iter().find(|(name, _)| *name == key.name) {
            Some((_, values)) => values,
            None if key.value.is_empty() => &["true"][..],
            None => key.words,
        };
        assert!(!values.is_empty(), "add a sample of `{}`", key.name);
        let tried =
            values.iter().map(|value| draw(&base.clone().set(key.name, value)?, Format::Svg));
        let (mut changes, mut silent) = (false, false);
        for result in tried {
            // A refusal is an effect too.
            let (bytes, warnings) = result.unwrap_or_default();
            let (changed, warns) = (bytes != plain, warns_of(key.name, &warnings));
            if changed && warns {
                mistakes.push(format!("{name}: {} warns, yet has an effect", key.name));
            }
            (changes, silent) = (changes || changed, silent || !warns);
        }
        if silent && !changes {
            mistakes.push(format!("{name}: {} has no effect, and is silent", key.name));
        }
    }
    mistakes
}

#[test]
fn each_key_changes_each_figure_or_warns() {
    let mut all = Vec::new();
    for &figure in FigureKind::VARIANTS {
        let board = if figure == FigureKind::Why { " size=3x5" } else { "" };
        let options = format!("figure={}{board}", figure.word());
        let spec = spec_of(&options);
        all.extend(mistakes(&options, &spec));
        for step in (0..2).filter(|_| crate::figure::part_count(&spec) > 1) {
            let options = format!("{options} step={step}");
            all.extend(mistakes(&options, &spec_of(&options)));
        }
    }
    assert!(all.is_empty(), "{all:#?}");
}

#[test]
fn each_key_changes_other_tilings_or_warns() {
    let mut all = Vec::new();
    for options in ["size=5", "level=0", "each=tile step=2", "numbering=row-major", "alt=text"] {
        all.extend(mistakes(options, &spec_of(options)));
    }
    all.extend(mistakes("from", &Spec::new().printout("0 2 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5\n")));
    assert!(all.is_empty(), "{all:#?}");
}

#[test]
fn some_keys_serve_only_some_formats() {
    for (options, key, idle, useful) in [
        ("svg-layout=compact", "svg-layout", Format::Png, Format::Pdf),
        ("width=50mm dpi=300", "dpi", Format::Pdf, Format::Png),
        ("each=level delay=50", "delay", Format::Pdf, Format::Gif),
        ("each=level animate", "animate", Format::Pdf, Format::Svg),
    ] {
        let warns = |format| warns_of(key, &draw(&spec_of(options), format).unwrap().1);
        assert!(warns(idle) && !warns(useful), "{options}");
    }
}

#[test]
fn an_error_names_the_key_that_was_given() {
    for (options, key) in [
        ("figure=tiling order=20", "order"),
        ("size=40000", "size"),
        ("figure=tree depth=9", "depth"),
        ("hole=9,9", "hole"),
        ("figure=split window=0,0,1x1", "window"),
        ("each=tile step=99", "step"),
    ] {
        assert_eq!(draw(&spec_of(options), Format::Svg).unwrap_err().key(), Some(key), "{options}");
    }
}

#[test]
fn a_caption_that_names_a_missing_hole_warns() {
    let warnings = |options| draw(&spec_of(options), Format::Svg).unwrap().1;
    assert!(warnings("size=2x3 caption={row}")[0].contains("no single hole"));
    assert!(warnings("caption={row}").is_empty());
}
