//! What an author adds to a board: shades, signs, boxes, notes, paths and braces.

mod cells;

use std::ops::RangeInclusive;

pub(crate) use self::cells::{StepCells, Term};
use super::{Key, values};
use crate::base::error::{Error, Result};
use crate::base::keyword::{Keyword, keywords};
use crate::base::message::or_list;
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

keywords! {
    /// Where the lines between cells show.
    #[derive(Default)]
    pub(crate) enum Gridlines(msg!("place for grid lines")) {
        #[default]
        Uncovered = "uncovered",
        All = "all",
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
    Pattern(Pattern),
    Sign(Vec<Term>, Sign),
    Focus(Vec<Term>),
    Box(Vec<Term>, Option<String>),
    Note(Vec<Term>, String),
    Line(Vec<(i64, i64)>),
    Arrow(Vec<(i64, i64)>),
    Side(Side, Option<RangeInclusive<u64>>, String),
}

/// A mark, with the option and the value that gave it.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct GivenMark {
    pub key: Key,
    pub source: String,
    pub mark: Mark,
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
            let mark = parse(key, source).map_err(|error| blame(key, source, error))?;
            Ok(GivenMark { key, source: source.clone(), mark })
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
            Mark::Line(_) | Mark::Arrow(_) | Mark::Side(_, Some(_), _) => true,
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

    /// Whether such a mark has a text, which may go beside the board.
    pub fn label_the_call(&self) -> bool {
        let has_text = |mark: &Mark| matches!(mark, Mark::Note(..) | Mark::Box(_, Some(_)));
        self.iter().any(|given| has_text(&given.mark) && given.mark.follows_the_call())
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
            Mark::Pattern(_) | Mark::Line(_) | Mark::Arrow(_) => false,
            mark => mark.terms().iter().all(is_free),
        })
    }
}

impl Mark {
    pub fn follows_the_call(&self) -> bool {
        self.terms().iter().any(|term| matches!(term, Term::OfStep(_)))
    }

    fn terms(&self) -> &[Term] {
        match self {
            Self::Shade(terms, _) | Self::Sign(terms, _) | Self::Focus(terms) => terms,
            Self::Box(terms, _) | Self::Note(terms, _) => terms,
            _ => &[],
        }
    }
}

impl GivenMark {
    /// Makes `error` name this mark.
    pub fn blame(&self, error: Error) -> Error {
        blame(self.key, &self.source, error)
    }
}

fn blame(key: Key, source: &str, error: Error) -> Error {
    let mut shown: String = source.chars().take(40).collect();
    shown.extend((shown.len() < source.len()).then_some('…'));
    let cause =
        msg!("{mark}: {cause}", mark = key.set_to(&format!("'{shown}'")), cause = error.cause());
    error.with_cause(cause).about([key])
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
            (Some(pattern), None) => Mark::Pattern(pattern),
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
        _ if value.is_some() => {
            bail!(InvalidOption, "it takes no text"; hint: "add a {--note} for that")
        }
        Key::Focus => Mark::Focus(cells::terms(place)?),
        Key::Line => Mark::Line(cells::route(place)?),
        _ => Mark::Arrow(cells::route(place)?),
    })
}
