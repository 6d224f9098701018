//! An argument in one or two sentences that a student can check.

use std::fmt::Display;
use std::sync::LazyLock;

use super::{Argument, Case, Claim, Coloring, DeadEnd};
use crate::base::keyword::Keyword;
use crate::base::words::Words;
use crate::board::{Cell, Naming, Pattern};
use crate::piece::Pieces;

/// Whom the sentences are for.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Audience {
    /// Has the figure, and so needs no cell named.
    Viewer,
    /// Has only the words, which are English, and names the cells of a board of so many rows.
    Reader(Naming, u32),
}

pub(crate) struct Narrator<'a> {
    pub words: &'static Words,
    pub pieces: &'a Pieces,
    pub audience: Audience,
}

impl Narrator<'_> {
    pub fn english() -> &'static Words {
        static WORDS: LazyLock<Words> =
            LazyLock::new(|| Words::parse(include_str!("../../../templates/words/why-en.toml")));
        &WORDS
    }

    pub fn chinese() -> &'static Words {
        static WORDS: LazyLock<Words> =
            LazyLock::new(|| Words::parse(include_str!("../../../templates/words/why-zh.toml")));
        &WORDS
    }

    /// The [`Self::sentences`], after the colouring of which they speak, if any.
    pub fn in_full(&self, argument: &Argument) -> String {
        let (table, pattern, class) = match argument {
            Argument::Coloring(Coloring::Unequal { pattern, .. }) => ("pattern", *pattern, None),
            Argument::Coloring(Coloring::Shaded { class, .. }) => {
                ("class", class.pattern, Some(class))
            }
            _ => return self.sentences(argument),
        };
        let kind = if pattern == Pattern::CHECKER { "checker" } else { pattern.kind.word() };
        let class = class.map(ToString::to_string).unwrap_or_default();
        let period = self.number(pattern.period.into());
        let setting = self.words.phrase(&format!("{table}.{kind}"), &[&period, &class]);
        setting + self.words.get("word.space") + &self.sentences(argument)
    }

    pub fn sentences(&self, argument: &Argument) -> String {
        match argument {
            &Argument::Surplus { piece, typed } => {
                let piece = &self.pieces.list()[piece];
                self.words
                    .phrase("area.surplus", &[&typed, &piece.name, &piece.copies.unwrap_or(0)])
            }
            Argument::Area { area, counted, sizes } => self.area(*area, *counted, sizes),
            Argument::Unreachable(cell) => {
                self.say("unreachable", &[&self.tile(), &self.name(*cell)])
            }
            Argument::Part(part) => {
                let area = part.cells.len() as u64;
                self.say(
                    "part",
                    &[&area, &self.misfit(area, &part.sizes), &self.name(part.cells[0])],
                )
            }
            Argument::Coloring(Coloring::Unequal { pattern, counts }) => {
                self.unequal(*pattern, counts)
            }
            Argument::Coloring(Coloring::Shaded { shaded, claim, .. }) => {
                self.claim(*shaded, *claim)
            }
            Argument::Crowd { cells, neighbors } => {
                self.say("crowd", &[&cells.len(), &neighbors.len(), &self.name(cells[0])])
            }
            Argument::Forced(cases) => self.forced(cases),
            Argument::Exhaustive => self.say("exhaustive", &[]),
        }
    }

    fn area(&self, area: u64, counted: u64, sizes: &[u32]) -> String {
        let say = |key: &str, values: &[&dyn Display]| self.words.phrase(key, values);
        match (sizes, area.checked_sub(counted)) {
            ([], _) => say("area.counted", &[&counted, &area]),
            (_, None) => say("area.too-many", &[&counted, &area]),
            ([size], _) if counted == 0 => say("area.multiple", &[&self.tile(), size, &area]),
            _ if counted == 0 => say("area.sums", &[&area, &self.misfit(area, sizes)]),
            (_, Some(rest)) => {
                say("area.rest", &[&counted, &area, &rest, &self.misfit(rest, sizes)])
            }
        }
    }

    fn misfit(&self, area: u64, sizes: &[u32]) -> String {
        let key = if sizes.len() == 1 { "area.no-multiple" } else { "area.no-sum" };
        self.words.phrase(key, &[&area, &self.list(sizes, "word.or")])
    }

    fn unequal(&self, pattern: Pattern, counts: &[u64]) -> String {
        let is_one = |piece| self.pieces.size_of(piece) == counts.len();
        let share = if self.pieces.list().iter().all(is_one) { "one" } else { "equal" };
        match pattern.class_count() {
            2 => {
                let key = format!("coloring.{share}-of-two");
                self.words.phrase(&key, &[&self.tile(), &counts[1], &counts[0]])
            }
            _ => {
                let key = format!("coloring.{share}-of-each");
                self.words.phrase(&key, &[&self.tile(), &self.list(counts, "word.and")])
            }
        }
    }

    fn claim(&self, shaded: u64, claim: Claim) -> String {
        let say = |key: &str, values: &[&dyn Display]| {
            self.words.phrase(&format!("coloring.{key}"), values)
        };
        let cells =
            |count| say(if count == 1 { "one-cell" } else { "cells" }, &[&self.number(count)]);
        let cover = |count: u64| say(if count == 1 { "one-tile" } else { "tiles" }, &[&count]);
        let fact = say(if shaded == 1 { "there-is" } else { "there-are" }, &[&shaded]);
        let bound = |key: &str, tiles: u64, each: Option<u32>, total: u64| match each {
            Some(each) => {
                let values: [&dyn Display; 5] =
                    [&self.tile(), &cells(each.into()), &cover(tiles), &total, &fact];
                say(&format!("each-{key}"), &values)
            }
            None => say(key, &[&cells(total), &fact]),
        };
        let parity = |count: u64| say(if count % 2 == 1 { "odd" } else { "even" }, &[]);
        match claim {
            Claim::AtMost { tiles, each, total } => bound("at-most", tiles, each, total),
            Claim::AtLeast { tiles, each, total } => bound("at-least", tiles, each, total),
            Claim::Parity { odd: 0, .. } => say("each-even", &[&self.tile(), &fact]),
            Claim::Parity { odd, others: false } => {
                say("each-odd", &[&self.tile(), &cover(odd), &parity(odd), &fact])
            }
            Claim::Parity { odd, .. } => say("some-odd", &[&cover(odd), &parity(odd), &fact]),
        }
    }

    fn forced(&self, cases: &[Case]) -> String {
        let cells = cases.iter().filter(|case| matches!(case.end, DeadEnd::Cell(_))).count();
        let end = match cells {
            0 => "dead-part",
            _ if cells == cases.len() => "dead-cell",
            _ => "dead-either",
        };
        let (end, steps) = (self.say(end, &[&self.tile()]), &cases[0].steps);
        let choice = steps.iter().position(|step| step.ways > 1);
        let first = steps[choice.unwrap_or(0)];
        let (ways, is_short) =
            (self.number(first.ways as u64), cases.iter().all(|it| it.steps.len() == 1));
        match (self.audience, choice) {
            (Audience::Reader(..), None) => self.say("forced", &[&self.name(first.cell), &end]),
            (Audience::Reader(..), _) => self.say("cases", &[&ways, &self.name(first.cell), &end]),
            (_, None) => self.say(if is_short { "one-forced" } else { "forced" }, &[&end]),
            (_, Some(index)) if first.ways == cases.len() => self
                .say(if is_short { "cases" } else { "forced-cases" }, &[&(index + 1), &ways, &end]),
            _ => self.say("nested-cases", &[&self.number(cases.len() as u64), &end]),
        }
    }

    fn say(&self, key: &str, values: &[&dyn Display]) -> String {
        let table = if matches!(self.audience, Audience::Viewer) { "viewer" } else { "reader" };
        self.words.phrase(&format!("{table}.{key}"), values)
    }

    fn name(&self, cell: Cell) -> String {
        match self.audience {
            Audience::Viewer => String::new(),
            Audience::Reader(naming, rows) => naming.name(cell, rows),
        }
    }

    /// What one tile is called.
    fn tile(&self) -> String {
        let name = match self.pieces.list() {
            [piece] => piece.name.as_str(),
            _ => "",
        };
        match name.split_at_checked(1) {
            _ if matches!(name, "L" | "I" | "domino" | "monomino") => {
                self.words.get(&format!("tile.{name}")).to_owned()
            }
            Some((letter, size @ ("4" | "5"))) => {
                self.words.phrase(&format!("tile.{size}"), &[&letter])
            }
            _ => self.words.get("tile.other").to_owned(),
        }
    }

    /// A small number as a word.
    fn number(&self, number: u64) -> String {
        let word = self.words.get("word.numbers").split(' ').nth(number.min(99) as usize);
        word.map_or_else(|| number.to_string(), str::to_owned)
    }

    fn list(&self, items: &[impl Display], conjunction: &str) -> String {
        let mut items: Vec<String> = items.iter().map(ToString::to_string).collect();
        let last = items.pop().unwrap_or_default();
        match items.is_empty() {
            true => last,
            false => {
                self.words.phrase(conjunction, &[&items.join(self.words.get("word.comma")), &last])
            }
        }
    }
}
