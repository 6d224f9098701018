//! The language in which a mark names cells.

use std::ops::RangeInclusive;

use crate::base::error::{Error, Result};
use crate::base::keyword::{Keyword, keywords};
use crate::base::message::Message;
use crate::board::{Corner, Pattern, PatternClass, PatternKind};
use crate::spec::{NamedWindow, values};

const MAX_PERIOD: u32 = 1024;

fn examples() -> Message {
    msg!(
        "write 3,4 or 0,0,2x4 or row:2, col:2-5, quadrant:tl, hole, tile:7, level:2 or \
        diagonal:3+1, with spaces between several"
    )
}

/// One word of CELLS. Numbers are as the user names cells, and not yet known to be on the board.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Term {
    Cell((i64, i64)),
    Block(NamedWindow),
    Rows(RangeInclusive<u64>),
    Cols(RangeInclusive<u64>),
    Quadrant(Corner),
    Hole,
    Tiles(RangeInclusive<u64>),
    /// The tiles with a label that is no number.
    Labelled(String),
    Levels(RangeInclusive<u64>),
    /// A class of a pattern, in blocks of so many cells a side.
    Class(PatternClass, u32),
    OfStep(StepCells),
}

keywords! {
    /// Cells that change from step to step of a series of calls or tiles.
    pub(crate) enum StepCells(msg!("kind of cells")) {
        Call = "call",
        /// The call's hole, whether it is the real one or stands in for it.
        StandIn = "stand-in",
        NextCall = "next-call",
    }
}

impl StepCells {
    /// In the order of `which as usize`.
    pub const ALL: [Self; 3] = [Self::Call, Self::StandIn, Self::NextCall];
}

/// The words of `text`. A space beside a comma, as in `(3, 4)`, does not end one.
pub(super) fn words(text: &str) -> Vec<String> {
    let parts: Vec<&str> = text.split([',', '，']).map(str::trim).collect();
    let joined = parts.join(",");
    let bare = |word: &str| {
        let inner = word.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
        inner.unwrap_or(word).to_owned()
    };
    joined.split_whitespace().map(bare).collect()
}

pub(super) fn terms(text: &str) -> Result<Vec<Term>> {
    let terms: Vec<Term> = words(text).iter().map(|word| term(word)).collect::<Result<_>>()?;
    if terms.is_empty() {
        return Err(error!(InvalidOption, "no cells are named").with_hint(examples()));
    }
    Ok(terms)
}

/// The cells of a line or an arrow, in order.
pub(super) fn route(text: &str) -> Result<Vec<(i64, i64)>> {
    let hint = || msg!("list single cells with spaces between, such as '0,0 0,3 2,3'");
    let cell = |word: &String| {
        pair(word)
            .ok_or_else(|| error!(InvalidOption, "`{word}` is not a cell", word).with_hint(hint()))
    };
    let mut cells: Vec<_> = words(text).iter().map(cell).collect::<Result<_>>()?;
    cells.dedup();
    if cells.len() < 2 {
        return Err(error!(InvalidOption, "a path needs two different cells").with_hint(hint()));
    }
    Ok(cells)
}

/// The points of a path along the grid's lines, in order.
pub(super) fn cut(text: &str) -> Result<Vec<(i64, i64)>> {
    let points = route(text)?;
    if let Some(&[(a, b), (c, d)]) =
        points.windows(2).find(|pair| pair[0].0 != pair[1].0 && pair[0].1 != pair[1].1)
    {
        bail!(InvalidOption, "no line of the grid leads from {a},{b} to {c},{d}", a, b, c, d;
            hint: "put a point between them, such as {a},{d}", a, d);
    }
    Ok(points)
}

/// Whole rows and columns.
pub(super) fn lines(text: &str) -> Result<Vec<Term>> {
    let is_line = |term: &Term| matches!(term, Term::Rows(_) | Term::Cols(_));
    terms(text).ok().filter(|terms| terms.iter().all(is_line)).ok_or_else(
        || error!(InvalidOption, "it must name a row or a column"; hint: "write row:2 or col:3"),
    )
}

/// A whole pattern, such as `checker` or `diagonal:3@2`, and the side of its blocks; `None` if
/// `text` is anything else.
pub(super) fn whole_pattern(text: &str) -> Result<Option<(Pattern, u32)>> {
    if text.trim().contains(['+', ' ']) {
        return Ok(None);
    }
    let (name, _) = text.trim().split_once([':', '@']).unwrap_or((text.trim(), ""));
    let kind = match PatternKind::parse(name) {
        _ if name.eq_ignore_ascii_case("checker") => None,
        Ok(kind) if kind != PatternKind::Dots => Some(kind),
        _ => return Ok(None),
    };
    let (text, block) = without_block(text.trim())?;
    Ok(match (kind, text.split_once(':')) {
        (None, None) => Some((Pattern::CHECKER, block)),
        (Some(kind), Some((_, period))) => {
            let period = values::integer(msg!("period"), period, 2..=MAX_PERIOD)?;
            Some((Pattern { kind, period }, block))
        }
        _ => None,
    })
}

