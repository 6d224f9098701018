//! One parser for each kind of value, shared by flags, TOML and the library.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use super::{LAST_STEP, NamedWindow, Source, Subcaptions, ThemeChoice};
use crate::base::error::{Error, Result, nearest};
use crate::base::keyword::Keyword;
use crate::base::user_file;
use crate::board::{Corner, MAX_ORDER};
use crate::graphics::units::{Length, Unit};
use crate::style::Theme;

/// The most sizes in one list.
const MAX_SIZES: usize = 4096;
/// The longest length, in pixels: about 260 m.
const MAX_LENGTH: f64 = 1e6;
/// The most characters in a caption or a description.
const MAX_TEXT: usize = 4000;
const DPI: RangeInclusive<f64> = 1.0..=10_000.0;

pub(super) const SINGLE_QUOTES: &str =
    r"put text with a backslash in single quotes, such as '$2 \times 2$'";

/// Input methods for Chinese type the wide comma.
pub(super) const COMMAS: [char; 2] = [',', '，'];
const TIMES: [char; 3] = ['x', 'X', '×'];

pub(super) fn malformed(what: &str, text: &str, hint: impl Into<crate::Message>) -> Error {
    Error::option(format!("cannot read the {what} `{text}`")).with_hint(hint)
}

fn out_of_range(what: &str, text: &str, range: impl Display) -> Error {
    Error::option(format!("{what} {} is out of range", text.trim()))
        .with_hint(format!("give a value from {range}"))
}

pub(super) fn integer<T>(what: &str, text: &str, range: RangeInclusive<T>) -> Result<T>
where
    T: std::str::FromStr + PartialOrd + Display,
{
    let bounds = || format!("{} to {}", range.start(), range.end());
    let digits = text.trim().strip_prefix(['-', '+']).unwrap_or(text.trim());
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(malformed(what, text, format!("give a whole number from {}", bounds())));
    }
    let number = text.trim().parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| out_of_range(what, text, bounds()))
}

pub(super) fn switch(what: &str, text: &str) -> Result<bool> {
    text.trim().to_ascii_lowercase().parse().map_err(|_| {
        Error::option(format!("`{what}` is a switch, and cannot be `{text}`"))
            .with_hint("give true or false")
    })
}

/// `none` lets a figure opt out of a default.
pub(super) fn unless_none(text: &str) -> Option<&str> {
    Some(text).filter(|text| !text.trim().eq_ignore_ascii_case("none"))
}

pub(super) fn step(text: &str) -> Result<u64> {
    if text.trim().eq_ignore_ascii_case("last") {
        return Ok(LAST_STEP);
    }
    integer("step", text, 0..=LAST_STEP - 1)
        .map_err(|error| error.with_hint("give one number, counting from 0, or last"))
}

/// `3` or `1-4`.
pub(super) fn span<T>(what: &str, text: &str, range: RangeInclusive<T>) -> Result<RangeInclusive<T>>
where
    T: std::str::FromStr + PartialOrd + Display + Clone,
{
    let ends = text.split_once(['-', '–']).filter(|(first, _)| !first.trim().is_empty());
    let (first, last) = ends.unwrap_or((text, text));
    if last.trim().is_empty() || text.contains("..") {
        return Err(malformed(what, text, "write a number, a range or a list: 3, 1-4 or 1,3"));
    }
    let (first, last) = (integer(what, first, range.clone())?, integer(what, last, range)?);
    if first > last {
        return Err(Error::option(format!("the {what} range {first}-{last} runs backwards"))
            .with_hint(format!("write {last}-{first}, or list the values between commas")));
    }
    Ok(first..=last)
}

fn add_sizes(sizes: &mut Vec<(u32, u32)>, more: impl Iterator<Item = (u32, u32)>) -> Result<()> {
    sizes.extend(more.take(MAX_SIZES + 1));
    if sizes.len() > MAX_SIZES {
        return Err(Error::limit(format!("the list has more than {MAX_SIZES} sizes"))
            .with_hint("use a shorter range; a rectangle is written 5x9"));
    }
    Ok(())
}

pub(crate) fn orders(text: &str) -> Result<Vec<(u32, u32)>> {
    let mut sizes = Vec::new();
    for item in text.split(COMMAS) {
        let orders = span("order", item, 0..=MAX_ORDER)?;
        add_sizes(&mut sizes, orders.map(|order| (1 << order, 1 << order)))?;
    }
    Ok(sizes)
}

