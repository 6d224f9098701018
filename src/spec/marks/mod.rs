//! What an author adds to a board: shades, signs, boxes, notes, paths and braces.

mod cells;
mod rewriting;
mod style;

use std::ops::RangeInclusive;

pub(crate) use self::cells::{StepCells, Term};
pub(crate) use self::style::{Dashes, Style, Width};
use super::{Key, values};
use crate::base::error::{Error, Result};
use crate::base::keyword::{Keyword, keywords};
use crate::base::message::{Message, or_list};
use crate::board::Pattern;
use crate::graphics::color::Color;
use crate::text::Caption;

/// The most times that one of the options may be given.
const MAX_REPEATS: usize = 1024;

/// The most bytes in one value: enough for a path through every cell of 128 × 128.
const MAX_VALUE_BYTES: usize = 1 << 17;

keywords! {
    pub(crate) enum Side(msg!("side")) {
        Top = "top",
        Bottom = "bottom",
        Left = "left",
        Right = "right",
    }
}

impl Side {
    /// Whether it runs from left to right.
    pub fn is_level(self) -> bool {
        matches!(self, Self::Top | Self::Bottom)
    }
}

keywords! {
    /// Where the lines between cells show.
    #[derive(Default)]
    pub(crate) enum Gridlines(msg!("place for grid lines")) {
        #[default]
        Uncovered = "uncovered",
        All = "all",
        /// The whole grid, below tiles that are drawn in from it.
        Under = "under",
        None = "none",
    }
}

/// What `--mark` puts in a cell.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Sign {
    Dot,
    Cross,
    Circle,
    /// May hold mathematics.
    Text(String),
}

/// One value of one of the options.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Mark {
    Shade(Vec<Term>, Option<Color>),
    /// With the side of its blocks.
    Pattern(Pattern, u32),
    Sign(Vec<Term>, Sign),
    Focus(Vec<Term>),
    Box(Vec<Term>, Option<String>),
    Note(Vec<Term>, String),
    Line(Vec<(i64, i64)>),
    Arrow(Vec<(i64, i64)>),
    Cut(Vec<(i64, i64)>),
    Ellipsis(Vec<Term>),
    Side(Side, Option<RangeInclusive<u64>>, String),
    Tick(Side, u64, String),
}

/// A mark, with the option and the value that gave it.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct GivenMark {
    pub key: Key,
    pub source: String,
    pub mark: Mark,
    pub style: Style,
}

/// The marks of a figure. Those of one option are in the order in which they were given.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct GivenMarks(Vec<GivenMark>);

impl GivenMarks {
    pub fn iter(&self) -> impl Iterator<Item = &GivenMark> + Clone {
        self.0.iter()
    }

    /// The values that `key` has, to which a library's later call adds.
    pub fn sources(&self, key: Key) -> Vec<String> {
        self.iter().filter(|given| given.key == key).map(|given| given.source.clone()).collect()
    }

    /// Replaces the marks of `key`. The value `none` drops those before it.
    pub(super) fn set(&mut self, key: Key, items: &[String]) -> Result<()> {
        // In TOML, a pair of integers is a cell.
        let is_cell = items.len() == 2 && items.iter().all(|item| item.parse::<i64>().is_ok());
        let items = if is_cell { &[items.join(",")] } else { items };
        let dropped = items.iter().rposition(|item| values::unless_none(item).is_none());
        let items = &items[dropped.map_or(0, |index| index + 1)..];
        if items.len() > MAX_REPEATS || items.iter().any(|item| item.len() > MAX_VALUE_BYTES) {
            bail!(Limit, "{key} is given too often, or is too long", key;
                hint: "keep to {MAX_REPEATS} values of {MAX_VALUE_BYTES} bytes",
                    MAX_REPEATS, MAX_VALUE_BYTES);
        }
        let given = |source: &String| -> Result<GivenMark> {
            let (mark, style) = styled(key, source).map_err(|error| blame(key, source, error))?;
            Ok(GivenMark { key, source: source.clone(), mark, style })
        };
        let marks: Vec<GivenMark> = items.iter().map(given).collect::<Result<_>>()?;
        self.0.retain(|given| given.key != key);
        self.0.extend(marks);
        // The picture must not depend on the order in which different options were given.
        self.0.sort_by_key(|given| given.key);
        Ok(())
    }

