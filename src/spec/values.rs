//! One parser for each kind of value, shared by flags, TOML and the library.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use super::{Key, NamedWindow, Pane, Source, Subcaptions, ThemeChoice};
use crate::base::error::{Error, Result};
use crate::base::keyword::Keyword;
use crate::base::message::{Message, ToArgument};
use crate::base::user_file;
use crate::board::{Corner, MAX_ORDER};
use crate::graphics::units::{Length, Unit};
use crate::style::Theme;
use crate::tiling::Visit;

/// The most sizes in one list.
const MAX_SIZES: usize = 4096;
/// The longest length, in pixels: about 260 m.
const MAX_LENGTH: f64 = 1e6;
/// The most characters in a caption or a description.
const MAX_TEXT: usize = 4000;
const DPI: RangeInclusive<f64> = 1.0..=10_000.0;

pub(super) fn single_quotes() -> Message {
    msg!(r"put text with a backslash in single quotes, such as '$2 \times 2$'")
}

/// Input methods for Chinese type the wide comma.
pub(super) const COMMAS: [char; 2] = [',', '，'];
const TIMES: [char; 3] = ['x', 'X', '×'];

pub(super) fn malformed(what: Message, text: &str, hint: Message) -> Error {
    error!(InvalidOption, "cannot read the {what} `{text}`", what, text).with_hint(hint)
}

fn out_of_range<T: ToArgument>(what: Message, text: &str, least: T, most: T) -> Error {
    error!(InvalidOption, "{what} {text} is out of range", what, text = text.trim();
        hint: "give a value from {least} to {most}", least, most)
}

pub(super) fn integer<T>(what: Message, text: &str, range: RangeInclusive<T>) -> Result<T>
where
    T: std::str::FromStr + PartialOrd + ToArgument,
{
    let (least, most) = (range.start(), range.end());
    let digits = text.trim().strip_prefix(['-', '+']).unwrap_or(text.trim());
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        let hint = msg!("give a whole number from {least} to {most}", least, most);
        return Err(malformed(what, text, hint));
    }
    let number = text.trim().parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| out_of_range(what, text, least, most))
}

pub(super) fn switch(key: Key, text: &str) -> Result<bool> {
    text.trim().to_ascii_lowercase().parse().map_err(|_| {
        error!(InvalidOption, "`{key}` is a switch, and cannot be `{text}`", key = key.noun(), text;
            hint: "give true or false")
    })
}

/// `none` lets a figure opt out of a default.
pub(crate) fn unless_none(text: &str) -> Option<&str> {
    Some(text).filter(|text| !text.trim().eq_ignore_ascii_case("none"))
}

/// `3` or `1-4`.
pub(super) fn span<T>(
    what: Message,
    text: &str,
    range: RangeInclusive<T>,
) -> Result<RangeInclusive<T>>
where
    T: std::str::FromStr + PartialOrd + ToArgument + Clone,
{
    let ends = text.split_once(['-', '–']).filter(|(first, _)| !first.trim().is_empty());
    let (first, last) = ends.unwrap_or((text, text));
    if last.trim().is_empty() || text.contains("..") {
        return Err(malformed(
            what,
            text,
            msg!("write a number, a range or a list: 3, 1-4 or 1,3"),
        ));
    }
    let number = |text| integer(what.clone(), text, range.clone());
    let (first, last) = (number(first)?, number(last)?);
    if first > last {
        bail!(InvalidOption, "the {what} range {first}-{last} runs backwards", what, first, last;
            hint: "write {last}-{first}, or list the values between commas", first, last);
    }
    Ok(first..=last)
}

fn add_sizes(sizes: &mut Vec<(u32, u32)>, more: impl Iterator<Item = (u32, u32)>) -> Result<()> {
    sizes.extend(more.take(MAX_SIZES + 1));
    if sizes.len() > MAX_SIZES {
        bail!(Limit, "the list has more than {MAX_SIZES} sizes", MAX_SIZES;
            hint: "use a shorter range; a rectangle is written 5x9");
    }
    Ok(())
}

pub(crate) fn orders(text: &str) -> Result<Vec<(u32, u32)>> {
    let mut sizes = Vec::new();
    for item in text.split(COMMAS) {
        let orders = span(Key::Order.noun(), item, 0..=MAX_ORDER)?;
        add_sizes(&mut sizes, orders.map(|order| (1 << order, 1 << order)))?;
    }
    Ok(sizes)
}

