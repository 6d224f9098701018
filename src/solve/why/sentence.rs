//! An argument in one or two sentences that a student can check.

use std::fmt::Display;
use std::sync::OnceLock;

use super::{Argument, Case, Claim, Coloring, DeadEnd, Misfit};
use crate::base::keyword::Keyword;
use crate::base::wording::Language;
use crate::base::words::Words;
use crate::board::{Cell, Naming, Pattern};
use crate::piece::{PieceKind, Pieces};

/// Whom the sentences are for.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Audience {
    /// Has the figure, and so needs no cell named.
    Viewer,
    /// Has only the words, and names the cells of a board of so many rows.
    Reader(Naming, u32),
}

pub(crate) struct Narrator<'a> {
    pub words: &'static Words,
    pub pieces: &'a Pieces,
    pub audience: Audience,
}

impl Narrator<'_> {
    pub fn words(language: Language) -> &'static Words {
        static WORDS: [OnceLock<Words>; 2] = [const { OnceLock::new() }; 2];
        WORDS[language as usize].get_or_init(|| {
            Words::parse(match language {
                Language::English => include_str!("../../../templates/words/why-en.toml"),
                Language::Chinese => include_str!("../../../templates/words/why-zh.toml"),
            })
        })
    }

    /// The argument, for someone who can see how the board is coloured.
    pub fn sentences(&self, argument: &Argument) -> String {
        self.punctuated(self.clauses(argument))
    }

    /// The argument, after a description of the colouring of which it speaks, if any.
    pub fn in_full(&self, argument: &Argument) -> String {
        let coloring = self.coloring(argument).map(|clause| self.punctuated(vec![clause]));
        let parts: Vec<String> = coloring.into_iter().chain([self.sentences(argument)]).collect();
        let is_viewer = matches!(self.audience, Audience::Viewer);
        parts.join(self.words.get(if is_viewer { "word.space" } else { "word.semicolon" }))
    }

    /// A viewer gets whole sentences, and a reader gets the clauses between semicolons.
    fn punctuated(&self, mut clauses: Vec<String>) -> String {
        if matches!(self.audience, Audience::Reader(..)) {
            return clauses.join(self.words.get("word.semicolon"));
        }
        clauses.iter_mut().filter_map(|it| it.get_mut(..1)).for_each(str::make_ascii_uppercase);
        clauses.join(self.words.get("word.join")) + self.words.get("word.stop")
    }

    fn coloring(&self, argument: &Argument) -> Option<String> {
        let (table, pattern, class) = match argument {
            Argument::Coloring(Coloring::Unequal { pattern, .. }) => ("pattern", *pattern, None),
            Argument::Coloring(Coloring::Shaded { class, .. }) => {
                ("class", class.pattern, Some(class))
            }
            _ => return None,
        };
        let kind = if pattern == Pattern::CHECKER { "checker" } else { pattern.kind.word() };
        let class = class.map(ToString::to_string).unwrap_or_default();
        let period = self.number(pattern.period.into());
        Some(self.words.phrase(&format!("{table}.{kind}"), &[&period, &class]))
    }

    fn clauses(&self, argument: &Argument) -> Vec<String> {
        let clause = match argument {
            &Argument::Surplus { piece, typed } => {
                let PieceKind { name, copies, .. } = &self.pieces.list()[piece];
                self.words.phrase("area.surplus", &[&typed, name, &copies.unwrap_or(0)])
            }
            Argument::Area { area, counted, sizes } => return self.area(*area, *counted, sizes),
            Argument::Unreachable(at) => self.say("unreachable", &[&self.tile(), &self.name(*at)]),
            Argument::Part(Misfit { cells, sizes }) => {
                let misfit = self.misfit(cells.len() as u64, sizes);
                let size = self.words.phrase("area.part", &[&cells.len(), &misfit]);
                return vec![self.say("part", &[&self.name(cells[0])]), size];
            }
            Argument::Coloring(Coloring::Unequal { pattern, counts }) => {
                self.unequal(*pattern, counts)
            }
            &Argument::Coloring(Coloring::Shaded { shaded, claim, .. }) => {
                return self.claim(shaded, claim);
            }
            Argument::Crowd { cells, neighbors } => {
                self.say("crowd", &[&cells.len(), &neighbors.len(), &self.name(cells[0])])
            }
            Argument::Forced(cases) => self.forced(cases),
            Argument::Exhaustive => self.say("exhaustive", &[]),
        };
        vec![clause]
    }

    fn area(&self, area: u64, counted: u64, sizes: &[u32]) -> Vec<String> {
        let say = |key: &str, values: &[&dyn Display]| self.words.phrase(key, values);
        vec![match (sizes, area.checked_sub(counted)) {
            ([], _) => say("area.counted", &[&counted, &area]),
            (_, None) => say("area.too-many", &[&counted, &area]),
            ([size], _) if counted == 0 => say("area.multiple", &[&self.tile(), size, &area]),
            _ if counted == 0 => say("area.sums", &[&area, &self.misfit(area, sizes)]),
            (_, Some(rest)) => {
                let rest = say("area.rest", &[&rest, &self.misfit(rest, sizes)]);
                return vec![say("area.some", &[&counted, &area]), rest];
            }
        }]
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

    fn claim(&self, shaded: u64, claim: Claim) -> Vec<String> {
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
        vec![match claim {
            Claim::AtMost { tiles, each, total } => bound("at-most", tiles, each, total),
            Claim::AtLeast { tiles, each, total } => bound("at-least", tiles, each, total),
            Claim::Parity { odd: 0, .. } => say("each-even", &[&self.tile(), &fact]),
            Claim::Parity { odd, others: false } => {
                say("each-odd", &[&self.tile(), &cover(odd), &parity(odd), &fact])
            }
            Claim::Parity { odd, .. } => {
                return vec![say("some-odd", &[&cover(odd)]), say("total", &[&parity(odd), &fact])];
            }
        }]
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