    /// Whether a legend would have anything to explain.
    pub fn have_a_key(&self) -> bool {
        self.iter().any(|given| matches!(given.key, Key::Shade | Key::Mark))
    }

    /// Whether any mark names a row or a column by its number.
    pub fn name_cells(&self) -> bool {
        let is_named = |term: &Term| {
            matches!(term, Term::Cell(_) | Term::Block(_) | Term::Rows(_) | Term::Cols(_))
        };
        self.iter().any(|given| match &given.mark {
            Mark::Line(_) | Mark::Arrow(_) | Mark::Cut(_) => true,
            Mark::Side(_, Some(_), _) | Mark::Tick(..) => true,
            mark => mark.terms().iter().any(is_named),
        })
    }

    pub fn name_the_hole(&self) -> bool {
        self.iter().any(|given| given.mark.terms().contains(&Term::Hole))
    }

    /// Whether any mark moves from step to step with the call.
    pub fn follow_the_call(&self) -> bool {
        self.iter().any(|given| given.mark.follows_the_call())
    }

    /// Whether the marks mean the same on a board of any size, so that a sketch can bear them.
    pub fn suit_a_sketch(&self) -> bool {
        let is_free = |term: &Term| match term {
            Term::Quadrant(_) | Term::Hole => true,
            Term::Levels(levels) => *levels == (1..=1),
            _ => false,
        };
        self.iter().all(|given| match &given.mark {
            Mark::Sign(terms, _) if terms.iter().any(|term| matches!(term, Term::Quadrant(_))) => {
                false
            }
            Mark::Side(_, span, _) => span.is_none(),
            Mark::Pattern(..) | Mark::Line(_) | Mark::Arrow(_) | Mark::Cut(_) | Mark::Tick(..) => {
                false
            }
            mark => mark.terms().iter().all(is_free),
        })
    }

    /// Whether a box of the author's takes the place of the usual frame round the current call.
    pub fn frame_the_call(&self) -> bool {
        let is_call = |terms: &[Term]| terms == [Term::OfStep(StepCells::Call)];
        self.iter().any(|given| matches!(&given.mark, Mark::Box(terms, _) if is_call(terms)))
    }

    pub fn notes(&self) -> impl Iterator<Item = Message> {
        self.iter().filter_map(GivenMark::note)
    }
}

impl Mark {
    pub fn follows_the_call(&self) -> bool {
        self.terms().iter().any(|term| matches!(term, Term::OfStep(_)))
    }

    fn terms(&self) -> &[Term] {
        match self {
            Self::Shade(terms, _) | Self::Sign(terms, _) | Self::Focus(terms) => terms,
            Self::Box(terms, _) | Self::Note(terms, _) | Self::Ellipsis(terms) => terms,
            _ => &[],
        }
    }

    fn text(&self) -> Option<&str> {
        match self {
            Self::Sign(_, Sign::Text(text)) | Self::Box(_, Some(text)) | Self::Note(_, text) => {
                Some(text)
            }
            Self::Side(_, _, text) | Self::Tick(_, _, text) => Some(text),
            _ => None,
        }
    }

    /// Whether it is drawn with lines, which a style can make thin or dashed.
    fn has_lines(&self) -> bool {
        !matches!(self, Self::Sign(_, Sign::Dot | Sign::Text(_)) | Self::Tick(..))
    }
}

impl GivenMark {
    /// Makes `error` name this mark.
    pub fn blame(&self, error: Error) -> Error {
        blame(self.key, &self.source, error)
    }

    /// What to tell the author, if the mark will most likely not look as it was meant to.
    fn note(&self) -> Option<Message> {
        let mark = self.key.set_to(&format!("'{}'", self.source));
        if self.style.shapes_lines() && !self.mark.has_lines() {
            return Some(msg!(
                "{mark} has no line to make thin, thick or dashed; only its colour applies",
                mark
            ));
        }
        // In `--shade`, a colour does stand after the `=`.
        let color = self
            .mark
            .text()
            .filter(|text| self.style.color.is_none() && Color::parse(text).is_ok())?;
        Some(msg!(
            "{mark} prints the word; for the colour, start the value with [{color}]",
            mark,
            color
        ))
    }
}