/// `8`, `5x9`, `4-7`, `5x2-9`, or a list of those.
pub(super) fn sizes(text: &str) -> Result<Vec<(u32, u32)>> {
    let sides = |text: &str| span(Key::Size.noun(), text, 1..=1 << MAX_ORDER);
    let mut sizes = Vec::new();
    for item in text.split(COMMAS) {
        match item.split(TIMES).collect::<Vec<_>>()[..] {
            [side] if !side.contains(|it: char| it.is_alphabetic() || it == '*') => {
                add_sizes(&mut sizes, sides(side)?.map(|side| (side, side)))?;
            }
            [rows, cols] if !rows.trim().is_empty() && !cols.trim().is_empty() => {
                let (rows, cols) = (sides(rows)?, sides(cols)?);
                let pairs = rows.flat_map(|rows| cols.clone().map(move |cols| (rows, cols)));
                add_sizes(&mut sizes, pairs)?;
            }
            _ => {
                return Err(malformed(
                    Key::Size.noun(),
                    item,
                    msg!("write a side or ROWSxCOLS: 8 or 5x9"),
                ));
            }
        }
    }
    Ok(sizes)
}

fn pair(first: &str, second: &str) -> Option<(i64, i64)> {
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

pub(super) fn window(text: &str) -> Result<NamedWindow> {
    let bad =
        || malformed(Key::Window.noun(), text, msg!("write ROW,COL,ROWSxCOLS, such as 0,0,2x4"));
    let bare = text.trim().trim_start_matches(['(', '[', '（']).trim_end_matches([')', ']', '）']);
    let parts: Vec<&str> = bare.split(COMMAS).collect();
    let (row, col, (rows, cols)) = match parts[..] {
        [row, col, size] => (row, col, size.split_once(TIMES).unwrap_or((size, size))),
        [row, col, rows, cols] => (row, col, (rows, cols)),
        _ => return Err(bad()),
    };
    let side = |text| integer(msg!("window side"), text, 1..=1 << MAX_ORDER);
    Ok(NamedWindow {
        corner: pair(row, col).ok_or_else(bad)?,
        rows: side(rows)?,
        cols: side(cols)?,
    })
}

pub(super) fn visit(text: &str) -> Result<Visit> {
    if text.trim().eq_ignore_ascii_case("hole-first") {
        return Ok(Visit::HoleFirst);
    }
    let hint = || msg!("write hole-first, or tl, tr, bl and br in the order of the calls");
    let corner = |word| Corner::parse(word).map_err(|error| error.with_hint(hint()));
    let corners: Vec<Corner> = text.split(COMMAS).map(corner).collect::<Result<_>>()?;
    let complete = Corner::ALL.iter().all(|corner| corners.contains(corner));
    corners.try_into().ok().filter(|_| complete).map(Visit::Fixed).ok_or_else(|| {
        error!(InvalidOption, "the visit `{text}` does not name each quadrant once", text;
            hint: "write tl, tr, bl and br in the order of the calls, such as tl,bl,tr,br")
    })
}

/// Each pane once, in the order given.
pub(super) fn panes(text: &str) -> Result<Vec<Pane>> {
    let mut panes = Vec::new();
    for word in unless_none(text).iter().flat_map(|text| text.split(COMMAS)) {
        let pane = Pane::parse(word)?;
        panes.extend((!panes.contains(&pane)).then_some(pane));
    }
    Ok(panes)
}

/// A length of at least `least` pixels.
pub(super) fn length(what: Message, text: &str, least: f64) -> Result<Length> {
    let number = text.trim().trim_end_matches(|letter: char| letter.is_ascii_alphabetic());
    let hint = || msg!("write a number and px, pt, mm, cm or in, such as 32 or 2.5cm");
    let Ok(value) = number.trim().parse::<f64>() else { return Err(malformed(what, text, hint())) };
    let unit = match &text.trim()[number.len()..] {
        "" => Unit::Pixel,
        unit => Unit::parse(unit).map_err(|error| error.with_hint(hint()))?,
    };
    // Adding zero turns -0 into 0.
    let length = Length { value: value + 0.0, unit };
    if !(least..=MAX_LENGTH).contains(&length.pixels()) {
        return Err(out_of_range(what, text, format!("{least}px"), format!("{MAX_LENGTH}px")));
    }
    Ok(length)
}

pub(super) fn dpi(text: &str) -> Result<f64> {
    let dpi = text
        .trim()
        .parse()
        .map_err(|_| malformed(Key::Dpi.noun(), text, msg!("give a number, such as 300")))?;
    if !DPI.contains(&dpi) {
        return Err(out_of_range(Key::Dpi.noun(), text, DPI.start(), DPI.end()));
    }
    Ok(dpi)
}

pub(super) fn letter(what: Message, text: &str) -> Result<char> {
    let letter = text.trim().parse().ok().filter(char::is_ascii_alphabetic);
    letter.ok_or_else(|| malformed(what, text, msg!("give one letter from a to z, in either case")))
}

pub(super) fn words(what: Message, text: &str) -> Result<String> {
    if text.chars().count() > MAX_TEXT {
        bail!(Limit, "the {what} is over {MAX_TEXT} characters long", what, MAX_TEXT;
            hint: "shorten it, and put the rest in the document");
    }
    // In TOML's double quotes, `\times` is a tab and "imes": valid, and never what was meant.
    let mut formulas = text.split('$').skip(1).step_by(2);
    let eaten = |formula: &str| {
        let mut after_escapes = formula.split(['\t', '\u{8}', '\u{c}', '\u{1b}']).skip(1);
        after_escapes.any(|rest| rest.starts_with(|next: char| next.is_ascii_lowercase()))
    };
    if formulas.any(eaten) {
        let error = error!(InvalidOption, "a backslash in the {what} was read as an escape", what);
        return Err(error.with_hint(single_quotes()));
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
    let texts = items.iter().map(|text| words(Key::Subcaption.noun(), text));
    texts.collect::<Result<_>>().map(Subcaptions::Texts)
}

/// Several items, or one with commas outside `$...$`.
fn names(what: Message, items: &[String]) -> Result<Vec<String>> {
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
    names.iter().map(|name| words(what.clone(), name.trim())).collect()
}

pub(super) fn legend_names(items: &[String]) -> Result<Vec<String>> {
    match items {
        [only] if unless_none(only).is_none() => Ok(Vec::new()),
        _ => names(Key::Names.noun(), items),
    }
}

pub(super) fn quadrant_names(items: &[String]) -> Result<[String; 4]> {
    names(msg!("quadrant name"), items)?.try_into().map_err(|names: Vec<_>| {
        error!(InvalidOption, "{key} needs 4 names, and has {count}",
            key = Key::QuadrantNames.noun(), count = names.len();
            hint: "name the quadrants in reading order, such as A,B,C,D")
    })
}

fn require_path(key: Key, text: &str) -> Result<()> {
    if text.trim().is_empty() {
        bail!(InvalidOption, "the `{key}` path is empty", key = key.noun(); hint: "name a file");
    }
    // TOML reads "figs\new.svg" as having a line break.
    if text.contains(char::is_control) {
        bail!(InvalidOption, "the `{key}` path `{text}` has a control character",
            key = key.noun(), text; hint: "separate folders with /, which works on Windows too");
    }
    Ok(())
}

pub(super) fn path(key: Key, text: &str, folder: &Path) -> Result<PathBuf> {
    require_path(key, text)?;
    match user_file::require_expanded(Path::new(text), folder) {
        Err(error) if !folder.join(text).exists() => Err(error),
        _ => Ok(folder.join(text)),
    }
}

pub(super) fn outputs(items: &[String]) -> Result<Vec<String>> {
    items.iter().try_for_each(|item| require_path(Key::Output, item))?;
    Ok(items.to_vec())
}

/// `-` stays as it is, for the command line to replace with its standard input.
pub(super) fn source(text: &str, folder: &Path) -> Result<Source> {
    path(Key::From, text, if text == "-" { Path::new("") } else { folder }).map(Source::File)
}

pub(super) fn theme(text: &str, folder: &Path) -> Result<ThemeChoice> {
    let file = || path(Key::Theme, text, folder).map(ThemeChoice::File);
    if text.to_ascii_lowercase().ends_with(".toml") || text.contains(std::path::is_separator) {
        return file();
    }
    match Theme::named(text) {
        Ok(theme) => Ok(ThemeChoice::Loaded(theme)),
        Err(_) if folder.join(text).is_file() => file(),
        Err(error) if folder.join(format!("{text}.toml")).is_file() => {
            Err(error.with_hint(msg!("for the file, write {text}.toml", text)))
        }
        Err(error) => Err(error),
    }
}