/// Takes the `@2` out of `diagonal:3@2+1` or `diagonal:3+1@2`, and returns its number too.
fn without_block(word: &str) -> Result<(String, u32)> {
    let Some((before, after)) = word.split_once('@') else { return Ok((word.to_owned(), 1)) };
    let (side, rest) = after.split_at(after.find('+').unwrap_or(after.len()));
    Ok((format!("{before}{rest}"), values::integer(msg!("side of a block"), side, 1..=MAX_PERIOD)?))
}

/// `3` or `2-5`.
pub(super) fn span(what: Message, text: &str) -> Result<RangeInclusive<u64>> {
    let hint = || msg!("write a number or a range, such as 2 or 2-5, with the lower number first");
    values::span(what, text, 0..=u64::MAX).map_err(|error| error.with_hint(hint()))
}

fn pair(word: &str) -> Option<(i64, i64)> {
    let (first, second) = word.split_once(',')?;
    Some((first.parse().ok()?, second.parse().ok()?))
}

fn term(word: &str) -> Result<Term> {
    let unreadable = || values::malformed(msg!("cells"), word, examples());
    let Some((name, value)) = word.split_once(':') else {
        return match word.to_ascii_lowercase().as_str() {
            "hole" | "holes" => Ok(Term::Hole),
            word if StepCells::WORDS.contains(&word) => StepCells::parse(word).map(Term::OfStep),
            checker if checker.split(['+', '@']).next() == Some("checker") => {
                class(PatternKind::Diagonal, &checker.replace("checker", "2"))
            }
            _ if word.matches(',').count() == 2 && word.contains(['x', 'X', '×']) => {
                values::window(word).map(Term::Block).map_err(|_| unreadable())
            }
            _ => pair(word).map(Term::Cell).ok_or_else(unreadable),
        };
    };
    let is_number = value.starts_with(|first: char| first.is_ascii_digit())
        && value.chars().all(|sign| sign.is_ascii_digit() || matches!(sign, '-' | '–'));
    match name.to_ascii_lowercase().as_str() {
        "row" => span(msg!("row"), value).map(Term::Rows),
        "col" => span(msg!("column"), value).map(Term::Cols),
        "quadrant" => Corner::parse(value).map(Term::Quadrant),
        "level" => span(msg!("level"), value).map(Term::Levels),
        "tile" if is_number => span(msg!("tile"), value).map(Term::Tiles),
        "tile" if value.is_empty() => Err(unreadable()),
        "tile" => Ok(Term::Labelled(value.to_owned())),
        _ => {
            let known = [&["row", "col", "quadrant", "tile", "level"], PatternKind::WORDS].concat();
            let unknown = |_| Error::unknown(msg!("kind of cells"), name, &known);
            class(PatternKind::parse(name).map_err(unknown)?, value)
        }
    }
}

/// Reads the `3+1` of `diagonal:3+1`, or the `2+0,1` of dots.
fn class(kind: PatternKind, text: &str) -> Result<Term> {
    let (text, block) = without_block(text)?;
    let (period, class) = text.split_once('+').map_or((&*text, None), |(a, b)| (a, Some(b)));
    let period = values::integer(msg!("period"), period, 2..=MAX_PERIOD)?;
    let pattern = Pattern { kind, period };
    let remainder = |text| values::integer(msg!("class"), text, 0..=period - 1);
    let index = match (kind, class) {
        (PatternKind::Dots, None) => 0,
        (PatternKind::Dots, Some(class)) => {
            let (row, col) = class.split_once(',').ok_or_else(|| {
                error!(InvalidOption, "a class of dots has a row and a column";
                    hint: "write {pattern}+0,0", pattern = pattern.to_string())
            })?;
            remainder(row)? * period + remainder(col)?
        }
        (_, Some(class)) => remainder(class)?,
        (_, None) => return Err(needs_class(&pattern.to_string())),
    };
    Ok(Term::Class(PatternClass { pattern, index }, block))
}

fn needs_class(pattern: &str) -> Error {
    error!(InvalidOption, "a whole pattern goes only by itself, in {--shade}, with no colour";
        hint: "name one of its classes, such as {pattern}+1", pattern)
}