fn blame(key: Key, source: &str, error: Error) -> Error {
    let mut shown: String = source.chars().take(40).collect();
    shown.extend((shown.len() < source.len()).then_some('…'));
    let cause =
        msg!("{mark}: {cause}", mark = key.set_to(&format!("'{shown}'")), cause = error.cause());
    error.with_cause(cause).about([key])
}

fn styled(key: Key, source: &str) -> Result<(Mark, Style)> {
    let (style, rest) = Style::split(source)?;
    if style.is_some() && matches!(key, Key::Shade | Key::Focus | Key::Ellipsis) {
        return Err(error!(InvalidOption, "it takes no style").with_hint(match key {
            Key::Shade => msg!("put the colour after =, as in row:0=gold"),
            _ => msg!("leave out the part in brackets"),
        }));
    }
    Ok((parse(key, rest)?, style.unwrap_or_default()))
}

fn parse(key: Key, source: &str) -> Result<Mark> {
    let (place, value) =
        source.split_once('=').map_or((source, None), |(a, b)| (a, Some(b.trim())));
    let text = |examples: &[&str]| -> Result<String> {
        let text = value.filter(|text| !text.is_empty()).ok_or_else(|| {
            error!(InvalidOption, "there is no text";
                hint: "put it after =, as in {examples}", examples = or_list(examples))
        })?;
        Caption::parse(&values::words(msg!("text"), text)?, &|_| None)?;
        Ok(text.to_owned())
    };
    Ok(match key {
        Key::Shade => match (cells::whole_pattern(place)?, value) {
            (Some((pattern, block)), None) => Mark::Pattern(pattern, block),
            _ => Mark::Shade(cells::terms(place)?, value.map(Color::parse).transpose()?),
        },
        Key::Mark => {
            let terms = cells::terms(place)?;
            let sign = match text(&["3,4=X", "3,4=dot"])?.as_str() {
                "dot" => Sign::Dot,
                "cross" => Sign::Cross,
                "circle" => Sign::Circle,
                text => Sign::Text(text.to_owned()),
            };
            Mark::Sign(terms, sign)
        }
        Key::Box => {
            Mark::Box(cells::terms(place)?, value.map(|_| text(&["0,0,2x3=A"])).transpose()?)
        }
        Key::Note => Mark::Note(cells::terms(place)?, text(&["'tile:1=laid first'"])?),
        Key::Side => {
            let (side, span) = place.split_once(':').map_or((place, None), |(a, b)| (a, Some(b)));
            let span = span.map(|span| cells::span(msg!("side"), span.trim())).transpose()?;
            Mark::Side(Side::parse(side)?, span, text(&["top=8", "left:0-3=4"])?)
        }
        Key::Tick => {
            let Some((side, index)) = place.split_once(':') else {
                bail!(InvalidOption, "it must name a side, and a row or a column";
                    hint: "write top:3=j or left:0=i");
            };
            let (side, text) = (Side::parse(side)?, text(&["top:3=j"])?);
            let noun = if side.is_level() { msg!("column") } else { msg!("row") };
            Mark::Tick(side, values::integer(noun, index, 0..=u32::MAX.into())?, text)
        }
        _ if value.is_some() => {
            let color = value.filter(|text| Color::parse(text).is_ok());
            return Err(error!(InvalidOption, "it takes no text").with_hint(match (key, color) {
                (Key::Line | Key::Arrow | Key::Cut, Some(color)) => {
                    msg!("for the colour, start the value with [{color}]", color)
                }
                _ => msg!("add a {--note} for that"),
            }));
        }
        Key::Focus => Mark::Focus(cells::terms(place)?),
        Key::Ellipsis => Mark::Ellipsis(cells::lines(place)?),
        Key::Cut => Mark::Cut(cells::cut(place)?),
        Key::Line => Mark::Line(cells::route(place)?),
        _ => Mark::Arrow(cells::route(place)?),
    })
}