/// `8`, `5x9`, `4-7`, `5x2-9`, or a list of those.
pub(super) fn sizes(text: &str) -> Result<Vec<(u32, u32)>> {
    let sides = |text: &str| span("size", text, 1..=1 << MAX_ORDER);
    let mut sizes = Vec::new();
    for item in text.split(COMMAS) {
        match item.split(TIMES).collect::<Vec<_>>()[..] {
            [side] => add_sizes(&mut sizes, sides(side)?.map(|side| (side, side)))?,
            [rows, cols] if !rows.trim().is_empty() && !cols.trim().is_empty() => {
                let (rows, cols) = (sides(rows)?, sides(cols)?);
                let pairs = rows.flat_map(|rows| cols.clone().map(move |cols| (rows, cols)));
                add_sizes(&mut sizes, pairs)?;
            }
            _ => return Err(malformed("size", item, "write a side or ROWSxCOLS: 8 or 5x9")),
        }
    }
    Ok(sizes)
}

fn pair(first: &str, second: &str) -> Option<(i64, i64)> {
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

pub(super) fn window(text: &str) -> Result<NamedWindow> {
    let bad = || malformed("window", text, "write ROW,COL,ROWSxCOLS, such as 0,0,2x4");
    let bare = text.trim().trim_start_matches(['(', '[', '（']).trim_end_matches([')', ']', '）']);
    let parts: Vec<&str> = bare.split(COMMAS).collect();
    let (row, col, (rows, cols)) = match parts[..] {
        [row, col, size] => (row, col, size.split_once(TIMES).unwrap_or((size, size))),
        [row, col, rows, cols] => (row, col, (rows, cols)),
        _ => return Err(bad()),
    };
    let side = |text| integer("window side", text, 1..=1 << MAX_ORDER);
    Ok(NamedWindow {
        corner: pair(row, col).ok_or_else(bad)?,
        rows: side(rows)?,
        cols: side(cols)?,
    })
}

pub(super) fn visit(text: &str) -> Result<[Corner; 4]> {
    let corners: Vec<Corner> = text.split(COMMAS).map(Corner::parse).collect::<Result<_>>()?;
    let complete = Corner::ALL.iter().all(|corner| corners.contains(corner));
    corners.try_into().ok().filter(|_| complete).ok_or_else(|| {
        Error::option(format!("the visit `{text}` does not name each quadrant once"))
            .with_hint("write tl, tr, bl and br in the order of the calls, such as tl,bl,tr,br")
    })
}

/// A length of at least `least` pixels.
pub(super) fn length(what: &str, text: &str, least: f64) -> Result<Length> {
    let number = text.trim().trim_end_matches(|letter: char| letter.is_ascii_alphabetic());
    let hint = "write a number and px, pt, mm, cm or in, such as 32 or 2.5cm";
    let value = number.trim().parse::<f64>().map_err(|_| malformed(what, text, hint))?;
    let unit = match &text.trim()[number.len()..] {
        "" => Unit::Pixel,
        unit => Unit::parse(unit).map_err(|error| error.with_hint(hint))?,
    };
    // Adding zero turns -0 into 0.
    let length = Length { value: value + 0.0, unit };
    if !(least..=MAX_LENGTH).contains(&length.pixels()) {
        return Err(out_of_range(what, text, format!("{least}px to {MAX_LENGTH}px")));
    }
    Ok(length)
}

pub(super) fn dpi(text: &str) -> Result<f64> {
    let dpi =
        text.trim().parse().map_err(|_| malformed("dpi", text, "give a number, such as 300"))?;
    if !DPI.contains(&dpi) {
        return Err(out_of_range("dpi", text, format!("{} to {}", DPI.start(), DPI.end())));
    }
    Ok(dpi)
}

pub(super) fn letter(what: &str, text: &str) -> Result<char> {
    let letter = text.trim().parse().ok().filter(char::is_ascii_alphabetic);
    letter.ok_or_else(|| malformed(what, text, "give one letter from a to z, in either case"))
}

pub(super) fn words(what: &str, text: &str) -> Result<String> {
    if text.chars().count() > MAX_TEXT {
        return Err(Error::limit(format!("the {what} is over {MAX_TEXT} characters long"))
            .with_hint("shorten it, and put the rest in the document"));
    }
    // In TOML's double quotes, `\times` is a tab and "imes": valid, and never what was meant.
    let mut formulas = text.split('$').skip(1).step_by(2);
    let eaten = |formula: &str| {
        let mut after_escapes = formula.split(['\t', '\u{8}', '\u{c}', '\u{1b}']).skip(1);
        after_escapes.any(|rest| rest.starts_with(|next: char| next.is_ascii_lowercase()))
    };
    if formulas.any(eaten) {
        return Err(Error::option(format!("a backslash in the {what} was read as an escape"))
            .with_hint(SINGLE_QUOTES));
    }
    Ok(text.to_owned())
}

fn subcaption_mode(text: &str) -> Option<Subcaptions> {
    match text {
        "auto" => Some(Subcaptions::Auto),
        "none" => Some(Subcaptions::None),
        "letters" => Some(Subcaptions::Letters),
        _ => None,
    }
}

/// Whether `text` chooses a kind of sub-caption, rather than being one.
pub(crate) fn is_mode(text: &str) -> bool {
    subcaption_mode(text).is_some()
}

pub(super) fn subcaptions(items: &[String]) -> Result<Subcaptions> {
    if let [only] = items
        && let Some(mode) = subcaption_mode(only)
    {
        return Ok(mode);
    }
    let texts = items.iter().map(|text| words("subcaption", text));
    texts.collect::<Result<_>>().map(Subcaptions::Texts)
}

/// Four items, or one with three commas outside `$...$`.
pub(super) fn quadrant_names(items: &[String]) -> Result<[String; 4]> {
    let mut names: Vec<&str> = items.iter().map(String::as_str).collect();
    if let [list] = items {
        let (mut in_math, mut escaped) = (false, false);
        let separates = |character: char| {
            in_math ^= character == '$' && !escaped;
            escaped = character == '\\' && !escaped;
            !in_math && COMMAS.contains(&character)
        };
        names = list.split(separates).collect();
    }
    let names = names.iter().map(|name| words("quadrant name", name.trim()));
    names.collect::<Result<Vec<_>>>()?.try_into().map_err(|names: Vec<_>| {
        Error::option(format!("quadrant-names needs 4 names, and has {}", names.len()))
            .with_hint("name the quadrants in reading order, such as A,B,C,D")
    })
}

fn require_path(what: &str, text: &str) -> Result<()> {
    if text.trim().is_empty() {
        return Err(Error::option(format!("the `{what}` path is empty")).with_hint("name a file"));
    }
    // TOML reads "figs\new.svg" as having a line break.
    if text.contains(char::is_control) {
        return Err(Error::option(format!("the `{what}` path `{text}` has a control character"))
            .with_hint("separate folders with /, which works on Windows too"));
    }
    Ok(())
}

pub(super) fn path(what: &str, text: &str, folder: &Path) -> Result<PathBuf> {
    require_path(what, text)?;
    match user_file::require_expanded(Path::new(text), folder) {
        Err(error) if !folder.join(text).exists() => Err(error),
        _ => Ok(folder.join(text)),
    }
}

pub(super) fn outputs(items: &[String]) -> Result<Vec<String>> {
    items.iter().try_for_each(|item| require_path("output", item))?;
    Ok(items.to_vec())
}

/// `-` stays as it is, for the command line to replace with its standard input.
pub(super) fn source(text: &str, folder: &Path) -> Result<Source> {
    path("from", text, if text == "-" { Path::new("") } else { folder }).map(Source::File)
}

pub(super) fn theme(text: &str, folder: &Path) -> Result<ThemeChoice> {
    let file = || path("theme", text, folder).map(ThemeChoice::File);
    if text.to_ascii_lowercase().ends_with(".toml") || text.contains(std::path::is_separator) {
        return file();
    }
    match Theme::named(text) {
        Ok(theme) => Ok(ThemeChoice::Loaded(theme)),
        Err(_) if folder.join(text).is_file() => file(),
        Err(error) if folder.join(format!("{text}.toml")).is_file() => {
            Err(error.with_hint(format!("for the file, write {text}.toml")))
        }
        Err(error) => Err(error),
    }
}

/// The error for a key that no option has.
pub(super) fn unknown_key(name: &str, known: &[&str]) -> Error {
    let near = match name.trim_start_matches('-') {
        "k" => Some("order"),
        "o" | "file" | "path" => Some("output"),
        "title" => Some("caption"),
        "panel" | "panels" | "before" => {
            return Error::option(format!("`{name}` is not a key of a figure")).with_hint(
                "unlike panels are [[panel]] tables in TOML, and each may have `before`",
            );
        }
        "spec" | "jobs" | "quiet" | "root" => {
            return Error::option(format!("`{name}` is about the run, and is not a key"))
                .with_hint("give it on the command line");
        }
        bare if bare.strip_prefix("no-").is_some_and(|key| known.contains(&key)) => {
            return Error::option(format!("unknown key `{name}`"))
                .with_hint(format!("write {} = false", &bare["no-".len()..]));
        }
        bare => nearest(bare, known),
    };
    let hint = match near {
        Some(near) => format!("did you mean `{near}`?"),
        None => "the keys are the long options that `tromino draw --help` lists".to_owned(),
    };
    Error::option(format!("unknown key `{name}`")).with_hint(hint)
}
