//! Pairs of a key and its value, as TOML or a program gives them, and the settings that they make.

use super::source::SourceLine;
use super::{Arity, Key, Setting, Settings, ValueKind, values};
use crate::base::error::{Error, Result};
use crate::base::message::Message;

/// The newest format of manifests, specs and blocks that this release reads.
const VERSION: i128 = 1;

#[derive(Debug, Clone)]
pub(crate) struct Pair {
    pub name: String,
    pub value: Tree,
    pub place: Option<SourceLine>,
}

#[derive(Debug, Clone)]
pub(crate) enum Tree {
    Switch(bool),
    Integer(i128),
    /// Also a number with a fraction, as it was written.
    Text(String),
    /// TOML has dates, and no option takes one.
    Date,
    List(Vec<Self>),
    Table(Vec<Pair>, Option<SourceLine>),
}

impl Pair {
    pub fn blame(&self, error: Error) -> Error {
        self.place.iter().fold(error, |error, place| place.blame(error))
    }

    /// Takes the `version` out of the top-level `pairs` of a file, and checks it.
    pub fn remove_version(pairs: &mut Vec<Self>) -> Result<()> {
        let Some(pair) = take(pairs, "version") else { return Ok(()) };
        Err(pair.blame(match pair.value.scalar().and_then(|text| text.parse().ok()) {
            Some(1..=VERSION) => return Ok(()),
            Some(newer @ 1..) => error!(InvalidOption,
                "this file is version {newer}, and this tromino reads up to version {VERSION}",
                newer, VERSION; hint: "install a newer tromino"),
            _ => error!(InvalidOption, "the version must be a whole number, from 1";
                hint: "write version = {VERSION}", VERSION),
        }))
    }
}

fn take(pairs: &mut Vec<Pair>, name: &str) -> Option<Pair> {
    pairs.iter().position(|pair| pair.name == name).map(|index| pairs.remove(index))
}

impl Settings {
    /// The keys of one figure, which are all that a file, a block or a call has.
    pub fn of_figure(mut pairs: Vec<Pair>) -> Result<Self> {
        Pair::remove_version(&mut pairs)?;
        let is_of_manifest = |pair: &&Pair| {
            matches!(pair.value, Tree::Table(..) | Tree::List(_))
                && ["figure", "defaults"].contains(&&*pair.name)
        };
        if let Some(pair) = pairs.iter().find(is_of_manifest) {
            let error = error!(InvalidOption, "expected the keys of one figure, and found a table";
                hint: "remove this line; `tromino build` reads whole manifests");
            return Err(pair.blame(error));
        }
        Self::of_table(pairs, None)
    }

    /// The keys of a table that starts at `place`.
    pub fn of_table(mut pairs: Vec<Pair>, place: Option<SourceLine>) -> Result<Self> {
        let panels = take(&mut pairs, "panel").map(panels).transpose()?.unwrap_or_default();
        let setting = |pair: Pair| {
            let key = Key::find(&pair.name).map_err(|error| pair.blame(error))?;
            let items = pair.value.items(key).map_err(|error| pair.blame(error))?;
            Ok(Setting { key, items, place: pair.place })
        };
        let list = pairs.into_iter().map(setting).collect::<Result<_>>()?;
        Ok(Self { list, place, panels, before: None, after: None })
    }
}

fn panels(pair: Pair) -> Result<Vec<Settings>> {
    let misshapen = || {
        pair.blame(error!(InvalidOption, "`panel` must be a list of tables";
            hint: "start each panel with [[panel]], or in a manifest with [[figure.panel]]"))
    };
    let panel = |table: &Tree| {
        let Tree::Table(mut pairs, place) = table.clone() else { return Err(misshapen()) };
        let [before, after] = ["before", "after"].map(|name| {
            let Some(sign) = take(&mut pairs, name) else { return Ok(None) };
            let text = match &sign.value {
                Tree::Text(text) => values::words(msg!("sign beside a panel"), text),
                _ => Err(error!(InvalidOption, "`{name}` must be text", name;
                    hint: r#"write {name} = "+""#, name)),
            };
            text.map(Some).map_err(|error| sign.blame(error))
        });
        Ok(Settings { before: before?, after: after?, ..Settings::of_table(pairs, place)? })
    };
    match &pair.value {
        Tree::List(tables) if !tables.is_empty() => tables.iter().map(panel).collect(),
        _ => Err(misshapen()),
    }
}

impl Tree {
    /// A single value, as it would be typed after a flag.
    fn scalar(&self) -> Option<String> {
        match self {
            Self::Text(text) => Some(text.clone()),
            Self::Integer(number) => Some(number.to_string()),
            Self::Switch(truth) => Some(truth.to_string()),
            _ => None,
        }
    }

    /// A pair of integers as `0,1`.
    fn cell(&self) -> Option<String> {
        let Self::List(items) = self else { return None };
        let [Self::Integer(row), Self::Integer(col)] = items[..] else { return None };
        Some(format!("{row},{col}"))
    }

    /// A cell, or a list of cells as `0,1 2,3`.
    fn cells(&self) -> Option<String> {
        let Self::List(items) = self else { return None };
        let each = || items.iter().map(Self::cell).collect::<Option<Vec<String>>>();
        self.cell().or_else(|| Some(each()?.join(" ")))
    }

    /// What the flag of `key` would be given, with an item for each time that it is repeated.
    fn items(&self, key: Key) -> Result<Vec<String>> {
        let wrong = |found: Message| {
            let usual = if key.arity == Arity::Switch { "true" } else { key.value };
            error!(InvalidOption, "`{key}` cannot be {found}", key = key.noun(), found;
                hint: "write it like {example}",
                example = key.set_to(key.words.first().unwrap_or(&usual)))
        };
        let takes_cells = matches!(key.kind, ValueKind::Cells | ValueKind::CellsAndText);
        match (self, key.arity) {
            (Self::List(list), _) if list.is_empty() => Err(wrong(msg!("an empty list"))),
            _ if key == Key::Size && self.cell().is_some() => {
                bail!(InvalidOption, "a `size` of two numbers could be one board or two";
                    hint: r#"write "5x9" for a rectangle, or "5,9" for two squares"#)
            }
            (Self::List(list), Arity::Many) if takes_cells => {
                let each = || list.iter().map(|it| it.scalar().or_else(|| it.cells())).collect();
                let items = self.cells().map(|cells| vec![cells]).or_else(each);
                items.ok_or_else(|| wrong(msg!("a nested list of anything but cells")))
            }
            (Self::List(list), Arity::Parts | Arity::Many) => {
                let items = list.iter().map(Self::scalar).collect::<Option<_>>();
                items.ok_or_else(|| wrong(msg!("a nested list")))
            }
            (Self::List(_), _) => Err(wrong(msg!("a list"))),
            (Self::Table(..), _) => Err(wrong(msg!("a table"))),
            (Self::Date, _) => Err(wrong(msg!("a datetime"))),
            (Self::Switch(_), Arity::One | Arity::Parts | Arity::Many) => {
                Err(wrong(msg!("true or false")))
            }
            _ => Ok(Vec::from_iter(self.scalar())),
        }
    }
}
