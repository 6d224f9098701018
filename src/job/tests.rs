//! Every key, on every figure, either changes the result or says that it does not.

#[path = "../../tests/common/samples.rs"]
mod samples;

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::{Boards, Job};
use crate::base::error::Result;
use crate::base::keyword::Keyword;
use crate::base::monitor::Monitor;
use crate::base::warning::{Warning, WarningKind};
use crate::graphics::Format;
use crate::spec::{Arity, FigureKind, Key, Spec};

fn spec_of(options: &str) -> Spec {
    let set = |spec: Spec, option: &str| {
        let (key, value) = option.split_once('=').unwrap_or((option, "true"));
        spec.set(key, value).unwrap()
    };
    options.split_whitespace().fold(Spec::new().order(2), set)
}

/// The names and contents of the files of `spec`, and the warnings about them.
fn draw(spec: &Spec, format: Format) -> Result<(Vec<u8>, Vec<Warning>)> {
    let job = Job::new(&Spec { format: spec.format.or(Some(format)), ..spec.clone() })?;
    let (mut bytes, mut warnings) = (Vec::new(), Vec::new());
    for output in job.outputs()? {
        warnings.extend(job.check(&output)?);
        bytes.extend(output.path.iter().flat_map(|path| path.to_str().unwrap().bytes()));
        job.write(&output, &mut bytes)?;
    }
    Ok((without_ids(bytes), warnings))
}

/// Ids carry a hash of the options, even of those that change nothing else.
fn without_ids(file: Vec<u8>) -> Vec<u8> {
    let text = String::from_utf8_lossy(&file).into_owned();
    match text.split_once(" id=\"").and_then(|(_, rest)| rest.get(..11)) {
        Some(prefix) => text.replace(prefix, "").into_bytes(),
        None => file,
    }
}

fn warns_of(key: &str, warnings: &[Warning]) -> bool {
    warnings.iter().any(|it| it.kind == WarningKind::NoEffect && it.key == Some(key))
}

/// What is wrong with the warnings and refusals for `base`, which is described by `name`. The keys
/// that change its files are added to `effective`.
fn mistakes(name: &str, base: &Spec, effective: &mut BTreeSet<Key>) -> Vec<String> {
    let plain = draw(base, Format::Svg).unwrap_or_else(|error| panic!("{name}: {error}")).0;
    let mut mistakes = Vec::new();
    for key in Key::all().filter(|&key| !base.is_given(key)) {
        let values = match key {
            _ if key.arity == Arity::Switch => &["true"],
            Key::Format => &["svg", "tikz"][..],
            _ => samples::of(key.name).get(..1).unwrap_or(key.words),
        };
        assert!(!values.is_empty(), "add a sample of `{}`", key.name);
        let (mut changes, mut is_silent, mut is_refused) = (false, false, false);
        for value in values {
            let mut mistake =
                |what: &str| mistakes.push(format!("{name}: {}={value} {what}", key.name));
            match draw(&base.clone().set(key.name, value).unwrap(), Format::Svg) {
                Ok((bytes, warnings)) => {
                    let (changed, warns) = (bytes != plain, warns_of(key.name, &warnings));
                    if changed && warns {
                        mistake("warns, yet has an effect");
                    }
                    (changes, is_silent) = (changes || changed, is_silent || !warns);
                }
                Err(error) if error.hint().is_none() && error.details().is_empty() => {
                    mistake("is refused with no way out")
                }
                // Among a key's words is its default, which may be the only one that is left.
                Err(_) => is_refused = true,
            }
        }
        // What `from` and `show-faults` do depends on the file, and a right tiling of the same size
        // may do nothing. More steps never change an answer, and only matter where there is none.
        let is_excused = matches!(key, Key::From | Key::ShowFaults | Key::Effort);
        if is_silent && !changes && !is_refused && !is_excused {
            mistakes.push(format!("{name}: {} has no effect, and is silent", key.name));
        }
        effective.extend(changes.then_some(key));
    }
    mistakes
}

#[test]
fn each_key_changes_each_figure_or_says_why_not() {
    let mut bases = Vec::new();
    for &figure in FigureKind::VARIANTS {
        let board = if figure == FigureKind::Why { " size=3x5" } else { "" };
        let options = format!("figure={}{board}", figure.word());
        let has_parts = crate::figure::part_count(&spec_of(&options)) > 1;
        bases.extend((0..2).filter(|_| has_parts).map(|step| format!("{options} step={step}")));
        bases.push(options);
    }
    let others = [
        "size=5",
        "level=0",
        "each=tile step=2",
        "each=tile step=2 beside=code",
        "each=call step=7",
        "each=call step=7 beside=code,stack",
        "each=call step=7 figure=tree",
        "each=level output=b.svg",
        "each=level animate",
        "numbering=row-major",
        "alt=text",
        "hole=random output=b.svg",
        "size=2x3 tilings=all sheet",
        "size=4 hole=none pieces=L4",
        "mark=0,1=X",
    ];
    let bases = bases.iter().map(String::as_str).chain(others).map(|it| (it, spec_of(it)));
    let printout = ("printout", Spec::new().printout("0 2 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5\n"));
    let mut effective = BTreeSet::new();
    let all: Vec<String> = bases
        .chain([printout])
        .flat_map(|(name, base)| mistakes(name, &base, &mut effective))
        .collect();
    assert!(all.is_empty(), "{all:#?}");
    // Refusing or warning of a key everywhere would satisfy the above.
    let without_effect: Vec<Key> = Key::all().filter(|key| !effective.contains(key)).collect();
    // These decide only whether anything is drawn, and tests of the solver and the reader cover them.
    assert_eq!(without_effect, [Key::Effort, Key::Layout, Key::ShowFaults]);
}

#[test]
fn only_with_show_faults_is_a_wrong_tiling_drawn() {
    let wrong = Spec::new().printout("1 1 1\n2 2 2\n");
    assert_eq!(draw(&wrong, Format::Svg).unwrap_err().kind(), crate::ErrorKind::WrongTiling);
    assert!(draw(&wrong.set("show-faults", "true").unwrap(), Format::Svg).is_ok());
}

#[test]
fn some_keys_serve_only_some_formats() {
    for (options, key, unused, useful) in [
        ("svg-layout=compact", "svg-layout", Format::Png, Format::Pdf),
        ("width=50mm dpi=300", "dpi", Format::Pdf, Format::Png),
        ("each=level delay=50", "delay", Format::Pdf, Format::Gif),
        ("each=level animate", "animate", Format::Pdf, Format::Svg),
    ] {
        let warns = |format| warns_of(key, &draw(&spec_of(options), format).unwrap().1);
        assert!(warns(unused) && !warns(useful), "{options}");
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
    assert!(warnings("size=2x3 caption={row}")[0].message.as_str().contains("no single hole"));
    assert!(warnings("caption={row}").is_empty());
}

#[test]
fn a_sweep_searches_each_board_once() {
    for holes in ["hole=all", "hole=random", "hole=random count=3"] {
        // A search reports its start, so one that comes after the boards are listed is cancelled.
        let is_listed = Arc::new(AtomicBool::new(false));
        let cancels = is_listed.clone();
        let monitor = Monitor::new(move |_| match cancels.load(Ordering::Relaxed) {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        });
        let spec = Spec { monitor, ..spec_of(&format!("order=3 pieces=I {holes}")) };
        let boards = Boards::new(&spec).unwrap();
        is_listed.store(true, Ordering::Relaxed);
        for (index, entry) in boards.list.iter().enumerate() {
            assert!(entry.puzzle.search(&spec.monitor).is_err());
            assert_eq!(boards.tiling(index).unwrap().0.tile_count(), 21, "{holes}");
        }
    }
}
